package main

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/sandbox"
)

var record = flag.Bool("record", false, "rewrite testdata/recorded, after a change that is meant to alter it")

func holdToRecord(t *testing.T, name string, lines []string) {
	t.Helper()
	file := filepath.Join("testdata", "recorded", name)
	if *record {
		if err := os.WriteFile(file, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(strings.TrimSpace(string(want)), "\n"), lines); diff != "" {
		t.Errorf("%s (-recorded +now). If that is meant, run this test with -record.\n%s", file, diff)
	}
}

func digest(output []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(output)) }

func builtinExercises(t *testing.T) (all []*lessons.Exercise) {
	t.Helper()
	course, err := lessons.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, lesson := range course.Lessons {
		all = append(all, lesson.Exercises...)
	}
	return all
}

// A new version marks every stored answer to the exercise as outdated.
func TestRecordedVersions(t *testing.T) {
	var lines []string
	for _, exercise := range builtinExercises(t) {
		lines = append(lines, exercise.ID+" "+exercise.Version)
	}
	holdToRecord(t, "versions.txt", lines)
}

func TestRecordedVerdicts(t *testing.T) {
	pool := sandbox.New(sandbox.Options{})
	defer pool.Close()
	var lines []string
	for _, e := range builtinExercises(t) {
		for i, answer := range slices.Concat([]string{e.Model}, e.Samples.Pass, e.Samples.Fail, e.Samples.Unreadable) {
			verdict, err := e.Grade(t.Context(), pool, answer)
			if err != nil {
				t.Fatal(err)
			}
			whole, err := json.Marshal(verdict)
			if err != nil {
				t.Fatal(err)
			}
			lines = append(lines, fmt.Sprintf("%s %d %s %s", e.ID, i, verdict.Outcome, digest(whole)))
		}
	}
	holdToRecord(t, "verdicts.txt", lines)
}

func TestRecordedSummaries(t *testing.T) {
	var lines []string
	for _, pattern := range []string{"../../datasets/plans/*/*/plan.*", "../../lessons/course/*/plans/*/plan.*"} {
		files, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			content, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			summary, _, status := planschool(t, string(content), "summarise", "--json", "-")
			lines = append(lines, fmt.Sprintf("%s %d %s", strings.TrimPrefix(filepath.ToSlash(file), "../../"), status, digest([]byte(summary))))
		}
	}
	holdToRecord(t, "summaries.txt", lines)
}
