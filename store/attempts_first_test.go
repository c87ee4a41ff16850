package store_test

import (
	"testing"

	"github.com/planschool/planschool/store"
)

func TestFirstAnswersSkipUnreadableOnes(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		s.answer("someone else", "queue/a", "passed")
		s.answer("token", "queue/a", "unreadable")
		first := s.answer("token", "queue/a", "failed")
		s.answer("token", "queue/a", "passed")
		s.answer("token", "queue/b", "unreadable")
		s.answer("token", "other/a", "passed")
		equal(t, must(s.Work(t.Context(), first.PersonID, store.Wanted{First: []string{"queue"}}))(t).First, map[string]store.Attempt{"queue/a": first})
	})
}
