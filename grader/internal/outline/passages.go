package outline

import (
	"cmp"
	"slices"

	"github.com/planschool/planschool/grader/internal/words"
)

// passages says which plan each part of a block is about. In an entry the talk
// returns to its subject with each sentence; in prose it stays with the last plan named.
func (r *Reader) passages(terms []words.Term, subject int) []Passage {
	owners := make([]int, len(terms))
	names := r.ownNames(terms, subject)
	var passages []Passage
	all, current := names, subject
	for from := 0; from < len(terms); {
		to := from + 1
		for to < len(terms) && !terms[to-1].EndsSentence() {
			to++
		}
		count := 0
		for count < len(names) && names[count].from < to {
			count++
		}
		if subject == Nobody && slices.ContainsFunc(terms[from:to], func(t words.Term) bool { return t.Is(words.Others) }) {
			current = Nobody
		}
		if subject == Nobody && count == 0 && isOfNone(terms[from:to]) && len(passages) < len(r.subjects) {
			for each := range r.subjects {
				passages = append(passages, Passage{Subject: each, Terms: terms[from:to]})
			}
			current = Nobody
		}
		last := assign(terms, owners, from, to, names[:count], current, subject)
		if subject == Nobody {
			current = last
		}
		names, from = names[count:], to
	}

	for from := 0; from < len(terms); {
		to := from + 1
		others := coSubjects(terms, all, from)
		for to < len(terms) && owners[to] == owners[from] && (len(others) == 0 || !terms[to-1].EndsSentence()) {
			to++
		}
		if owners[from] != Nobody && len(others) < 2 {
			// What an entry says of another plan may as well be meant for its own.
			said, doubtful := terms[from:to], len(others) > 0 || subject != Nobody && owners[from] != subject
			if len(others) > 0 && terms[from-1].Has(cueNor) { // what neither does is denied of each
				said, doubtful = slices.Clone(terms[from-1:to]), false
				said[0].Part = words.Not
			}
			for _, owner := range append(others, owners[from]) {
				passages = append(passages, Passage{Subject: owner, Terms: said, Doubtful: doubtful})
			}
		}
		from = to
	}
	return passages
}

// isOfNone reports a sentence that denies something of every plan: "None of the six plans deletes anything".
func isOfNone(sentence []words.Term) bool {
	if len(sentence) < 4 || !sentence[0].Is(words.No) || slices.ContainsFunc(sentence, func(t words.Term) bool {
		return t.Has(cueException) || t.Is(words.But)
	}) {
		return false
	}
	return slices.ContainsFunc(sentence[1:min(5, len(sentence))], func(t words.Term) bool { return t.Has(cuePlans) })
}

// coSubjects lists the plans named in one breath with the name at terms[at]:
// the 101 of "101 and 102 both destroy something". Two are enough to tell a list.
func coSubjects(terms []words.Term, names []name, at int) []int {
	i, found := slices.BinarySearchFunc(names, at, func(n name, at int) int { return cmp.Compare(n.from, at) })
	var subjects []int
	for ; found && i > 0 && len(subjects) < 2 && !names[i-1].aside && names[i-1].subject != names[i].subject; i-- {
		gap := terms[names[i-1].to:max(names[i-1].to, names[i].from)]
		if len(gap) > 1 || len(gap) == 1 && !gap[0].Is(words.And) && !gap[0].Has(cueNor) && !gap[0].IsMark("/+") && (len(subjects) == 0 || !gap[0].IsMark(",")) {
			break
		}
		subjects = append(subjects, names[i-1].subject)
	}
	return subjects
}

// ownNames leaves out titles where they are more likely plain words: "102 …
// breaks reporting access". It marks each number as a label, so that nothing counts it.
func (r *Reader) ownNames(terms []words.Term, subject int) []name {
	names := r.names(terms)
	byNumber := func(n name) bool { return terms[n.to-1].Shape == words.Number }
	numbered := map[int]bool{}
	for _, n := range names {
		if byNumber(n) {
			numbered[n.subject] = true
		}
	}
	names = slices.DeleteFunc(names, func(n name) bool {
		return !byNumber(n) && (subject != Nobody && n.subject != subject || subject == Nobody && len(numbered) > 0 && numbered[n.subject])
	})
	for _, n := range names {
		if byNumber(n) {
			terms[n.to-1].Part = words.Label
		}
	}
	return names
}

// assign gives each term of a sentence its plan, and returns the plan that it ends on.
func assign(terms []words.Term, owners []int, from, to int, names []name, current, home int) int {
	if first := slices.IndexFunc(names, func(n name) bool { return !n.aside }); first >= 0 && home == Nobody {
		opening := terms[from:max(from, names[first].from)]
		if current == Nobody || !slices.ContainsFunc(opening, func(t words.Term) bool { return t.Has(cueIt) }) {
			current = names[first].subject
		}
	}
	fill := func(start, end, subject int) {
		for i := start; i < end; i++ {
			owners[i] = subject
		}
	}
	done, unnamed := from, from // terms before done have their plan; those from unnamed may yet be claimed
	for _, n := range names {
		if n.from < done {
			continue
		}
		fill(done, n.from, current)
		done = n.from
		bracketed := n.from > 0 && n.to < len(terms) && terms[n.from-1].IsMark("(") && terms[n.to].IsMark(")")
		switch {
		case n.aside || home != Nobody && n.subject != home && !opensClause(terms, n):
			if end := asideEnd(terms[:to], n); end > n.to {
				fill(n.from, end, n.subject)
				done = end
			}
			continue
		case bracketed && home == Nobody:
			fill(clauseStart(terms, unnamed, n.from), n.from, n.subject)
		}
		current, unnamed = n.subject, n.to
	}
	fill(done, to, current)
	return current
}

// opensClause reports a name that something is then said of.
func opensClause(terms []words.Term, n name) bool {
	if n.to >= len(terms) || terms[n.to].IsMark(",.)") {
		return false
	}
	if n.from == 0 {
		return true
	}
	before := &terms[n.from-1]
	return before.Shape == words.Mark || before.Shape == words.Newline || before.Has(cueNor) ||
		before.Is(words.And, words.But, words.Link, words.Filler, words.Maybe, words.Only)
}

// asideEnd finds the end of what is said in passing of a mentioned plan: "unlike 102, which drops it,".
func asideEnd(terms []words.Term, n name) int {
	i := n.to
	if i < len(terms) && terms[i].IsMark(",(") {
		i++
	}
	if i >= len(terms) || !terms[i].Is(words.Relative) && !terms[i].Has(cueWhere) && !terms[i-1].IsMark("(") {
		return n.to
	}
	for i < len(terms) && !terms[i].IsMark(",):-") && !terms[i].Is(words.But) {
		i++
	}
	return i
}

// clauseStart finds where the clause that ends at end began, if another plan was named before it.
func clauseStart(terms []words.Term, floor, end int) int {
	for i := floor; i < end; i++ {
		if terms[i].IsMark(",>") || terms[i].Has(cueThen) || terms[i].Is(words.And) {
			return i
		}
	}
	return floor
}
