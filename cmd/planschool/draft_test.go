package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDraftWritesALessonOnce(t *testing.T) {
	const plans = "../../datasets/plans/terraform/"
	out := filepath.Join(t.TempDir(), "Near misses")
	line := []string{"draft", "--out", out, plans + "plan-pr-102-rename-database/plan.json", plans + "plan-pr-104-cost-tags/plan.txt"}
	for _, step := range []struct {
		args   []string
		status int
		says   string
	}{
		{append(line[:len(line):len(line)], "main.go"), exitFailure, "main.go: "},
		{append(line[:len(line):len(line)], plans), exitFailure, "name the plans in it"},
		{line, 0, "--content '" + out + "'"},
		{line, exitFailure, "already has files"},
		{[]string{"check", out}, 0, "ok"},
		{[]string{"grade", "--json", "--content", out, "Near misses/rank"}, 0, `"passed":true`},
	} {
		stdout, stderr, status := planschool(t, "1. 102 wipes the database\n2. 104 only adds tags", step.args...)
		if status != step.status || !strings.Contains(stdout+stderr, step.says) {
			t.Errorf("%v: status %d, want %d and %q:\n%s%s", step.args, status, step.status, step.says, stdout, stderr)
		}
	}
}

func TestCheckSaysWhenExercisesLagBehindAKey(t *testing.T) {
	const unknown = "  # acme_widget.x will be updated in-place\n  ~ resource \"acme_widget\" \"x\" {\n      ~ mode = \"warm\" -> \"cold\"\n    }\n\nPlan: 0 to add, 1 to change, 0 to destroy.\n"
	dir := t.TempDir()
	out, widget := filepath.Join(dir, "ours"), filepath.Join(dir, "widget.txt")
	write := func(name, text string) {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	lags := func() bool {
		stdout, _, _ := planschool(t, "", "check", out)
		return strings.Contains(stdout, "draft --update")
	}
	write(widget, unknown)
	planschool(t, "", "draft", "--out", out, widget)
	for _, key := range []string{"decision: approve", "hazards: [{lines: [mode], outcome: Every order waited an hour.}]"} {
		write(filepath.Join(out, "plans/widget/dataset.yaml"), "title: Tune the widget\n"+key+"\n")
		if !lags() {
			t.Errorf("after %q, check does not say to update", key)
		}
		if planschool(t, "", "draft", "--update", "--out", out); lags() {
			t.Errorf("after %q and an update, check still says to update", key)
		}
	}
}
