package facts

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/planschool/planschool/grader/internal/statements"
	"github.com/planschool/planschool/grader/internal/words"
)

// addEdits has each setting that changes refute that it stays, or that it goes the other way.
func (inv *Inventory) addEdits(g *group) {
	const most = 20
	at := inv.placeOf([]*group{g})
	here := func(s *statements.Statement) bool { return !ofSolidThing(s) || at.aimOfNoun(s.Subject) != Away }
	for _, e := range g.edits[:min(len(g.edits), most)] {
		if strings.Contains(e.Path, "[") {
			continue // "the name" is not that of an item in a list
		}
		facts := []fact{{holds: claims{statements.Changed}, refutes: claims{statements.Unchanged}, attribute: e.meanings[len(e.meanings)-1:]}}
		if goes, known := direction(e); known {
			facts = append(facts, goes)
		}
		if e.isUpgrade() {
			facts = append(facts, fact{holds: claims{statements.Named}, values: e.versions(), about: e.looksLikeIt})
		}
		for _, f := range facts {
			f.about = both(f.about, here)
			inv.add(f, e.address, e.Path, "changes `%s` from %s to %s", e.Path, cmp.Or(e.Before.Text, "nothing"), cmp.Or(e.After.Text, "nothing"))
		}
	}
}

// direction gives the fact of which way a switch, a version or a size goes.
func direction(e edit) (_ fact, known bool) {
	on, before, after := e.After.Text == strconv.FormatBool(true), words.SizeRank(e.Before.Text), words.SizeRank(e.After.Text)
	ofASize := func(s *statements.Statement) bool { return s.Attribute == words.SizeAttribute || ofSolidThing(s) }
	switch {
	case on && e.is(words.TimingAttribute):
		return fact{holds: claims{statements.Now}, refutes: claims{statements.Later}, excusedBy: statements.Now}, true
	case on:
		return fact{holds: claims{statements.SwitchedOn, statements.Guarded}, refutes: claims{statements.SwitchedOff, statements.Unguarded},
			attribute: e.meanings, excusedBy: statements.SwitchedOn}, true
	case e.isUpgrade():
		return fact{holds: claims{statements.Upgraded, statements.VersionGiven}, refutes: claims{statements.Downgraded, statements.SameVersion}, values: e.versions()}, true
	case before > after && after > 0:
		return fact{holds: claims{statements.Shrunk}, refutes: claims{statements.Grown}, about: ofASize}, true
	case after > before && before > 0:
		return fact{holds: claims{statements.Grown}, refutes: claims{statements.Shrunk}, about: ofASize}, true
	}
	return fact{}, false
}

// waysToState gives the facts that state an edit: by its name first, then by its new value or its direction.
func (inv *Inventory) waysToState(e edit) []*fact {
	inv.learnWordsFor(e)
	names := e.meanings
	if e.is(words.SizeAttribute) {
		names = append(slices.Clip(names), words.StorageAttribute) // a disk's is called either
	}
	ways := []*fact{
		{holds: claims{statements.Changed}, refutes: claims{statements.Unchanged}, attribute: names},
		{holds: claims{statements.Reached}, about: func(s *statements.Statement) bool { return s.Value == e.After.Text }},
	}
	if goes, known := direction(e); known {
		goes.holds, goes.values = goes.holds[:1], nil
		ways = append(ways, &goes)
	}
	if e.isUpgrade() {
		ways = append(ways, &fact{holds: claims{statements.VersionGiven, statements.Named}, about: func(s *statements.Statement) bool {
			return s.Value == e.After.Text || s.Claim == statements.VersionGiven && majorOf(s.Value) == majorOf(e.After.Text)
		}})
	}
	return ways
}

// learnWordsFor teaches the list to know a setting by a word of its name, such as "timeout", or by a new value such as pve2.
func (inv *Inventory) learnWordsFor(e edit) {
	const shortestWord, longestValue = 5, 40
	list, meaning := inv.reader.List, words.Meaning{Attribute: e.meanings[len(e.meanings)-1]}
	for _, word := range words.Pieces(meaning.Attribute) {
		if len(word) >= shortestWord {
			list.Learn(word, meaning)
		}
	}
	if value := e.After.Text; len(value) <= longestValue && strings.ContainsAny(value, "0123456789") && unicode.IsLetter(rune(value[0])) {
		list.Learn(value, meaning)
	}
}

func (e edit) is(meaning string) bool { return slices.Contains(e.meanings, meaning) }

func (e edit) isUpgrade() bool {
	return e.is(words.VersionAttribute) && majorOf(e.Before.Text) >= 0 && majorOf(e.After.Text) > majorOf(e.Before.Text)
}

// versions lists the old and the new, in full and by their first numbers.
func (e edit) versions() []string {
	return append(numerals(majorOf(e.Before.Text), majorOf(e.After.Text)), e.Before.Text, e.After.Text)
}

// looksLikeIt reports a value that is written as this version is.
func (e edit) looksLikeIt(s *statements.Statement) bool {
	dots := strings.Count(s.Value, ".")
	return dots > 0 && dots == strings.Count(e.After.Text, ".")
}

func majorOf(version string) int {
	digits := strings.FieldsFunc(version, func(r rune) bool { return r < '0' || r > '9' })
	if len(digits) == 0 {
		return -1
	}
	major, _ := strconv.Atoi(digits[0]) // too many digits give a number that matches nothing
	return major
}
