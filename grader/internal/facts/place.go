package facts

import (
	"cmp"

	"github.com/planschool/planschool/grader/internal/statements"
	"github.com/planschool/planschool/grader/internal/words"
)

// Aim is how nearly some words point at a place.
type Aim int

// The aims, from the farthest.
const (
	Away    Aim = iota // they name something else
	Unnamed            // they name nothing
	Shared             // they fit it, and other things too
	Named              // they fit it alone
)

// place is the part of a plan that a fact is about, as the topics that can point at it.
type place struct {
	own   map[string]bool
	other func(topic string) bool // it names some other part
}

// aimOf weighs one set of topics. A word that fits the place alone outweighs any other.
func (p *place) aimOf(topics []string) Aim {
	aim, away := Unnamed, false
	for _, topic := range topics {
		switch own, other := p.own[topic], p.other(topic); {
		case own && !other:
			return Named
		case own:
			aim = Shared
		case other:
			away = true
		}
	}
	if away {
		return Away
	}
	return aim
}

// aimOfNoun weighs a noun phrase: by the words that pick it out, and then by its kind. "The api servers" are not the web servers.
func (p *place) aimOfNoun(noun *statements.Subject) Aim {
	kind := statements.KindTopic(cmp.Or(noun.Thing, noun.Attribute))
	byName, byKind := p.aimOf(noun.Topics), p.aimOf([]string{kind})
	switch {
	case byName == Away, noun.Solid && !p.own[kind] && (byKind == Away || byName != Named):
		return Away
	case byName == Unnamed:
		return byKind
	}
	return max(byName, byKind)
}

// aim finds what a statement is about: by its own noun if that names anything, and else by the words around it.
func (p *place) aim(s *statements.Statement) Aim {
	if noun := s.Subject; noun != nil && !noun.Pronoun {
		aim := p.aimOfNoun(noun)
		if isOfAResource(s.Claim) && noun.Thing != words.Resource {
			if aim == Unnamed || noun.Fresh && s.Claim != statements.Created {
				return Away
			}
			return aim
		}
		if aim == Named || aim == Away && noun.Thing != words.Other {
			return aim
		}
	}
	return p.aimAround(s.Clause)
}

// aimAround goes by the nearest clause that tells places apart: this one, then those before it, then the next.
func (p *place) aimAround(clause *statements.Clause) Aim {
	const reach = 6
	best := Unnamed
	for c, n := clause, 0; c != nil && n < reach; c, n = c.Previous, n+1 {
		if c != clause && c.Dismissed {
			break
		}
		aim := p.aimOf(c.Topics)
		if aim == Named || aim == Away {
			return aim
		}
		best = max(best, aim)
	}
	if next := clause.Next; next != nil && best == Unnamed && !next.Dismissed {
		return max(best, p.aimOf(next.Topics))
	}
	return best
}

// isOfAResource reports a claim that says nothing until it is said of something.
func isOfAResource(c statements.Claim) bool {
	return c.Stake() == statements.Deleted.Stake() || c == statements.Replaced
}
