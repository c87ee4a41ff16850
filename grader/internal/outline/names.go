package outline

import (
	"slices"

	"github.com/planschool/planschool/grader/internal/words"
)

// name is a place where the text names a plan.
type name struct {
	subject  int
	from, to int  // its terms
	aside    bool // it is only mentioned: "worse than 104"
	guessed  bool // from a word of its title, somewhere in an entry
}

func (r *Reader) numbered(number int) int {
	return slices.IndexFunc(r.subjects, func(s Subject) bool { return s.Number == number && number != 0 })
}

func isLabel(term *words.Term) bool {
	return term.Is(words.Label) && term.Shape == words.Word || term.IsMark("#") || term.Has(cueLabel)
}

// numberNames reports the plan that terms[i] names by number. A count or a
// port may be the same number, so a small one needs more than its digits.
func (r *Reader) numberNames(terms []words.Term, i int) (name, bool) {
	if terms[i].Shape != words.Number || terms[i].Text[0] > '9' {
		return name{}, false
	}
	found := name{subject: r.numbered(terms[i].Value), from: i, to: i + 1}
	for found.from > 0 && i-found.from < 3 && (isLabel(&terms[found.from-1]) || found.from > 1 && terms[found.from-1].IsMark("-") && terms[found.from-2].Is(words.Label)) {
		found.from--
	}
	if found.subject == Nobody && found.from < i && terms[i-1].Has(cuePlan) && 0 < terms[i].Value && terms[i].Value <= len(r.subjects) &&
		r.subjects[terms[i].Value-1].Number == 0 {
		found.subject = terms[i].Value - 1 // "plan 2" is the second of those with no number
	}
	if found.subject == Nobody || found.from == i && (isQuantity(terms, i) || r.endsChange(terms, i)) {
		return name{}, false
	}
	found.aside = isAside(terms, found)
	return found, true
}

func isQuantity(terms []words.Term, i int) bool {
	if i == 0 {
		return false
	}
	before := &terms[i-1]
	if before.Attribute == words.PortAttribute || before.Attribute == words.VersionAttribute && before.Action == "" || before.Is(words.All) || before.Has(cueTimes) {
		return true
	}
	if i+1 == len(terms) {
		return false
	}
	after := &terms[i+1]
	const small = 100
	if terms[i].Value < small && i+3 < len(terms) && after.IsMark(">") && terms[i+2].Shape == words.Number && isMeasure(&terms[i+3]) {
		return true // "35 -> 7 days"
	}
	counts := after.Thing != "" && after.Action == "" || after.Name != "" || after.Is(words.Unit, words.Adjective, words.Fresh) || after.Has(cueTo) || after.Has(cuePartOf)
	return after.Has(cueSizeUnit) || terms[i].Value < small && counts && (before.Shape != words.Mark && before.Shape != words.Newline || after.Has(cueTo) || after.EndsInS() && after.Action == "")
}

// endsChange reports a new value, as in "500 -> 200" and "from 500 GB down to
// 200". In "1 -> 200" and "202 > 200" it is a name.
func (r *Reader) endsChange(terms []words.Term, i int) bool {
	if i < 2 || !terms[i-1].Has(cueTo) && !terms[i-1].IsMark(">") {
		return false
	}
	old := i - 2
	for old > max(0, i-4) && (isMeasure(&terms[old]) || terms[old].Has(cueUpOrDown)) {
		old--
	}
	if terms[old].Shape != words.Number {
		return false
	}
	return r.numbered(terms[old].Value) == Nobody && terms[old].Value > len(r.subjects) || old > 0 && terms[old-1].Has(cueFrom) || isMeasure(&terms[old+1])
}

func isMeasure(term *words.Term) bool {
	return term.Is(words.Unit) && term.Shape == words.Word || term.Has(cueSizeUnit)
}

func isAside(terms []words.Term, n name) bool {
	i := n.from - 1
	for i >= 0 && terms[i].Is(words.Determiner) {
		i--
	}
	if i < 0 {
		return false
	}
	before := &terms[i]
	if before.Is(words.Comparison, words.Not, words.Without) || before.Has(cueBehind) {
		return true
	}
	// "after 102 comes 103", but not "then comes 103" or "with 103 the port opens"
	opensClause := i == 0 || terms[i-1].Shape == words.Mark || terms[i-1].Shape == words.Newline
	compares := slices.ContainsFunc(terms[max(0, i-4):i], func(t words.Term) bool { return t.Has(cueAs) || t.Has(cueSame) })
	return before.Has(cueInTime) || !opensClause && (before.Has(cueAs) && compares || before.Has(cueFrom))
}

// names lists every naming of a plan, by number or by its whole title.
func (r *Reader) names(terms []words.Term) []name {
	var names []name
	for i := 0; i < len(terms); i++ {
		found, ok := r.numberNames(terms, i)
		if !ok {
			found, ok = r.titleAt(terms, i)
		}
		if !ok {
			continue
		}
		if n := len(names); n > 0 && names[n-1].aside && found.from == names[n-1].to+1 && terms[found.from-1].Is(words.And, words.Or) {
			found.aside = true // "worse than 104 and 105"
		}
		names = append(names, found)
		i = found.to - 1
	}
	return names
}

func (r *Reader) subjectsNamed(terms []words.Term) map[int]bool {
	subjects := map[int]bool{}
	for _, name := range r.names(terms) {
		if !name.aside {
			subjects[name.subject] = true
		}
	}
	return subjects
}

// subjectOf finds the plan that an entry is about. A number outweighs a title,
// unless the title opens the entry and the number comes in a later sentence.
func (r *Reader) subjectOf(terms []words.Term) (name, bool) {
	opening, titled := r.openingTitle(terms)
	for i := range terms {
		if titled && i > opening.to && (terms[i].IsMark(".;") || terms[i].Shape == words.Newline) {
			break
		}
		if found, ok := r.numberNames(terms, i); ok && !found.aside && (i < 2 || !terms[i-1].Is(words.And, words.Or) || !r.isAsideNumber(terms, i-2)) {
			return found, true
		}
	}
	if titled {
		return opening, true
	}
	return r.bestTitle(terms)
}

func (r *Reader) isAsideNumber(terms []words.Term, i int) bool {
	found, ok := r.numberNames(terms, i)
	return ok && found.aside
}

func (r *Reader) hasSubject(terms []words.Term) bool {
	_, ok := r.subjectOf(terms)
	return ok
}

func (r *Reader) startsWithNumber(terms []words.Term) bool {
	for i := range terms[:min(len(terms), 5)] {
		if _, ok := r.numberNames(terms, i); ok {
			return true
		}
		if !isLabel(&terms[i]) && !terms[i].IsMark("(-|") {
			break
		}
	}
	return false
}

func (r *Reader) startsWithName(terms []words.Term) bool {
	_, titled := r.openingTitle(terms)
	return titled || r.startsWithNumber(terms)
}

// nameSoon reports a plan's number among the first few terms.
func (r *Reader) nameSoon(terms []words.Term) bool {
	for i := range terms[:min(len(terms), 4)] {
		if _, ok := r.numberNames(terms, i); ok {
			return true
		}
	}
	return false
}

// namesAnother reports that the rest of a line names its plan, so that the
// number before it is the list's. "42: 7 workers go" names no plan 7.
func (r *Reader) namesAnother(terms []words.Term) bool {
	const reach = 40
	if len(terms) > 1 && terms[0].Shape == words.Number && terms[1].EndsInS() && (terms[1].Thing != "" || terms[1].Name != "") && terms[1].Action == "" {
		return false
	}
	if r.startsWithNumber(terms) {
		return true
	}
	for i := range terms[:min(len(terms), reach)] {
		if found, ok := r.numberNames(terms, i); ok && !found.aside && (found.from < i || i > 0 && terms[i-1].IsMark("(")) {
			return true
		}
	}
	return false
}
