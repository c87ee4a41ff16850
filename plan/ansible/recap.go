package ansible

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
)

func (r *runReader) readRecapRow(line *model.Line) {
	m := recapRow.FindStringSubmatch(line.Text)
	if m == nil {
		return
	}
	host := m[1]
	failure, hasFailed := r.failures[host]
	_, unreached := r.unreached[host]
	// A number that the log masks is taken from the host's tasks.
	count := func(group, shown int) int {
		n, err := strconv.Atoi(m[group])
		if err != nil {
			r.recapMasked = true
			return shown
		}
		return n
	}
	changed := count(3, r.changesOn[host])
	unreachable, failed := count(4, oneIf(hasFailed && unreached)), count(5, oneIf(hasFailed && !unreached))
	if r.plan.Recap == nil {
		r.plan.Recap = &model.Recap{}
	}
	line.Role, r.recapped[host] = model.SummaryLine, true
	r.plan.Recap.OK += count(2, changed)
	r.plan.Recap.Changed += changed
	r.plan.Recap.Failed += failed
	switch {
	case unreachable+failed > 0 && hasFailed:
		r.stopped, r.plan.Notices = true, append(r.plan.Notices, failure)
	case unreachable+failed > 0:
		r.stopped = true
		r.notice(model.ToolError, fmt.Sprintf("The run stops early on %s.", host))
	case unreached:
		r.plan.AddNotice(model.Unchecked, r.unreached[host], fmt.Sprintf("The run could not reach %s and went on without it, so its changes are not shown.", host))
	}
}

func castsDoubt(n model.Notice) bool { return n.Kind == model.Unchecked || n.Kind == model.ToolError }

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// missing says what a log that was cut short lacks, or nothing if it is whole.
func (r *runReader) missing() string {
	if !r.inRecap {
		return "The log ends before its PLAY RECAP, so later tasks may be missing."
	}
	for host := range r.hosts {
		if !r.recapped[host] {
			return "The PLAY RECAP stops before it has listed every host."
		}
	}
	if recap := r.plan.Recap; recap != nil && recap.Changed > len(r.plan.Changes)+r.tolerated {
		return fmt.Sprintf("The recap counts %d changed, but the log shows only %d.", recap.Changed, len(r.plan.Changes))
	}
	return ""
}

func (r *runReader) finish() *model.Plan {
	p := r.plan
	gaveUp, missing := r.hasGivenUp(), r.missing()
	r.goOn()
	p.Counts.Change = len(p.Changes)
	if p.Recap != nil && (missing == "" || p.Recap.Changed > p.Counts.Change) {
		p.Counts.Change = p.Recap.Changed
	}
	if r.recapMasked {
		r.notice(model.ToolWarning, "The log hides a number in the recap, so that count is of the tasks shown.")
	}
	if missing == "" && p.Recap == nil {
		p.Recap = &model.Recap{} // no host matched
	} else if missing != "" && (!gaveUp || r.inRecap) { // a run that gives up prints no recap
		r.notice(model.CutShort, missing)
	}
	switch {
	case r.stopped || gaveUp:
		p.Status = model.Failed
	case missing != "", len(r.unreached) > 0, p.Counts.Change == 0 && slices.ContainsFunc(p.Notices, castsDoubt):
		p.Status = model.Incomplete
	case p.Counts.Change > 0:
		p.Status = model.HasChanges
	default:
		p.Status = model.NoChanges
	}
	unread.ReportLines(p)
	return p
}
