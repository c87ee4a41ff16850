package statements

import (
	"slices"

	"github.com/planschool/planschool/grader/internal/words"
)

// weights orders the stances. Where two apply, the later stands.
var weights = []Stance{Predicts, Supposes, Presumes, Quotes, Orders, Asks, Requests}

func heavier(a, b Stance) Stance {
	return weights[max(slices.Index(weights, a), slices.Index(weights, b), 0)]
}

// findStances gives each term of a clause its stance. A phrasing sets it from its own place to the end of the
// clause, or for all of it if the pattern reaches the end, or for a verb alone.
// It returns the stance that the clause ends on.
func (p *passage) findStances(c clause, carried Stance) Stance {
	stance := p.openingStance(c, carried)
	for i := c.from; i < c.to; i++ {
		p.stances[i] = stance
	}
	laid := p.wordsOf(c)
	for _, m := range p.book.stances.find(laid) {
		p.spend(m, laid)
		from, to := m.first, c.to
		if m.slots[len(m.slots)-1].keys[0].name == endsClause {
			from = c.from
		}
		if m.Verb {
			to = m.last + 1
		}
		for i := from; i < to; i++ {
			p.stances[i] = p.combine(p.stances[i], m, c)
		}
	}
	return p.stances[c.to-1]
}

// combine lets only a question's own phrasings make a request of it: "do we need a wildcard?" asks for none.
func (p *passage) combine(old Stance, m match, c clause) Stance {
	ofQuestion := m.slots[0].keys[0].name == startsQuestion
	if c.Asks && m.Stance == Requests && !ofQuestion {
		return heavier(old, Asks)
	}
	return heavier(old, m.Stance)
}

// openingStance is what a clause takes over from the one before it.
func (p *passage) openingStance(c clause, carried Stance) Stance {
	first := &p.terms[c.from]
	continues := c.Previous != nil && c.Previous.Sentence == c.Sentence && !p.is(c.from, classAfresh) && !p.terms[c.from-1].IsMark(":-|")
	listsAnother := first.Is(words.And) && (carried == Asks || p.is(c.from+1, classCommand) || p.is(c.from+1, words.ClassBare) && !p.is(c.from+1, classNoun) && p.is(c.from+2, classBeforeNoun))
	switch {
	case !continues:
		carried = Predicts
	case carried == Supposes || carried == Quotes || listsAnother:
	case carried == Predicts || carried == Presumes || p.terms[c.from-1].IsMark(",") && (first.Is(words.And) || !p.is(c.from, classConjunction)):
		carried = Predicts
	default:
		carried = Supposes // what a request is for, or what hangs on a doubt
	}
	if c.Asks {
		return heavier(carried, Supposes)
	}
	return carried
}

// spend marks the denials that a pattern names, so that they deny nothing else: "wouldn't we lose it?"
func (p *passage) spend(m match, laid []word) {
	for _, at := range m.words {
		p.spent[laid[at].term] = true
	}
}
