package draft

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/plan/model"
)

// countQuestion asks for the count that matters most, or is nil if the plan's counts mean nothing.
func countQuestion(s *subject) grader.Spec {
	p := s.Plan
	question := "How many resources does the plan for %s "
	hints := []string{"Which symbol or word marks such a resource?", "The plan's summary line has the counts."}
	var count string
	var key int
	switch {
	case p.Recap != nil:
		count, key, question = "changed", p.Recap.Changed, "In the run for %s, how many task results are `changed`, over all the hosts?"
		hints = []string{"The run ends with a table that has one row for each host.", "Add up the `changed=` column under `PLAY RECAP`."}
	case p.Tool().RunsTasks || p.Status == model.Failed || p.Status == model.Incomplete:
		return nil
	case p.Counts.Destroy > 0:
		count, key, question = "destroy", p.Counts.Destroy, question+"destroy, counting any that it replaces?"
	case p.Counts.Add > p.Counts.Change:
		count, key, question = "add", p.Counts.Add, question+"add?"
	default:
		count, key, question = "change", p.Counts.Change, question+"change in place?"
	}
	exercise := &grader.NumberSpec{Common: grader.Common{
		Kind: "number", Title: "Count what " + called(s.Dataset) + " does", Prompt: fmt.Sprintf(question, escape(called(s.Dataset))),
		Dataset: s.name, Hints: hints, Samples: grader.Samples{Pass: []string{strconv.Itoa(key)}, Fail: []string{strconv.Itoa(key + 1)}},
	}}
	exercise.Expect.Count = count
	return exercise
}

// judgeable reports whether findings settle what a reviewer should do. They do not vouch for a plan that never finished.
func (s *subject) judgeable() bool {
	return len(s.Printed.Lines) <= mostShownLines && (s.risk > safe || s.Plan.Status == model.HasChanges || s.Plan.Status == model.NoChanges)
}

var readingHints = []string{
	"What is the worst that happens on apply, and could another apply undo it?",
	"Read any warning, then whatever is destroyed or replaced, then both values on each line that changes.",
}

func spotTheLine(s *subject) grader.Spec {
	if !s.judgeable() {
		return nil
	}
	wrong := "none"
	if s.risk == safe {
		wrong = strconv.Itoa(1 + slices.IndexFunc(s.Printed.Lines, func(line model.Line) bool { return line.Role != model.Prose }))
	}
	return &grader.SpotSpec{Common: grader.Common{
		Kind: "spot", Title: "Find the danger in " + called(s.Dataset) + ", if any",
		Prompt:  "Pick each line that should stop a reviewer. If there is none, say so.",
		Dataset: s.name, Hints: readingHints, Samples: grader.Samples{Fail: []string{wrong}},
	}}
}

func review(s *subject) grader.Spec {
	if !s.judgeable() {
		return nil
	}
	const vague = "Request changes\nComment: This looks risky to me."
	samples := grader.Samples{Pass: []string{"Approve"}, Fail: []string{vague}}
	if s.risk > safe {
		samples = grader.Samples{Fail: []string{"Approve", vague}}
	}
	return &grader.ReviewSpec{Common: grader.Common{
		Kind: "review", Title: "Review " + called(s.Dataset),
		Prompt:  "Approve this change, or flag the lines that worry you and tell its author what would go wrong.",
		Dataset: s.name, Hints: readingHints, Samples: samples,
	}}
}

// explanation asks for a plan's worst hazard in the learner's own words, or is nil if it has none.
func explanation(s *subject) grader.Spec {
	if s.risk == safe {
		return nil
	}
	hazard := grader.CheckSpec{ID: "hazard", Label: "What it puts at risk", Criterion: "You say what the worst danger is.",
		Why: s.worst[0].Kind.Advice(), States: s.hazards()}
	return &grader.ExplainSpec{Checks: []grader.CheckSpec{hazard}, Common: grader.Common{
		Kind: "explain", Title: "Explain the danger in " + called(s.Dataset),
		Prompt:  "In a sentence or two, tell its author the worst thing that happens when this plan is applied.",
		Dataset: s.name, Hints: readingHints, Model: s.worst[0].Message, Samples: grader.Samples{Fail: []string{"This looks risky to me."}},
	}}
}
