package terraform

import (
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/internal/logtext"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
)

// planPart matches what only a plan prints, even with a mask for its symbol: a
// changing attribute, the opening of a block, or the header of a resource.
var planPart = lazy.Delayed(`^ {2,}(?:[-+~]|\*\*\*) +(?:"[^"]*"|[\w*-]+) += |` +
	`^(?: *(?:[-+~.]|-/\+|\+/-|<=)|\*\*\*| {2,}\*\*\*| {3}) +(?:resource|data|action) "[^"]+" "[^"]+" (?:\{|\*\*\*)$|` +
	`^ *# [\w*-]+\.\S.* (?:will|must) (?:be|no longer) `)

// progress matches what the tool itself may print between two lines of a plan.
var progress = lazy.Delayed(`^(?:Acquiring|Releasing) state lock|^\S.*: (?:Refreshing state|Reading|Still \w+|Opening|Closing)\.\.\.|: (?:Read|Opening|Closing) complete after `)

func isNoise(text string) bool {
	return logtext.IsNoise(text) || progress.MatchString(text[:min(len(text), 512)])
}

// noteStray takes a line outside any block that nothing has claimed. In a list of
// changes any such line may be part of one, and elsewhere only a line that looks like it.
func (r *textReader) noteStray(line *model.Line, text string, number int) {
	switch {
	case r.inDiagnostic:
	case planPart.MatchString(line.Text[:min(len(line.Text), 512)]):
		line.Unread, r.run.hasStrays = true, true
	case r.inList && !isNoise(text):
		r.strays = append(r.strays, number)
	}
}

// isWholeValue reports whether a value is one that the tool could have printed.
func isWholeValue(text string) bool {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return false
	case text[0] == '"':
		return lex.IsQuoted(text)
	case text[0] == '(', strings.HasPrefix(text, "jsonencode("):
		return strings.IndexByte(text, ')') == len(text)-1
	}
	return text != "-" && !strings.ContainsAny(text, "\" \t(")
}

// blockRemarks are parts of the comments that the tool puts inside a block.
var blockRemarks = []string{
	"forces replacement", "whitespace changes", "this attribute value will", "this block will", "display in UI output",
	"after applying this change", "so its contents will not",
}

func isBlockRemark(comment string) bool { return lex.ContainsAny(comment, blockRemarks...) }

// isDamagedRemark reports whether a remark under a header has lost what it says, such as where the resource has moved from.
func isDamagedRemark(text string) bool {
	text = strings.TrimLeft(text, "# ")
	if strings.HasPrefix(text, "(mo") && !strings.HasSuffix(text, ")") {
		return true
	}
	return unread.IsMasked(text) && text != unread.Mask && !lex.HasAnyPrefix(text, "(because ", "(moved from ", "(imported from ", "imported using", `"`)
}

// isOutput reports whether a trimmed line starts an output. A shell's trace has a symbol too, as in "+ NAME=value".
func isOutput(text string) bool {
	action, rest := cutSymbol(text)
	return action != "" && lex.IndexUnquoted(rest, " = ") > 0 || strings.HasPrefix(text, "# ") && isBlockRemark(text)
}

// endsLikeOutput reports whether the line that ends the outputs is a damaged one of them.
func endsLikeOutput(text string) bool {
	return lex.Indent(text) >= 2 && lex.HasAnyPrefix(strings.TrimSpace(text), "+", "~", "- ", unread.Mask) ||
		lex.HasAnyPrefix(strings.TrimSpace(text), "->", "> ") || strings.TrimSpace(text) == "-"
}
