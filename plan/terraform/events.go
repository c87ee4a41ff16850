package terraform

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/halt"
	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/internal/unread"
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
	Invocation struct {
		Action  struct{ Addr string } `json:"action_addr"`
		Trigger eventTrigger          `json:"lifecycle_trigger"`
	}
	Hook struct {
		Action    json.RawMessage // a word for a resource, and an address for one of Terraform's actions
		Lifecycle struct {
			Resource struct{ Addr string }
			Event    string `json:"trigger_event"`
		}
	}
	Changes struct {
		Add, Change, Remove, Import, Forget int
		Invoke                              int `json:"action_invocation"`
		Operation                           string
	}
	Outputs    map[string]struct{ Action string }
	Diagnostic struct{ Severity, Summary string }
}

type eventTrigger struct {
	Resource struct{ Addr string } `json:"triggering_resource"`
	Event    string                `json:"triggering_event"`
}

// eventRun gathers the events of one command.
type eventRun struct {
	plan                        model.Plan
	summary, applied            *model.Counts
	started, applying, deferred bool
	erred, failed               bool // failed if the error stopped planning
	unread                      unread.Parts
}

// isEvent reports whether a line is, or was before it was damaged, an event.
func isEvent(text string) bool {
	text = strings.TrimSpace(text)
	return lex.HasAnyPrefix(text, `{"@l`, `"@level":"`, `@level":"`, `level":"`) || lex.HasAnyPrefix(text, "{", unread.Mask) && lex.ContainsAny(text, `"@level"`, `"@message"`)
}

// readEventStream reads the plans that a log holds as machine-readable events.
func readEventStream(lines []model.Line, stop halt.Signal) (plans []*model.Plan) {
	run := &eventRun{}
	finish := func() {
		p := run.finish()
		switch last := len(plans) - 1; {
		case p == nil:
		case last >= 0 && run.applies(plans[last]):
			run.joinTo(plans[last])
		default:
			plans = append(plans, p)
		}
		run = &eventRun{}
	}
	for _, line := range lines {
		if line.Role != model.Prose || stop.Given() || !isEvent(line.Text) {
			continue
		}
		var e event
		text := strings.TrimSpace(line.Text)
		if err := json.NewDecoder(strings.NewReader(text)).Decode(&e); err != nil || !readEvents[e.Type] {
			run.readOther(text, readEvents[e.Type])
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

// readOther looks at an event that is damaged, or of a type that is not read.
func (r *eventRun) readOther(text string, ofKnownType bool) {
	if e := jsondoc.NewStore(nil).Decode([]byte(text)); e.Kind() != jsondoc.Object || ofKnownType {
		r.unread.Add("a damaged event")
	} else if eventHides(e) {
		r.unread.Add(fmt.Sprintf("an event of the type %.60q", fmt.Sprint(e.Get("type").Any())))
	}
}

func (r *eventRun) read(e *event) {
	p := &r.plan
	r.started = true
	switch e.Type {
	case "planned_change":
		if c := r.change(e); c.Action != model.NoOp {
			p.Changes = append(p.Changes, c)
		}
	case "resource_drift":
		p.Drift = append(p.Drift, r.change(e))
	case "deferred_change":
		if !r.deferred {
			p.AddNotice(model.Unchecked, 0, "The tool put off some of its changes until a later plan.")
		}
		r.deferred = true
	case "planned_action_invocation":
		r.invoke(e.Invocation.Action.Addr, e.Invocation.Trigger)
	case "action_start":
		var action struct{ Addr string }
		if r.applying = true; r.summary == nil { // the apply of a saved plan does not list its actions first
			_ = json.Unmarshal(e.Hook.Action, &action) // invoke reports a missing address
			r.invoke(action.Addr, eventTrigger(e.Hook.Lifecycle))
		}
	case "apply_start":
		// Planning reads data sources with the same event.
		r.applying = r.applying || r.summary != nil || slices.Contains([]string{"create", "update", "delete", "replace"}, strings.Trim(string(e.Hook.Action), `"`))
	case "change_summary":
		n := e.Changes
		counts := &model.Counts{Add: n.Add, Change: n.Change, Destroy: n.Remove, Import: n.Import, Forget: n.Forget, Invoke: n.Invoke}
		if n.Operation == "plan" {
			r.summary = counts
		} else {
			r.applied = counts
		}
	case "outputs":
		for _, name := range slices.Sorted(maps.Keys(e.Outputs)) {
			switch action := model.Action(e.Outputs[name].Action); action {
			case model.Create, model.Update, model.Delete:
				p.Outputs = append(p.Outputs, model.Attribute{Path: string(model.AppendKey(nil, name)), Action: action})
			case "", "noop":
			default:
				r.unread.Add("the output " + name)
			}
		}
	case "diagnostic":
		kind := model.ToolWarning
		if e.Diagnostic.Severity == "error" {
			kind, r.erred, r.failed = model.ToolError, true, r.failed || !r.applying
		} else if strings.HasPrefix(e.Diagnostic.Summary, "Resource targeting") {
			kind = model.Targeted
		}
		p.AddNotice(kind, 0, e.Diagnostic.Summary)
	}
}

func (r *eventRun) invoke(address string, cause eventTrigger) {
	if address == "" {
		r.unread.Add("an action without an address")
		return
	}
	r.plan.Changes = append(r.plan.Changes, triggerOn(cause.Resource.Addr, cause.Event).invoke(address))
}

// eventWords gives show -json's word where the events have another.
var eventWords = map[string]string{
	"replace": "delete,create", "remove": "forget", "noop": "no-op", "move": "no-op", "import": "no-op",
	"tainted": "replace_because_tainted", "requested": "replace_by_request",
	"cannot_update": "replace_because_cannot_update", "replace_triggered_by": "replace_by_triggers",
}

func (r *eventRun) change(e *event) model.Change {
	c := model.NewChange(e.Change.Resource.Addr)
	c.MovedFrom = e.Change.PreviousResource.Addr
	c.Importing = e.Change.Importing != nil || e.Change.Action == "import"
	c.Reason = cmp.Or(eventWords[e.Change.Reason], e.Change.Reason)
	setAction(&c, cmp.Or(eventWords[e.Change.Action], e.Change.Action), &r.unread)
	return c
}

func (r *eventRun) applyFailed() bool { return r.applying && r.erred && r.applied == nil }

// applies reports whether the run is the apply of an earlier plan.
func (r *eventRun) applies(earlier *model.Plan) bool {
	return (r.applied != nil || r.applyFailed()) && earlier.Applied == nil && !r.failed &&
		(len(r.plan.Changes) == 0 || fingerprint(&r.plan) == fingerprint(earlier))
}

func (r *eventRun) joinTo(earlier *model.Plan) {
	if r.applied != nil {
		recordApply(earlier, *r.applied, 0)
	}
	for _, n := range r.plan.Notices {
		if r.applyFailed() && (n.Kind == model.ToolError || n.Kind == model.ApplyDiffers) {
			earlier.Notices = append(earlier.Notices, n)
		}
	}
	r.unread.Report(earlier)
}

// keepOldObjects finds the replacements that forget the old object. The events
// call them "replace" like any other, and only the summary shows that nothing is destroyed.
func (r *eventRun) keepOldObjects(summary *model.Counts) {
	listed := model.CountChanges(r.plan.Changes)
	kept, replaced := listed.Destroy-summary.Destroy, 0
	for _, c := range r.plan.Changes {
		if c.Action == model.Replace {
			replaced++
		}
	}
	if kept <= 0 || kept > replaced || summary.Add != listed.Add && summary.Add != listed.Add-kept {
		return
	}
	summary.Add = listed.Add // Terraform leaves out the new object too
	if kept < replaced {
		r.unread.Add(fmt.Sprintf("which %d of the %d replacements keep the old object", kept, replaced))
		summary.Destroy = listed.Destroy
		return
	}
	var changes []model.Change
	for _, c := range r.plan.Changes {
		forgets := c.Action == model.Replace
		if forgets {
			c.Action = model.Create
		}
		changes = appendChange(changes, c, forgets)
	}
	r.plan.Changes = changes
}

// finish returns nil if the events were not a plan's or an apply's.
func (r *eventRun) finish() *model.Plan {
	p := &r.plan
	summary := cmp.Or(r.summary, r.applied)
	if summary == nil && !r.erred && !r.deferred && len(p.Changes)+len(p.Drift) == 0 && (!r.started || !r.unread.Any()) {
		return nil
	}
	if r.summary != nil && !r.failed {
		r.keepOldObjects(r.summary)
	}
	p.Format, p.Counts = JSON, model.CountChanges(p.Changes)
	switch listed := p.Counts; {
	case r.failed, summary == nil && r.applyFailed():
	case summary == nil:
		p.AddNotice(model.CutShort, 0, "The events stop before the plan's summary, so there may be more changes.")
	case !accountsFor(listed, *summary) && (r.summary != nil || len(p.Changes) == 0):
		p.Counts = withUnstated(*summary, listed)
		p.AddNotice(model.CutShort, 0, fmt.Sprintf("The summary says %s, but the resources listed make %s: some events are missing.", p.Counts, listed))
	}
	if r.applied != nil {
		recordApply(p, *r.applied, 0)
	} else if r.applyFailed() && !r.failed {
		recordFailedApply(p)
	}
	// The events don't say whether a plan is refresh-only, so drift is never "no changes".
	settleStatus(p, r.failed || r.erred && summary == nil && len(p.Changes) == 0, len(p.Drift) == 0)
	r.unread.Report(p)
	return p
}
