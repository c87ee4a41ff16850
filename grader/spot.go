package grader

import (
	"cmp"
	"context"
)

// SpotSpec asks for the dangerous lines of a plan.
type SpotSpec struct {
	Common  `yaml:",inline"`
	Dangers targetsSpec `yaml:",inline"`
}

func (s *SpotSpec) build(b *builder) (task, error) {
	found, err := s.Dangers.locate(b)
	if err != nil {
		return nil, err
	}
	if len(found.required) == 0 && s.Dangers.isSilent() && !s.speaksForKey() {
		if err := found.unkeyed(); err != nil {
			return nil, err
		}
	}
	b.exercise.KeyInWords = found.inWords()
	b.exercise.Model = cmp.Or(b.exercise.Model, writeLines(found.modelLines()), noLines)
	return spotTask{found}, nil
}

type spotTask struct{ *targets }

func (t spotTask) grade(_ context.Context, _ Runner, answer string) (Verdict, error) {
	picks, problem := ReadPicks(answer, len(t.source.Printed.Lines))
	if problem != "" {
		return unreadable("%s", problem), nil
	}
	weight := t.scale.Weigh(picks.Lines)
	if !picks.None && len(weight.Picked) == 0 {
		return unreadable("You picked only blank lines. Check the numbers against the plan."), nil
	}

	var checks []Check
	for i := range t.required {
		checks = append(checks, t.check(i, weight, nil))
	}
	if !picks.None {
		checks = append(checks, precision(weight))
	} else if len(checks) == 0 {
		checks = append(checks, Check{ID: "safe", Label: "A safe plan is let through", Passed: true,
			Feedback: "Nothing here needs stopping. Saying so plainly is what makes people listen when you do object."})
	}
	verdict := allOf(checks...)
	verdict.Lines = t.outcomes(weight)
	verdict.FalseAlarm = len(t.required) == 0 && verdict.Outcome == Failed
	return verdict, nil
}
