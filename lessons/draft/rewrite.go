package draft

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/planschool/planschool/datasets/contentfile"
)

// onto is file with the document's values. It writes only the entries that
// differ, and keeps every comment. The library's printer would respell the rest.
func (d document) onto(file []byte) []byte {
	text := strings.ReplaceAll(string(file), "\r\n", "\n")
	w := rewriter{layout: readLayout(text)}
	if was, err := parseDocument([]byte(text)); err == nil && len(was) > 0 {
		if same(was, d) {
			return file
		}
		root, _ := contentfile.Root([]byte(text)) // it has just been parsed
		// An alias can stay only while its anchor stands unchanged above it.
		for _, w.spellAliases = range []bool{false, true} {
			written := joinLines(w.file(root, was, d))
			if is, err := parseDocument(written); err == nil && same(is, d) {
				return written
			}
		}
	}
	return append(joinLines(w.commentsIn(0, len(w.lines), 0)), d.bytes()...)
}

func joinLines(lines []string) (text []byte) {
	for _, line := range lines {
		text = append(append(text, line...), '\n')
	}
	return text
}

type rewriter struct {
	layout
	spellAliases bool
}

func (w rewriter) file(root ast.Node, was, is document) []string {
	end := len(w.lines)
	if marker := slices.Index(w.lines, "..."); marker > 0 {
		end = marker
	}
	entries := w.entries(root, 0, end)
	if len(entries) == 0 {
		return nil
	}
	start, last, indent := entries[0].first, entries[len(entries)-1].end, entries[0].indent
	head := w.between(0, start)
	if entries[0].inFlow {
		head, indent = w.commentsIn(0, start, 0), 0
	}
	entries[0].above = start
	return slices.Concat(head, w.mapping(entries, was, is, indent), w.between(last, len(w.lines)))
}

// mapping keeps the order of the keys, and puts new ones last.
func (w rewriter) mapping(entries []entry, was, is document, indent int) (lines []string) {
	for _, e := range entries {
		lines = append(lines, w.over(e, indent)...)
		if old := was.get(e.key); is.index(e.key) >= 0 || was.index(e.key) >= 0 && isEmpty(old) && !e.inFlow {
			lines = append(lines, w.entry(e, spellLine(e.key)+":", old, is.get(e.key), indent)...)
		} else {
			lines = append(lines, w.commentsIn(e.first, e.end, indent)...)
		}
	}
	for _, item := range is {
		if key := keyOf(item); !slices.ContainsFunc(entries, func(e entry) bool { return e.key == key }) {
			lines = append(lines, spellEntry(spellLine(key)+":", item.Value, indent)...)
		}
	}
	return lines
}

// list moves each item with its comments. Those of an item that is gone come
// last, where they cannot be taken for another's.
func (w rewriter) list(entries []entry, was, is []any, indent int) (lines []string) {
	origins := originsOf(is, was)
	for i, item := range is {
		if at := origins[i]; at >= 0 {
			lines = slices.Concat(lines, w.over(entries[at], indent), w.entry(entries[at], "-", was[at], item, indent))
		} else {
			lines = append(lines, spellEntry("-", item, indent)...)
		}
	}
	for at, e := range entries {
		if !slices.Contains(origins, at) {
			lines = append(lines, w.commentsIn(e.above, e.end, indent)...)
		}
	}
	return lines
}

func (w rewriter) over(e entry, indent int) []string {
	lines := w.between(e.above, e.first)
	if e.inFlow || slices.ContainsFunc(lines, func(line string) bool { return indentOf(line) > indent }) {
		return w.commentsIn(e.above, e.first, indent) // any deeper, and a block of text would take them in
	}
	return lines
}

// entry writes a key or an item, whose lead is "key:" or "-".
func (w rewriter) entry(e entry, lead string, was, is any, indent int) []string {
	aliased := w.spellAliases && len(ast.Filter(ast.AliasType, e.value)) > 0
	if !e.inFlow && !aliased && same(was, is) {
		return w.between(e.first, e.end)
	}
	inner := w.entries(e.value, e.first+1, max(e.end, e.first+1))
	if len(inner) == 0 || e.end <= e.first || inner[0].inFlow && len(w.commentsIn(e.first+1, e.end, 0)) == 0 {
		return w.respell(e, lead, is, indent)
	}
	opening := w.lines[e.first]
	innerIndent := inner[0].indent
	if inner[0].inFlow {
		opening, innerIndent = strings.Repeat(" ", indent)+lead, indent+2
		if inner[0].first > e.first {
			opening += w.comments[e.first]
		}
	}
	sharesDash := !inner[0].inFlow && inner[0].first == e.first
	if sharesDash {
		w.lines = slices.Clone(w.lines)
		w.lines[e.first] = strings.Replace(opening, "-", " ", 1)
	}
	var body []string
	wasList, _ := was.([]any)
	if list, ok := is.([]any); ok && len(wasList) == len(inner) {
		body = w.list(inner, wasList, list, innerIndent)
	} else if asDocument(was) != nil && asDocument(is) != nil {
		body = w.mapping(inner, asDocument(was), asDocument(is), innerIndent)
	} else {
		return w.respell(e, lead, is, indent)
	}
	body = append(body, w.commentsIn(inner[len(inner)-1].end, e.end, innerIndent)...)
	if !sharesDash {
		return slices.Insert(body, 0, opening)
	}
	if at := slices.IndexFunc(body, func(line string) bool { return indentOf(line) < len(line) && line[indentOf(line)] != '#' }); at >= 0 && len(body[at]) > indent {
		body[at] = body[at][:indent] + "-" + body[at][indent+1:]
	}
	return body
}

// respell writes an entry anew. The comment that ended it ends its first line, and any others follow it.
func (w rewriter) respell(e entry, lead string, value any, indent int) []string {
	lines := spellEntry(lead, value, indent)
	for n := e.first; n < e.end; n++ {
		if comment, ok := w.comments[n]; ok && !w.isAside(n) {
			lines[0] += comment
			return slices.Concat(lines, w.commentsIn(e.first, n, indent), w.commentsIn(n+1, e.end, indent))
		}
	}
	return append(lines, w.commentsIn(e.first, e.end, indent)...)
}

func spellEntry(lead string, value any, indent int) []string {
	margin := strings.Repeat(" ", indent)
	if lead == "-" {
		return strings.Split(spell([]any{value}, margin)[1:], "\n")
	}
	return strings.Split(margin+lead+spell(value, margin+"  "), "\n")
}
