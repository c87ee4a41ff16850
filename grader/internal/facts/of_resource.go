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

var destruction = claims{statements.Deleted, statements.Replaced}

// factsOfAction says what is true and false of a resource by its action. The reason is a format for its name.
var factsOfAction = map[model.Action]fact{
	model.Create: {holds: claims{statements.Created}, refutes: claims{statements.Deleted, statements.Withheld}, because: "creates %s"},
	model.Delete: {holds: destruction, refutes: claims{statements.Spared, statements.StaysUp, statements.Imported}, because: "destroys %s"},
	model.Replace: {holds: claims{statements.Deleted, statements.Replaced, statements.Created, statements.Changed},
		refutes: claims{statements.Spared, statements.InPlace}, because: "replaces %s"},
	model.Update: {holds: claims{statements.Changed, statements.Spared},
		refutes: claims{statements.Deleted, statements.Replaced, statements.Unchanged}, because: "updates %s in place"},
}

// byNoun reports statements whose own noun is a resource at a place.
func byNoun(at *place) func(*statements.Statement) bool {
	return func(s *statements.Statement) bool {
		noun := s.Subject
		if noun == nil || noun.Pronoun || noun.Attribute != "" || noun.Thing == words.Other || noun.Thing == words.Data {
			return false
		}
		return (!noun.Fresh || s.Claim == statements.Created) && at.aimOfNoun(noun) >= Shared
	}
}

func (inv *Inventory) addAction(g *group) {
	f, known := factsOfAction[g.action]
	if !known {
		f = fact{holds: claims{statements.Spared, statements.Changed}, refutes: destruction, because: "leaves %s where it is"}
	}
	if g.action == model.Update && inv.losesContents(g) {
		f.refutes = claims{statements.Replaced}
	}
	name := "`" + g.first() + "`"
	if len(g.changes) > 1 {
		name = fmt.Sprintf("%d of `%s`", len(g.changes), g.address)
	}
	f.about = byNoun(inv.placeOf([]*group{g}))
	inv.add(f, g.first(), "", f.because, name)
	if len(g.changes) > 1 || len(inv.groups) == 1 {
		inv.add(fact{holds: claims{statements.Counted}, values: inv.countsOf(g), about: both(ofSolidThing, f.about)}, g.first(), "", f.because, name)
	}
}

// losesContents reports a resource that stays while something in it goes, such as its pods or its old files.
func (inv *Inventory) losesContents(g *group) bool {
	return slices.ContainsFunc(inv.Findings(), func(found hazard.Finding) bool {
		return found.Address == g.first() && table().Kinds[found.Kind].accountsFor().has(statements.Deleted)
	})
}

// countsOf gives the numbers that a group may be said to come to: its own, and those of all that are like it.
func (inv *Inventory) countsOf(g *group) []string {
	alike, sameThing := 0, 0
	for _, other := range inv.groups {
		if other.action == g.action {
			alike += len(other.changes)
		}
		if other.action == g.action && other.thing == g.thing {
			sameThing += len(other.changes)
		}
	}
	if alike == 1 && g.action == model.Update {
		alike++ // with a standby
	}
	return numerals(len(g.changes), sameThing, alike)
}

// addValues adds the figures that people get wrong: a lone rule's port and range, a size, and a guard that is off.
func (inv *Inventory) addValues(g *group) {
	ports, ranges := inv.portsAndRanges(g)
	if ports = slices.Compact(ports); len(inv.groups) == 1 && len(ports) == 1 && ports[0] != "0" {
		inv.add(fact{holds: claims{statements.PortGiven}, values: ports}, g.first(), "", "is about port %s", ports[0])
	}
	if len(inv.groups) == 1 && len(ranges) > 0 && g.action == model.Create {
		isRange := func(s *statements.Statement) bool {
			return strings.Count(s.Value, ".") == 3 && strings.Contains(s.Value, "/")
		}
		inv.add(fact{holds: claims{statements.Named}, values: ranges, about: isRange, excusedBy: statements.Exposed},
			g.first(), "", "is about %s", strings.Join(ranges, ", "))
	}
	for _, a := range g.changes[0].Attributes {
		if g.destroyed() && strings.HasSuffix(a.Path, words.ProtectionAttribute) && a.Before.Text == strconv.FormatBool(false) {
			inv.add(fact{holds: claims{statements.Unguarded}, refutes: claims{statements.Guarded}, attribute: []string{words.ProtectionAttribute},
				excusedBy: statements.Unguarded}, g.first(), a.Path, "has `%s` off", a.Path)
		}
		if setting := inv.reader.List.Lookup(a.Path).Attribute; setting == words.StorageAttribute || setting == words.SizeAttribute && g.thing == words.Disk {
			inv.addStorage(g, a)
		}
	}
}

func (inv *Inventory) addStorage(g *group, a model.Attribute) {
	before, errBefore := strconv.Atoi(cmp.Or(a.Before.Text, a.After.Text))
	after, errAfter := strconv.Atoi(cmp.Or(a.After.Text, a.Before.Text))
	if errBefore == nil && errAfter == nil {
		sizes := numerals(before, after, max(before-after, after-before))
		inv.add(fact{holds: claims{statements.StorageGiven}, values: sizes}, g.first(), a.Path, "has `%s` at %s", a.Path, strings.Join(slices.Compact(numerals(before, after)), ", then "))
	}
}
