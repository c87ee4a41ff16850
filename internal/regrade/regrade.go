// Package regrade marks stored answers again, after their exercise has changed.
package regrade

import (
	"context"
	"errors"
	"time"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/internal/verdicts"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/sandbox"
	"github.com/planschool/planschool/store"
)

const (
	// batch is how many answers are read, and written, at a time.
	batch = 100
	// MostListed is how many changed verdicts a report lists. It counts them all.
	MostListed = 200
	// backOff is how long learners get the sandbox to themselves once it is busy.
	backOff = time.Second
)

// Report is what a regrade of one exercise changes.
type Report struct {
	Outdated   int // answers that another version marked
	Overridden int // more of those, which are left as an instructor marked them
	Gains      int // answers that now pass
	Losses     int // answers that no longer pass, whose learners keep the pass
	Changes    []Change
}

// Change is an answer that now passes, or no longer does.
type Change struct {
	store.Attempt
	Learner string
	Now     grader.Verdict
}

// Regrader marks one answer at a time, so it holds at most one place in the sandbox.
type Regrader struct {
	Store  *store.Store
	Runner grader.Runner
	// Listed names, by id, the people whose answers a report may show. Others' are only counted.
	Listed map[int64]string
}

// Preview says what Apply would change.
func (r Regrader) Preview(ctx context.Context, exercise *lessons.Exercise) (Report, error) {
	return r.walk(ctx, exercise, func([]store.Marking) error { return nil })
}

// Apply adds a marking to each outdated answer. If it is cut short, running it again does the rest.
func (r Regrader) Apply(ctx context.Context, exercise *lessons.Exercise) (Report, error) {
	return r.walk(ctx, exercise, func(markings []store.Marking) error {
		_, err := r.Store.AddMarkings(ctx, markings)
		return err
	})
}

func (r Regrader) walk(ctx context.Context, exercise *lessons.Exercise, save func([]store.Marking) error) (report Report, err error) {
	for after := int64(0); ; {
		attempts, err := r.Store.ExerciseAttempts(ctx, exercise.Key, after, batch)
		if err != nil || len(attempts) == 0 {
			return report, err
		}
		var markings []store.Marking
		for _, attempt := range attempts {
			after = attempt.ID
			if attempt.Version == exercise.Version {
				continue
			}
			if attempt.Origin == store.Overridden {
				report.Overridden++
				continue
			}
			verdict, err := r.grade(ctx, exercise.Exercise, attempt.Answer)
			if err != nil {
				return report, err
			}
			marked, err := verdicts.Marking(exercise.Version, verdict)
			if err != nil {
				return report, err
			}
			marked.Of = attempt.ID
			markings = append(markings, marked)
			report.note(attempt, verdict, r.Listed)
		}
		if err := save(markings); err != nil {
			return report, err
		}
	}
}

func (r Regrader) grade(ctx context.Context, exercise *grader.Exercise, answer string) (grader.Verdict, error) {
	for {
		verdict, err := exercise.Grade(ctx, r.Runner, answer)
		if !errors.Is(err, sandbox.ErrBusy) {
			return verdict, err
		}
		select {
		case <-ctx.Done():
			return verdict, ctx.Err()
		case <-time.After(backOff):
		}
	}
}

func (r *Report) note(attempt store.Attempt, now grader.Verdict, listed map[int64]string) {
	r.Outdated++
	switch passed, passes := attempt.Outcome == string(grader.Passed), now.Outcome == grader.Passed; {
	case passed == passes:
		return
	case passes:
		r.Gains++
	default:
		r.Losses++
	}
	if name, ok := listed[attempt.PersonID]; ok && len(r.Changes) < MostListed {
		r.Changes = append(r.Changes, Change{attempt, name, now})
	}
}
