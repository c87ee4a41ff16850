package store_test

import (
	"testing"

	"github.com/planschool/planschool/store"
)

func TestAPersonHasOneChoiceForEachQuestion(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		ctx := t.Context()
		choose := func(token, exercise, question, verdict string) store.Attempt {
			return must(s.AddAttempt(ctx, token, store.Attempt{Exercise: exercise, Answer: verdict, Outcome: "failed",
				Verdict: []byte(verdict), Key: store.ChoiceKey(exercise, question)}))(t)
		}
		_, ann := s.populate()
		first := choose("ann", "queue/a", "q1", "first")
		equal(t, choose("ann", "queue/a", "q1", "second").ID, first.ID)

		// Neither a regrade nor the work of a guest at her browser replaces it.
		must(s.AddMarkings(ctx, []store.Marking{{Of: first.ID, Version: "v2", Outcome: "passed", Verdict: []byte("regraded")}}))(t)
		choose("a guest", "queue/a", "q1", "a guest's")
		check(t, s.ClaimGuestWork(ctx, "a guest", ann.ID))
		equal(t, string(must(s.FirstChoice(ctx, ann.ID, "queue/a", "q1"))(t)), "first")

		refused(t, errOf(s.FirstChoice(ctx, ann.ID, "queue/a", "q2")), store.ErrNotFound)
		refused(t, errOf(s.FirstChoice(ctx, ann.ID, "queue/b", "q1")), store.ErrNotFound)
	})
}
