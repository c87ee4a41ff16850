package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/planschool/planschool/internal/storetest"
)

func TestARunningSiteIsNotMoved(t *testing.T) {
	location, s := storetest.Postgres(t), startServer(t)
	v := s.visitor()
	for _, answer := range []string{"18", "19"} { // before any visitor, and after one
		if output, err := command(t, "move-to-postgres", "--db", s.database(), location); err == nil || !strings.Contains(output, "in use") {
			t.Fatalf("got error %v and:\n%s", err, output)
		}
		v.Answer(countID, answer).Has(`value="` + answer + `"`)
	}
	s.kill() // which leaves the answers in the log
	if output := mustRun(t, "move-to-postgres", "--db", s.database(), location); !regexp.MustCompile(`attempts +2\n`).MatchString(output) {
		t.Errorf("it printed:\n%s", output)
	}
}
