package exercise

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/store"
)

// Answer is an attempt with its marking in force, and the markings that it had before.
type Answer struct {
	store.Attempt
	// Markings is oldest first, and empty unless there are several.
	Markings []store.Attempt
}

// WithHistory reads the earlier markings of those attempts that have any.
func WithHistory(ctx context.Context, db *store.Store, attempts ...store.Attempt) (answers []Answer, err error) {
	for _, attempt := range attempts {
		answer := Answer{Attempt: attempt}
		if attempt.Origin != store.Answered {
			if answer.Markings, err = db.Markings(ctx, attempt.ID); err != nil {
				return nil, err
			}
		}
		answers = append(answers, answer)
	}
	return answers, nil
}

// inForce finds the marking in force among Markings.
func (a Answer) inForce() int {
	for i, marking := range slices.Backward(a.Markings) {
		if marking.Origin == a.Origin {
			return i
		}
	}
	return -1
}

// Graders is the last marking that was not an instructor's.
func (a Answer) Graders() store.Attempt {
	for _, marking := range slices.Backward(a.Markings) {
		if marking.Origin != store.Overridden {
			return marking
		}
	}
	return a.Attempt
}

// VerdictOf decodes a marking's verdict.
func VerdictOf(marking store.Attempt) (*grader.Verdict, error) {
	verdict := new(grader.Verdict)
	if err := json.Unmarshal(marking.Verdict, verdict); err != nil {
		return nil, fmt.Errorf("reading the verdict on %s: %w", marking.Exercise, err)
	}
	return verdict, nil
}

var (
	markedBy = [...]string{store.Answered: "When it was given", store.Regraded: "After the exercise changed", store.Overridden: "By an instructor"}

	verdictWords = map[string]string{string(grader.Passed): "passed", string(grader.Failed): "not yet", string(grader.Unreadable): "not marked"}
)

// explanation says why a verdict is not the one first given, or does not go with the badge above it.
func (c Card) explanation() string {
	passes := c.Verdict.Outcome == grader.Passed
	switch {
	case c.origin == store.Regraded && c.Standing.Passed && !passes:
		return "The exercise has changed since you answered, so your answer was marked again. You had passed, and you keep that pass."
	case c.origin == store.Regraded:
		return "The exercise has changed since you answered, so your answer was marked again."
	case c.Standing.Passed && !passes:
		return "An earlier answer of yours passed, and you keep that pass."
	case c.origin == store.Overridden:
		return "An instructor gave this verdict."
	default:
		return ""
	}
}
