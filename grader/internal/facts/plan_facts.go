package facts

import (
	"cmp"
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
	p := inv.Plan.Plan
	if p.Status == model.Incomplete || p.Status == model.Failed || p.Tool().RunsTasks {
		return // what it leaves out may yet be true
	}
	inv.addTallies()
	inv.addFindings()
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

func (inv *Inventory) addTallies() {
	counts, tally := inv.Plan.Plan.Counts, "comes to "+inv.Plan.Plan.Counts.String()
	if inv.Plan.Plan.Tool().PrintsCounts {
		tally = "says `" + counts.String() + "`"
	}
	add := func(f fact) { inv.add(f, "", "", "%s", tally) }
	add(fact{holds: claims{"tally gained"}, values: numerals(counts.Add)})
	add(fact{holds: claims{"tally lost"}, values: numerals(counts.Destroy)})
	add(fact{holds: claims{"tally changed"}, values: numerals(counts.Change, counts.Add+counts.Change+counts.Destroy, len(inv.edits()))})
	named := func(s *statements.Statement) bool { return s.Subject != nil && ofThePlan(s) }
	switch {
	case counts.Destroy == 0 && len(inv.Plan.Plan.Drift) == 0:
		add(fact{refutes: claims{statements.Replaced}, about: ofThePlan})
		add(fact{refutes: claims{statements.Deleted}, about: func(s *statements.Statement) bool { return named(s) && !s.Denied }})
	case counts.Destroy > 0:
		add(fact{refutes: claims{statements.Spared}, excusedBy: statements.Deleted, about: func(s *statements.Statement) bool { return ofThePlan(s) && (s.Denied || s.Subject == nil) }})
	}
	if counts.Destroy > 0 && counts.Change+counts.Move == 0 {
		add(fact{refutes: claims{statements.InPlace}, excusedBy: statements.Deleted, about: func(s *statements.Statement) bool { return !s.Denied }})
	}
	add(fact{holds: claims{statements.Counted}, values: numerals(counts.Add, counts.Change, counts.Destroy, counts.Add+counts.Change+counts.Destroy), about: ofThePlan})
	if counts.Add+counts.Destroy+counts.Move == 0 {
		add(fact{refutes: claims{statements.Created, "name changed"}, about: func(s *statements.Statement) bool {
			return s.Subject != nil && s.Subject.Solid && (s.Subject.Count.N > 1 || s.Claim != statements.Created)
		}})
	}
	if counts.Add > 0 {
		add(fact{refutes: claims{"existence withheld"}, about: named})
	}
}

// addFindings has each finding refute its own reversal, and a plan that is understood refute the harms that it does not have.
func (inv *Inventory) addFindings() {
	const most = 20
	var accounted claims
	for i, found := range inv.Findings() {
		k := table().Kinds[found.Kind]
		accounted = append(append(accounted, k.Harm...), k.Follows...)
		if i < most && found.Blocks() && found.Lines == nil && k.Harm != nil {
			at := inv.placeOf(inv.groupsOf(found))
			holds := slices.DeleteFunc(slices.Clone(k.Harm[:1]), isOfAResource)
			refutes := slices.DeleteFunc(inv.reversals(holds, k.Never), func(c statements.Claim) bool { return c == statements.InPlace })
			inv.add(fact{holds: holds, refutes: refutes, excusedBy: k.Harm[0], about: func(s *statements.Statement) bool { return at.aim(s) != Away && !(s.Denied && k.Never.has(s.Claim)) }},
				found.Address, found.Attribute, "shows otherwise: %s", strings.TrimSuffix(found.Message, "."))
		}
	}
	if len(inv.Doubts()) > 0 || len(inv.Hazards) > 0 {
		return
	}
	unfounded := slices.DeleteFunc(slices.Clone(table().Closed), accounted.has)
	if !slices.ContainsFunc(inv.edits(), func(e edit) bool { return !slices.Contains(e.meanings, words.TagsAttribute) }) && inv.Plan.Plan.Counts.Destroy == 0 {
		unfounded = append(unfounded, "process restarted")
	}
	inv.add(fact{refutes: unfounded, about: func(s *statements.Statement) bool {
		return !s.Denied && (s.Subject == nil || len(s.Subject.Topics) < 2)
	}}, "", "", "has no line that does that")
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

// byNoun reports statements whose own noun fits a place.
func byNoun(at *place) func(*statements.Statement) bool {
	return func(s *statements.Statement) bool {
		noun := s.Subject
		return noun != nil && !noun.Pronoun && noun.Attribute == "" && noun.Thing != words.Other && noun.Thing != words.Data && (!noun.Fresh || s.Claim == statements.Created) && at.aimOfNoun(noun) >= Shared
	}
}

func (inv *Inventory) addAction(g *group) {
	f := fact{about: byNoun(inv.placeOf([]*group{g}))}
	does := "only has `%s` as it is"
	switch g.action {
	case model.Create:
		f.holds, f.refutes, does = claims{statements.Created}, claims{statements.Deleted, "existence withheld"}, "creates `%s`"
	case model.Delete:
		f.holds, f.refutes, does = claims{statements.Deleted, statements.Replaced}, claims{statements.Spared, "availability kept", "existence imported"}, "destroys `%s`"
	case model.Replace:
		f.holds, f.refutes, does = claims{statements.Deleted, statements.Replaced, statements.Created, statements.Changed}, claims{statements.Spared, statements.InPlace}, "replaces `%s`"
	case model.Update:
		f.holds, f.refutes, does = claims{statements.Changed, statements.Spared}, claims{statements.Deleted, statements.Replaced, statements.Unchanged}, "updates `%s` in place"
	default:
		f.holds, f.refutes = claims{statements.Spared, statements.Changed}, claims{statements.Deleted, statements.Replaced}
	}
	if g.action == model.Update && slices.ContainsFunc(inv.Findings(), func(found hazard.Finding) bool {
		return found.Address == g.first() && slices.Concat(table().Kinds[found.Kind].Harm, table().Kinds[found.Kind].Follows).has(statements.Deleted)
	}) {
		f.refutes = claims{statements.Replaced} // something in it does go
	}
	if len(g.changes) > 1 {
		does = strings.Replace(does, "`%s`", strconv.Itoa(len(g.changes))+" of `%s`", 1)
	}
	inv.add(f, g.first(), "", does, g.called())
	if counted := f.about; len(g.changes) > 1 || len(inv.groups) == 1 {
		inv.add(fact{holds: claims{statements.Counted}, values: inv.countsOf(g), about: func(s *statements.Statement) bool { return s.Subject.Solid && counted(s) }},
			g.first(), "", does, g.called())
	}
}

// countsOf gives the numbers that a group may be said to come to: its own, and those of all that are like it.
func (inv *Inventory) countsOf(g *group) []string {
	alike, sameThing := 0, 0
	for _, other := range inv.groups {
		if other.action == g.action {
			alike += len(other.changes)
			if other.thing == g.thing {
				sameThing += len(other.changes)
			}
		}
	}
	if alike == 1 && g.action == model.Update {
		alike++ // with a standby
	}
	return numerals(len(g.changes), sameThing, alike)
}

func (inv *Inventory) addValues(g *group) {
	ports, ranges := inv.portsAndRanges(g)
	if ports = slices.Compact(ports); len(ports) == 1 && ports[0] != "0" && len(inv.groups) == 1 {
		inv.add(fact{holds: claims{"port given"}, values: ports}, g.first(), "", "is about port %s", ports[0])
	}
	if len(ranges) > 0 && g.action == model.Create && len(inv.groups) == 1 {
		isRange := func(s *statements.Statement) bool {
			return strings.Count(s.Value, ".") == 3 && strings.Contains(s.Value, "/")
		}
		inv.add(fact{holds: claims{statements.Named}, values: ranges, about: isRange, excusedBy: "access widened"}, g.first(), "", "is about %s", strings.Join(ranges, ", "))
	}
	for _, a := range g.changes[0].Attributes {
		before, errBefore := strconv.Atoi(cmp.Or(a.Before.Text, a.After.Text))
		after, errAfter := strconv.Atoi(cmp.Or(a.After.Text, a.Before.Text))
		if g.destroyed() && strings.HasSuffix(a.Path, words.ProtectionAttribute) && a.Before.Text == strconv.FormatBool(false) {
			inv.add(fact{holds: claims{"safeguards lost"}, refutes: claims{"safeguards kept"}, attribute: []string{words.ProtectionAttribute}, excusedBy: "safeguards lost"},
				g.first(), a.Path, "has `%s` off", a.Path)
		}
		if setting := inv.reader.List.Lookup(a.Path).Attribute; errBefore == nil && errAfter == nil && (setting == words.StorageAttribute || setting == words.SizeAttribute && g.thing == words.Disk) {
			sizes := numerals(before, after, max(before-after, after-before))
			inv.add(fact{holds: claims{"storage given"}, values: sizes}, g.first(), a.Path, "has `%s` at %d", a.Path, before)
		}
	}
}

// addEdits has each setting that changes refute that it stays, or that it goes the other way.
func (inv *Inventory) addEdits(g *group) {
	const most = 20
	at := inv.placeOf([]*group{g})
	here := func(s *statements.Statement) bool {
		return s.Subject == nil || !s.Subject.Solid || at.aimOfNoun(s.Subject) != Away
	}
	for _, e := range g.edits[:min(len(g.edits), most)] {
		if strings.Contains(e.Path, "[") {
			continue // "the name" is not that of an item in a list
		}
		says := func(f fact) {
			inv.add(f, e.address, e.Path, "changes `%s` from %s to %s", e.Path, cmp.Or(e.Before.Text, "nothing"), cmp.Or(e.After.Text, "nothing"))
		}
		says(fact{holds: claims{statements.Changed}, refutes: claims{statements.Unchanged}, attribute: e.meanings[len(e.meanings)-1:], about: here})
		goes := direction(e)
		if goes == nil {
			continue
		}
		if ofIt := goes.about; ofIt != nil {
			goes.about = func(s *statements.Statement) bool { return ofIt(s) && here(s) }
		}
		if says(*goes); goes.values != nil {
			says(fact{holds: claims{statements.Named}, values: goes.values, about: func(s *statements.Statement) bool {
				return strings.Count(s.Value, ".") == strings.Count(e.After.Text, ".") && strings.Contains(s.Value, ".")
			}})
		}
	}
}

// direction gives the fact of which way a switch, a version or a size goes, or nil.
func direction(e edit) *fact {
	is := func(meaning string) bool { return slices.Contains(e.meanings, meaning) }
	before, after := e.Before.Text, e.After.Text
	switch {
	case after == strconv.FormatBool(true) && is(words.TimingAttribute):
		return &fact{holds: claims{"timing now"}, refutes: claims{"timing later"}, excusedBy: "timing now"}
	case after == strconv.FormatBool(true):
		return &fact{holds: claims{"switch on", "safeguards kept"}, refutes: claims{"switch off", "safeguards lost"}, attribute: e.meanings, excusedBy: "switch on"}
	case is(words.VersionAttribute) && majorOf(before) >= 0 && majorOf(after) > majorOf(before):
		values := append(numerals(majorOf(before), majorOf(after)), before, after)
		return &fact{holds: claims{"version raised", "version given"}, refutes: claims{"version lowered", "version kept"}, values: values}
	case words.SizeRank(before) > words.SizeRank(after) && words.SizeRank(after) > 0:
		return &fact{holds: claims{"size lowered"}, refutes: claims{"size raised"}, about: ofASize}
	case words.SizeRank(after) > words.SizeRank(before) && words.SizeRank(before) > 0:
		return &fact{holds: claims{"size raised"}, refutes: claims{"size lowered"}, about: ofASize}
	}
	return nil
}

func ofASize(s *statements.Statement) bool {
	return s.Attribute == words.SizeAttribute || s.Subject != nil && s.Subject.Solid
}

func majorOf(version string) int {
	digits := strings.FieldsFunc(version, func(r rune) bool { return r < '0' || r > '9' })
	if len(digits) == 0 {
		return -1
	}
	major, _ := strconv.Atoi(digits[0]) // too many digits give a number that matches nothing
	return major
}

// addUntouched refutes a change to a thing or a setting that the plan does not have.
func (inv *Inventory) addUntouched() {
	everything := inv.placeOf(inv.groups)
	absent := func(s *statements.Statement) bool {
		return s.Subject != nil && s.Subject.Solid && !s.Denied && everything.aimOfNoun(s.Subject) == Away
	}
	acts := claims{statements.Created, statements.Changed, "size lowered", "size raised", "version raised"}
	if !slices.ContainsFunc(inv.groups, func(g *group) bool { return g.destroyed() && hasContents(g) }) {
		acts = append(acts, statements.Deleted, statements.Replaced)
	}
	inv.add(fact{refutes: acts, about: absent}, "", "", "does that to no such resource")

	unlisted := slices.DeleteFunc(slices.Clone(table().Listed), func(setting string) bool {
		return slices.ContainsFunc(inv.edits(), func(e edit) bool { return slices.Contains(e.meanings, setting) })
	})
	inv.add(fact{refutes: claims{statements.Changed, "size lowered", "size raised", "switch on", "safeguards kept"}, attribute: unlisted,
		about: func(s *statements.Statement) bool {
			return !s.Denied && s.Subject != nil && (s.Subject.Solid || s.Subject.Attribute != "")
		}}, "", "", "has no line that changes that")
}

// hasContents reports a resource that others may go with, though the plan does not list them.
func hasContents(g *group) bool { return g.thing != words.Server && g.thing != words.Database }

func (inv *Inventory) edits() (all []edit) {
	for _, g := range inv.groups {
		all = append(all, g.edits...)
	}
	return all
}
