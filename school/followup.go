package school

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/store"
)

// Choice is an option that is picked for a follow-up question.
type Choice struct {
	Question string // the follow-up's ID
	Option   string
}

// answers reports whether it is one of that question's options.
func (c Choice) answers(asked *grader.FollowUp) bool {
	return c.Question == asked.ID && slices.ContainsFunc(asked.Options, func(option string) bool { return oneLine(option) == oneLine(c.Option) })
}

// Onto adds the choice, if there is one, to the answer that was asked.
func (c Choice) Onto(answer string) string {
	if c.Option == "" {
		return answer
	}
	return grader.WithChoice(answer, oneLine(c.Option))
}

// oneLine is needed since an author's option may run over several.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// markedAnswer is an answer as it is stored: with the choices that its verdict rests on.
type markedAnswer struct {
	text    string
	verdict grader.Verdict
	chooses bool // it makes the submission's choice, which is the learner's first for that question
}

// mark grades an answer. Each question that it raises gets the choice that the learner first made, or else the one just sent.
func (s *School) mark(ctx context.Context, a Actor, sent Submission) (m markedAnswer, err error) {
	m.text = withoutTypedChoices(sent.Exercise, sent.Text)
	for answered := map[string]bool{}; ; {
		if m.verdict, err = s.grade(ctx, a, sent.Exercise, m.text); err != nil || m.verdict.FollowUp == nil {
			return m, err
		}
		asked := m.verdict.FollowUp
		if answered[asked.ID] {
			return m, fmt.Errorf("%s does not take its own option for question %s", sent.Exercise.ID, asked.ID)
		}
		choice, made, err := s.firstChoice(ctx, a, sent.Exercise, asked.ID)
		switch {
		case err != nil:
			return m, err
		case made:
		case sent.Choice.answers(asked):
			choice, m.chooses = sent.Choice, true
		default:
			if _, current := sent.Exercise.RightOption(sent.Choice.Question); sent.Choice.Question != "" && !current {
				m.verdict.Message = "The exercise changed while your question was open, so please choose again. This did not count as a try."
			}
			return m, nil
		}
		m.text, answered[asked.ID] = choice.Onto(m.text), true
	}
}

// withoutTypedChoices drops every line that the grader would take for a choice, however many are piled up.
func withoutTypedChoices(exercise *lessons.Exercise, answer string) string {
	for {
		rest := exercise.WithoutChoices(answer)
		if rest == answer {
			return answer
		}
		answer = rest
	}
}

func (s *School) firstChoice(ctx context.Context, a Actor, exercise *lessons.Exercise, question string) (_ Choice, made bool, err error) {
	stored, err := s.store.FirstChoice(ctx, a.Person.ID, exercise.Key, question)
	if errors.Is(err, store.ErrNotFound) {
		return Choice{}, false, nil
	} else if err != nil {
		return Choice{}, false, err
	}
	verdict, err := ReadVerdict(stored)
	if err != nil {
		return Choice{}, false, err
	}
	for _, choice := range verdict.Choices {
		if choice.ID == question {
			return Choice{question, choice.Option}, true, nil
		}
	}
	return Choice{}, false, nil
}

// movedOn finds the learner's last answer, unless that one still waits on the question.
func (s *School) movedOn(ctx context.Context, a Actor, exercise *lessons.Exercise, question string) (last store.Attempt, moved bool, err error) {
	latest, err := s.store.LatestAttempts(ctx, a.Person.ID, exercise.Key)
	found := latest[exercise.Key]
	if err != nil || found.LastID == 0 {
		return last, false, err
	}
	verdict, err := ReadVerdict([]byte(found.Verdict))
	if err != nil || verdict.FollowUp != nil && verdict.FollowUp.ID == question {
		return last, false, err
	}
	last, err = s.store.Attempt(ctx, a.Person.ID, found.LastID)
	return last, true, err
}
