package terraform

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/phrase"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
)

// textRun is what one stretch of a log says. It may be a plan, an apply, a
// comment's repeat of a summary line, or noise. Its line numbers count from the
// top of the log.
type textRun struct {
	plan        *model.Plan
	first, last int

	summary, applied         *model.Counts
	summaryLine, appliedLine int

	fromTool    bool // the tool has started up or refreshed
	opened      bool // it has announced a list of actions
	performs    bool // and said that it will perform them
	unchanged   bool // it said "No changes."
	explained   bool // and went on to say why
	outputs     bool
	refreshOnly bool
	finished    bool // it has said how to apply the plan
	saved       bool // and that it is in a file
	applying    bool
	erred       bool // something printed an error
	failed      bool // the error stopped planning
	unclosed    bool // a block has no end
	partial     bool // it has put off some changes

	expected  bool     // another program announced a plan here
	hasStrays bool     // some of its lines look like a plan's
	absorbed  bool     // its lines went to the run before it
	headless  []string // resources whose header is missing or unknown
}

// over reports whether another resource would have to belong to another plan.
func (r *textRun) over() bool {
	return r.summary != nil || r.unchanged || r.outputs || r.refreshOnly || r.applying || r.failed && r.erred
}

func (r *textRun) hasPlan() bool {
	return r.summary != nil || r.unchanged || r.outputs || r.refreshOnly || r.opened || r.failed || r.partial || len(r.plan.Changes)+len(r.plan.Drift) > 0
}

func (r *textRun) applyFailed() bool { return r.applying && r.erred && r.applied == nil }

// isBare reports whether the run is only a verdict, as a comment puts above or below a plan.
func (r *textRun) isBare() bool {
	return (r.summary != nil || r.unchanged) && !r.opened && !r.explained && !r.outputs && !r.failed && len(r.plan.Changes)+len(r.plan.Drift) == 0
}

func (r *textRun) counts() model.Counts {
	counts := model.CountChanges(r.plan.Changes)
	if r.summary == nil {
		return counts
	}
	return withUnstated(*r.summary, counts)
}

// echoes reports whether r only repeats the verdict of full.
func (r *textRun) echoes(full *textRun) bool {
	if !r.isBare() || !full.hasPlan() || full.isBare() || r.unchanged != full.unchanged {
		return false
	}
	return r.summary == nil || withUnstated(*r.summary, full.counts()).SameWork(full.counts())
}

// shows reports whether r is `terraform show` printing the plan that the run before it saved.
func (r *textRun) shows(last *textRun) bool {
	return last.saved && !last.applying && !r.finished && !r.fromTool && !r.applying && !r.erred && r.plan.Label == "" &&
		r.summary != nil && last.summary != nil && fingerprint(r.plan) == fingerprint(last.plan)
}

// fingerprint is the same for two printings of one plan.
func fingerprint(p *model.Plan) string {
	keys := make([]string, len(p.Changes))
	for i, c := range p.Changes {
		if keys[i] = c.Address + " " + string(c.Action); c.Action == model.Invoke {
			keys[i] = c.Type + "." + c.Name // the text may leave out its key
		}
	}
	slices.Sort(keys)
	return strings.Join(keys, "\n")
}

// absorb takes over what an apply or an echo adds to a plan.
func (r *textRun) absorb(other *textRun) {
	if other.applying {
		r.erred = other.erred
		r.applying, r.applied, r.appliedLine = true, other.applied, other.appliedLine
	}
	if other.first != r.last+1 {
		r.appliedLine = 0
		return
	}
	r.last, other.absorbed = other.last, true
	for _, n := range other.plan.Notices {
		if n.Kind != model.Targeted || !other.hasPlan() || !other.applying {
			r.plan.Notices = append(r.plan.Notices, n)
		}
	}
}

// joinRuns keeps one run for each plan.
func joinRuns(runs []*textRun) []*textRun {
	var kept []*textRun
	unapplied := map[string][]*textRun{}
	for _, r := range runs {
		var last *textRun
		if len(kept) > 0 {
			last = kept[len(kept)-1]
		}
		key := fmt.Sprint(r.plan.Label, r.unchanged, fingerprint(r.plan))
		for len(unapplied[key]) > 0 && unapplied[key][0].applying {
			unapplied[key] = unapplied[key][1:]
		}
		switch {
		case !r.hasPlan() && !r.applying && r.plan.Label != "" && (last == nil || last.plan.Label != r.plan.Label):
		case !r.hasPlan() && last != nil && (r.applied == nil || last.applied == nil):
			last.absorb(r)
		case !r.hasPlan() && r.applied == nil && !r.applyFailed():
		case last != nil && r.plan.Label == "" && r.echoes(last):
			last.absorb(r)
		case last != nil && r.shows(last):
			last.saved = false
		case last != nil && last.echoes(r):
			r.first, r.plan.Label = last.first, cmp.Or(r.plan.Label, last.plan.Label)
			r.plan.Notices = append(last.plan.Notices, r.plan.Notices...)
			if r.summary == nil {
				r.summary, r.summaryLine = last.summary, last.summaryLine
			}
			*last = *r
		case r.applying && r.hasPlan() && len(unapplied[key]) > 0:
			unapplied[key][0].absorb(r)
		default:
			kept = append(kept, r)
			if !r.failed {
				unapplied[key] = append(unapplied[key], r)
			}
		}
	}
	return kept
}

// finish gives the run's plan its counts, status and own lines.
func (r *textRun) finish(lines []model.Line) *model.Plan {
	p := r.plan
	p.Counts = r.counts()
	listed := model.CountChanges(p.Changes)
	switch {
	case r.failed:
	case !r.hasPlan() && r.applied == nil:
		r.failed = true // all that the log holds is an apply's error
	case !r.hasPlan():
		p.Counts = unmasked(*r.applied, listed)
		p.AddNotice(model.CutShort, r.appliedLine, "This is an apply's log without its plan, so the counts are the apply's and no resource is listed.")
	case r.summary != nil && !accountsFor(listed, *r.summary):
		p.AddNotice(model.CutShort, r.summaryLine, fmt.Sprintf("The summary line says %s, but the resources shown make %s: part of the text is missing.", p.Counts, listed))
	case r.summary != nil && isMasked(*r.summary) && !r.opened && len(p.Changes) == 0:
		p.AddNotice(model.CutShort, r.summaryLine, "The log hides a number in the summary line, and lists no resource to count.")
	case r.summary != nil && isMasked(*r.summary):
		p.AddNotice(model.ToolWarning, r.summaryLine, "The log hides a number in the summary line, so that count is of the resources shown.")
	case r.summary != nil || r.unchanged || r.refreshOnly || r.partial && !r.opened:
	case r.unclosed || len(p.Changes) == 0 && len(p.Outputs) == 0 || r.opened && !r.outputs && !r.finished:
		p.AddNotice(model.CutShort, r.last, "The text stops before the plan's summary line, so there may be more changes.")
	case len(p.Changes) > 0 && !r.opened:
		p.AddNotice(model.Fragment, 0, "This is part of a plan, without its summary line. The counts are those of the resources shown.")
	}
	if r.applied != nil {
		recordApply(p, unmasked(*r.applied, p.Counts), r.appliedLine)
	} else if r.applyFailed() && !r.failed {
		recordFailedApply(p)
	}
	settleStatus(p, r.failed, r.unchanged)
	if len(r.headless) > 0 {
		p.AddNotice(model.Unchecked, 0, "The header of "+phrase.List(r.headless)+" is missing or is worded in an unknown way, so the address and the action are taken from the block alone.")
	}
	p.Lines = r.ownLines(lines)
	shiftLines(p, r.first-1)
	unread.ReportLines(p)
	return p
}

func (r *textRun) ownLines(lines []model.Line) []model.Line {
	return slices.Clip(lines[r.first-1 : r.last])
}

// shiftLines makes line numbers count from the plan's own first line.
func shiftLines(p *model.Plan, by int) {
	shift := func(attributes []model.Attribute) {
		for i := range attributes {
			attributes[i].Line -= by
		}
	}
	for _, changes := range [][]model.Change{p.Changes, p.Drift} {
		for i := range changes {
			changes[i].FirstLine -= by
			changes[i].LastLine -= by
			shift(changes[i].Attributes)
		}
	}
	shift(p.Outputs)
	for i := range p.Notices {
		p.Notices[i].Line = max(p.Notices[i].Line-by, 0)
	}
}

// settleStatus sets the status. A plan has no changes only if the tool said so.
func settleStatus(p *model.Plan, failed, unchanged bool) {
	partial := slices.ContainsFunc(p.Notices, func(n model.Notice) bool {
		return n.Kind == model.Targeted || n.Kind == model.CutShort || n.Kind == model.Unchecked
	})
	switch {
	case failed:
		p.Status = model.Failed
	case partial:
		p.Status = model.Incomplete
	case unchanged && len(p.Changes) == 0 && len(p.Outputs) == 0:
		p.Status = model.NoChanges
	default:
		p.Status = model.HasChanges
	}
}

// recordApply keeps an apply's counts, and notes where they stray from the plan's.
func recordApply(p *model.Plan, applied model.Counts, line int) {
	p.Applied = &applied
	if !applied.SameWork(p.Counts) {
		p.AddNotice(model.ApplyDiffers, line, fmt.Sprintf("The plan says %s, but the apply added %d, changed %d and destroyed %d.",
			p.Counts, applied.Add, applied.Change, applied.Destroy))
	}
}

func recordFailedApply(p *model.Plan) {
	p.AddNotice(model.ApplyDiffers, 0, "The apply stopped with an error, so it may have made only some of these changes.")
}
