package facts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/grader/internal/statements"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// mostGroups is the largest plan whose resources each have facts. In a larger one, most words fit something.
const mostGroups = 100

// listFacts lists what a statement can be false of.
func (inv *Inventory) listFacts() {
	const mostFindings = 20
	p := inv.Dataset.Plan
	if p.Status == model.Incomplete || p.Status == model.Failed || p.Tool().RunsTasks {
		return // what it leaves out may yet be true
	}
	inv.addTallies(p.Counts)
	for _, found := range inv.Findings()[:min(len(inv.Findings()), mostFindings)] {
		inv.addFinding(found)
	}
	inv.addUnfounded()
	if len(inv.groups) > mostGroups {
		return
	}
	for _, g := range inv.groups {
		inv.addAction(g)
		inv.addValues(g)
		inv.addEdits(g)
	}
	inv.addUntouched()
}

// add takes in a fact, with where the plan shows it and what to tell one who says otherwise.
func (inv *Inventory) add(f fact, address, path, format string, args ...any) {
	f.because, f.line = fmt.Sprintf(format, args...), inv.line(address, path)
	inv.facts = append(inv.facts, &f)
}

func numerals(numbers ...int) (texts []string) {
	for _, n := range numbers {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}

// ofThePlan reports a statement about the plan as a whole: "nothing is destroyed", "it is all in place".
func ofThePlan(s *statements.Statement) bool {
	return s.Subject == nil || s.Subject.Pronoun || s.Subject.Thing == words.Resource && len(s.Subject.Topics) == 0
}

func isAffirmed(s *statements.Statement) bool { return !s.Denied }

func ofSolidThing(s *statements.Statement) bool { return s.Subject != nil && s.Subject.Solid }

// addTallies adds what the plan's last line says.
func (inv *Inventory) addTallies(n model.Counts) {
	tally, total := "comes to "+n.String(), n.Add+n.Change+n.Destroy
	if inv.Dataset.Plan.Tool().PrintsCounts {
		tally = "says `" + n.String() + "`"
	}
	add := func(applies bool, f fact) {
		if applies {
			inv.add(f, "", "", "%s", tally)
		}
	}
	ofIt := func(s *statements.Statement) bool { return s.Subject != nil && ofThePlan(s) }
	destroysNothing := n.Destroy == 0 && len(inv.Dataset.Plan.Drift) == 0

	add(true, fact{holds: claims{statements.ToAdd}, values: numerals(n.Add)})
	add(true, fact{holds: claims{statements.ToDestroy}, values: numerals(n.Destroy)})
	add(true, fact{holds: claims{statements.ToChange}, values: numerals(n.Change, total, len(inv.edits()))})
	add(true, fact{holds: claims{statements.Counted}, values: numerals(n.Add, n.Change, n.Destroy, total), about: ofThePlan})
	add(n.Add > 0, fact{refutes: claims{statements.Withheld}, about: ofIt})
	add(destroysNothing, fact{refutes: claims{statements.Replaced}, about: ofThePlan})
	add(destroysNothing, fact{refutes: claims{statements.Deleted}, about: both(ofIt, isAffirmed)})
	add(n.Destroy > 0, fact{refutes: claims{statements.Spared}, excusedBy: statements.Deleted,
		about: func(s *statements.Statement) bool { return s.Subject == nil || s.Denied && ofThePlan(s) }})
	add(n.Destroy > 0 && n.Change+n.Move == 0, fact{refutes: claims{statements.InPlace}, excusedBy: statements.Deleted, about: isAffirmed})
	add(n.Add+n.Destroy+n.Move == 0, fact{refutes: claims{statements.Renamed}, about: ofSolidThing})
	add(n.Add+n.Destroy+n.Move == 0, fact{refutes: claims{statements.Created},
		about: func(s *statements.Statement) bool { return ofSolidThing(s) && s.Subject.Count.N > 1 }})
}

// addFinding has a finding refute the reversal of its chief harm. What it does to a resource is that resource's own fact.
func (inv *Inventory) addFinding(found hazard.Finding) {
	k := table().Kinds[found.Kind]
	if !found.Blocks() || found.Lines != nil || k.Harm == nil {
		return
	}
	at, holds := inv.placeOf(inv.groupsOf(found)), slices.DeleteFunc(slices.Clone(k.Harm[:1]), isOfAResource)
	inv.add(fact{
		holds: holds, refutes: inv.reversals(holds, k.Never).without(statements.InPlace), excusedBy: k.Harm[0],
		about: func(s *statements.Statement) bool { return at.aim(s) != Away && (!s.Denied || !k.Never.has(s.Claim)) },
	}, found.Address, found.Attribute, "shows otherwise: %s", strings.TrimSuffix(found.Message, "."))
}

// addUnfounded has a plan in which every change is understood refute the harms that no finding accounts for.
func (inv *Inventory) addUnfounded() {
	if len(inv.Doubts()) > 0 || len(inv.Hazards) > 0 {
		return
	}
	unfounded := table().Closed
	for _, found := range inv.Findings() {
		unfounded = unfounded.without(table().Kinds[found.Kind].accountsFor()...)
	}
	onlyTags := !slices.ContainsFunc(inv.edits(), func(e edit) bool { return !e.is(words.TagsAttribute) })
	if onlyTags && inv.Dataset.Plan.Counts.Destroy == 0 {
		unfounded = append(slices.Clip(unfounded), statements.Restarted)
	}
	unqualified := func(s *statements.Statement) bool { return s.Subject == nil || len(s.Subject.Topics) <= 1 } // not "ephemeral data"
	inv.add(fact{refutes: unfounded, about: both(isAffirmed, unqualified)}, "", "", "has no line that does that")
}

// addUntouched refutes a change to a thing or a setting that the plan does not have.
func (inv *Inventory) addUntouched() {
	everything := inv.placeOf(inv.groups)
	absent := func(s *statements.Statement) bool { return ofSolidThing(s) && everything.aimOfNoun(s.Subject) == Away }
	acts := claims{statements.Created, statements.Changed, statements.Shrunk, statements.Grown, statements.Upgraded}
	if !slices.ContainsFunc(inv.groups, (*group).takesOthersWithIt) {
		acts = append(acts, statements.Deleted, statements.Replaced)
	}
	inv.add(fact{refutes: acts, about: both(isAffirmed, absent)}, "", "", "does that to no such resource")

	edits := inv.edits()
	unlisted := slices.DeleteFunc(slices.Clone(table().Listed), func(setting string) bool {
		return slices.ContainsFunc(edits, func(e edit) bool { return e.is(setting) })
	})
	ofSomething := func(s *statements.Statement) bool {
		return ofSolidThing(s) || s.Subject != nil && s.Subject.Attribute != ""
	}
	inv.add(fact{
		refutes:   claims{statements.Changed, statements.Shrunk, statements.Grown, statements.SwitchedOn, statements.Guarded},
		attribute: unlisted, about: both(isAffirmed, ofSomething),
	}, "", "", "has no line that changes that")
}

// reversals lists the opposites of some claims, with others.
func (inv *Inventory) reversals(of, others claims) claims {
	reversed := slices.Clone(others)
	for _, c := range of {
		if opposite := inv.reader.Opposite(c); opposite != "" && !of.has(opposite) {
			reversed = append(reversed, opposite)
		}
	}
	return reversed
}
