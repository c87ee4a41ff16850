package facts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/claims"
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

// Fact is something that a plan does, which an answer may state.
type Fact struct {
	Hazard hazard.Kind // the finding that it is, or coincides with
	Line   Line

	inv      *Inventory
	spec     Spec
	groups   []*group
	count    int
	meanings []string         // of its attribute
	edits    []edit           // the first few of that attribute
	findings []hazard.Finding // any of which will do
	messages [][]string       // their words
}

// Standing is how an answer stands to a fact.
type Standing struct {
	Stated bool
	Earned []words.Span
	Hint   string // on a miss, if the answer comes near
}

func stated(spans ...words.Span) Standing { return Standing{Stated: true, Earned: spans} }

func hintf(format string, args ...any) Standing { return Standing{Hint: fmt.Sprintf(format, args...)} }

// Fact checks that the plan bears a spec out.
func (inv *Inventory) Fact(spec Spec) (*Fact, error) {
	f := &Fact{inv: inv, spec: spec}
	var err error
	switch {
	case spec.Count && spec.Action == "":
		err = fmt.Errorf("count goes with an action")
	case spec.Action != "" && spec.Attribute == "" && spec.Finding == "":
		err = f.findAction()
	case spec.Action == "" && spec.Attribute != "" && spec.Finding == "":
		err = f.findAttribute()
	case spec.Action == "" && spec.Attribute == "" && spec.Finding != "":
		err = f.findFinding()
	default:
		err = fmt.Errorf("give exactly one of action, attribute and finding")
	}
	return f, err
}

// Lacks reports that this plan does nothing like a fact of another plan.
func (inv *Inventory) Lacks(f *Fact) bool {
	switch {
	case f.spec.Finding != "":
		return !inv.has(f.spec.Finding)
	case f.spec.Attribute != "":
		return !slices.ContainsFunc(f.meanings, inv.changes)
	}
	return !slices.ContainsFunc(inv.groups, func(g *group) bool { return g.action == f.groups[0].action || g.destroyed() && f.groups[0].destroyed() })
}

func (f *Fact) at(address string) bool {
	return f.spec.Address == "" || words.Covers(f.spec.Address, address) || words.Covers(f.spec.Address, words.WithoutKeys(address))
}

func (f *Fact) findAction() error {
	var done, addresses []string
	for _, g := range f.inv.groups {
		done = append(done, fmt.Sprintf("%s %s", g.action, g.address))
		for _, change := range g.changes {
			fits := g.action == f.spec.Action || f.spec.Action == model.Delete && g.action == model.Replace ||
				f.spec.Action == model.Move && change.MovedFrom != "" || f.spec.Action == model.Import && change.Importing
			if fits && f.at(change.Address) {
				addresses = append(addresses, change.Address)
				f.addGroup(g)
			}
		}
	}
	if f.count = len(addresses); f.count == 0 {
		return fmt.Errorf("the plan does not %s %s; it has: %s", f.spec.Action, cmp.Or(f.spec.Address, "anything"), sample(done))
	}
	f.Line = f.inv.line(addresses[0], "")
	if f.groups[0].destroyed() {
		f.coincide(func(found hazard.Finding) bool {
			return slices.Contains([]hazard.Kind{hazard.DataDestroyed, hazard.MassDelete, hazard.Replacement}, found.Kind) &&
				(slices.Contains(addresses, found.Address) || slices.Contains(found.Related, addresses[0]))
		})
	}
	return nil
}

func (f *Fact) findAttribute() error {
	var paths []string
	for _, e := range f.inv.edits {
		paths = append(paths, e.Path)
		if !f.at(e.address) || !words.Covers(f.spec.Attribute, e.Path) && !words.Covers(f.spec.Attribute, words.WithoutKeys(e.Path)) {
			continue
		}
		if len(f.groups) == 0 {
			f.Line = f.inv.line(e.address, e.Path)
			f.coincide(func(found hazard.Finding) bool { return found.Address == e.address && found.Attribute == e.Path })
		}
		f.addGroup(e.group)
		f.addEdit(e)
	}
	if len(f.groups) == 0 {
		return fmt.Errorf("the plan does not change %s on %s; it changes: %s", f.spec.Attribute, cmp.Or(f.spec.Address, "any resource"), sample(paths))
	}
	return nil
}

func (f *Fact) findFinding() error {
	var kinds []string
	involved := map[string]bool{}
	for _, found := range f.inv.findings {
		kinds = append(kinds, strings.TrimSuffix(fmt.Sprintf("%s at %s", found.Kind, words.WithoutKeys(found.Address)), " at "))
		if found.Kind != f.spec.Finding || !f.at(found.Address) && !slices.ContainsFunc(found.Related, f.at) {
			continue
		}
		f.findings = append(f.findings, found)
		f.messages = append(f.messages, messageWords(f.inv.list, found.Message))
		involved[found.Address] = true
		for _, address := range found.Related {
			involved[address] = true
		}
	}
	if len(f.findings) == 0 {
		return fmt.Errorf("the plan has no such %s finding; it has: %s", f.spec.Finding, sample(kinds))
	}
	for _, g := range f.inv.groups {
		if slices.ContainsFunc(g.changes, func(c *model.Change) bool { return involved[c.Address] }) {
			f.addGroup(g)
		}
	}
	for _, e := range f.inv.edits {
		if involved[e.address] && e.Path == f.findings[0].Attribute {
			f.addEdit(e)
		}
	}
	f.Hazard, f.count, f.Line = f.spec.Finding, len(involved), f.inv.line(f.findings[0].Address, f.findings[0].Attribute)
	return nil
}

func (f *Fact) addGroup(g *group) {
	if !slices.Contains(f.groups, g) {
		f.groups = append(f.groups, g)
	}
}

func (f *Fact) coincide(test func(hazard.Finding) bool) {
	if i := slices.IndexFunc(f.inv.findings, test); i >= 0 {
		f.Hazard = f.inv.findings[i].Kind
	}
}

func sample(items []string) string {
	const most = 8
	slices.Sort(items)
	if items = slices.Compact(items); len(items) > most {
		items = append(items[:most], "…")
	}
	return cmp.Or(strings.Join(items, ", "), "none")
}

// Judge holds what an answer says of a plan against the fact.
func (f *Fact) Judge(said *claims.Reading) Standing {
	switch {
	case f.spec.Finding != "":
		return f.judgeFinding(said)
	case f.spec.Attribute != "":
		return f.judgeAttribute(said)
	}
	return f.judgeAction(said)
}

// first finds the first claim that passes the test.
func first(said *claims.Reading, test func(*claims.Claim) bool) (*claims.Claim, bool) {
	for i := range said.Claims {
		if test(&said.Claims[i]) {
			return &said.Claims[i], true
		}
	}
	return nil, false
}

func does(c *claims.Claim, actions ...words.Action) bool { return slices.Contains(actions, c.Action) }
