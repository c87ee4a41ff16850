package sitetest

import (
	"testing"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
)

// UnclearReview is an answer to review-queue/pr-301 that is asked a follow-up.
const UnclearReview = "Request changes\nLines: 19\nComment: the key of this table worries me"

// FollowUp is what UnclearReview is asked, with its key.
type FollowUp struct {
	grader.FollowUp
	Exercise *lessons.Exercise
	Right    string
	Wrong    []string
}

// Asked finds that key by trying each option.
func Asked(t testing.TB) (f FollowUp) {
	t.Helper()
	f.Exercise, _ = Course(t).Exercise("review-queue/pr-301")
	grade := func(answer string) grader.Verdict {
		verdict, err := f.Exercise.Grade(t.Context(), nil, answer)
		if err != nil {
			t.Fatal(err)
		}
		return verdict
	}
	if asked := grade(UnclearReview).FollowUp; asked != nil {
		f.FollowUp = *asked
	} else {
		t.Fatalf("%q is asked nothing", UnclearReview)
	}
	for _, option := range f.Options {
		if grade(grader.WithChoice(UnclearReview, option)).Outcome == grader.Passed {
			f.Right = option
		} else {
			f.Wrong = append(f.Wrong, option)
		}
	}
	return f
}
