package words

import (
	"strings"
	"unicode"
)

// Terms reads text as a run of terms, taking the longest listed phrase at each step.
func (l *List) Terms(text string) []Term {
	tokens := l.withIndexes(split(text))
	corrected := map[string]string{}
	for i := range tokens {
		if token := &tokens[i]; token.Shape == Word {
			l.correct(token, corrected)
		}
	}
	terms := tokens[:0]
	for len(tokens) > 0 {
		term, length := l.longestPhrase(tokens)
		switch term.Shape {
		case Code:
			l.readCode(&term)
		case Network:
			term.Idea = Insiders
			if strings.HasSuffix(term.Text, "/0") || term.Text == "0.0.0.0" {
				term.Idea = World
			}
		}
		term.cues = l.formsOf(term.Text)
		if n := len(terms); n > 0 && isTens(&terms[n-1]) && term.Shape == Number && term.Value < 10 && term.Text[0] > '9' {
			terms[n-1].Value, terms[n-1].End = terms[n-1].Value+term.Value, term.End // twenty-five
		} else {
			terms = append(terms, term)
		}
		tokens = tokens[length:]
	}
	l.joinParticles(terms)
	return terms
}

// joinParticles gives a verb the meaning that it has with a word further on:
// "tears the database down".
func (l *List) joinParticles(terms []Term) {
	const reach = 7
	for i := range terms {
		verb := &terms[i]
		if verb.Shape != Word || len(verb.Stems) != 1 || verb.Is(Be) && !verb.Has(cueTakesParticle) || verb.Thing != "" {
			continue
		}
		if !l.find(verb.Stems[0]).continues {
			continue
		}
		j := i + 1
		for j < min(len(terms), i+reach) && isInNounPhrase(&terms[j]) {
			j++
		}
		if j == i+1 || j == len(terms) || !terms[j].Has(cueParticle) ||
			j+1 < len(terms) && isInNounPhrase(&terms[j+1]) {
			continue
		}
		if action := l.find(verb.Stems[0] + " " + terms[j].Stems[0]).Action; action != "" {
			verb.Meaning, terms[j].Meaning = Meaning{Action: action}, Meaning{Part: Filler}
		}
	}
}

func isInNounPhrase(term *Term) bool {
	return term.Thing != "" || term.Name != "" || term.Attribute != "" || term.Shape == Number || term.Is(Determiner, Pronoun, Adjective, Fresh, All, Only)
}

func isTens(term *Term) bool {
	return term.Shape == Number && term.Text[0] > '9' && term.Value >= 20 && term.Value%10 == 0
}

// withIndexes reads "web0" and "web-0" as web[0], where web is a resource's name.
func (l *List) withIndexes(tokens []Term) []Term {
	read := make([]Term, 0, len(tokens))
	for i := 0; i < len(tokens); i++ {
		token := tokens[i]
		name := strings.TrimRight(token.Text, "0123456789")
		switch {
		case token.Shape != Word || l.find(name).Name == "":
			read = append(read, token)
		case name != token.Text && l.find(token.Text).Name == "":
			cut := token.End - len(token.Text) + len(name)
			read = append(read, word(name, Span{token.Start, cut}), Term{Span: Span{cut, token.End}, Shape: Index, Text: token.Text[len(name):]})
		case i+2 < len(tokens) && tokens[i+1].IsMark("-") && tokens[i+2].Shape == Number && tokens[i+2].Start == token.End+1 && tokens[i+2].Value < 100:
			read = append(read, token, Term{Span: tokens[i+1].To(tokens[i+2].Span), Shape: Index, Text: tokens[i+2].Text})
			i += 2
		default:
			read = append(read, token)
		}
	}
	return read
}

func (l *List) longestPhrase(tokens []Term) (Term, int) {
	var best entry
	key, length := "", 1
	for i := range tokens {
		if tokens[i].Shape == Newline || tokens[i].Shape == Code {
			break
		}
		key = extend(key, &tokens[i])
		e := l.find(key)
		if e.listed {
			best, length = e, i+1
		}
		if !e.continues {
			break
		}
	}
	term := tokens[0]
	if !best.listed {
		return term, 1
	}
	for _, token := range tokens[1:length] {
		term.End = token.End
		term.Text += " " + token.Text
		term.Stems = append(term.Stems, token.Stems...)
	}
	term.Meaning, term.Shape, term.Value = best.Meaning, best.shape, best.value
	return term, length
}

// readCode reads an address as its resource, and any other identifier as the
// attribute that it names. `prevent_destroy` destroys nothing.
func (l *List) readCode(term *Term) {
	term.Stems = Stems(term.Text)
	for segment := range strings.SplitSeq(WithoutKeys(term.Text), ".") {
		if strings.Contains(segment, "_") && l.Lookup(segment).Attribute == "" {
			if thing := l.ThingOf(segment); thing != "" {
				term.Meaning = Meaning{Thing: thing}
				return
			}
		}
		if meaning := l.Lookup(segment); meaning != (Meaning{}) {
			term.Meaning = Meaning{Thing: meaning.Thing, Attribute: meaning.Attribute, Idea: meaning.Idea, Name: meaning.Name}
		}
	}
	if SizeRank(term.Text) > 0 {
		term.Attribute = SizeAttribute
	}
}

// Covers reports whether whole is the address or path given, or holds it: tags holds tags.owner.
func Covers(whole, part string) bool {
	rest, ok := strings.CutPrefix(part, whole)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// WithoutKeys strips every [key] from an address or an attribute's path.
func WithoutKeys(address string) string {
	var bare strings.Builder
	for address != "" {
		before, rest, _ := strings.Cut(address, "[")
		bare.WriteString(before)
		_, address, _ = strings.Cut(rest, "]")
	}
	return bare.String()
}

// Stems returns the stem of each word in a title or an identifier.
func Stems(text string) []string {
	stems := Pieces(text)
	for i, piece := range stems {
		stems[i] = Stem(piece)
	}
	return stems
}

// Pieces returns the words of a title or an identifier, in lower case.
func Pieces(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
