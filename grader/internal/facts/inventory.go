// Package facts holds what an answer claims against what a plan does.
package facts

import (
	"cmp"
	"slices"
	"strings"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// Inventory is what one plan does, in the terms of a word list.
type Inventory struct {
	name     string // what feedback calls the plan
	plan     *plan.Plan
	printed  *plan.Plan
	findings []hazard.Finding
	list     *words.List

	groups     []*group
	edits      []edit
	firstEdits map[string]edit // by meaning
	values     map[string][]value
	names      map[string][]string // the kinds of thing that bear each name, in every plan of the exercise
	ownNames   map[string][]string // and in this one
	destroyers []string            // the plans of the exercise that destroy something
}

// group is the instances of one resource that share an action.
type group struct {
	address string // without keys
	action  model.Action
	thing   string
	noun    string
	names   []string // stems of its name, its modules and their keys
	typed   []string // stems of its type
	changes []*model.Change

	losesData bool
}

// edit is an attribute that changes on a resource that stays or is replaced.
type edit struct {
	*model.Attribute
	group    *group
	address  string
	meanings []string // the attributes that its path names
}

// Plan is a plan to take stock of.
type Plan struct {
	Name string
	*datasets.Dataset
}

// Take makes an inventory of each plan, and teaches the list their own words.
func Take(list *words.List, plans []Plan) []*Inventory {
	names := map[string][]string{}
	var destroyers []string
	inventories := make([]*Inventory, len(plans))
	for i, p := range plans {
		inv := &Inventory{name: p.Name, plan: p.Plan, printed: p.Printed, findings: p.Findings(), list: list, names: names, ownNames: map[string][]string{}, firstEdits: map[string]edit{}}
		inv.addChanges()
		inventories[i] = inv
		if p.Plan.Counts.Destroy > 0 {
			destroyers = append(destroyers, p.Name)
		}
	}
	for _, inv := range inventories {
		inv.learnNames()
		inv.values, inv.destroyers = inv.valuesByMeaning(), destroyers
	}
	return inventories
}

func (inv *Inventory) addChanges() {
	type key struct {
		address string
		action  model.Action
	}
	groups := map[key]*group{}
	meanings := map[string][]string{}
	losesData := map[string]bool{}
	for _, found := range inv.findings {
		losesData[found.Address] = losesData[found.Address] || found.Kind == hazard.DataDestroyed
	}
	for i := range inv.plan.Changes {
		change := &inv.plan.Changes[i]
		k := key{words.WithoutKeys(change.Address), change.Action}
		g := groups[k]
		if g == nil {
			g = inv.newGroup(change)
			groups[k] = g
			inv.groups = append(inv.groups, g)
		}
		g.changes, g.losesData = append(g.changes, change), g.losesData || losesData[change.Address]
		if change.Action != model.Update && change.Action != model.Replace {
			continue
		}
		for j := range change.Attributes {
			attribute := &change.Attributes[j]
			if attribute.Action == model.NoOp || change.Action == model.Replace && attribute.After.Kind == model.Unknown && !attribute.ForcesReplacement {
				continue
			}
			if _, ok := meanings[attribute.Path]; !ok {
				meanings[attribute.Path] = inv.learnAttribute(attribute.Path)
			}
			e := edit{attribute, g, change.Address, meanings[attribute.Path]}
			if slices.Contains(e.meanings, words.SizeAttribute) && (g.thing == words.Disk || strings.Contains(e.Path, "disk")) {
				e.meanings = append(slices.Clip(e.meanings), words.StorageAttribute)
			}
			inv.addEdit(e)
		}
	}
}

func (inv *Inventory) newGroup(change *model.Change) *group {
	g := &group{address: words.WithoutKeys(change.Address), action: change.Action, noun: hazard.Noun(change.Type), typed: words.Stems(change.Type)}
	if g.thing = inv.list.ThingOf(change.Type); g.thing == "" {
		g.thing = inv.list.Lookup(g.noun).Thing
	}
	if g.thing == "" || g.thing == words.Other || g.thing == words.Data {
		g.thing = g.noun
	}
	inv.list.LearnType(change.Type, g.thing)
	inv.list.Learn(g.noun, words.Meaning{Thing: g.thing})
	if last := g.noun[strings.LastIndexByte(g.noun, ' ')+1:]; last != "" {
		inv.list.Learn(last, words.Meaning{Thing: g.thing})
	}
	return g
}

// learnAttribute returns what each part of a path means, making a new meaning where the list has none.
func (inv *Inventory) learnAttribute(path string) []string {
	var meanings []string
	for segment := range strings.SplitSeq(strings.NewReplacer(`["`, ".", `"]`, "").Replace(path), ".") {
		segment = words.WithoutKeys(segment)
		inv.list.Learn(segment, words.Meaning{Attribute: segment})
		meanings = append(meanings, cmp.Or(inv.list.Lookup(segment).Attribute, segment))
	}
	return meanings
}

// label is the address that feedback gives: that of a lone instance keeps its keys.
func (g *group) label() string {
	if len(g.changes) == 1 {
		return g.first()
	}
	return g.address
}

// tally follows "its plan". Not every tool has such a line to quote.
func (inv *Inventory) tally() string {
	if !inv.plan.Tool().PrintsCounts {
		return "comes to " + inv.plan.Counts.String()
	}
	return "says `" + inv.plan.Counts.String() + "`"
}

// deleteMark is how the plan's text marks what it destroys.
func (inv *Inventory) deleteMark(g *group) string {
	mark := model.Delete.Symbol()
	if g.action == model.Replace {
		mark = g.changes[0].Symbol()
	}
	return cmp.Or(inv.plan.Tool().DeleteMark, mark)
}

func (g *group) destroyed() bool { return g.action == model.Delete || g.action == model.Replace }

func (inv *Inventory) finding(kind hazard.Kind) (hazard.Finding, bool) {
	i := slices.IndexFunc(inv.findings, func(f hazard.Finding) bool { return f.Kind == kind })
	if i < 0 {
		return hazard.Finding{}, false
	}
	return inv.findings[i], true
}

func (inv *Inventory) has(kinds ...hazard.Kind) bool {
	return slices.ContainsFunc(inv.findings, func(f hazard.Finding) bool { return slices.Contains(kinds, f.Kind) })
}

// edit finds the first edit of an attribute with this meaning.
func (inv *Inventory) edit(meaning string) (edit, bool) {
	e, ok := inv.firstEdits[meaning]
	return e, ok
}

func (inv *Inventory) addEdit(e edit) {
	inv.edits = append(inv.edits, e)
	for _, meaning := range e.meanings {
		// allow_major_version_upgrade names the version, but holds none.
		if old, ok := inv.firstEdits[meaning]; !ok || meaning == words.VersionAttribute && majorOf(old.After.Text) < 0 {
			inv.firstEdits[meaning] = e
		}
	}
}

// versionEdit finds the edit that takes a version from one number to another.
func (inv *Inventory) versionEdit() (edit, bool) {
	e, ok := inv.edit(words.VersionAttribute)
	return e, ok && majorOf(e.After.Text) >= 0
}

// Line is a line of a plan's text. Its number is 0 where the plan has no text.
type Line struct {
	Number int
	Text   string
}

// line finds an attribute's line, or else its resource's first, or else the summary.
func (inv *Inventory) line(address, path string) Line {
	if inv.printed == nil {
		return Line{}
	}
	number := 1 + slices.IndexFunc(inv.printed.Lines, func(l model.Line) bool { return l.Role == model.SummaryLine })
	if i := slices.IndexFunc(inv.printed.Changes, func(c model.Change) bool { return c.Address == address }); i >= 0 {
		change := &inv.printed.Changes[i]
		number = change.FirstLine
		if j := slices.IndexFunc(change.Attributes, func(a model.Attribute) bool { return path != "" && words.Covers(path, a.Path) && a.Line > 0 }); j >= 0 {
			number = change.Attributes[j].Line
		}
	}
	if number < 1 || number > len(inv.printed.Lines) {
		return Line{}
	}
	return Line{number, strings.TrimSpace(inv.printed.Lines[number-1].Text)}
}
