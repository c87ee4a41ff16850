package school

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/sandbox"
)

var errBroken = errors.New("broken")

// busySandbox turns away its first jobs, and then fails in a way that no wait cures.
type busySandbox struct{ refusals int }

func (b *busySandbox) Run(context.Context, sandbox.Job) (sandbox.Result, error) {
	if b.refusals--; b.refusals >= 0 {
		return sandbox.Result{}, sandbox.ErrBusy
	}
	return sandbox.Result{}, errBroken
}

func TestRegradeWaitsOnlyForABusySandbox(t *testing.T) {
	course, err := lessons.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	var cell *grader.Exercise
	for _, lesson := range course.Lessons {
		for _, exercise := range lesson.Exercises {
			if exercise.Kind == "cell" {
				cell = exercise.Exercise
			}
		}
	}
	const patience = 10*backOff + backOff/2
	for _, c := range []struct {
		refusals int
		waits    time.Duration
		err      error
	}{
		{0, 0, errBroken},
		{3, 3 * backOff, errBroken},
		{1000, patience, context.DeadlineExceeded},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			start := time.Now()
			_, err := gradePatiently(ctx, &busySandbox{c.refusals}, cell, cell.Form.Starter)
			if waited := time.Since(start); waited != c.waits || !errors.Is(err, c.err) {
				t.Errorf("%d refusals: %v after %v, want %v after %v", c.refusals, err, waited, c.err, c.waits)
			}
		})
	}
}
