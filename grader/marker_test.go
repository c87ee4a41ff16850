package grader

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/datasets"
)

// It marks the labelled rankings, then their lines as comments, and each single line as a pick, on the six pull requests.
func TestTheMarkerIsNamedForItsVerdicts(t *testing.T) {
	sum := sha256.New()
	note := func(exercise *Exercise, answer string) {
		verdict := markText(t, exercise, answer)
		fmt.Fprintln(sum, verdict.Outcome, passedChecks(verdict), len(verdict.FalseClaims))
	}
	for _, lesson := range []string{"hidden-effects", "reading-a-plan"} {
		exercise := courseExercise(t, lesson, "rank")
		for _, answer := range labelledAnswers(t, "testdata/ranking/"+lesson+"/*.jsonl") {
			note(exercise, answer.Answer)
		}
	}
	for _, id := range []string{pr101, pr102, pr103, pr104, pr105, pr106} {
		spot, review := exerciseOn(t, "spot", id, ""), exerciseOn(t, "review", id, "")
		for line := range builtinSources()[id].Printed.Lines {
			note(spot, fmt.Sprint(line+1))
		}
		for _, answer := range labelledAnswers(t, "testdata/ranking/reading-a-plan/tuning.jsonl") {
			for comment := range strings.Lines(answer.Answer) {
				note(review, Review{Decision: RequestChanges, Comment: comment}.String())
			}
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != marker {
		t.Errorf("marking has changed. If that is meant, set marker in version.go to %q, so that stored answers can be regraded", got)
	}
}

func TestAnExerciseWaitsRatherThanCallAnUnjudgedPlanSafe(t *testing.T) {
	undecided := 0
	for _, id := range slices.Sorted(maps.Keys(builtinSources())) {
		if builtinSources()[id].Key() != datasets.Undecided {
			continue
		}
		undecided++
		for kind, safe := range map[string]string{"spot": "none", "review": "Approve"} {
			silent, err := parseKind(kind, id, "")
			if err != nil || silent.Waiting == nil || !silent.Form.Ungraded || markText(t, silent, safe).Outcome != Unreadable {
				t.Fatalf("a %s on %s: got %+v and %v, want it to wait", kind, id, silent, err)
			}
			if vouched := exerciseOn(t, kind, id, "debrief: It is sound."); markText(t, vouched, safe).Outcome != Passed {
				t.Errorf("a %s on %s does not take its author's word", kind, id)
			}
		}
	}
	if undecided == 0 {
		t.Error("no built-in plan is undecided, so nothing was tried")
	}
}
