package statements

import "github.com/planschool/planschool/grader/internal/words"

// nounsOf finds what the verb of a match in clause n is said of.
func (p *passage) nounsOf(m match, n int) []*phrase {
	c := p.clauses[n]
	for i := m.first; i <= m.last; i++ {
		if inside := p.phrases[i]; inside != nil && inside.from > m.first {
			return []*phrase{inside} // "takes the site down"
		}
	}
	before := p.nounsBefore(m.first, c)
	if head := p.headOfRelative(m.first, c); head != nil && p.isPassive(m.first, c, before) {
		return []*phrase{head}
	}
	if p.isPassive(m.first, c, before) {
		return before
	}
	if after := p.nounsAfter(m.last, n); after != nil {
		return after
	}
	if len(before) > 0 && (p.every(before[0].to, m.first, classSmall) || p.every(before[len(before)-1].to, m.first, classSmall)) {
		return before // "data loss", "the data disappears"
	}
	return nil
}

// headOfRelative finds the servers in "the servers that run the site are deleted" and "the database we depend on is deleted".
func (p *passage) headOfRelative(i int, c clause) *phrase {
	for j := c.from; j < i; j++ {
		if n := p.phrases[j]; n != nil && !n.Pronoun {
			opens := p.is(n.to, classPointer) || p.terms[min(n.to, i)].Is(words.Person) || p.terms[min(n.to, i)].Progressive() && !p.is(n.to, classSmall)
			if n.Kind && opens && !p.some(n.to, i-2, string(words.Be)) {
				return n
			}
			return nil
		}
	}
	return nil
}

// isPassive allows for "db destroyed" and "will be delete", as well as "is deleted".
func (p *passage) isPassive(i int, c clause, before []*phrase) bool {
	verb := &p.terms[i]
	if before == nil || verb.Progressive() || verb.EndsInS() || p.is(i+1, string(words.Determiner)) && i+1 < c.to {
		return false
	}
	for j := i - 1; j >= c.from && p.is(j, classSmall) && p.phrases[j] == nil; j-- {
		if p.terms[j].Is(words.Be) {
			return true
		}
	}
	return verb.Participle() && !before[0].Pronoun && before[0].Thing != words.Other
}

// nounsBefore finds the noun phrase before i. For "the data in the database" it is the data; for "the data of the database", both.
func (p *passage) nounsBefore(i int, c clause) []*phrase {
	j := i - 1
	for j >= c.from && p.phrases[j] == nil {
		j--
	}
	if j < c.from {
		return nil
	}
	nouns := []*phrase{p.phrases[j]}
	for link := nouns[0].from - 1; link > c.from && p.is(link, classJoiner) && p.phrases[link-1] != nil; link = nouns[0].from - 1 {
		owner := p.phrases[link-1]
		if owner.Pronoun && !owner.denied {
			break
		}
		if !p.is(link, classPartOf) && !p.terms[link].Is(words.Or) || owner.Attribute != "" || owner.Thing == words.Other {
			owner.Topics, nouns = append(owner.Topics, nouns[0].Topics...), nil
		}
		nouns = append([]*phrase{owner}, nouns...)
	}
	return nouns
}

// nounsAfter finds the noun phrases after i, past any verbs that share them: "stops and deletes the servers and their disks".
func (p *passage) nounsAfter(i, n int) []*phrase {
	const reach = 10 // terms
	for j := i + 1; j < min(len(p.terms), i+reach); j++ {
		switch {
		case j >= p.clauses[n].to:
			if n+1 == len(p.clauses) || p.clauses[n+1].Sentence != p.clauses[n].Sentence || p.terms[j].IsMark(":-|()") ||
				!p.is(j-1, words.ClassVerb) || !p.is(j+1, words.ClassVerb) {
				return nil
			}
			n, j = n+1, j+1
		case p.phrases[j] != nil:
			return p.withOthers(p.phrases[j], n)
		case !p.is(j, classToObject) && (!p.is(j, words.ClassVerb) || !p.is(j-1, classToObject) || p.is(j-1, classSmall)):
			return nil
		}
	}
	return nil
}

// withOthers adds what follows "and" or "of", unless it has a verb of its own.
func (p *passage) withOthers(first *phrase, n int) []*phrase {
	const most = 4
	nouns := []*phrase{first}
	for last := first; len(nouns) < most && last.to+1 < len(p.terms) && p.phrases[last.to+1] != nil; last = nouns[len(nouns)-1] {
		link, next := &p.terms[last.to], p.phrases[last.to+1]
		if p.is(last.to, classPartOf) && (last.Attribute != "" || last.Thing == words.Other) {
			last.Topics = append(last.Topics, next.Topics...) // "the name of the database"
			break
		}
		listed := link.Is(words.And) && n+1 < len(p.clauses) && !p.hasVerb(next.to, p.clauses[n+1].to)
		if !listed && !link.Is(words.Or) && !p.is(last.to, classPartOf) || next == last {
			break
		}
		if len(next.Topics) == 0 && !p.is(last.to, classPartOf) {
			next.Topics = last.Topics // "the payroll table and queue"
		}
		nouns = append(nouns, next)
	}
	return nouns
}

func (p *passage) hasVerb(from, to int) bool {
	for i := from; i < to; i++ {
		if term := &p.terms[i]; term.Action != "" || term.Is(words.Be, words.Auxiliary, words.Maybe) || p.is(i, words.ClassUnknown) && p.phrases[i] == nil {
			return true
		}
	}
	return false
}
