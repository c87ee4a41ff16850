package outline

import (
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/grader/internal/words"
)

// marker is what a row starts with.
type marker uint8

const (
	unmarked marker = iota
	bullet
	number
)

// row is a line of the answer, or one item of a line that holds a whole list.
type row struct {
	terms      []words.Term // after the marker
	marker     marker
	rank       int
	style      string // the mark after its number
	indent     int
	afterBlank bool
}

func (r *Reader) rows(terms []words.Term) []row {
	var rows []row
	indent, blank := 0, false
	for len(terms) > 0 {
		end := slices.IndexFunc(terms, func(t words.Term) bool { return t.Shape == words.Newline })
		if end < 0 {
			end = len(terms)
		}
		line := terms[:end]
		if slices.ContainsFunc(line, func(t words.Term) bool { return t.Shape != words.Mark }) {
			for _, item := range r.splitLine(line) {
				next := r.readRow(item)
				next.indent, next.afterBlank = indent, blank
				rows = append(rows, next)
				blank = false
			}
		} else {
			blank = true
		}
		if end == len(terms) {
			break
		}
		indent, terms = terms[end].Value, terms[end+1:]
	}
	if len(rows) > 1 {
		rows[0].indent = firstIndent(rows)
	}
	return rows
}

// firstIndent guesses the indent of the first row, which is often lost in pasting.
func firstIndent(rows []row) int {
	least := rows[1].indent
	for _, row := range rows[1:] {
		least = min(least, row.indent)
	}
	if rows[0].marker == number && !slices.ContainsFunc(rows[1:], func(r row) bool { return r.indent == least && r.marker == number }) {
		return 0
	}
	return least
}

// splitLine cuts a line such as "1) … 2) … 3) …" into its items.
func (r *Reader) splitLine(line []words.Term) [][]words.Term {
	var starts []int
	last, step, firstStyle := 0, 0, ""
	for i := 0; i < len(line); i++ {
		rank, length, style := r.numberAt(line[i:])
		if length == 0 || line[i].Shape == words.Ordinal && style == "" && line[i].Text[0] > '9' {
			continue
		}
		rest := line[i+length:]
		afterBreak := i == 0 || line[i-1].IsMark(".,;:!?|/")
		opens := r.startsWithName(rest) || afterBreak && style != "" && strings.Contains(".)", style) && len(rest) > 0
		follows := len(starts) == 0 && (rank == 1 || i == 0) || len(starts) > 0 && (rank == last+1 && step >= 0 || rank == last-1 && step <= 0)
		if opens && follows && (len(starts) == 0 || style == firstStyle && (style != "" || r.startsWithNumber(rest))) {
			if len(starts) > 0 {
				step = rank - last
			}
			firstStyle = style
			starts, last = append(starts, i), rank
			i += length - 1
		}
	}
	if len(starts) < 2 && (len(starts) == 0 || starts[0] == 0 || !line[starts[0]-1].IsMark(":") || line[starts[0]].Shape == words.Ordinal) {
		return [][]words.Term{line}
	}
	var items [][]words.Term
	if starts[0] > 0 {
		items = append(items, line[:starts[0]])
	}
	for i, start := range starts {
		end := len(line)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		items = append(items, line[start:end])
	}
	return items
}

func (r *Reader) readRow(line []words.Term) row {
	next := row{}
	for len(line) > 1 && line[0].IsMark("#>|•-+~") && (line[0].Text != "#" || line[1].Shape != words.Number) {
		if line[0].IsMark("•-+") {
			next.marker = bullet
		}
		line = line[1:]
	}
	if box := checkboxLength(line); box > 0 {
		next.marker, line = bullet, line[box:]
	}
	if rank, length, style := r.numberAt(line); length > 0 {
		next.marker, next.rank, next.style, line = number, rank, style, line[length:]
	} else if rank, length := letterAt(line); length > 0 {
		next.marker, next.rank, next.style, line = number, rank, "letter", line[length:]
	} else if len(line) > 1 && line[0].Has(cueBullet) {
		next.marker, line = bullet, line[1:] // a word processor's hollow bullet
	}
	for len(line) > 0 && line[0].IsMark("|-:.)>") {
		line = line[1:]
	}
	next.terms = line[checkboxLength(line):]
	return next
}

// checkboxLength returns how many terms a leading "[ ]" or "[x]" takes.
func checkboxLength(line []words.Term) int {
	switch {
	case len(line) < 3 || !line[0].IsMark("("):
		return 0
	case line[1].IsMark(")"):
		return 2
	case line[1].Has(cueTick) && line[2].IsMark(")"):
		return 3
	}
	return 0
}

// numberAt reads a list's number, such as "1.", "(1)", "#1", "No. 1" or "1st",
// and returns how many terms it takes: 0 if there is none.
func (r *Reader) numberAt(line []words.Term) (rank, length int, style string) {
	i := 0
	for i < min(len(line), 3) && (line[i].IsMark("(#") || i > 0 && line[i].IsMark(".:") || isRankWord(&line[i])) {
		i++
	}
	if i >= len(line) {
		return 0, 0, ""
	}
	term := &line[i]
	rank = term.Value
	switch {
	case term.Shape == words.Index:
		rank, _ = strconv.Atoi(strings.Trim(term.Text, "[]")) // a range gives 0
		style = ")"
	case term.Has(cueOne):
		rank = 1
	case term.Has(cueLast) && i+1 < len(line) && line[i+1].IsMark(".:)-") && r.startsWithNumber(line[i+2:]):
		rank = len(r.subjects)
	case term.Shape != words.Number && term.Shape != words.Ordinal:
		return 0, 0, ""
	}
	if rank > 99 || rank == 0 && (term.Text != "0" || i+2 >= len(line) || !line[i+1].IsMark(".)") || !r.startsWithNumber(line[i+2:])) {
		return 0, 0, ""
	}
	i++
	if term.Shape == words.Ordinal && i < len(line) && line[i].Has(cueRank) {
		i++
	}
	if i < len(line) && line[i].IsMark(".):-/|,>=") {
		style = line[i].Text
		i++
	}
	named := r.startsWithName(line[i:])
	spelt := term.Shape != words.Index && term.Text[0] > '9'
	switch {
	case term.Shape != words.Ordinal && r.numbered(rank) != Nobody && len(r.subjects) > 1 && !r.namesAnother(line[i:]) && !r.titlesAnother(line[i:], rank):
		return 0, 0, "" // it is the pull request's own number
	case (style == "" || style == ",") && !named && (spelt || i < len(line) && !line[0].IsMark("#") && !r.nameSoon(line[i:]) && !r.namesAnother(line[i:])):
		return 0, 0, "" // "6 web servers", on a wrapped line
	case i < len(line) && line[i].Shape == words.Number && !named && (style == ">" || style == "-" && line[i].Value <= 99 && line[i].Text[0] <= '9'):
		return 0, 0, "" // a range, or "64 -> 128"
	}
	return rank, i, style
}

func isRankWord(term *words.Term) bool {
	return term.Has(cueRank)
}

// letterAt reads "a)" or "iv." as a list's number.
func letterAt(line []words.Term) (rank, length int) {
	if len(line) > 0 && line[0].IsMark("(") {
		length++
	}
	if len(line) < length+3 || line[length].Shape != words.Word || !line[length+1].IsMark(".)") {
		return 0, 0
	}
	text := line[length].Text
	if rank = 1 + slices.Index([]string{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"}, text); rank > 0 {
		return rank, length + 2
	}
	if len(text) == 1 && 'a' <= text[0] && text[0] <= 'h' {
		return int(text[0]-'a') + 1, length + 2
	}
	return 0, 0
}

// join runs rows together, with a Newline wherever one ends a thought.
func join(rows []row) []words.Term {
	var terms []words.Term
	for i, row := range rows {
		if i > 0 && !wraps(rows[i-1], row) && len(terms) > 0 {
			end := terms[len(terms)-1].End
			terms = append(terms, words.Term{Shape: words.Newline, Span: words.Span{Start: end, End: end}})
		}
		terms = append(terms, row.terms...)
	}
	return terms
}

// wraps reports whether next carries on the sentence of the row before it.
func wraps(before, next row) bool {
	if next.marker != unmarked || next.afterBlank || len(before.terms) == 0 || len(next.terms) == 0 {
		return false
	}
	const fullLine = 11 // terms
	last, first := &before.terms[len(before.terms)-1], &next.terms[0]
	return len(before.terms) >= fullLine && first.Shape != words.Number ||
		last.Shape == words.Number && len(before.terms) > 2 && (first.Thing != "" || first.Name != "") ||
		last.Is(words.Be, words.Auxiliary, words.Determiner, words.Preposition, words.Not, words.No, words.All, words.Adjective, words.And, words.Or) ||
		first.Is(words.Be, words.Preposition, words.And, words.Or) || last.Name != "" && first.Thing != ""
}
