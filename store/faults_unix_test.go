//go:build linux || darwin

package store_test

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/store"
)

// A cap on this process's file sizes stands in for the disk.
func TestAFullDiskIsAnErrorUntilThereIsRoom(t *testing.T) {
	s := openSite(t, storetest.File(t))
	big := store.Attempt{Exercise: "l/a", Outcome: "failed", Answer: strings.Repeat("x", 1<<20)}
	person := must(s.AddAttempt(t.Context(), "token", big))(t).PersonID

	var roomy syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
	full := syscall.Rlimit{Cur: uint64(must(os.Stat(s.location + "-wal"))(t).Size()), Max: roomy.Max}
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &full))
	_, writeErr := s.AddAttempt(t.Context(), "token", big)
	s.wait(day)
	visitor, readErr := s.PersonByToken(t.Context(), "token")
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))

	mentions(t, writeErr, "disk")
	check(t, readErr)
	equal(t, visitor.ID, person)
	must(s.AddAttempt(t.Context(), "token", big))(t)
	equal(t, s.standing(person, "l/a").Tries, 2)
}
