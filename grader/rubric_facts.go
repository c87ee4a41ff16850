package grader

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/planschool/planschool/grader/internal/facts"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
)

// sourcedFact is a fact with the index of its plan.
type sourcedFact struct {
	*facts.Fact
	source int
}

func (r *rubric) statesMarker(path string, check CheckSpec) (func(*reading) Check, error) {
	var wanted []sourcedFact
	for i, spec := range check.States {
		at := path
		if len(check.States) > 1 {
			at = fmt.Sprintf("%s[%d]", path, i)
		}
		source, err := r.sourceIndex(at, spec.Dataset)
		if err != nil {
			return nil, err
		}
		fact, err := r.inventories[source].Fact(spec.Spec)
		if err != nil {
			return nil, &FieldError{at, err.Error(), slices.Contains(hazard.Kinds(), spec.Finding) && spec.Action == "" && spec.Attribute == "" && !spec.Count}
		}
		wanted = append(wanted, sourcedFact{fact, source})
	}
	return func(answer *reading) Check { return r.markFacts(answer, check, wanted) }, nil
}

func (r *rubric) markFacts(answer *reading, check CheckSpec, wanted []sourcedFact) Check {
	hint := ""
	for _, fact := range wanted {
		standing := fact.Judge(&answer.said[fact.source])
		if standing.Stated {
			return Check{
				Passed: true, Hazard: cmp.Or(fact.Hazard, wanted[0].Hazard), Earned: mergeSpans(standing.Earned), Feedback: "The plan bears you out.",
				Evidence: r.evidence(fact.source, fact.Line),
			}
		}
		hint = cmp.Or(hint, standing.Hint)
	}
	fact := wanted[0]
	return Check{
		Hazard: fact.Hazard, Evidence: r.evidence(fact.source, facts.Line{Number: fact.Line.Number}),
		Feedback: cmp.Or(hint, r.whyUnsaid(answer, fact), check.Hint,
			fmt.Sprintf("There is more to say of %s. Read each line of its plan that has a symbol.", called(r.sources[fact.source]))),
	}
}

// whyUnsaid explains a miss that comes of the answer's shape, or returns "".
func (r *rubric) whyUnsaid(answer *reading, fact sourcedFact) string {
	name := called(r.sources[fact.source])
	for other := range answer.said {
		if other != fact.source && r.inventories[other].Lacks(fact.Fact) && fact.Judge(&answer.said[other]).Stated {
			return fmt.Sprintf("You say this of %s, whose plan does not do it. Check which plan you were reading, then read that of %s.", called(r.sources[other]), name)
		}
	}
	if answer.said[fact.source].Heap {
		return fmt.Sprintf("What you wrote of %s reads as a list of keywords. Say in a sentence what its plan does.", name)
	}
	if len(answer.said[fact.source].Terms) == 0 && len(r.sources) > 1 {
		return fmt.Sprintf("Nothing in your answer is about %s. Name it, and say what its plan does.", name)
	}
	return ""
}

func (r *rubric) evidence(source int, line facts.Line) *Evidence {
	return &Evidence{Dataset: r.sources[source].ID, Line: line.Number, Text: line.Text}
}

// mergeSpans puts spans in order, and joins those that overlap.
func mergeSpans(spans []words.Span) []Span {
	slices.SortFunc(spans, func(a, b words.Span) int { return cmp.Compare(a.Start, b.Start) })
	var merged []Span
	for _, span := range spans {
		if n := len(merged); n > 0 && span.Start <= merged[n-1].End+1 {
			merged[n-1].End = max(merged[n-1].End, span.End)
		} else {
			merged = append(merged, Span(span))
		}
	}
	return merged
}
