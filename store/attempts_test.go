package store_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/planschool/planschool/store"
)

func TestAGuestIsMadeAtTheFirstWrite(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		ctx := t.Context()
		equal(t, must(s.PersonByToken(ctx, "token"))(t), store.Person{})
		a := s.answer("token", "l/a", "failed")
		equal(t, must(s.PersonByToken(ctx, "token"))(t), store.Person{ID: a.PersonID})
		equal(t, must(s.EnsurePerson(ctx, "token"))(t).ID, a.PersonID)
		equal(t, must(s.PersonByToken(ctx, "another"))(t), store.Person{})
		if errOf(s.EnsurePerson(ctx, "")) == nil {
			t.Error("an empty token made a guest, whom every browser without a cookie would share")
		}
	})
}

func TestProgressCountsOnlyFailuresAndKeepsAPass(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		var last store.Attempt
		for _, outcome := range []string{"unreadable", "failed", "passed", "failed"} {
			last = s.answer("token", "plan/rank", outcome)
		}
		other := s.answer("token", "plan-2/rank", "unreadable")
		s.answer("someone else", "plan/rank", "failed")

		standing := store.Standing{Tries: 2, Passed: true, LastID: last.ID, LastAt: last.At}
		equal(t, must(s.Standings(t.Context(), last.PersonID))(t), map[string]store.Standing{
			"plan/rank": standing, "plan-2/rank": {LastID: other.ID, LastAt: other.At},
		})
		equal(t, must(s.LatestAttempts(t.Context(), last.PersonID, "plan"))(t), map[string]store.Latest{
			"plan/rank": {Standing: standing, PersonID: last.PersonID, Answer: last.Answer, Outcome: last.Outcome, Verdict: string(last.Verdict)},
		})
	})
}

func TestAnyTextComesBackAsTyped(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		for _, text := range []string{"", "nul\x00here", "\xff\xfe", "\uffff\"x\"", "'; --$1\r\n", "007", strings.Repeat("é", 100)} {
			saved := must(s.AddAttempt(t.Context(), "token", store.Attempt{
				Exercise: "l/" + text, Version: text, Answer: text, Verdict: []byte(text), Key: text, Outcome: "failed",
				Seed: math.MaxUint64, Hazards: []store.Sighting{{Kind: "data-loss", Caught: true}},
			}))(t)
			equal(t, must(s.Attempt(t.Context(), saved.PersonID, saved.ID))(t), saved)
			latest := must(s.LatestAttempts(t.Context(), saved.PersonID, "l"))(t)["l/"+text]
			equal(t, []string{latest.Answer, latest.Verdict}, []string{saved.Answer, string(saved.Verdict)})
		}
	})
}

func TestADoubleClickOnTwoServersRecordsOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		servers := []*site{s, openSite(t, s.location)}
		saved := make([]store.Attempt, 12)
		var group errgroup.Group
		for i := range saved {
			group.Go(func() (err error) {
				saved[i], err = servers[i%2].AddAttempt(t.Context(), "token",
					store.Attempt{Exercise: "l/a", Outcome: "failed", Key: "click", Answer: fmt.Sprint(i)})
				return err
			})
		}
		check(t, group.Wait())
		for _, a := range saved {
			equal(t, a, saved[0])
		}
		equal(t, must(s.Standings(t.Context(), saved[0].PersonID))(t)["l/a"].Tries, 1)

		theirs := must(s.AddAttempt(t.Context(), "other", store.Attempt{Exercise: "l/a", Outcome: "failed", Key: "click"}))(t)
		if theirs.ID == saved[0].ID {
			t.Error("one person's key matched another's attempt")
		}
	})
}

func TestABadWriteFailsAloneAndLeavesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		errs := make([]error, 64)
		var group errgroup.Group
		for i := range errs {
			group.Go(func() error {
				outcome := []string{"passed", "nonsense"}[i%2]
				_, errs[i] = s.AddAttempt(t.Context(), fmt.Sprint(i), store.Attempt{Exercise: "l/a", Outcome: outcome})
				return nil
			})
		}
		check(t, group.Wait())
		for i, err := range errs {
			person := must(s.PersonByToken(t.Context(), fmt.Sprint(i)))(t)
			if good := i%2 == 0; (err == nil) != good || (person.ID != 0) != good {
				t.Errorf("write %d: error %v, person %d", i, err, person.ID)
			}
		}
	})
}
