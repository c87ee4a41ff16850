package statements

import (
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/grader/internal/words"
)

// phrase is a noun phrase where it stands: "all six old web servers", "it", "no data".
type phrase struct {
	*Subject
	from, to int
	head     int  // the term that says what it is
	denied   bool // "no data", "nothing"
	bound    bool // some verb is said of it
}

func (p *passage) findPhrases(c clause) {
	for i := c.from; i < c.to; i++ {
		n := &phrase{Subject: &Subject{}, from: i, to: i + 1, head: i}
		switch term := &p.terms[i]; {
		case p.isNoun(i):
			p.readNouns(n, c)
		case term.Is(words.Nothing):
			n.Pronoun, n.denied = true, true
		case term.Is(words.Pronoun) && !p.pointsAtNoun(i, c):
			n.Pronoun = true
		case p.isCount(i) && p.is(i-1, classBeforeNoun) && (p.is(i+1, string(words.Be)) || i+1 == c.to): // "all six are deleted"
			n.Pronoun, n.Count = true, Count{N: term.Value, Span: term.Span}
		default:
			continue
		}
		p.readQuantity(n, c)
		p.readCountAfter(n)
		n.Span = p.terms[n.from].To(p.terms[n.to-1].Span)
		for j := n.from; j < n.to; j++ {
			p.phrases[j] = n
		}
		c.Subjects = append(c.Subjects, n.Subject)
		i = n.to - 1
	}
}

// isNoun settles words that are also verbs, such as "tag" and "record", by their form and what follows them.
func (p *passage) isNoun(i int) bool {
	term := &p.terms[i]
	switch {
	case term.Shape == words.Code:
		return true
	case p.verbs[i] || term.Shape != words.Word || term.Participle() || term.Progressive() && p.is(i, string(words.Data)) && !p.is(i+1, classNoun):
		return false
	case p.is(i, classNoun):
		return !p.is(i+1, string(words.Determiner)) || term.Thing != "" && term.Thing != words.Other
	}
	// A word that nothing is known of is a noun where one is due, or where it leads up to one.
	return p.is(i, words.ClassUnknown) && !term.Progressive() && (p.is(i-1, classBeforeNoun) && !p.is(i-1, string(words.Pronoun)) || i > 0 && p.verbs[i-1])
}

// pointsAtNoun reports "that" in "that database", and "one" in "one web server".
func (p *passage) pointsAtNoun(i int, c clause) bool {
	afterNoun := i > c.from && p.phrases[i-1] != nil && !p.is(i, classLone)
	return p.is(i, classPointer) && i+1 < c.to && (afterNoun || p.is(i+1, classNoun) && !p.verbs[i+1] || p.is(i+1, classBeforeNoun) && !p.is(i+1, string(words.Determiner)))
}

// readNouns takes in a run of nouns. The last decides what it is, except that a "database server" is a database.
func (p *passage) readNouns(n *phrase, c clause) {
	for i := n.from; i < c.to; i++ {
		leadsOn := n.Thing == "" && n.Attribute == "" || n.Thing == words.Other
		if !p.isNoun(i) {
			if leadsOn && i+1 < c.to && p.is(i+1, classNoun) && p.isNoun(i+1) && (p.is(i, words.ClassUnknown) && !p.terms[i].EndsInS() || p.terms[i].Is(words.Adjective)) {
				continue // "the web facing servers"
			}
			break
		}
		if i > n.from && n.Thing == words.Server && p.terms[n.head].EndsInS() {
			break
		}
		n.to = i + 1
		p.takeNoun(n, i)
	}
	for i := n.from; i < n.to; i++ {
		if tellsKind := p.is(i, words.ClassThing) && p.terms[i].Shape != words.Code && (i == n.head || p.is(i, classGeneric)); !tellsKind {
			n.Topics = append(n.Topics, p.topics(i, i+1)...)
		}
	}
	n.Kind = p.is(n.head, words.ClassThing) && n.Thing != words.Resource
	n.Solid = n.Kind && !p.is(n.head, classLoose) && !p.qualifiesNext(n, c)
}

// qualifiesNext reports a noun that may only describe an unknown word after it: the S3 of "the S3 action".
func (p *passage) qualifiesNext(n *phrase, c clause) bool {
	return n.to < c.to && !p.terms[n.head].EndsInS() && p.is(n.to, words.ClassUnknown) && p.is(n.to, words.ClassBare)
}

func (p *passage) takeNoun(n *phrase, i int) {
	switch term := &p.terms[i]; {
	case p.is(i, classGeneric) && p.is(n.head, words.ClassThing) && i > n.head:
	case term.Attribute != "" && (term.Thing == "" || term.Thing == words.Other || i > n.from):
		n.Thing, n.Attribute, n.head = "", term.Attribute, i
	case term.Thing != "":
		n.Thing, n.Attribute, n.head = term.Thing, "", i
	case n.Thing == "" && n.Attribute == "" || p.is(i, classNoun) && term.Name == "":
		n.Thing, n.Attribute, n.head = "", "", i
	}
}

// readQuantity takes in the words before the nouns: "none of the six old".
func (p *passage) readQuantity(n *phrase, c clause) {
	for i := n.from - 1; i >= c.from && p.phrases[i] == nil && !p.verbs[i]; i-- {
		switch term := &p.terms[i]; {
		case term.Is(words.No) && !n.Pronoun || term.Is(words.No) && p.is(i+1, classPartOf) || p.isCount(i) && term.Value == 0:
			n.denied, n.from = true, i
			return
		case p.isCount(i) && n.Thing != words.Data:
			n.Count.N, n.Count.Span = term.Value, term.Span // in "2 of the 6", the first counts
		case p.is(i, classLone) && !n.Pronoun:
			n.Count.N, n.Count.Span = 1, term.Span
		case term.Is(words.All):
			n.Count.All, n.Count.Span = true, term.Span
		case term.Is(words.Some, words.About):
			n.Count.Vague = true
		case term.Is(words.Fresh) || term.Idea == words.Empty:
			n.Fresh = true
		case !p.is(i, classBeforeNoun) && (!p.is(i, classPartOf) || !p.isQuantifier(i-1)):
			return
		}
		n.from = i
	}
}

func (p *passage) isQuantifier(i int) bool {
	return i >= 0 && (p.terms[i].Is(words.All, words.Some, words.No) || p.isCount(i) || p.is(i, classLone))
}

// isCount rules out a number that is a port, a version or a measure.
func (p *passage) isCount(i int) bool {
	const largest = 999
	return p.is(i, words.ClassNumber) && p.terms[i].Value <= largest && !p.is(i+1, classMeasure) && !p.is(i-1, classNumbered)
}

// readCountAfter takes in "x6", "(6)" or "0 to 5" after the nouns.
func (p *passage) readCountAfter(n *phrase) {
	i := n.to
	switch {
	case n.Count.N != 0 || n.Pronoun || n.Attribute != "" || i+1 >= len(p.terms):
	case p.isCount(i) && p.terms[i].Value <= 1 && p.isCount(i+2) && (p.terms[i+1].IsMark("-") || p.terms[i+1].Is(words.Preposition)) && p.terms[i+2].Value > 1:
		n.Count.N, n.Count.Span, n.to = p.terms[i+2].Value-p.terms[i].Value+1, p.terms[i].To(p.terms[i+2].Span), i+3
	case p.is(i, classTimes) && p.isCount(i+1), p.terms[i].IsMark("(") && p.isCount(i+1) && i+2 < len(p.terms) && p.terms[i+2].IsMark(")"):
		n.Count.N, n.Count.Span = p.terms[i+1].Value, p.terms[i+1].Span
	}
}

// findCounts gathers the counts that belong to no noun, and the one that a range of indexes gives.
func (p *passage) findCounts() {
	var indexes []int
	var span words.Span
	for i := range p.terms {
		term, n := &p.terms[i], p.phrases[i]
		switch {
		case term.Shape == words.Index || term.Shape == words.Code && strings.HasSuffix(term.Text, "]"):
			if indexes == nil {
				span = term.Span
			}
			indexes, span = append(indexes, numbersIn(term.Text[strings.LastIndexByte(term.Text, '[')+1:])...), span.To(term.Span)
			p.addCount(Count{All: true, Span: term.Span}, strings.HasSuffix(term.Text, "[*]"))
		case n == nil || n.Pronoun || n.Thing == words.Resource || n.Thing == "" && n.Attribute == "" && !p.is(n.head, words.ClassNamed):
			p.addCount(Count{N: term.Value, Span: term.Span}, p.isCount(i) && term.Value > 0)
			p.addCount(Count{All: true, Span: term.Span}, term.Is(words.All) && !p.is(i-1, classDenial) && !p.is(i-1, string(words.Preposition)) && !p.is(i+1, words.ClassUnknown) && !p.is(i+1, string(words.Preposition)) || term.Is(words.All) && p.is(i+1, classPartOf))
		}
	}
	if len(indexes) > 1 {
		p.addCount(Count{N: slices.Max(indexes) + 1, Span: span}, slices.Min(indexes) == 0)
	}
}

func (p *passage) addCount(count Count, found bool) {
	if found {
		p.Counts = append(p.Counts, count)
	}
}

func numbersIn(text string) (numbers []int) {
	for digits := range strings.FieldsFuncSeq(text, func(c rune) bool { return c < '0' || c > '9' }) {
		number, _ := strconv.Atoi(digits) // too many digits give a number that matches nothing
		numbers = append(numbers, number)
	}
	return numbers
}
