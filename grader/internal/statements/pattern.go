package statements

import (
	"cmp"
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/words"
)

// longestGap is how many words, other than small ones, ".." stands for.
const longestGap = 5

// key is something that a slot of a pattern can ask of a word.
type key struct {
	sigil byte // '@' for a class, '=' for an exact form, 0 for a stem
	name  string
}

// The classes of the places where a clause starts and ends.
const (
	startsClause   = "^"
	startsQuestion = "?"
	endsClause     = "$"
)

// slot is one place in a pattern.
type slot struct {
	keys     []key
	afterGap bool
	value    bool // what fills it is the statement's value
}

type pattern struct {
	*phrasing
	slots []slot
	order int
}

// patterns are filed under each key of their first slot.
type patterns map[key][]*pattern

func compile(phrasings []phrasing, list *words.List) patterns {
	filed, order := patterns{}, 0
	for i := range phrasings {
		for _, text := range phrasings[i].Patterns {
			order++
			p := &pattern{&phrasings[i], parseSlots(text, list), order}
			for _, k := range p.slots[0].keys {
				filed[k] = append(filed[k], p)
			}
		}
	}
	return filed
}

func parseSlots(text string, list *words.List) (slots []slot) {
	var next slot
	for field := range strings.FieldsSeq(text) {
		if field == ".." {
			next.afterGap = true
			continue
		}
		field, next.value = strings.CutPrefix(field, "#")
		for choice := range strings.SplitSeq(field, "|") {
			next.keys = append(next.keys, parseKey(choice, list))
		}
		slots, next = append(slots, next), slot{}
	}
	return slots
}

func parseKey(choice string, list *words.List) key {
	switch {
	case choice == startsClause || choice == startsQuestion || choice == endsClause:
		return key{'@', choice}
	case choice[0] == '@':
		return key{'@', choice[1:]}
	case choice[0] == '=':
		list.Know(choice)
		return key{'=', choice[1:]}
	}
	list.Know(choice)
	return key{name: words.Stem(choice)}
}

// word is one word of a clause. A class takes in all the words of its term.
type word struct {
	keys  []key
	term  int // its place in the passage
	rest  int // how many words of the term follow it
	small bool
	opens bool // it may stand between a clause's start and its first real word
	taken bool // a slot of some match has it
}

// match is a pattern found in a clause.
type match struct {
	*pattern
	words       []int // those in its slots
	filled      int   // how many words of the text those are
	first, last int   // terms
	value       int   // the term in its value slot, or -1
}

// find gives the matches in a clause, in order. Where two want one word, the longer has it.
func (ps patterns) find(clause []word) (found []match) {
	var all []match
	for at := range clause {
		for _, k := range clause[at].keys {
			for _, p := range ps[k] {
				if m, ok := p.matchAt(clause, at); ok {
					all = append(all, m)
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b match) int {
		return cmp.Or(b.filled-a.filled, a.order-b.order, (a.last-a.first)-(b.last-b.first))
	})
	for _, m := range all {
		if !slices.ContainsFunc(m.words, func(at int) bool { return clause[at].taken }) {
			for _, at := range m.words {
				clause[at].taken = true
			}
			found = append(found, m)
		}
	}
	slices.SortFunc(found, func(a, b match) int { return a.first - b.first })
	return found
}

func (p *pattern) matchAt(clause []word, at int) (match, bool) {
	var places [12]int
	if !fill(p.slots, clause, at, places[:]) {
		return match{}, false
	}
	m := match{pattern: p, value: -1}
	for i, s := range p.slots {
		at := places[i]
		m.filled++
		if at == 0 || at == len(clause)-1 { // the start or the end, which any number of matches may share
			continue
		}
		for end := at + s.width(&clause[at]); at < end; at++ {
			m.words = append(m.words, at)
		}
		if m.filled += at - places[i] - 1; s.value {
			m.value = clause[places[i]].term
		}
	}
	m.first, m.last = clause[m.words[0]].term, clause[m.words[len(m.words)-1]].term
	return m, true
}

// fill puts the first slot at a word and each other at the nearest that will do, and notes their places.
func fill(slots []slot, clause []word, at int, places []int) bool {
	width := slots[0].width(&clause[at])
	if places[0] = at; width == 0 || len(slots) == 1 {
		return width > 0
	}
	spare := 0
	if slots[1].afterGap {
		spare = longestGap
	}
	for next := at + width; next < len(clause) && spare >= 0; next++ {
		if fill(slots[1:], clause, next, places[1:]) {
			return true
		}
		if w := &clause[next]; at == 0 && !w.opens || at > 0 && !w.small {
			spare--
		}
	}
	return false
}

// width is how many words the slot takes from this one on: none if it does not fit.
func (s *slot) width(w *word) (width int) {
	for _, k := range s.keys {
		if !slices.Contains(w.keys, k) {
			continue
		}
		if k.sigil == '@' {
			return 1 + w.rest
		}
		width = 1
	}
	return width
}
