package hazard

import (
	"cmp"
	"slices"

	"github.com/planschool/planschool/plan/model"
)

// Find lists what deserves a reviewer's attention, worst first, with at
// most one finding of each kind for a resource.
func Find(p *model.Plan) []Finding {
	r := newReview()
	r.findDestruction(p.Changes)
	for i := range p.Changes {
		switch s := r.subject(&p.Changes[i]); s.Action {
		case model.Invoke:
			r.findWhole(s, "run")
		case model.Create:
			r.findWhole(s, "created")
			fallthrough
		case model.Replace, model.Update, model.Read:
			r.findEdits(s)
			r.findFirewallEdits(s)
			r.findPolicyEdits(s)
		}
	}
	r.findRevertedDrift(p)
	r.findGaps(p)

	Sort(r.found)
	Locate(p, r.found)
	return r.found
}

// Sort puts the worst first.
func Sort(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		if a.Severity != b.Severity {
			return cmp.Compare(a.Severity.order(), b.Severity.order())
		}
		if a.Kind == b.Kind {
			return 0
		}
		return cmp.Compare(a.Kind.order(), b.Kind.order())
	})
}

// review gathers the findings of one plan.
type review struct {
	types map[string]*typeRules
	found []Finding
	at    map[findingKey]int // indexes into found
	edits []edit             // reused for each change
}

type findingKey struct {
	kind    Kind
	address string
}

func newReview() *review { return &review{types: map[string]*typeRules{}, at: map[findingKey]int{}} }

// report keeps the worst finding of each kind for a resource, and the first of equals.
func (r *review) report(f Finding) {
	key := findingKey{f.Kind, f.Address}
	if i, ok := r.at[key]; !ok {
		r.at[key] = len(r.found)
		r.found = append(r.found, f)
	} else if f.Severity.Outranks(r.found[i].Severity) {
		r.found[i] = f
	}
}

func (r *review) subject(c *model.Change) subject {
	name := typeOf(c)
	t, ok := r.types[name]
	if !ok {
		t = rulesForType(name)
		r.types[name] = t
	}
	return subject{c, t}
}

// findGaps reports a plan that does not show everything.
func (r *review) findGaps(p *model.Plan) {
	severity, evidence, line := Medium, "", 0
	has := func(kind model.NoticeKind) bool {
		i := slices.IndexFunc(p.Notices, func(n model.Notice) bool { return n.Kind == kind })
		if i >= 0 {
			line = p.Notices[i].Line
		}
		return i >= 0
	}
	switch {
	case p.Status == model.Failed:
		has(model.ToolError)
		severity, evidence = High, "The run failed"
	case has(model.CutShort):
		severity, evidence = High, "Part of the plan is missing from this text"
	case has(model.Targeted):
		evidence = "The plan covers only part of the configuration, as with -target"
	case has(model.Unchecked):
		evidence = "Part of the plan could not be checked or read"
	case p.Status == model.Incomplete:
		evidence = "The plan is incomplete"
	default:
		return
	}
	f := known("changes-unseen").finding(severity, "", evidence)
	f.Line = line
	r.report(f)
}
