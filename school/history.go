package school

import (
	"context"
	"slices"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/store"
)

const answersPerPage = 20

// Marking is one verdict that an answer has had.
type Marking struct {
	store.Attempt
	Verdict *grader.Verdict
}

// Answer is an attempt with its marking in force.
type Answer struct {
	Marking
	// Markings is all that it has had, oldest first. It is empty unless there are several.
	Markings []Marking
}

// InForce finds the marking in force among Markings.
func (a Answer) InForce() int {
	for i, marking := range slices.Backward(a.Markings) {
		if marking.Origin == a.Origin {
			return i
		}
	}
	return -1
}

// graders is the last marking that was not an instructor's.
func (a Answer) graders() Marking {
	for _, marking := range slices.Backward(a.Markings) {
		if marking.Origin != store.Overridden {
			return marking
		}
	}
	return a.Marking
}

func (s *School) withHistory(ctx context.Context, attempt store.Attempt) (answer Answer, err error) {
	var earlier []store.Attempt
	if attempt.Origin != store.Answered {
		if earlier, err = s.store.Markings(ctx, attempt.PersonID, attempt.ID); err != nil {
			return answer, err
		}
	}
	for _, stored := range append(earlier, attempt) {
		if answer.Verdict, err = ReadVerdict(stored.Verdict); err != nil {
			return answer, err
		}
		answer.Attempt = stored
		answer.Markings = append(answer.Markings, answer.Marking)
	}
	answer.Markings = answer.Markings[:len(earlier)]
	return answer, nil
}

// AnswerPage is some of a person's answers, newest first.
type AnswerPage struct {
	Answers []Answer
	Older   int64 // the before of the next page, or 0
}

// Answers pages through the actor's own answers to an exercise. For the first page, before is 0.
func (s *School) Answers(ctx context.Context, a Actor, exercise *lessons.Exercise, before int64) (AnswerPage, error) {
	return s.answers(ctx, a.Person.ID, exercise.Key, before, func(string) bool { return true })
}

// answers pages through a person's answers to one exercise or, with no key, to all that are shown.
func (s *School) answers(ctx context.Context, personID int64, key string, before int64, shown func(key string) bool) (page AnswerPage, err error) {
	const mostBatches = 25 // which bounds the search past answers that are not shown
	for range mostBatches {
		batch, err := s.store.Attempts(ctx, personID, key, before, answersPerPage+1)
		if err != nil {
			return page, err
		}
		for _, attempt := range batch {
			if shown(attempt.Exercise) {
				if len(page.Answers) == answersPerPage {
					return AnswerPage{page.Answers, before}, nil
				}
				answer, err := s.withHistory(ctx, attempt)
				if err != nil {
					return page, err
				}
				page.Answers = append(page.Answers, answer)
			}
			before = attempt.ID
		}
		if len(batch) <= answersPerPage {
			return page, nil
		}
	}
	return AnswerPage{page.Answers, before}, nil
}
