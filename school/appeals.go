package school

import (
	"context"
	"fmt"
	"slices"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/store"
)

// Appeal is a request for a second look, as the actor may see it.
type Appeal struct {
	store.Appeal
	Answer Answer
	// Lesson and Exercise are nil if they are no longer open to the actor.
	Lesson   *lessons.Lesson
	Exercise *lessons.Exercise
	Closed   string // why no reply will come to its learner, if none will
}

func (s *School) appeal(ctx context.Context, a Actor, stored store.Appeal) (appeal Appeal, err error) {
	appeal.Appeal = stored
	appeal.Lesson, appeal.Exercise = a.Course.Answered(stored.Attempt.Exercise)
	appeal.Answer, err = s.withHistory(ctx, stored.Attempt)
	return appeal, err
}

// RequestAppeal requests a second look at one of the actor's own answers. Unless that is
// not found, the appeal names it and its exercise, even with a refusal.
func (s *School) RequestAppeal(ctx context.Context, a Actor, attemptID int64, typed string) (appeal Appeal, err error) {
	attempt, err := s.store.Attempt(ctx, a.Person.ID, attemptID)
	if err != nil {
		return appeal, err
	}
	appeal.Attempt = attempt
	if appeal.Lesson, appeal.Exercise = a.Course.Answered(attempt.Exercise); appeal.Exercise == nil {
		return appeal, ErrNotFound
	}
	latest, err := s.store.LatestAttempts(ctx, a.Person.ID, attempt.Exercise)
	if err != nil {
		return appeal, unsavedAppeal("message", err)
	}
	message, err := readText("message", typed, MaxAppeal, "Say what you think the grader missed.")
	switch state := latest[attempt.Exercise].Appeal; {
	case state.AttemptID == attempt.ID:
		return appeal, nil // a double click
	case err != nil:
		return appeal, err
	case !state.InClass:
		return appeal, invalid("message", "A second look comes from your instructor, so you need to be in a class.")
	case !state.Allows(attempt.ID):
		return appeal, invalid("message", "You are waiting for a second look at this exercise already. Send this once that one has its reply.")
	case attempt.Outcome != string(grader.Failed) || appeal.Exercise.Form.Ungraded:
		return appeal, invalid("message", "This answer is not marked as wrong, so there is nothing to look at again.")
	}
	if err := s.mayStore(a); err != nil {
		return appeal, err
	}
	if err := s.countStored(ctx, a, len(message), 0); err != nil {
		return appeal, unsavedAppeal("message", err)
	}
	if _, err := s.store.CreateAppeal(ctx, a.Person.ID, attempt.ID, message); err != nil {
		return appeal, unsavedAppeal("message", err)
	}
	return appeal, nil
}

func unsavedAppeal(field string, fault error) error {
	return &Refusal{Reason: Unavailable, Field: field, Fault: fmt.Errorf("saving an appeal: %w", fault),
		Message: "This could not be saved just now. It is still here; send it again in a moment."}
}

// Appeals lists the actor's own appeals, newest first.
func (s *School) Appeals(ctx context.Context, a Actor) (all []Appeal, err error) {
	own, err := s.store.Appeals(ctx, a.Person.ID)
	if err != nil {
		return nil, err
	}
	joined, err := s.JoinedClasses(ctx, a)
	if err != nil {
		return nil, err
	}
	for _, stored := range slices.Backward(own) {
		appeal, err := s.appeal(ctx, a, stored)
		switch {
		case err != nil:
			return nil, err
		case !appeal.ResolvedAt.IsZero():
		case len(joined) == 0:
			appeal.Closed = "You are no longer in a class, so no instructor will reply."
		case appeal.Exercise == nil:
			appeal.Closed = "The exercise has been withdrawn, or was for a class that you have left, so no instructor will reply."
		}
		all = append(all, appeal)
	}
	return all, nil
}

// OpenAppeals lists the oldest open appeals that are the actor's to hear, on exercises that are still there. It leaves out their answers.
func (s *School) OpenAppeals(ctx context.Context, a Actor, limit int) (waiting []Appeal, err error) {
	const batchSize = 100
	for after := int64(0); ; {
		batch, err := s.store.OpenAppeals(ctx, a.Person.ID, after, batchSize)
		for _, stored := range batch {
			if lesson, exercise := a.Course.Answered(stored.Attempt.Exercise); exercise != nil && len(waiting) < limit {
				waiting = append(waiting, Appeal{Appeal: stored, Lesson: lesson, Exercise: exercise})
			}
			after = stored.ID
		}
		if len(batch) < batchSize || len(waiting) == limit {
			return waiting, err
		}
	}
}
