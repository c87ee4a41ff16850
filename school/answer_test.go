package school

import (
	"errors"
	"log/slog"
	"strings"
	"testing"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/lessons"
)

func TestAnsweringNeedsOnlyAnActor(t *testing.T) {
	ctx := t.Context()
	course, err := lessons.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	s, _, err := Open(ctx, Config{Course: course, Store: storetest.New(t), Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	learner, err := s.Newcomer(ctx)
	if err != nil {
		t.Fatal(err)
	}
	rank, _ := learner.Course.Exercise("reading-a-plan/rank")

	for _, step := range []struct {
		answer string
		want   grader.Outcome
	}{{rank.Samples.Fail[0], grader.Failed}, {rank.Model, grader.Passed}} {
		attempt, err := s.Answer(ctx, learner, Submission{Exercise: rank, Text: step.answer})
		if err != nil || attempt.Outcome != string(step.want) {
			t.Fatalf("got %q and %v, want %q", attempt.Outcome, err, step.want)
		}
	}
	_, err = s.Answer(ctx, learner, Submission{Exercise: rank, Text: strings.Repeat("word ", 1<<20)})
	if refusal, ok := errors.AsType[*Refusal](err); !ok || refusal.Reason != Invalid {
		t.Errorf("an overlong answer gave %v, want a refusal", err)
	}

	if learner, err = s.Identify(ctx, learner.Token); err != nil {
		t.Fatal(err)
	}
	standings, err := s.Standings(ctx, learner)
	if got := standings[rank.Key]; err != nil || !got.Passed {
		t.Errorf("got %+v and %v, want a pass", got, err)
	}
	stranger, _ := s.Newcomer(ctx)
	if standings, err := s.Standings(ctx, stranger); err != nil || len(standings) > 0 {
		t.Errorf("a stranger has %v and %v, want nothing", standings, err)
	}
}
