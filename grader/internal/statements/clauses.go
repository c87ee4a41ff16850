package statements

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/words"
)

// longestClause bounds the work done on each term of an unpunctuated answer.
const longestClause = 40

// clause is a run of terms with no mark or conjunction inside it.
type clause struct {
	*Clause
	from, to int
}

func (p *passage) splitClauses() {
	from, sentence, firstOfSentence := 0, 0, 0
	closeAt := func(to, next int) {
		if to > from {
			p.addClause(from, to, sentence)
		}
		from = next
	}
	for i := range p.terms {
		switch term := &p.terms[i]; {
		case term.EndsSentence():
			closeAt(i, i+1)
			for n := firstOfSentence; n < len(p.clauses); n++ {
				p.clauses[n].Asks = term.IsMark("?")
			}
			sentence, firstOfSentence = sentence+1, len(p.clauses)
		case p.partsClauses(i):
			closeAt(i, i+1)
		case term.Is(words.Label) && i == from && p.is(i, classHeading):
			from++
		case p.is(i, classConjunction) || i-from >= longestClause:
			closeAt(i, i)
		}
	}
	closeAt(len(p.terms), len(p.terms))
}

func (p *passage) addClause(from, to, sentence int) {
	c := &Clause{Sentence: sentence, Span: p.terms[from].To(p.terms[to-1].Span), Topics: p.topics(from, to), Turns: p.terms[from].Is(words.But) && to-from > 1}
	if n := len(p.clauses); n > 0 {
		c.Previous, p.clauses[n-1].Next = p.clauses[n-1].Clause, c
	}
	p.clauses, p.Clauses = append(p.clauses, clause{Clause: c, from: from, to: to}), append(p.Clauses, c)
}

// partsClauses tells the marks of "102 / reject - drops it" from those of "destroy/create", "0-5" and "multi_az = true".
func (p *passage) partsClauses(i int) bool {
	mark := &p.terms[i]
	if !mark.IsMark(",:-()|>=/") {
		return false
	}
	both := func(class string) bool { return p.is(i-1, class) && p.is(i+1, class) }
	switch {
	case mark.IsMark("/"):
		return i+1 < len(p.terms) && p.terms[i+1].Start > mark.End && !both(words.ClassVerb) && !both(words.ClassThing) && !both(classValue)
	case mark.IsMark("-") && i+1 < len(p.terms) && p.terms[i+1].Start == mark.End && p.terms[i+1].Shape == words.Word:
		return false // a command's flag
	case mark.IsMark("=") && (p.is(i-1, words.ClassCode) || p.is(i-1, words.ClassAttribute)):
		return false
	}
	return !mark.IsMark("->=") || !both(classValue)
}

// wordsOf lays a clause out for patterns, between a word for its start and one for its end.
func (p *passage) wordsOf(c clause) []word {
	laid := make([]word, 1, c.to-c.from+6)
	laid[0].keys = []key{{'@', startsClause}}
	if c.Asks {
		laid[0].keys = append(laid[0].keys, key{'@', startsQuestion})
	}
	for i := c.from; i < c.to; i++ {
		laid = p.appendWords(laid, i)
	}
	return append(laid, word{keys: []key{{'@', endsClause}}})
}

func (p *passage) appendWords(laid []word, i int) []word {
	term := &p.terms[i]
	texts, stems := []string{term.Text}, []string{term.Text}
	if term.Shape == words.Word && !term.Is(words.Plain) && len(term.Stems) > 0 {
		if stems = term.Stems; len(stems) > 1 {
			texts = strings.Fields(term.Text)
		}
	}
	for n, stem := range stems {
		w := word{term: i, rest: len(stems) - n - 1, small: p.is(i, classSmall), opens: p.is(i, classOpener), keys: make([]key, 0, len(p.classes[i])+2)}
		w.keys = append(w.keys, key{name: stem}, key{'=', texts[min(n, len(texts)-1)]})
		if n == 0 {
			for _, class := range p.classes[i] {
				w.keys = append(w.keys, key{'@', class})
			}
		}
		laid = append(laid, w)
	}
	return laid
}

// is reports whether the term at i, if there is one, is in a class.
func (p *passage) is(i int, class string) bool {
	return 0 <= i && i < len(p.terms) && slices.Contains(p.classes[i], class)
}

// every reports whether all the terms from one place up to another are in a class.
func (p *passage) every(from, to int, class string) bool {
	for i := from; i < to; i++ {
		if !p.is(i, class) {
			return false
		}
	}
	return true
}

// some reports whether any of them is.
func (p *passage) some(from, to int, class string) bool {
	for i := from; i < to; i++ {
		if p.is(i, class) {
			return true
		}
	}
	return false
}
