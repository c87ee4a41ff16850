package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"github.com/planschool/planschool/lessons"
)

// labelledAnswer is one line of a file of answers.
type labelledAnswer struct {
	ID         string          `json:"id"`
	Answer     string          `json:"answer"`
	Checks     map[string]bool `json:"checks"`
	FalseClaim bool            `json:"false_claim"`
}

// readLines reads files of one JSON object a line.
func readLines[T any](paths ...string) (all []T, err error) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for decoder := json.NewDecoder(bytes.NewReader(data)); decoder.More(); {
			var one T
			if err := decoder.Decode(&one); err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			all = append(all, one)
		}
	}
	return all, nil
}

func ratio(n, of int) string {
	return fmt.Sprintf("%d/%d (%.1f%%)", n, of, 100*float64(n)/float64(max(of, 1)))
}

// score is how a marker's verdicts compare with the labels.
type score struct {
	verdicts, rightVerdicts, answers, rightAnswers int
	untruthful, caught, truthful, flagged          int
	misses                                         []string // each "id what"
}

func (s *score) add(answer labelledAnswer, passed map[string]bool, flagged bool) {
	before := len(s.misses)
	for id, want := range answer.Checks {
		if passed[id] != want {
			s.misses = append(s.misses, answer.ID+" "+id)
		}
	}
	s.answers++
	s.verdicts += len(answer.Checks)
	s.rightVerdicts += len(answer.Checks) - (len(s.misses) - before)
	if len(s.misses) == before {
		s.rightAnswers++
	}
	switch {
	case answer.FalseClaim && flagged:
		s.untruthful++
		s.caught++
	case answer.FalseClaim:
		s.untruthful++
		s.misses = append(s.misses, answer.ID+" uncaught")
	case flagged:
		s.truthful++
		s.flagged++
		s.misses = append(s.misses, answer.ID+" flagged")
	default:
		s.truthful++
	}
}

func (s *score) String() string {
	return fmt.Sprintf("verdicts right %s, answers right %s, false claims caught %s, truthful answers flagged %s",
		ratio(s.rightVerdicts, s.verdicts), ratio(s.rightAnswers, s.answers), ratio(s.caught, s.untruthful), ratio(s.flagged, s.truthful))
}

func scoreGrader(ctx context.Context, lesson string, answers []labelledAnswer) (*score, error) {
	course, err := lessons.Builtin()
	if err != nil {
		return nil, err
	}
	exercise, found := course.Exercise(lesson + "/rank")
	if !found {
		return nil, fmt.Errorf("the course has no exercise %s/rank", lesson)
	}
	s := &score{}
	for _, answer := range answers {
		verdict, err := exercise.Grade(ctx, nil, answer.Answer)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", answer.ID, err)
		}
		passed := map[string]bool{}
		for _, check := range verdict.Checks {
			passed[check.ID] = check.Passed
		}
		s.add(answer, passed, len(verdict.FalseClaims) > 0)
	}
	slices.Sort(s.misses)
	return s, nil
}
