package draft

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/planschool/planschool/plan/model"
)

// countQuestion asks for the count that matters most, or is nil if the plan's counts mean nothing.
func countQuestion(s *subject) document {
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
	return doc("kind", "number", "title", "Count what "+called(s.Dataset)+" does", "prompt", fmt.Sprintf(question, escape(called(s.Dataset))),
		"dataset", s.name, "expect", doc("count", count), "hints", hints,
		"samples", doc("pass", []string{strconv.Itoa(key)}, "fail", []string{strconv.Itoa(key + 1)}))
}

// judgeable reports whether findings settle what a reviewer should do. They do not vouch for a plan that never finished.
func (s *subject) judgeable() bool {
	return len(s.Printed.Lines) <= mostShownLines && (s.risk > safe || s.Plan.Status == model.HasChanges || s.Plan.Status == model.NoChanges)
}

var readingHints = []string{
	"What is the worst that happens on apply, and could another apply undo it?",
	"Read any warning, then whatever is destroyed or replaced, then both values on each line that changes.",
}

func spotTheLine(s *subject) document {
	if !s.judgeable() {
		return nil
	}
	wrong := "none"
	if s.risk == safe {
		wrong = strconv.Itoa(1 + slices.IndexFunc(s.Printed.Lines, func(line model.Line) bool { return line.Role != model.Prose }))
	}
	return doc("kind", "spot", "title", "Find the danger in "+called(s.Dataset)+", if any",
		"prompt", "Pick each line that should stop a reviewer. If there is none, say so.",
		"dataset", s.name, "hints", readingHints, "samples", doc("fail", []string{wrong}))
}

func review(s *subject) document {
	if !s.judgeable() {
		return nil
	}
	const vague = "Request changes\nComment: This looks risky to me."
	samples := doc("pass", []string{"Approve"}, "fail", []string{vague})
	if s.risk > safe {
		samples = doc("fail", []string{"Approve", vague})
	}
	return doc("kind", "review", "title", "Review "+called(s.Dataset),
		"prompt", "Approve this change, or flag the lines that worry you and tell its author what would go wrong.",
		"dataset", s.name, "hints", readingHints, "samples", samples)
}

// explanation asks for a plan's worst hazard in the learner's own words, or is nil if it has none.
func explanation(s *subject) document {
	if s.risk == safe {
		return nil
	}
	hazard := doc("id", "hazard", "label", "What it puts at risk", "criterion", "You say what the worst danger is.",
		"why", s.worst[0].Kind.Advice(), "states", s.hazards())
	return doc("kind", "explain", "title", "Explain the danger in "+called(s.Dataset),
		"prompt", "In a sentence or two, tell its author the worst thing that happens when this plan is applied.",
		"dataset", s.name, "checks", []any{hazard}, "hints", readingHints, "model", s.worst[0].Message,
		"samples", doc("fail", []string{"This looks risky to me."}))
}
