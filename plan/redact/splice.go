package redact

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/redact/internal/codediff"
)

// splicer puts masks into a file and leaves its other bytes alone.
type splicer struct {
	writer
	leaks []Leak
}

func (w *splicer) leak(line int, where string, why secrets.Reason) {
	w.leaks = append(w.leaks, Leak{Masked: Masked{shortened(w.masker.Text(where, nil)), string(why)}, Line: line})
}

// lineCounter gives the lines of offsets that come in order.
func lineCounter(text string) func(offset int) int {
	line, counted := 1, 0
	return func(offset int) int {
		line, counted = line+strings.Count(text[counted:offset], "\n"), offset
		return line
	}
}

func (w *splicer) diff(text string, reading *codediff.Reading) string {
	lineOf := lineCounter(text)
	return w.masker.Copies(text, reading.Places, func(offset int, why secrets.Reason) { w.leak(lineOf(offset), reading.Where(offset), why) })
}

func (w *splicer) plan(p *openedPlan) string {
	text := string(p.data)
	if len(p.texts) == 0 && json.Valid(p.data) {
		if len(p.documents) == 1 && strings.HasPrefix(strings.TrimSpace(text), "{") {
			return w.json(text, p.documents[0].Object, 0)
		}
		return w.json(text, w.Decode(p.data), 0)
	}
	lines := strings.Split(text, "\n")
	documents := map[int]string{}
	for i, line := range lines {
		if start := strings.Index(line, `{"`); start >= 0 && (strings.Contains(line, `"format_version"`) || strings.Contains(line, `"@level"`)) && json.Valid([]byte(line[start:])) {
			value := w.Decode([]byte(line[start:]))
			documents[i], lines[i] = w.masker.Text(line[:start], nil)+w.json(line[start:], value, i), ""
		}
	}
	lines = w.textLines(lines, p)
	for i, document := range documents {
		lines[i] = document
	}
	return strings.Join(lines, "\n")
}

// textLines masks a log's lines, which may have colours and prefixes that the plan's own lines lack.
func (w *splicer) textLines(lines []string, p *openedPlan) []string {
	wheres := map[int]string{}
	for _, read := range p.texts {
		masked := w.maskInPlace(read, p.aligned...)
		for i, at := range linesInFile(read.Lines, lines) {
			was, is := read.Lines[i], masked.text(i)
			if at < 0 {
				continue
			}
			if wheres[at] = strings.Trim(was.Address+": "+was.Path, ": "); is != was.Text {
				common := 0
				for common < min(len(is), len(was.Text)) && is[common] == was.Text[common] {
					common++
				}
				plain := strings.TrimRight(withoutColour(lines[at]), " \t\r")
				lines[at] = strings.TrimSuffix(plain, strings.TrimRight(was.Text[common:], " \t")) + is[common:]
				w.leak(at+1, wheres[at], masked.why[is])
			}
		}
	}
	text := strings.Join(lines, "\n")
	lineOf := lineCounter(text)
	return strings.Split(w.masker.Text(text, func(offset int, why secrets.Reason) {
		line := lineOf(offset)
		w.leak(line, wheres[line-1], why)
	}), "\n")
}

// linesInFile finds each of a plan's lines among a file's, or gives -1.
func linesInFile(read []model.Line, file []string) []int {
	const ending = 12
	endOf := func(text string) string { return text[max(0, len(text)-ending):] }
	lastWord := func(text string) string { return endOf(text[strings.LastIndexAny(text, " \t")+1:]) }
	plain, byEnd := make([]string, len(file)), map[string][]int{}
	for i, line := range file {
		plain[i] = strings.TrimSpace(withoutColour(line))
		byEnd[lastWord(plain[i])] = append(byEnd[lastWord(plain[i])], i)
	}
	places, next := make([]int, len(read)), 0
	for i, line := range read {
		const mostTried = 64
		text := strings.TrimLeft(strings.TrimSpace(line.Text), "+-~ ")
		candidates := byEnd[lastWord(text)]
		from, _ := slices.BinarySearch(candidates, next)
		candidates, places[i] = candidates[from:min(len(candidates), from+mostTried)], -1
		if at := slices.IndexFunc(candidates, func(at int) bool { return strings.HasSuffix(plain[at], text) }); at >= 0 && line.Address+line.Path != "" {
			places[i], next = candidates[at], candidates[at]+1
		}
	}
	return places
}

// jsonSplicer walks the text of a valid JSON value beside what it decodes to.
type jsonSplicer struct {
	*splicer
	source   string
	at, done int
	out      []byte
	lineOf   func(offset int) int
	path     []step
}

func (w *splicer) json(text string, value jsondoc.Value, linesAbove int) string {
	lineOf := lineCounter(text)
	s := &jsonSplicer{splicer: w, source: text, lineOf: func(offset int) int { return linesAbove + lineOf(offset) }}
	if s.walk(value, nil, 0, "", 0); s.done == 0 {
		return text
	}
	return string(s.out) + text[s.done:]
}

func (s *jsonSplicer) next() byte {
	for ; s.at < len(s.source); s.at++ {
		if c := s.source[s.at]; c > ' ' && c != ',' && c != ':' {
			return c
		}
	}
	return 0 // only after a halt
}

// walk takes one value. Those from the step base of the path on are inside the resource at address.
func (s *jsonSplicer) walk(value jsondoc.Value, m *marks, name jsondoc.Text, address string, base int) {
	switch s.next() {
	case '{':
		if own := value.Get("address"); own.Kind() == jsondoc.String && (!value.Get("mode").IsNull() || !value.Get("change").IsNull()) {
			address, base = own.String(), len(s.path)
		}
		own := s.marksOfMembers(value)
		for s.at++; s.next() != '}' && !s.halt.Given(); s.path = s.path[:len(s.path)-1] {
			key := s.scalar(nil, 0, address, base)
			s.path = append(s.path, step{key, -1})
			spelt := s.Spelling(key)
			s.walk(value.Get(spelt), m.member(spelt).join(own.member(spelt)), s.memberName(value, key, name), address, base)
		}
		s.at++
	case '[':
		s.at++
		for i := 0; s.next() != ']' && !s.halt.Given(); i, s.path = i+1, s.path[:len(s.path)-1] {
			item := value.Item(i) // missing if a key is given twice
			s.path = append(s.path, step{index: i})
			s.walk(item, m.item(i), s.itemName(item, name), address, base)
		}
		s.at++
	default:
		s.scalar(m, name, address, base)
	}
}

// scalar masks a key or a leaf, and returns what it was.
func (s *jsonSplicer) scalar(m *marks, name jsondoc.Text, address string, base int) jsondoc.Text {
	start := s.at
	text, isString := s.token()
	if !isString && strings.IndexByte("tfn", text[0]) >= 0 {
		return 0
	}
	was := s.Intern(text)
	var masked jsondoc.Text
	var why secrets.Reason
	switch {
	case m == wholly:
		masked, why = s.Intern(s.masker.Whole(text)), secrets.Marked
	case s.isSecretLeaf(name, text, isString):
		masked, why = s.Intern(s.masker.Whole(text)), secrets.ByName
	default:
		masked = s.mask(was, func(_ int, reason secrets.Reason) { why = cmp.Or(why, reason) })
	}
	if masked != was {
		s.out = s.String(masked).Append(append(s.out, s.source[s.done:start]...))
		s.done = s.at
		s.leak(s.lineOf(start), strings.Trim(address+": "+s.pathFrom(base), ": "), why)
	}
	return was
}

func (s *jsonSplicer) pathFrom(base int) string {
	var path strings.Builder
	for _, next := range s.path[base:] {
		if next.index < 0 {
			path.WriteString("." + s.Spelling(next.key))
		} else {
			path.WriteString("[" + strconv.Itoa(next.index) + "]")
		}
	}
	return strings.TrimPrefix(path.String(), ".")
}

func (s *jsonSplicer) token() (text string, isString bool) {
	start := s.at
	if s.source[start] != '"' {
		for s.at < len(s.source) && strings.IndexByte(" \t\r\n,]}", s.source[s.at]) < 0 {
			s.at++
		}
		return s.source[start:s.at], false
	}
	escaped := false
	for s.at++; s.source[s.at] != '"'; s.at++ {
		if s.source[s.at] == '\\' {
			s.at, escaped = s.at+1, true
		}
	}
	if s.at++; !escaped {
		return s.source[start+1 : s.at-1], true
	}
	_ = json.Unmarshal([]byte(s.source[start:s.at]), &text) // the whole is valid
	return text, true
}
