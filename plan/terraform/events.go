package terraform

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/model"
)

// event is one line of `terraform plan -json`, which names resources and
// actions but gives no attributes.
type event struct {
	Type   string
	Change struct {
		Resource         struct{ Addr string }
		PreviousResource struct{ Addr string } `json:"previous_resource"`
		Action, Reason   string
		Importing        *struct{}
	}
	Changes struct {
		Add, Change, Remove, Import, Forget int
		Operation                           string
	}
	Outputs    map[string]struct{ Action string }
	Diagnostic struct{ Severity, Summary string }
}

// eventRun gathers the events of one command.
type eventRun struct {
	plan             model.Plan
	summary, applied *model.Counts
	applying, failed bool
}

// readEventStream reads the plans that a log holds as machine-readable events.
func readEventStream(lines []model.Line) (plans []*model.Plan) {
	run := &eventRun{}
	finish := func() {
		p := run.finish()
		switch last := len(plans) - 1; {
		case p == nil:
		case last >= 0 && run.applied != nil && plans[last].Applied == nil && (len(p.Changes) == 0 || fingerprint(p) == fingerprint(plans[last])):
			recordApply(plans[last], *run.applied, 0)
		default:
			plans = append(plans, p)
		}
		run = &eventRun{}
	}
	for _, line := range lines {
		text := strings.TrimSpace(line.Text)
		var e event
		if line.Role != model.Prose || !strings.HasPrefix(text, "{") || !strings.Contains(text, `"@level"`) || json.Unmarshal([]byte(text), &e) != nil {
			continue
		}
		if e.Type == "version" {
			finish()
		}
		run.read(&e)
	}
	finish()
	return plans
}

func (r *eventRun) read(e *event) {
	p := &r.plan
	switch e.Type {
	case "planned_change":
		if c := eventChange(p, e); c.Action != model.NoOp {
			p.Changes = append(p.Changes, c)
		}
	case "resource_drift":
		p.Drift = append(p.Drift, eventChange(p, e))
	case "apply_start":
		r.applying = r.applying || r.summary != nil
	case "change_summary":
		n := e.Changes
		counts := &model.Counts{Add: n.Add, Change: n.Change, Destroy: n.Remove, Import: n.Import, Forget: n.Forget}
		if n.Operation == "plan" {
			r.summary = counts
		} else {
			r.applied = counts
		}
	case "outputs":
		for _, name := range slices.Sorted(maps.Keys(e.Outputs)) {
			if action := model.Action(e.Outputs[name].Action); action == model.Create || action == model.Update || action == model.Delete {
				p.Outputs = append(p.Outputs, model.Attribute{Path: string(model.AppendKey(nil, name)), Action: action})
			}
		}
	case "diagnostic":
		kind := model.ToolWarning
		if e.Diagnostic.Severity == "error" {
			kind, r.failed = model.ToolError, r.failed || !r.applying
		} else if strings.HasPrefix(e.Diagnostic.Summary, "Resource targeting") {
			kind = model.Targeted
		}
		p.AddNotice(kind, 0, e.Diagnostic.Summary)
	}
}

// eventWords gives show -json's word where the events have another.
var eventWords = map[string]string{
	"replace": "delete,create", "remove": "forget", "noop": "no-op", "move": "no-op", "import": "no-op",
	"tainted": "replace_because_tainted", "requested": "replace_by_request",
	"cannot_update": "replace_because_cannot_update", "replace_triggered_by": "replace_by_triggers",
}

func eventChange(p *model.Plan, e *event) model.Change {
	c := model.NewChange(e.Change.Resource.Addr)
	c.MovedFrom = e.Change.PreviousResource.Addr
	c.Importing = e.Change.Importing != nil || e.Change.Action == "import"
	c.Reason = cmp.Or(eventWords[e.Change.Reason], e.Change.Reason)
	setAction(p, &c, cmp.Or(eventWords[e.Change.Action], e.Change.Action))
	return c
}

// finish returns nil if the events were not a plan's or an apply's.
func (r *eventRun) finish() *model.Plan {
	p := &r.plan
	summary := cmp.Or(r.summary, r.applied)
	if summary == nil && !r.failed && len(p.Changes)+len(p.Drift) == 0 {
		return nil
	}
	p.Format, p.Counts = JSON, model.CountChanges(p.Changes)
	switch listed := p.Counts; {
	case r.failed:
	case summary == nil:
		p.AddNotice(model.CutShort, 0, "The events stop before the plan's summary, so there may be more changes.")
	case !summary.SameWork(listed) && (r.summary != nil || len(p.Changes) == 0):
		p.Counts = *summary
		p.Counts.Move, p.Counts.Forget = listed.Move, listed.Forget
		p.AddNotice(model.CutShort, 0, fmt.Sprintf("The summary says %s, but the resources listed make %s: some events are missing.", p.Counts, listed))
	}
	if r.applied != nil {
		recordApply(p, *r.applied, 0)
	}
	// The events don't say whether a plan is refresh-only, so drift is never "no changes".
	settleStatus(p, r.failed, len(p.Drift) == 0)
	return p
}
