package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/planschool/planschool/internal/sitetest"
)

func TestGradeJSONAlwaysHasItsKeys(t *testing.T) {
	t.Setenv("PLANSCHOOL_JSON", "true")
	for answer, want := range map[string]bool{"nineteen\r\n": true, "\xff\xfe1\x009\x00": true, "18": false, "": false} {
		stdout, stderr, status := planschool(t, answer, "grade", "reading-a-plan/in-place")
		var verdict struct {
			Passed      *bool
			Checks      []any
			FalseClaims []any `json:"false_claims"`
		}
		if err := json.Unmarshal([]byte(stdout), &verdict); err != nil || status != 0 {
			t.Fatalf("%q: status %d, %v\n%s", answer, status, err, stderr)
		}
		if verdict.Passed == nil || *verdict.Passed != want || verdict.Checks == nil || verdict.FalseClaims == nil {
			t.Errorf("%q: got %s", answer, stdout)
		}
	}
}

func TestGradeShowsPeopleWhatFailed(t *testing.T) {
	stdout, _, status := planschool(t, "def summarise(plan):\n    return {'add': 4, 'change': 0, 'destroy': 6}", "grade", "reading-a-plan/summarise")
	for _, want := range []string{"Not yet.", "[x]", "[ ]", "expected: ", "came back: "} {
		if status != 0 || !strings.Contains(stdout, want) {
			t.Errorf("status %d, and no %q in:\n%s", status, want, stdout)
		}
	}
}

func TestContentFolderIsGradedAndChecked(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "ours")
	if err := os.CopyFS(dir, fstest.MapFS{
		"lesson.md": {Data: []byte("---\nformat: 1\ntitle: Ours\nminutes: 5\n---\n{{exercise count}}\n")},
		"exercises/count.yaml": {Data: []byte("kind: number\ntitle: Count\nprompt: How many?\nhints: [Look.]\n" +
			"dataset: terraform/plan-pr-101-web-autoscaling\nexpect: {count: destroy}\nsamples: {fail: [six]}\n")},
	}); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	if stdout, stderr, _ := planschool(t, "6", "grade", "--content", ".", "ours/count"); !strings.HasPrefix(stdout, "Passed.") {
		t.Errorf("grade: %s%s", stdout, stderr)
	}
	if _, stderr, status := planschool(t, "", "check", dir); status != exitFailure || !strings.Contains(stderr, "count.yaml:7: samples.fail[0]") {
		t.Errorf("check: status %d: %s", status, stderr)
	}
}

func TestGradeAsksAFollowUpAndTakesItsChoiceAsText(t *testing.T) {
	asked := sitetest.Asked(t)
	expect := func(answer string, wants ...string) {
		t.Helper()
		stdout, _, status := planschool(t, answer, "grade", asked.Exercise.ID)
		for _, want := range wants {
			if status != 0 || !strings.Contains(stdout, want) {
				t.Errorf("status %d, and no %q in:\n%s", status, want, stdout)
			}
		}
	}
	right := slices.Index(asked.Options, asked.Right) + 1
	expect(sitetest.UnclearReview, "Asked.", asked.Question, fmt.Sprintf("%d. %s", right, asked.Right), "`Outcome:`")
	expect(fmt.Sprintf("%s\r\nOutcome: %d\r\n", sitetest.UnclearReview, right), "Passed.", "chosen: "+asked.Right)
	expect(sitetest.UnclearReview+"\nOutcome: "+asked.Wrong[0], "Not yet.", "misreading: "+asked.Wrong[0], "plan: ")

	stdout, _, status := planschool(t, sitetest.UnclearReview, "grade", "--json", asked.Exercise.ID)
	var got map[string]any
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || status != 0 {
		t.Fatalf("status %d, %v", status, err)
	}
	followUp, _ := got["follow_up"].(map[string]any)
	if got["passed"] != false || got["outcome"] != "unreadable" || got["checks"] == nil || got["false_claims"] == nil || got["statements"] != nil ||
		followUp["question"] != asked.Question || followUp["options"] == nil || followUp["how_to_answer"] != howToChoose {
		t.Errorf("got %s", stdout)
	}
}

func TestGradeExplainsHowAnAnswerWasRead(t *testing.T) {
	review := sitetest.Asked(t).Exercise
	first := review.Statements(review.Model)[0]
	for _, test := range []struct{ answer, args, want string }{
		{review.Model, review.ID, strconv.Quote(first.Text)},
		{review.Model, "--json " + review.ID, `"statements":[{"text":`},
		{"Approve", review.ID, "no statement"},
		{"19", "reading-a-plan/in-place", "no free text"},
		{"19", "--json reading-a-plan/in-place", `"statements":[]`},
	} {
		stdout, stderr, status := planschool(t, test.answer, strings.Fields("grade --explain "+test.args)...)
		if status != 0 || !strings.Contains(stdout, test.want) {
			t.Errorf("%s: status %d, and no %q in:\n%s%s", test.args, status, test.want, stdout, stderr)
		}
	}
}
