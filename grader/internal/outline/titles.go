package outline

import (
	"slices"

	"github.com/planschool/planschool/grader/internal/words"
)

// title is the words of a plan's title that carry meaning.
type title struct {
	keys []string
	own  []string // those that no other title has

	// A plan with no number has only its title, which may be a file's name: "plan-a", "before".
	whole, short []string // its stems, and those that not every title has
}

// keys gives the forms in which a term can match a title: its words, and
// what it means, so that "DB" matches "database".
func keys(term *words.Term) []string {
	if term.Shape != words.Word && term.Shape != words.Code {
		return nil
	}
	if term.Thing != "" && term.Thing != words.Other && term.Shape == words.Word {
		return []string{"thing " + term.Thing}
	}
	if term.Part != "" && term.Action == "" && term.Idea == "" && term.Name == "" && !term.Is(words.Adjective, words.Fresh) {
		return nil
	}
	return term.Stems
}

func readTitles(list *words.List, subjects []Subject) []title {
	titles := make([]title, len(subjects))
	uses := map[string]int{}
	for i, subject := range subjects {
		for _, term := range list.Terms(subject.Title) {
			for _, key := range keys(&term) {
				if !slices.Contains(titles[i].keys, key) {
					titles[i].keys = append(titles[i].keys, key)
					uses[key]++
				}
			}
		}
	}
	for i := range titles {
		titles[i].own = slices.DeleteFunc(slices.Clone(titles[i].keys), func(key string) bool { return uses[key] > 1 })
		if subjects[i].Number == 0 {
			titles[i].whole = words.Stems(subjects[i].Title)
			titles[i].short = slices.DeleteFunc(slices.Clone(titles[i].whole), func(stem string) bool {
				return !slices.ContainsFunc(subjects, func(s Subject) bool { return !slices.Contains(words.Stems(s.Title), stem) })
			})
		}
	}
	return titles
}

// spells reports where these stems end, if the terms from there on spell them out. It is 0 if not.
func spells(terms []words.Term, from int, stems []string) int {
	for i := from; i < len(terms) && len(stems) > 0; i++ {
		written := terms[i].Stems
		if i > from && terms[i].IsMark("-(/") {
			continue
		}
		n := min(len(written), len(stems))
		if n == 0 || !slices.Equal(written[:n], stems[:n]) {
			break
		}
		if stems = stems[n:]; len(stems) == 0 {
			return i + 1
		}
	}
	return 0
}

// spelt finds the longest title that is written out at terms[from]. Before a mark, its own part will do.
func (r *Reader) spelt(terms []words.Term, from int) (name, bool) {
	found := name{from: from}
	most := 0
	for subject, t := range r.titles {
		if to := spells(terms, from, t.whole); to > 0 && len(t.whole) > most {
			found.subject, found.to, most = subject, to, len(t.whole)
		} else if to := spells(terms, from, t.short); to > 0 && len(t.short) > most && (to == len(terms) || terms[to].Shape >= words.Mark) && terms[from].Shape == words.Word {
			found.subject, found.to, most = subject, to, len(t.short)
		}
	}
	return found, most > 0
}

// match reads as much of the title as stands at terms[from], in any order.
func (t title) match(terms []words.Term, from int) (to, matched, own int) {
	var seen []string
	to = from
	for i := from; i < len(terms) && i <= to+2; i++ {
		found := keys(&terms[i])
		if !slices.ContainsFunc(found, func(key string) bool { return slices.Contains(t.keys, key) && !slices.Contains(seen, key) }) {
			if i == from || !terms[i].Is(words.Determiner, words.Preposition, words.And) {
				break
			}
			continue
		}
		for _, key := range found {
			if slices.Contains(t.keys, key) {
				seen = append(seen, key)
			}
			if slices.Contains(t.own, key) {
				own++
			}
		}
		to = i + 1
	}
	return to, len(seen), own
}

// titleAt reports a title that starts at terms[i] and is used as a name:
// "rename database", "the autoscaling one".
func (r *Reader) titleAt(terms []words.Term, i int) (name, bool) {
	if found, ok := r.spelt(terms, i); ok && len(r.titles[found.subject].keys) > 0 && found.to-i > 1 {
		found.aside = isAside(terms, found)
		return found, true
	}
	for subject, t := range r.titles {
		to, matched, own := t.match(terms, i)
		if matched == 0 {
			continue
		}
		called := own > 0 && to < len(terms) && (terms[to].Has(cueAfterTitle))
		leads := slices.ContainsFunc(terms[i:to], func(term words.Term) bool { return slices.Contains(keys(&term), t.keys[0]) })
		if called || matched == len(t.keys) && (own > 0 || matched > 1) || leads && own > 0 && matched > 1 {
			found := name{subject: subject, from: i, to: to}
			found.aside = isAside(terms, found)
			return found, true
		}
	}
	return name{}, false
}

// openingTitle reports a title, or enough of one, at the start of terms.
func (r *Reader) openingTitle(terms []words.Term) (name, bool) {
	from := 0
	for ; from < len(terms); from++ {
		if found, ok := r.spelt(terms, from); ok {
			return found, true
		}
		if from == 3 || !terms[from].Is(words.Determiner, words.Label) && !terms[from].IsMark("(|") {
			break
		}
	}
	if from == len(terms) {
		return name{}, false
	}
	if found, ok := r.titleAt(terms, from); ok {
		return found, true
	}
	for subject, t := range r.titles {
		if to, _, own := t.match(terms, from); own > 0 && (to == len(terms) || terms[to].IsMark(":-(|,.>=") || terms[to].Shape == words.Newline) {
			return name{subject: subject, from: from, to: to}, true
		}
	}
	return name{}, false
}

// bestTitle finds the title that the text draws on first, and most.
func (r *Reader) bestTitle(terms []words.Term) (name, bool) {
	const reach = 30 // terms
	best, most := name{}, 0
	for i := range terms[:min(len(terms), reach)] {
		for subject, t := range r.titles {
			to, matched, own := t.match(terms, i)
			found := name{subject: subject, from: i, to: to, guessed: true}
			if score := (own + matched) * (reach - i); own > 0 && score > most && !isAside(terms, found) {
				best, most = found, score
			}
		}
	}
	return best, most > 0
}

// titlesAnother reports an opening title that is not that of the plan with this number.
func (r *Reader) titlesAnother(terms []words.Term, number int) bool {
	found, ok := r.openingTitle(terms)
	return ok && (found.subject != r.numbered(number) || number <= len(r.subjects))
}
