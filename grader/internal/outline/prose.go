package outline

import (
	"cmp"
	"slices"

	"github.com/planschool/planschool/grader/internal/words"
)

// proseEntries reads an order from running prose: the order of naming, unless
// the text gives a plan its place.
func (r *Reader) proseEntries(blocks []block) []Entry {
	var entries []Entry
	places := map[int]int{}
	for _, b := range blocks {
		names := slices.DeleteFunc(r.ownNames(b.terms, Nobody), func(n name) bool { return n.aside })
		if isJumble(b.terms, names) {
			continue
		}
		for i, n := range names {
			floor, ceiling := 0, len(b.terms)
			if i > 0 {
				floor = names[i-1].to
			}
			if i+1 < len(names) {
				ceiling = names[i+1].from
			}
			if place := r.placeOf(b.terms, n, floor, ceiling); place != 0 && places[n.subject] == 0 {
				places[n.subject] = place
			}
			if !slices.ContainsFunc(entries, func(e Entry) bool { return e.Subject == n.subject }) {
				entries = append(entries, Entry{Subject: n.subject, Name: b.terms[n.from].To(b.terms[n.to-1].Span)})
			}
		}
	}
	if len(places) == 0 && len(entries) < len(r.subjects)-1 && (len(entries) < 2 || !slices.ContainsFunc(blocks, hasSequence)) {
		return nil // remarks on a few plans are no order
	}
	if len(entries) > 1 && places[entries[0].Subject] >= len(r.subjects) && places[entries[len(entries)-1].Subject] == 1 {
		slices.Reverse(entries) // told from the safest up
	}
	// A placed plan goes just ahead of any other that happens to be named in that position.
	for i := range entries {
		entries[i].rank = 2*(i+1) + 1
		if place := places[entries[i].Subject]; place != 0 {
			entries[i].rank = 2 * place
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(a.rank, b.rank) })
	return entries
}

// isJumble reports numbers run together among loose keywords, which give no order.
func isJumble(terms []words.Term, names []name) bool {
	const several = 6 // words
	if len(names) < 3 || names[0].to != names[1].from || names[1].to != names[2].from {
		return false
	}
	rest := terms[names[len(names)-1].to:]
	return len(rest) >= several && !slices.ContainsFunc(rest, func(t words.Term) bool { return t.Part != "" })
}

func hasSequence(b block) bool {
	return slices.ContainsFunc(b.terms, func(t words.Term) bool {
		return t.IsMark(">") || t.Has(cueOrder)
	})
}

// placeOf reads "the riskiest is 102", "second I would put 103" or "104 comes last". It is 0 if there is none.
func (r *Reader) placeOf(terms []words.Term, n name, floor, ceiling int) int {
	const reach = 6
	place := func(i int) int {
		switch term := &terms[i]; {
		case i > 0 && terms[i-1].Is(words.Not) || i > 1 && terms[i-2].Is(words.Not):
			return 0
		case term.Shape == words.Ordinal && (i+1 == len(terms) || terms[i+1].Idea != words.Safest) && (i == 0 || !terms[i-1].Has(cueAt)):
			return term.Value
		case i > 0 && (terms[i-1].Shape == words.Ordinal || terms[i-1].Has(cueNext) || terms[i-1].Has(cueTo)):
			return 0 // "second worst", "riskiest to safest"
		case i+1 < len(terms) && (terms[i+1].Has(cueTo) || terms[i+1].Has(cueFirst)):
			return 0
		case term.Idea == words.Riskiest:
			return 1
		case term.Idea == words.Safest:
			return len(r.subjects) + 1
		}
		return 0
	}
	for i := n.from - 1; i >= max(floor, n.from-reach) && !terms[i].IsMark(".;>") && (i == n.from-1 || !terms[i].IsMark(",")); i-- {
		if found := place(i); found != 0 && (i == 0 || terms[i-1].Idea == "") {
			return found
		}
	}
	for i := n.to; i < min(ceiling, n.to+reach) && terms[i].Shape != words.Mark && !terms[i].Is(words.Link, words.And) && terms[i].Action == ""; i++ {
		if found := place(i); found != 0 {
			return found
		}
	}
	return 0
}
