package draft

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
)

// layout is a YAML file as its author set it out.
type layout struct {
	lines    []string
	comments map[int]string // by line, with the space before each
}

// entry is where a key or a list's item stands, with its value. Lines count from 0.
type entry struct {
	key    string
	value  ast.Node
	above  int // where the comments and blank lines over it start
	first  int // the line of its key or dash
	end    int // the line after it, and after any comments that are indented under it
	indent int
	inFlow bool // it stands between brackets, so it may share its lines
}

func readLayout(file string) layout {
	l := layout{comments: map[int]string{}}
	for line := range strings.Lines(file) {
		l.lines = append(l.lines, strings.TrimSuffix(line, "\n"))
	}
	for _, t := range lexer.Tokenize(file) {
		if n := t.Position.Line - 1; t.Type == token.CommentType && n < len(l.lines) {
			if at := strings.LastIndex(l.lines[n], "#"+t.Value); at >= 0 {
				l.comments[n] = l.lines[n][len(strings.TrimRight(l.lines[n][:at], " \t")):]
			}
		}
	}
	return l
}

// isAside reports a line that holds no YAML: a blank one, or a comment alone.
func (l layout) isAside(n int) bool {
	return strings.TrimSpace(l.lines[n]) == "" || l.comments[n] == l.lines[n]
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// entries finds the keys or items of a value that lies in lines from to end. It is nil for any other value.
func (l layout) entries(value ast.Node, from, end int) (entries []entry) {
	add := func(start *token.Token, key string, value ast.Node, inFlow bool) {
		first := min(max(start.Position.Line-1, 0), end-1)
		entries = append(entries, entry{key: key, value: value, first: first, indent: max(start.Position.Column-1, 0), inFlow: inFlow})
	}
	switch n := value.(type) {
	case *ast.AnchorNode:
		return l.entries(n.Value, from, end)
	case *ast.MappingNode:
		for _, item := range n.Values {
			add(item.Key.GetToken(), item.Key.GetToken().Value, item.Value, n.IsFlowStyle)
		}
	case *ast.SequenceNode:
		for i, item := range n.Values {
			if n.IsFlowStyle {
				add(item.GetToken(), "", item, true)
			} else {
				add(n.Entries[i].Start, "", item, false)
			}
		}
	}
	for i := len(entries) - 1; i >= 0; i-- {
		e := &entries[i]
		// What follows it belongs to the next one, unless it is indented further.
		for end > e.first+1 && l.isAside(end-1) && (e.inFlow || indentOf(l.comments[end-1]) <= e.indent) {
			end--
		}
		if e.end, e.above = end, min(from, e.first); i+1 < len(entries) {
			entries[i+1].above = end
		}
		end = e.first
	}
	return entries
}

// commentsIn gives the comments of some lines, each on a line of its own.
func (l layout) commentsIn(from, end, indent int) (comments []string) {
	for n := from; n < end; n++ {
		if comment, ok := l.comments[n]; ok {
			comments = append(comments, strings.Repeat(" ", indent)+strings.TrimSpace(comment))
		}
	}
	return comments
}

func (l layout) between(from, end int) []string { return slices.Clone(l.lines[from:max(from, end)]) }
