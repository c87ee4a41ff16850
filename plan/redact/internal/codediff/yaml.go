package codediff

import (
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"
)

// yamlReader outlines YAML by its indents.
type yamlReader struct {
	levels []level
}

// level is an open key or item, whose members stand to the right of its column.
type level struct {
	node   *node
	column int
	isKey  bool // its list's dashes may stand in its own column
}

var (
	yamlKey     = lazy.Delayed(`^(?:"([^"]*)"|'([^']*)'|([^\s"'#{\[][^\s]*(?: [\w-]+){0,3}?))\s*:(?:\s+|$)`)
	yamlDash    = lazy.Delayed(`^-(?:\s+|$)`)
	yamlLabels  = lazy.Delayed(`^(?:(?:&\S+|!!\w+|!unsafe)(?:\s+|$))*`)
	blockScalar = lazy.Delayed(`^[|>][-+\d]*\s*(?:#.*)?$`)
	quotedText  = lazy.Delayed(`^(?:"((?:[^"\\]|\\.)*)"?|'((?:[^']|'')*)'?)`)
)

// readYAML adds a node to root for each document in lines.
func readYAML(root *node, lines []line) {
	r := &yamlReader{}
	for i := 0; i < len(lines); i++ {
		l, column := lines[i].trimmed(), lines[i].indent()
		if l.text == "---" || strings.HasPrefix(l.text, "--- ") {
			r.levels = []level{{node: root.add("", l.at), column: -1}}
			continue
		}
		if l.text == "" || l.text[0] == '#' || strings.HasPrefix(l.text, "{{") || strings.HasPrefix(l.text, "{%") {
			continue
		}
		if r.levels == nil {
			r.levels = []level{{node: root.add("", root.at+1), column: -1}}
			if column > 0 && root.nesting == 0 {
				r.push(r.top().node.addUnseen(root.at+2), 0, true)
			}
		}
		i += r.read(l, column, lines[i+1:])
	}
}

func (r *yamlReader) top() level { return r.levels[len(r.levels)-1] }

func (r *yamlReader) push(n *node, column int, isKey bool) {
	r.levels = append(r.levels, level{n, column, isKey})
}

// read takes a line, and says how many of the following ones belong to its value.
func (r *yamlReader) read(l line, column int, following []line) int {
	isItem := yamlDash.MatchString(l.text)
	for top := r.top(); top.column > column || top.column == column && (!isItem || !top.isKey); top = r.top() {
		r.levels = r.levels[:len(r.levels)-1]
	}
	for dash := yamlDash.FindString(l.text); dash != ""; dash = yamlDash.FindString(l.text) {
		r.push(r.top().node.add("", l.at), column, false)
		l, column = l.from(len(dash)), column+len(dash)
	}
	if m := yamlKey.FindStringSubmatch(l.text); m != nil {
		r.push(r.top().node.add(m[1]+m[2]+m[3], l.at), column, true)
		l = l.from(len(m[0]))
	}
	top := r.top()
	switch l = l.from(len(yamlLabels.FindString(l.text))); {
	case l.text == "", l.text[0] == '#', l.text[0] == '*', strings.HasPrefix(l.text, "{{"):
	case blockScalar.MatchString(l.text), l.text[0] == '!':
		length := 0
		for length < len(following) && (following[length].indent() > top.column || strings.TrimSpace(following[length].text) == "") {
			length++
		}
		if l.text[0] != '!' { // !Ref, or !vault, which is encrypted
			top.node.addLines(following[:length])
		}
		return length
	case l.text[0] == '{', l.text[0] == '[':
		readFlow(top.node, l)
	default:
		v, _ := scalar(l, func(text string) int { return strings.Index(text, " #") })
		top.node.values = append(top.node.values, v)
	}
	return 0
}

// scalar reads a quoted text, or a plain one up to where end says, and gives what is left of the line.
func scalar(l line, end func(string) int) (value, line) {
	if m := quotedText.FindStringSubmatchIndex(l.text); m != nil {
		return value{line: line{l.text[1:max(m[3], m[5])], l.at + 1}, quoted: true}, l.from(m[1])
	}
	length := end(l.text)
	if length < 0 {
		length = len(l.text)
	}
	return value{line: line{l.text[:length], l.at}.trimmed()}, l.from(length)
}

// readFlow reads a line's {key: value} and [item, item].
func readFlow(n *node, l line) {
	plainEnd := func(text string) int {
		for i := 1; i < len(text); i++ {
			if strings.IndexByte(",]}", text[i]) >= 0 || strings.HasPrefix(text[i:], ": ") {
				return i
			}
		}
		return -1
	}
	open, current := []*node{n}, n
	for l.text != "" && l.text[0] != '#' {
		switch c := l.text[0]; c {
		case '{', '[':
			if c == '{' && len(open) > 1 && current == open[len(open)-1] {
				current = current.add("", l.at)
			}
			open = append(open, current)
		case '}', ']':
			open = open[:max(1, len(open)-1)]
			fallthrough
		case ',':
			current = open[len(open)-1]
		case ' ', '\t', ':':
		default:
			var v value
			if v, l = scalar(l, plainEnd); strings.HasPrefix(l.text, ":") {
				current = open[len(open)-1].add(v.text, v.at)
			} else {
				current.values = append(current.values, v)
			}
			continue
		}
		l = l.from(1)
	}
}
