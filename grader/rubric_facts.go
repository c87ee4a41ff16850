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
	*facts.Wanted
	source   int
	question *question // set where it is judged as a comment is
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
		fact, err := r.inventories[source].Want(spec.Spec)
		if err != nil {
			return nil, &FieldError{at, err.Error(), slices.Contains(hazard.Kinds(), spec.Finding) && spec.Action == "" && spec.Attribute == "" && !spec.Count}
		}
		wanted = append(wanted, sourcedFact{Wanted: fact, source: source})
		if fact.Hazard != nil && len(r.sources) == 1 && !r.isRanking {
			wanted[i].question = r.asks.add(fact.Hazard)
		}
	}
	r.wanted = append(r.wanted, wanted...)
	return func(answer *reading) Check { return r.markFacts(answer, check, wanted) }, nil
}

func (r *rubric) markFacts(answer *reading, check CheckSpec, wanted []sourcedFact) Check {
	first := wanted[0]
	miss := Check{ID: check.ID, Label: check.Label, Hazard: first.Kind, Evidence: r.evidence(first.source, facts.Line{Number: first.Line.Number})}
	pass := func(fact sourcedFact, earned []words.Span) Check {
		return Check{ID: check.ID, Label: check.Label, Passed: true, Hazard: cmp.Or(fact.Kind, first.Kind), Earned: mergeSpans(earned),
			Feedback: cmp.Or(check.Why, "The plan bears you out."), Evidence: r.evidence(fact.source, fact.Line)}
	}
	var passed *Check
	for _, fact := range wanted {
		standing := facts.Standing{}
		if fact.question == nil {
			standing = fact.Judge(&answer.said[fact.source], answer.text)
		} else {
			switch judged := fact.Hazard.Judge(&answer.said[fact.source], answer.text); judged.Grasp {
			case facts.Opposed:
				return misread(miss, judged.Misreading, r.evidence(fact.source, fact.Line))
			case facts.Stated:
				standing.Earned = judged.Words
			case facts.Unclear:
				miss.unclear = cmp.Or(miss.unclear, fact.question.decides(pass(fact, nil), miss, r.evidence(fact.source, fact.Line)))
			case facts.Unspoken, facts.Misplaced:
			}
		}
		if standing.Earned != nil && passed == nil {
			passed = new(pass(fact, standing.Earned))
		}
		miss.Feedback = cmp.Or(miss.Feedback, standing.Hint)
	}
	miss.Feedback = cmp.Or(miss.Feedback, r.whyUnsaid(answer, first), check.Hint,
		fmt.Sprintf("There is more to say of %s. Read each line of its plan that has a symbol.", called(r.sources[first.source])))
	return *cmp.Or(passed, &miss)
}

// whyUnsaid explains a miss that comes of the answer's shape, or returns "".
func (r *rubric) whyUnsaid(answer *reading, fact sourcedFact) string {
	name := called(r.sources[fact.source])
	for other := range answer.said {
		if other != fact.source && fact.Judge(&answer.said[other], answer.text).Earned != nil && r.inventories[other].FalseClaims(&answer.said[other], answer.text) != nil {
			return fmt.Sprintf("You say this of %s, whose plan does not do it. Check which plan you were reading, then read that of %s.", called(r.sources[other]), name)
		}
	}
	if answer.said[fact.source].Heap {
		return fmt.Sprintf("What you wrote of %s reads as a list of keywords. Say in a sentence what its plan does.", name)
	}
	if answer.said[fact.source].Words == 0 && len(r.sources) > 1 {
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
