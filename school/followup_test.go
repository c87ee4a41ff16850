package school_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestNoRaceReplacesAChoiceOrAsksAgain(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		ctx, asked := t.Context(), sitetest.Asked(t)
		site := sitetest.Start(t, school.Config{Store: storetest.Open(t, location)})
		for range 10 {
			learner := must(site.School.Identify(ctx, site.Learner("Ada").Token()))
			var tabs sync.WaitGroup
			for i, option := range asked.Options {
				for _, choice := range []school.Choice{{Question: asked.ID, Option: option}, {}} {
					tabs.Go(func() {
						sent := school.Submission{Exercise: asked.Exercise, Text: sitetest.UnclearReview, Choice: choice, Follows: fmt.Sprint(-i)}
						if _, err := site.School.Answer(ctx, learner, sent); err != nil {
							t.Error(err)
						}
					})
				}
			}
			tabs.Wait()

			chosen := map[string]bool{}
			answers := must(site.School.Answers(ctx, learner, asked.Exercise, 0)).Answers
			for _, answer := range answers {
				for _, choice := range answer.Verdict.Choices {
					chosen[choice.Option] = true
				}
			}
			if len(chosen) != 1 || answers[0].Verdict.FollowUp != nil {
				t.Fatalf("the choices are %v, and the last verdict is %+v", chosen, answers[0].Verdict)
			}
		}
	})
}

func TestAChoiceThatMakesAnAnswerTooLongIsNotSpent(t *testing.T) {
	ctx, asked, site := t.Context(), sitetest.Asked(t), sitetest.Start(t, school.Config{})
	learner := must(site.School.Identify(ctx, site.Learner("Ada").Token()))
	long := strings.Repeat(" ", grader.MaxAnswer-len(sitetest.UnclearReview)) + sitetest.UnclearReview
	sent := school.Submission{Exercise: asked.Exercise, Text: long, Choice: school.Choice{Question: asked.ID, Option: asked.Right}}
	if _, err := site.School.Answer(ctx, learner, sent); err == nil || !strings.Contains(err.Error(), "too long") {
		t.Errorf("got %v, want a refusal", err)
	}
	sent.Text = sitetest.UnclearReview
	if got := must(site.School.Answer(ctx, learner, sent)).Outcome; got != string(grader.Passed) {
		t.Errorf("the shorter answer is %s", got)
	}
}

func TestRegradeKeepsTheVerdictOfAnAnswerThatWouldOnlyBeAsked(t *testing.T) {
	ctx, asked, site := t.Context(), sitetest.Asked(t), sitetest.Start(t, school.Config{})
	lesson, _ := site.Course.Lesson("review-queue")
	old := []struct {
		answer   string
		was, now grader.Outcome
	}{
		{sitetest.UnclearReview, grader.Passed, grader.Passed},
		{sitetest.UnclearReview, grader.Failed, grader.Failed},
		{sitetest.UnclearReview, grader.Unreadable, grader.Unreadable},
		{grader.WithChoice(sitetest.UnclearReview, asked.Right), grader.Passed, grader.Passed},
		{grader.WithChoice(sitetest.UnclearReview, asked.Wrong[0]), grader.Failed, grader.Failed},
		{"Approve", grader.Passed, grader.Failed},
	}
	var saved []store.Attempt
	for i, each := range old {
		saved = append(saved, must(site.Store.AddAttempt(ctx, fmt.Sprint("learner ", i), store.Attempt{
			Exercise: asked.Exercise.Key, Version: "old", Answer: each.answer, Outcome: string(each.was),
			Verdict: must(json.Marshal(grader.Verdict{Outcome: each.was})), Hazards: []store.Sighting{{Kind: "data-destroyed", Caught: true}},
		})))
	}

	if got := must(site.School.RegradeLesson(ctx, lesson, true))[0]; got.Outdated != len(old) || got.Unclear != 2 || got.Gains != 0 || got.Losses != 1 {
		t.Errorf("got %+v", got)
	}
	for i, each := range old {
		now := must(site.Store.Attempt(ctx, saved[i].PersonID, saved[i].ID))
		if now.Outcome != string(each.now) || must(school.ReadVerdict(now.Verdict)).Outcome != each.now || each.now == grader.Passed && len(now.Hazards) == 0 {
			t.Errorf("%+v: got %+v", each, now)
		}
	}
	if again := must(site.School.RegradeLesson(ctx, lesson, false)); again != nil {
		t.Errorf("a second regrade finds %+v", again)
	}
}
