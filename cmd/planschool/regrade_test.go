package main

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/school"
)

func TestDecidingAPlanInGitAndRegradingItsAnswers(t *testing.T) {
	dir, db := filepath.Join(t.TempDir(), "ours"), storetest.File(t)
	expect := func(status int, want string, stdin string, args ...string) {
		t.Helper()
		out, errOut, got := planschool(t, stdin, args...)
		if got != status || !strings.Contains(out+errOut, want) {
			t.Fatalf("%v: got status %d, want %d and %q in:\n%s%s", args, got, status, want, out, errOut)
		}
	}
	about := func(key string) {
		t.Helper()
		folders, _ := filepath.Glob(filepath.Join(dir, "plans", "*"))
		if err := os.WriteFile(filepath.Join(folders[0], "dataset.yaml"), []byte("title: Cooler\r\n"+key), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const plan = "  # acme_widget.x will be updated in-place\n  ~ resource \"acme_widget\" \"x\" {\n      ~ mode = \"warm\" -> \"cold\"\n    }\n\nPlan: 0 to add, 1 to change, 0 to destroy.\n"
	expect(0, "cannot judge this: On the widget acme_widget.x, mode goes from warm to cold", plan, "draft", "--out", dir, "-")
	expect(0, "0 exercises", "", "check", dir)

	about("decision: approve")
	expect(0, "review-", "", "draft", "--update", "--out", dir)
	expect(0, "Nothing needed", "", "draft", "--update", "--out", dir)
	expect(exitFailure, "no database", "", "regrade", "--db", db)
	approveTheReview(t, dir, db)
	expect(0, "Every answer is up to date", "", "regrade", "--db", db, "--content", dir)

	about("hazards:\r\n  - {lines: [mode], outcome: Every order waits an hour.}")
	expect(exitFailure, "The key is now: line 3", "", "check", dir)
	for range 2 {
		expect(0, "1 outdated, of which 0 would now pass and 1 would now fail", "", "regrade", "--db", db, "--content", dir)
	}
	expect(0, "Answers marked again: 1", "", "regrade", "--db", db, "--content", dir, "--apply")
	expect(0, "Every answer is up to date", "", "regrade", "--db", db, "--content", dir)
	expect(0, "review-", "", "draft", "--update", "--out", dir)
	expect(0, "ok", "", "check", dir)
}

func approveTheReview(t *testing.T, dir, file string) {
	t.Helper()
	course, added, err := loadCourse(dir)
	if err != nil {
		t.Fatal(err)
	}
	site, _, err := school.Open(t.Context(), school.Config{Course: course, Folder: added, Store: storetest.Open(t, file), Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	learner, err := site.Newcomer(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	review, _ := learner.Course.Exercise(added[0].Exercises[0].ID)
	if attempt, err := site.Answer(t.Context(), learner, school.Submission{Exercise: review, Text: "Approve"}); err != nil || attempt.Outcome != "passed" {
		t.Fatalf("got %+v, %v", attempt, err)
	}
}
