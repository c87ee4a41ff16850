package grader

import (
	"context"
	"errors"
	"fmt"

	"github.com/planschool/planschool/datasets"
)

// wait sets an exercise aside if all that is wrong with it is an open question. Otherwise it returns the mistake.
func (e *Exercise) wait(mistakes error) error {
	all := []error{mistakes}
	if joined, ok := mistakes.(interface{ Unwrap() []error }); ok {
		all = joined.Unwrap()
	}
	for _, each := range all {
		if field, ok := errors.AsType[*FieldError](each); !ok || !field.open {
			return each
		}
	}
	e.Waiting, _ = errors.AsType[*FieldError](mistakes)
	e.Form, e.task = Form{Ungraded: true}, waitingTask{}
	return nil
}

// WaitingNote is what a learner is told of an exercise that has no key.
const WaitingNote = "This exercise is waiting for its author to settle its answer. Until then it does not count."

type waitingTask struct{}

func (waitingTask) grade(context.Context, Runner, string) (Verdict, error) {
	return unreadable(WaitingNote), nil
}

// speaksForKey reports a file whose author has written about the answer, and so vouches for it.
func (c *Common) speaksForKey() bool { return c.Debrief != "" || c.Model != "" }

// undecided says what an author must settle before a plan can be keyed as safe.
func undecided(path string, d *datasets.Dataset) error {
	more := ""
	if n := len(d.Doubts()) - 1; n > 0 {
		more = fmt.Sprintf(" (and %d more)", n)
	}
	return openErrorf(path, "nobody has said that the plan for %s is safe, and the rules cannot judge this: %s%s. "+
		"In its dataset.yaml, write `decision: approve` or describe the hazard", called(d), d.Doubts()[0].What, more)
}
