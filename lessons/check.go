package lessons

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/planschool/planschool/grader"
)

// Check proves a lesson's exercises: the model answer passes, starter code
// fails, each sample gets its verdict, and there are hints. A secret in one
// of its own datasets is a mistake too. It returns how many
// answers it marked, and the mistakes by file and line.
func (l *Lesson) Check(ctx context.Context, runner grader.Runner) (marked int, err error) {
	var mistakes []error
	for _, dataset := range l.Datasets {
		mistakes = append(mistakes, dataset.Leaks...)
	}
	for _, exercise := range l.Exercises {
		mistakes = append(mistakes, exercise.missingParts()...)
		for _, trial := range exercise.trials() {
			verdict, err := exercise.Grade(ctx, runner, trial.answer)
			if err != nil {
				return marked, fmt.Errorf("marking %s: %w", exercise.ID, err)
			}
			marked++
			if verdict.Outcome != trial.want {
				mistakes = append(mistakes, exercise.file.errorf(trial.key, "%s should be marked %s, but is marked %s%s",
					trial.key, trial.want, verdict.Outcome, reasons(verdict)))
			}
		}
	}
	return marked, errors.Join(mistakes...)
}

// trial is an answer whose outcome the author has stated, under key.
type trial struct {
	key, answer string
	want        grader.Outcome
}

func (e *Exercise) trials() []trial {
	var trials []trial
	if e.Model != "" {
		trials = append(trials, trial{"model", e.Model, grader.Passed})
	}
	if e.Form.Starter != "" && !e.Form.Ungraded {
		trials = append(trials, trial{"starter", e.Form.Starter, grader.Failed})
	}
	add := func(list string, answers []string, want grader.Outcome) {
		for i, answer := range answers {
			trials = append(trials, trial{fmt.Sprintf("samples.%s[%d]", list, i), answer, want})
		}
	}
	add("pass", e.Samples.Pass, grader.Passed)
	add("fail", e.Samples.Fail, grader.Failed)
	add("unreadable", e.Samples.Unreadable, grader.Unreadable)
	return trials
}

func (e *Exercise) missingParts() []error {
	if e.Form.Ungraded {
		return nil
	}
	var mistakes []error
	if e.Model == "" {
		mistakes = append(mistakes, e.file.errorf("model", "give an answer that passes under model; this kind cannot derive one"))
	}
	if len(e.Hints) == 0 {
		mistakes = append(mistakes, e.file.errorf("hints", "give the exercise at least one hint"))
	}
	if len(e.Samples.Fail) == 0 {
		mistakes = append(mistakes, e.file.errorf("samples", "give at least one wrong answer under samples.fail"))
	}
	return mistakes
}

func reasons(verdict grader.Verdict) string {
	var text strings.Builder
	if verdict.Message != "" {
		fmt.Fprintf(&text, "\n    %s", verdict.Message)
	}
	if failure := verdict.Failure; failure != nil {
		fmt.Fprintf(&text, "\n    line %d: %s", failure.Line, failure.Message)
	}
	for _, check := range verdict.Checks {
		if !check.Passed {
			fmt.Fprintf(&text, "\n    %s: %s", check.ID, check.Feedback)
		}
	}
	return text.String()
}
