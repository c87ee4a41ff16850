package terraform

import (
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/model"
)

// mostWrappedLines is how many lines a narrow window may make of one.
const mostWrappedLines = 4

// readWrapped reads a line as it stands or, failing that, joined to the next
// few. A terminal breaks a line anywhere, and an editor in place of a space.
// It returns how many lines that took, or 0.
func readWrapped[T any](lines []model.Line, read func(string) (T, bool)) (found T, length int) {
	const longest = 512
	for _, gap := range []string{"", " "} {
		joined := ""
		for i, line := range lines[:min(len(lines), mostWrappedLines)] {
			if joined != "" && (len(joined) > longest || len(line.Text) > longest) {
				break
			}
			joined += gap + line.Text
			if found, ok := read(strings.TrimSpace(joined)); ok {
				return found, i + 1
			}
		}
	}
	return found, 0
}

func (r *textReader) headerAt(number int) (header, int) {
	text := strings.Trim(r.lines[number-1].Text, "\t@+-!~ ")
	if !strings.HasPrefix(text, "#") || strings.HasPrefix(text, "# (") {
		return header{}, 0
	}
	return readWrapped(r.lines[number-1:], readHeader)
}

func (r *textReader) openingAt(number int) (blockStart, int) {
	if _, rest := cutSymbol(strings.TrimSpace(r.lines[number-1].Text)); !lex.HasAnyPrefix(rest, "resource", "data", "ephemeral", "action") {
		return blockStart{}, 0
	}
	return readWrapped(r.lines[number-1:], readOpening)
}

// blockFollows reports whether the header being read has its block just below a line.
func (r *textReader) blockFollows(number int) bool {
	if r.header == nil || r.body != nil || interruptsBlock(strings.TrimSpace(r.lines[number-1].Text)) {
		return false
	}
	for next := number + 1; next <= min(number+mostWrappedLines, len(r.lines)); next++ {
		if _, length := r.headerAt(next); length > 0 {
			break
		}
		if o, length := r.openingAt(next); length > 0 {
			return o.opens(&r.header.change)
		}
	}
	return false
}

// endsHeader reports whether a line is the rest of the header or the remark above it.
func (r *textReader) endsHeader(number int) bool {
	if r.header.change.LastLine != number-1 {
		return false
	}
	above, text := r.lines[number-2].Text, strings.TrimSpace(r.lines[number-1].Text)
	if strings.Count(above, "(") > strings.Count(above, ")") && strings.HasSuffix(text, ")") && !strings.Contains(above, "(mo") {
		r.header.readRemark(strings.TrimSpace(above) + r.lines[number-1].Text)
		return true
	}
	return r.header.change.Action != model.Move && !strings.Contains(above, "# (") && wordsOnly.MatchString(text)
}

var wordsOnly = lazy.Delayed(`^[A-Za-z_, -]+$`)
