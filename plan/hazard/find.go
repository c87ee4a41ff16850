package hazard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/model"
)

// Find lists what deserves a reviewer's attention, worst first, with at
// most one finding of each kind for a resource.
func Find(p *model.Plan) []Finding {
	r := &review{types: map[string]*typeRules{}, at: map[findingKey]int{}}
	renamed := r.findRenames(p.Changes)
	for i := range p.Changes {
		c := &p.Changes[i]
		switch c.Action {
		case model.Delete:
			r.findLoss(c, renamed[c])
		case model.Replace:
			r.findLoss(c, false)
			r.findReplacement(c)
			fallthrough
		case model.Create, model.Update, model.Read:
			r.findSettings(c)
			r.findOpenPorts(c)
			r.findBroadPolicies(c)
		}
	}
	r.findMassDelete(p.Changes)
	r.findRevertedDrift(p)
	r.findGaps(p)

	slices.SortStableFunc(r.found, func(a, b Finding) int {
		if a.Severity != b.Severity {
			return cmp.Compare(a.Severity.order(), b.Severity.order())
		}
		if a.Kind == b.Kind {
			return 0
		}
		return cmp.Compare(a.Kind.order(), b.Kind.order())
	})
	return r.found
}

// review gathers the findings of one plan.
type review struct {
	types map[string]*typeRules
	found []Finding
	at    map[findingKey]int // indexes into found
}

type findingKey struct {
	kind    Kind
	address string
}

// report keeps the worst finding of each kind for a resource, and the first of equals.
func (r *review) report(f Finding) {
	key := findingKey{f.Kind, f.Address}
	if i, ok := r.at[key]; !ok {
		r.at[key] = len(r.found)
		r.found = append(r.found, f)
	} else if f.Severity.order() < r.found[i].Severity.order() {
		r.found[i] = f
	}
}

func (r *review) rules(c *model.Change) *typeRules {
	t, ok := r.types[c.Type]
	if !ok {
		t = rulesForType(c.Type)
		r.types[c.Type] = t
	}
	return t
}

// named is a resource as a sentence names it: "database aws_db_instance.prod".
func (r *review) named(c *model.Change) string {
	return r.rules(c).Noun + " " + c.Address
}

// findGaps reports a plan that does not show everything.
func (r *review) findGaps(p *model.Plan) {
	has := func(kind model.NoticeKind) bool {
		return slices.ContainsFunc(p.Notices, func(n model.Notice) bool { return n.Kind == kind })
	}
	f := Finding{Kind: IncompletePlan, Severity: Medium}
	switch {
	case p.Status == model.Failed:
		f.Severity, f.Message = High, "The run failed, so it does not show everything that would change."
	case has(model.CutShort):
		f.Severity, f.Message = High, "Part of the plan is missing from this text, so there may be changes that you cannot see."
	case has(model.Targeted):
		f.Message = "The plan covers only part of the configuration, as with -target, so other changes may be waiting."
	case has(model.Unchecked):
		f.Message = "The tool could not check everything, so the plan may miss changes."
	case p.Status == model.Incomplete:
		f.Message = "The plan is incomplete, so it may miss changes."
	default:
		return
	}
	r.report(f)
}

// findRevertedDrift reports changes made outside the tool that the plan undoes.
func (r *review) findRevertedDrift(p *model.Plan) {
	drifts := make(map[string]*model.Change, len(p.Drift))
	for i := range p.Drift {
		drifts[p.Drift[i].Address] = &p.Drift[i]
	}
	for i := range p.Changes {
		c := &p.Changes[i]
		drift := drifts[c.Address]
		if drift == nil {
			continue
		}
		f := Finding{Kind: DriftReverted, Severity: Medium, Address: c.Address}
		if drift.Action == model.Delete && c.Action == model.Create {
			f.Message = fmt.Sprintf("The %s was deleted outside the tool, and this plan creates it again.", r.named(c))
			r.report(f)
		} else if a := overwrittenDrift(drift, c); a != nil {
			f.Attribute = a.Path
			f.Message = fmt.Sprintf("The %s was changed outside the tool, and this plan overwrites that: %s.", r.named(c), describeEdit(a))
			r.report(f)
		}
	}
}

// overwrittenDrift finds an attribute that c takes away from its drifted value.
func overwrittenDrift(drift, c *model.Change) *model.Attribute {
	if c.Action != model.Update && c.Action != model.Replace {
		return nil
	}
	drifted := map[[2]string]bool{}
	for _, a := range drift.Attributes {
		// A refresh turns null into an empty value and back, which nobody did by hand.
		if a.Action != model.NoOp && (!a.Before.IsBlank() || !a.After.IsBlank()) {
			drifted[[2]string{model.WithoutIndexes(a.Path), a.After.Text}] = true
		}
	}
	for i, a := range c.Attributes {
		if a.Action != model.NoOp && a.After.Kind != model.Unknown && drifted[[2]string{model.WithoutIndexes(a.Path), a.Before.Text}] {
			return &c.Attributes[i]
		}
	}
	return nil
}

// describeEdit words an attribute's change, with its values where they fit in a sentence.
func describeEdit(a *model.Attribute) string {
	before, after := quotable(a.Before), quotable(a.After)
	if secrets.NamesCredential(model.WithoutIndexes(a.Path)) {
		before, after = "", ""
	}
	switch {
	case before != "" && after != "":
		return a.Path + " goes from " + before + " to " + after
	case a.After.Kind == model.Unknown:
		return a.Path + " is not known until apply"
	case after != "":
		return a.Path + " is set to " + after
	case a.After.Kind != model.Absent && a.After.Kind != model.Null:
		return a.Path + " changes"
	case before != "":
		return a.Path + " (" + before + ") is removed"
	}
	return a.Path + " is removed"
}

func quotable(v model.Value) string {
	const longest = 80
	if len(v.Text) > longest || strings.Contains(v.Text, "\n") || secrets.HoldsCredential(v.Text) {
		return ""
	}
	return v.Text
}

// attributeAt returns c's attribute at path, or an empty one where the plan does not show it.
func attributeAt(c *model.Change, path string) model.Attribute {
	for i := range c.Attributes {
		if c.Attributes[i].Path == path {
			return c.Attributes[i]
		}
	}
	return model.Attribute{Action: model.NoOp}
}
