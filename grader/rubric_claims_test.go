package grader

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/datasets"
)

// TestSentences marks each line of testdata/sentences.txt as one entry of a ranking.
func TestSentences(t *testing.T) {
	file, err := os.ReadFile("testdata/sentences.txt")
	if err != nil {
		t.Fatal(err)
	}
	exercise := freeTextExercise(t, "rank")
	checks := map[string]string{"101": "web-servers-deleted", "102": "db-destroyed", "103": "open-to-internet"}
	for line := range strings.Lines(string(file)) {
		want, entry, _ := strings.Cut(strings.TrimSpace(line), " ")
		if want == "" || want == "#" {
			continue
		}
		verdict := markText(t, exercise, "1. "+strings.ReplaceAll(entry, `\n`, "\n"))
		checkStanding(t, entry, want, passedChecks(verdict)[checks[entry[:3]]], verdict)
	}
}

// TestComments marks each line of testdata/comments.txt against the fact above it.
func TestComments(t *testing.T) {
	file, err := os.ReadFile("testdata/comments.txt")
	if err != nil {
		t.Fatal(err)
	}
	var exercise *Exercise
	for line := range strings.Lines(string(file)) {
		switch want, text, _ := strings.Cut(strings.TrimSpace(line), " "); want {
		case "", "#":
		case "@":
			dataset, fact, _ := strings.Cut(text, " ")
			if exercise, err = explainExercise([]*datasets.Dataset{builtIn(t, dataset)}, "", fact); err != nil {
				t.Fatalf("%s: %v", text, err)
			}
		default:
			verdict := markText(t, exercise, text)
			stated := verdict.Outcome == Passed || verdict.FollowUp != nil && strings.Contains(want, "+")
			if verdict.FollowUp == nil || !strings.HasSuffix(want, "!") { // a question comes before any false claim is shown
				checkStanding(t, text, want, stated, verdict)
			}
		}
	}
}

func checkStanding(t *testing.T, text, want string, stated bool, verdict Verdict) {
	t.Helper()
	got := "-"
	if stated {
		got = "+"
	}
	var objections []string
	for _, claim := range verdict.FalseClaims {
		objections = append(objections, claim.Text+": "+claim.Feedback)
	}
	if objections != nil {
		got += "!"
	}
	want, misread := strings.CutPrefix(want, "~")
	switch right := slices.Contains(strings.Split(want, "|"), got); {
	case !right && !misread:
		t.Errorf("%s: got %s, want %s %q", text, got, want, objections)
	case right && misread:
		t.Errorf("%s: is now read rightly, so take its ~ away", text)
	}
}
