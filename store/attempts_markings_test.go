package store_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/planschool/planschool/store"
)

// modelAnswer is an answer and its later markings, kept beside the store's.
type modelAnswer struct {
	store.Attempt
	regrades, overrides []string
}

func (a modelAnswer) inForce() string {
	outcomes := slices.Concat([]string{a.Outcome}, a.regrades, a.overrides)
	return outcomes[len(outcomes)-1]
}

func (a modelAnswer) counts() bool {
	if len(a.overrides) > 0 {
		return a.inForce() == "passed"
	}
	return a.Outcome == "passed" || slices.Contains(a.regrades, "passed")
}

func TestStandingsFollowAnyRunOfMarkings(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		random := rand.New(rand.NewPCG(1, 2))
		for run := range 30 {
			var answers []modelAnswer
			for step := range 7 {
				outcome := []string{"passed", "failed", "unreadable"}[random.IntN(3)]
				if step == 0 || random.IntN(4) == 0 {
					answers = append(answers, modelAnswer{Attempt: s.answer(fmt.Sprint(run), "l/a", outcome)})
				} else {
					a := &answers[random.IntN(len(answers))]
					m := store.Marking{Of: a.ID, Version: fmt.Sprint(step), Outcome: outcome}
					if random.IntN(2) == 0 {
						must(s.Override(t.Context(), m))(t)
						a.overrides = append(a.overrides, outcome)
					} else {
						must(s.AddMarkings(t.Context(), []store.Marking{m}))(t)
						a.regrades = append(a.regrades, outcome)
					}
				}
				tries := 0
				for _, a := range answers {
					if a.Outcome == "failed" && a.inForce() != "passed" {
						tries++
					}
				}
				last := answers[len(answers)-1]
				got := must(s.LatestAttempts(t.Context(), last.PersonID, "l"))(t)["l/a"]
				equal(t, got.Outcome, last.inForce())
				equal(t, got.Standing, store.Standing{
					Tries: tries, Passed: slices.ContainsFunc(answers, modelAnswer.counts), LastID: last.ID, LastAt: last.At,
				})
				equal(t, s.standing(last.PersonID, "l/a"), got.Standing)
			}
		}
	})
}

func TestARegradeKeepsHistoryAndCanBeRunAgain(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		ctx := t.Context()
		original := s.answer("ann", "l/a", "failed")
		markings := []store.Marking{{Of: original.ID, Version: "v2", Outcome: "passed"}, {Of: 9999, Outcome: "passed"}}
		for range 39 {
			markings = append(markings, store.Marking{Of: s.answer("bob", "l/a", "failed").ID, Version: "v2", Outcome: "passed"})
		}
		equal(t, must(s.AddMarkings(ctx, markings))(t), 40)
		equal(t, must(s.AddMarkings(ctx, markings))(t), 0)

		rows := must(s.Markings(ctx, original.PersonID, original.ID))(t)
		regraded := store.Attempt{
			ID: rows[1].ID, PersonID: original.PersonID, Exercise: "l/a", Version: "v2", Answer: original.Answer,
			Outcome: "passed", Origin: store.Regraded, Of: original.ID, At: s.clock,
		}
		equal(t, rows, []store.Attempt{original, regraded})
		refused(t, errOf(s.Override(ctx, store.Marking{Of: regraded.ID, Outcome: "failed"})), store.ErrNotFound)
	})
}

func TestServersThatRegradeAtOnceMarkEachAnswerOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		var markings []store.Marking
		for i := range 80 {
			markings = append(markings, store.Marking{Of: s.answer(fmt.Sprint(i%7), "l/a", "failed").ID, Version: "v2", Outcome: "passed"})
		}
		servers := []*site{s, openSite(t, s.location), openSite(t, s.location)}
		successes(t, len(servers), nil, func(i int) error { return errOf(servers[i].AddMarkings(t.Context(), markings)) })
		for i, m := range markings {
			equal(t, len(must(s.Markings(t.Context(), s.visitor(fmt.Sprint(i%7)).ID, m.Of))(t)), 2)
		}
	})
}

func TestAnAppealIsHeardOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		ctx := t.Context()
		owner, ann := s.instructor("owner"), s.learner("ann")
		a := s.answer("ann", "l/a", "failed")
		state := func() store.AppealState { return must(s.LatestAttempts(ctx, ann.ID, "l"))(t)["l/a"].Appeal }
		equal(t, state(), store.AppealState{})
		s.class(owner, "ann")
		equal(t, state(), store.AppealState{InClass: true})
		refused(t, errOf(s.CreateAppeal(ctx, owner.ID, a.ID, "Not mine")), store.ErrNotFound)
		appeal := must(s.CreateAppeal(ctx, ann.ID, a.ID, "I said wipes"))(t)
		equal(t, appeal, store.Appeal{ID: appeal.ID, Learner: ann, Attempt: a, Message: "I said wipes", At: s.clock})
		equal(t, must(s.CreateAppeal(ctx, ann.ID, a.ID, "Again"))(t), appeal)
		s.answer("ann", "l/a", "failed")
		equal(t, state(), store.AppealState{InClass: true, AttemptID: a.ID})

		equal(t, successes(t, 4, store.ErrStale, func(int) error {
			return s.DecideAppeal(ctx, owner.ID, appeal.ID, store.Decision{Reply: "So you did", Overridden: true, Marking: &store.Marking{Outcome: "passed", Comment: "Fair"}})
		}), 1)
		equal(t, len(must(s.Markings(ctx, a.PersonID, a.ID))(t)), 2)
		equal(t, must(s.OpenAppeals(ctx, owner.ID, 0, 9))(t), nil)
		heard := must(s.Appeal(ctx, owner.ID, appeal.ID))(t)
		equal(t, []any{heard.Reply, heard.ResolvedAt, heard.Attempt.Comment, heard.Attempt.Origin},
			[]any{"So you did", s.clock, "Fair", store.Overridden})
		equal(t, state(), store.AppealState{InClass: true, AttemptID: a.ID, Resolved: true, Overridden: true, Reply: "So you did"})
	})
}

func TestAnAppealReachesTheRightInstructors(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		ctx := t.Context()
		teacher, author, stranger := s.instructor("teacher"), s.instructor("author"), s.instructor("stranger")
		s.class(teacher, "member", "both")
		s.publish(author, "private", store.Audience{Classes: []int64{s.class(author, "both").ID}})
		s.publish(author, "public", store.Audience{Everyone: true})
		everyone := []store.Person{teacher, author, stranger, s.learner("learner")}
		for _, c := range []struct {
			token, lesson string
			want          []store.Person
		}{
			{"member", "built-in", []store.Person{teacher}},
			{"loner", "built-in", nil},
			{"member", "public", []store.Person{teacher, author}},
			{"loner", "public", nil},
			{"member", "private", nil},
			{"both", "private", []store.Person{author}},
		} {
			a := s.answer(c.token, c.lesson+"/a", "failed")
			appeal := must(s.CreateAppeal(ctx, a.PersonID, a.ID, ""))(t)
			for _, p := range everyone {
				queued, err := len(must(s.OpenAppeals(ctx, p.ID, 0, 9))(t)) == 1, errOf(s.Appeal(ctx, p.ID, appeal.ID))
				if want := slices.Contains(c.want, p); queued != want || (err == nil) != want {
					t.Errorf("%s on %s, for %s: queued %v, error %v; want access %v", c.token, c.lesson, p.Name, queued, err, want)
				}
			}
			refused(t, s.DecideAppeal(ctx, stranger.ID, appeal.ID, store.Decision{}), store.ErrNotFound)
			if c.want != nil {
				check(t, s.DecideAppeal(ctx, c.want[0].ID, appeal.ID, store.Decision{}))
			}
		}
	})
}
