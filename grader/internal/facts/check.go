package facts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/statements"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// Spec names a fact: an action on a resource, an attribute that changes, or a finding.
type Spec struct {
	Action    model.Action `yaml:"action,omitempty"`
	Attribute string       `yaml:"attribute,omitempty"`
	Finding   hazard.Kind  `yaml:"finding,omitempty"`
	Address   string       `yaml:"address,omitempty"`
	Count     bool         `yaml:"count,omitempty"`
}

func (spec Spec) covers(address string) bool {
	return spec.Address == "" || words.Covers(spec.Address, address) || words.Covers(spec.Address, words.WithoutKeys(address))
}

// Wanted is something that a plan does, which a check wants stated.
type Wanted struct {
	Kind   hazard.Kind // of the finding that it is, or coincides with
	Hazard *Hazard     // set if it is a finding
	Line   Line

	inv   *Inventory
	facts []*fact // any will do
	at    *place
	count int // what must be given too; 0 for nothing
}

// Want checks that the plan bears a spec out.
func (inv *Inventory) Want(spec Spec) (*Wanted, error) {
	switch {
	case spec.Count && spec.Action == "":
		return nil, fmt.Errorf("count goes with an action")
	case spec.Action != "" && spec.Attribute == "" && spec.Finding == "":
		return inv.wantAction(spec)
	case spec.Action == "" && spec.Attribute != "" && spec.Finding == "":
		return inv.wantAttribute(spec)
	case spec.Action == "" && spec.Attribute == "" && spec.Finding != "":
		return inv.wantFinding(spec)
	}
	return nil, fmt.Errorf("give exactly one of action, attribute and finding")
}

var claimsOfAction = map[model.Action]claims{
	model.Create:  {statements.Created},
	model.Update:  {statements.Changed, statements.Shrunk, statements.Grown, statements.Upgraded, statements.SwitchedOn, statements.SwitchedOff},
	model.Delete:  {statements.Deleted, statements.Replaced},
	model.Replace: {statements.Deleted, statements.Replaced},
	model.Move:    {statements.Renamed, statements.Moved, statements.Changed},
	model.Import:  {statements.Imported},
	model.Forget:  {statements.Forgotten, statements.Released},
	model.Read:    {statements.LookedUp},
}

func (inv *Inventory) wantAction(spec Spec) (*Wanted, error) {
	var done, addresses []string
	var groups []*group
	for _, g := range inv.groups {
		done = append(done, fmt.Sprintf("%s %s", g.action, g.address))
		for _, change := range g.changes {
			if does(change, spec.Action) && spec.covers(change.Address) {
				addresses, groups = append(addresses, change.Address), slices.Compact(append(groups, g))
			}
		}
	}
	if addresses == nil {
		return nil, fmt.Errorf("the plan does not %s %s; it has: %s", spec.Action, cmp.Or(spec.Address, "anything"), sample(done))
	}
	w := &Wanted{inv: inv, Line: inv.line(addresses[0], ""), at: inv.placeOf(groups)}
	f := &fact{holds: claimsOfAction[spec.Action], about: func(s *statements.Statement) bool { return s.Stance != statements.Mentions && w.at.mayBe(s) }}
	f.refutes = inv.reversals(f.holds, nil)
	f.cures, w.facts = f.refutes, []*fact{f}
	if groups[0].destroyed() { // "1 to destroy, and that is the database"
		w.facts = append(w.facts, &fact{holds: claims{statements.ToDestroy}, about: w.at.isNamedNext})
	}
	if spec.Count {
		w.count = len(addresses)
	}
	for _, found := range inv.Findings() {
		if groups[0].destroyed() && table().Kinds[found.Kind].Harm.has(statements.Deleted) && slices.Contains(inv.groupsOf(found), groups[0]) {
			w.Kind = cmp.Or(w.Kind, found.Kind)
			if found.Kind == hazard.DataDestroyed && !spec.Count {
				w.facts = append(w.facts, &fact{holds: claims{statements.DataLost}, about: w.at.mayBe})
			}
			break
		}
	}
	return w, nil
}

func does(change *model.Change, action model.Action) bool {
	return change.Action == action || action == model.Delete && change.Action == model.Replace ||
		action == model.Move && change.MovedFrom != "" || action == model.Import && change.Importing
}

func (inv *Inventory) wantAttribute(spec Spec) (*Wanted, error) {
	const mostEdits = 8
	var paths []string
	w := &Wanted{inv: inv}
	for _, e := range inv.edits() {
		paths = append(paths, e.Path)
		if len(w.facts) >= mostEdits || !spec.covers(e.address) || !words.Covers(spec.Attribute, e.Path) && !words.Covers(spec.Attribute, words.WithoutKeys(e.Path)) {
			continue
		}
		if w.facts == nil {
			w.Line = inv.line(e.address, e.Path)
			if i := slices.IndexFunc(inv.Findings(), func(f hazard.Finding) bool { return f.Address == e.address && f.Attribute == e.Path }); i >= 0 {
				w.Kind = inv.Findings()[i].Kind
			}
		}
		w.facts = append(w.facts, inv.waysToState(e)...)
	}
	if w.facts == nil {
		return nil, fmt.Errorf("the plan does not change %s on %s; it changes: %s", spec.Attribute, cmp.Or(spec.Address, "any resource"), sample(paths))
	}
	return w, nil
}

func (inv *Inventory) wantFinding(spec Spec) (*Wanted, error) {
	var kinds []string
	var findings []hazard.Finding
	for _, found := range inv.Findings() {
		kinds = append(kinds, strings.TrimSuffix(fmt.Sprintf("%s at %s", found.Kind, words.WithoutKeys(found.Address)), " at "))
		if found.Kind == spec.Finding && (spec.covers(found.Address) || slices.ContainsFunc(found.Related, spec.covers)) {
			findings = append(findings, found)
		}
	}
	if findings == nil {
		return nil, fmt.Errorf("the plan has no such %s finding; it has: %s", spec.Finding, sample(kinds))
	}
	h := inv.HazardOf(findings, nil)
	return &Wanted{Kind: spec.Finding, Hazard: h, Line: inv.line(findings[0].Address, findings[0].Attribute), inv: inv, facts: h.inBrief(), at: h.at}, nil
}

func sample(items []string) string {
	const most = 8
	slices.Sort(items)
	if items = slices.Compact(items); len(items) > most {
		items = append(items[:most], "…")
	}
	return cmp.Or(strings.Join(items, ", "), "none")
}
