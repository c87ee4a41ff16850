package terraform

import (
	"strconv"
	"strings"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
)

// shape is what an entry of a resource's block holds.
type shape uint8

const (
	leafShape shape = iota
	objectShape
	listShape
	encodedShape // jsonencode( … )
	heredocShape
)

// entry is an attribute, list item or nested block as the text draws it.
type entry struct {
	key, label    string // a block with a label is an entry in a map
	block         bool   // a nested block, which the JSON keeps in a list
	shape         shape
	action        model.Action
	before, after model.Value // of a leaf; after is Unknown too for a container that becomes so
	forces        bool
	hiddenBefore  int // unchanged list items left out just above it
	kids          []*entry
	first, last   int // its lines, from 1
	column        int // where its name starts
}

// bodyReader reads the inside of a resource's block, or the list of outputs.
// Brackets give the structure, because pastes lose and shift indentation.
type bodyReader struct {
	root    entry
	open    []*entry
	hidden  int
	heredoc *heredoc

	bracesMasked bool
}

func newBodyReader(bracesMasked bool) *bodyReader {
	b := &bodyReader{root: entry{shape: objectShape}, bracesMasked: bracesMasked}
	b.open = []*entry{&b.root}
	return b
}

func (b *bodyReader) closed() bool { return len(b.open) == 0 }

// cutSymbol splits a line into its action and what follows.
func cutSymbol(text string) (model.Action, string) {
	symbol, rest, _ := strings.Cut(text, " ")
	var action model.Action
	switch symbol {
	case "+", "./+", "+/.":
		action = model.Create
	case "-":
		action = model.Delete
	case "~", "!", "!~":
		action = model.Update
	case "-/+", "+/-", "±":
		action = model.Replace
	case "<=":
		action = model.Read
	case ".":
		action = model.Forget
	default:
		return "", text
	}
	return action, strings.TrimLeft(rest, " \t")
}

// restoreSymbol undoes a Markdown diff's move of a symbol to the first column.
func restoreSymbol(text string) string {
	if len(text) < 3 || text[1] != ' ' || !strings.Contains("+-~!", text[:1]) {
		return text
	}
	rest := strings.TrimLeft(text[1:], " ")
	return strings.Repeat(" ", max(len(text)-len(rest)-2, 2)) + strings.Replace(text[:2], "!", "~", 1) + rest
}

// nameColumn is where a line's text starts, after its symbol.
func nameColumn(text string) int {
	_, rest := cutSymbol(strings.TrimLeft(text, " \t"))
	return len(text) - len(rest)
}

// read takes one line, and reports whether it belongs to a block at all. It marks one that it can read only in part.
func (b *bodyReader) read(line *model.Line, number int, below string) bool {
	text := strings.TrimRight(restoreSymbol(line.Text), " \t")
	action, rest := cutSymbol(strings.TrimLeft(text, " \t"))
	if rest == "" {
		return false
	}
	column := len(text) - len(rest)
	rest, comment, _ := lex.CutUnquoted(rest, "#")
	rest = strings.TrimRight(rest, ", ")
	top := b.open[len(b.open)-1]
	if closesMasked(top, action, rest, column) {
		rest = closers[top.shape] + rest[len(unread.Mask):]
	}
	rest = b.unmaskOpening(rest, column, below)
	line.Unread = rest != "" && comment != "" && !isBlockRemark(comment)
	switch {
	case rest == "":
		b.readComment(line, comment)
		return true
	case strings.Contains("}])", rest[:1]):
		top.last, b.open, b.hidden = number, b.open[:len(b.open)-1], 0
		line.Role = model.ClosingLine
		whole := rest[:1] == closers[top.shape]
		if !b.closed() {
			whole = b.readTail(top, rest[1:], comment, number, column) && whole
		}
		line.Unread = line.Unread || !whole
		return true
	}
	e := &entry{action: action, first: number, last: number, column: column, forces: forcesReplacement(comment)}
	value, ok := e.readKey(rest, top.shape)
	if !ok || column == 0 && top.column > 4 { // the rest of a wrapped line
		line.Unread = false
		return false
	}
	if action == "" {
		e.action = model.NoOp
	}
	e.hiddenBefore, b.hidden = b.hidden, 0
	top.kids = append(top.kids, e)
	line.Unread = !b.readValue(e, value, column) || line.Unread
	line.Text, line.Role, line.Action = text, model.AttributeLine, action
	return true
}

var closers = map[shape]string{objectShape: "}", listShape: "]", encodedShape: ")"}

func forcesReplacement(comment string) bool { return strings.Contains(comment, "forces replacement") }

func (b *bodyReader) readComment(line *model.Line, comment string) {
	top := b.open[len(b.open)-1]
	switch {
	case strings.Contains(comment, " unchanged ") && strings.Contains(comment, " hidden)"):
		line.Role = model.HiddenLine
		count, _, _ := strings.Cut(strings.TrimLeft(comment, " ("), " ")
		if n, err := strconv.ParseUint(count, 10, 31); err == nil && top.shape == listShape {
			b.hidden += int(n)
		}
	case strings.Contains(comment, "At least one attribute in this block is"):
		line.Role = model.HiddenLine
		top.before.Kind, top.after.Kind = model.Sensitive, model.Sensitive
	case forcesReplacement(comment):
		top.forces, line.Unread = true, top == &b.root // there, it has been parted from its attribute
	case !isBlockRemark(comment):
		line.Unread = true
	}
}

// readKey reads an entry's name, and returns the text of its value.
func (e *entry) readKey(text string, parent shape) (value string, ok bool) {
	if parent != objectShape {
		return text, strings.Contains(`"{[(<-*0123456789`, text[:1]) || lex.HasAnyPrefix(text, "true", "false", "null", "jsonencode(", "REDACTED")
	}
	if key, value, found := lex.CutUnquoted(text, "="); found {
		key = strings.TrimRight(key, " \t")
		e.key = lex.Unquote(key)
		return strings.TrimLeft(value, " \t"), key != "" && lex.IndexUnquoted(key, " ") < 0
	}
	e.key, value, _ = strings.Cut(text, " ")
	if strings.HasPrefix(value, `"`) {
		e.label, value, _ = lex.CutUnquoted(value, " ")
	}
	// Every provider's timeouts block is a single object, not a list.
	e.block = e.label == "" && e.key != "timeouts" && value != unknownText
	return value, model.IsIdentifier(e.key) && (value == "{" || value == "{}" || value == unknownText)
}

func shapeOf(value string) shape {
	switch value = strings.TrimSpace(value); {
	case value == "{":
		return objectShape
	case value == "[":
		return listShape
	case value == "jsonencode(":
		return encodedShape
	case strings.HasPrefix(value, "<<"):
		return heredocShape
	}
	return leafShape
}

// readValue reports whether the value is whole, as do readTail and becomes.
func (b *bodyReader) readValue(e *entry, value string, column int) bool {
	if inside, ok := strings.CutPrefix(value, "jsonencode("); ok && strings.Contains(inside, " -> ") && lex.IndexUnquoted(inside, ")") == len(inside)-1 {
		value = inside[:len(inside)-1] // jsonencode([] -> {})
	}
	before, after, arrow := lex.CutUnquoted(value, " -> ")
	if !arrow {
		after = before
	}
	before, after = b.unmaskEmpty(e.key, before), b.unmaskEmpty(e.key, after)
	e.shape = shapeOf(after)
	switch {
	case e.shape == leafShape:
		e.before, e.after = textValue(before), textValue(after)
		return isWholeValue(before) && isWholeValue(after)
	case arrow:
		e.shape, e.before = leafShape, textValue(before)
		return b.becomes(e, after, e.first, column)
	case e.shape == heredocShape:
		b.heredoc = &heredoc{entry: e, column: column, marker: strings.TrimLeft(after, "<-~")}
	default:
		b.open = append(b.open, e)
	}
	return true
}

// readTail reads what follows a closing bracket or heredoc marker, such as "-> null".
func (b *bodyReader) readTail(e *entry, tail, comment string, number, column int) bool {
	e.forces = e.forces || forcesReplacement(comment)
	after, arrow := strings.CutPrefix(strings.TrimSpace(tail), "-> ")
	switch {
	case !arrow:
		return after == ""
	case after == "null":
		e.action = model.Delete
	case shapeOf(after) == leafShape && (e.shape == leafShape || e.shape == encodedShape):
		e.after = textValue(after)
		return isWholeValue(after)
	default:
		return b.becomes(e, after, number, column)
	}
	return true
}

// becomes records a value that changes its shape as one that goes and one that comes.
func (b *bodyReader) becomes(e *entry, value string, number, column int) bool {
	e.action = model.Delete
	next := &entry{key: e.key, action: model.Create, forces: e.forces, first: number, last: number, column: column}
	top := b.open[len(b.open)-1]
	top.kids = append(top.kids, next)
	value, _, _ = lex.CutUnquoted(value, " -> ")
	return b.readValue(next, value, column)
}

const unknownText = "(known after apply)"

func textValue(text string) model.Value {
	switch text = strings.TrimSpace(text); {
	case text == "null" || text == "" || text == "(write-only attribute)": // printed whether or not it is set
		return model.Value{Kind: model.Null}
	case text == unknownText || text == "<computed>":
		return model.Value{Kind: model.Unknown}
	case lex.HasAnyPrefix(text, "(sensitive", "(write-only", "(ephemeral", "<sensitive>", "("+unread.Mask+" value)"):
		return model.Value{Kind: model.Sensitive}
	case text[0] == '"':
		return model.Value{Kind: model.String, Text: lex.Unquote(text)}
	}
	return model.Value{Kind: model.Literal, Text: text}
}
