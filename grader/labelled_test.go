package grader

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// labelledAnswer is one line of a file in testdata/ranking.
type labelledAnswer struct {
	ID         string          `json:"id"`
	Answer     string          `json:"answer"`
	Checks     map[string]bool `json:"checks"`
	FalseClaim bool            `json:"false_claim"`
}

func labelledAnswers(t testing.TB, pattern string) []labelledAnswer {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no answers at %s: %v", pattern, err)
	}
	var answers []labelledAnswer
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for decoder := json.NewDecoder(strings.NewReader(string(data))); decoder.More(); {
			var answer labelledAnswer
			if err := decoder.Decode(&answer); err != nil {
				t.Fatalf("%s: %v", path, err)
			}
			answers = append(answers, answer)
		}
	}
	return answers
}

func passedChecks(verdict Verdict) map[string]bool {
	passed := map[string]bool{}
	for _, check := range verdict.Checks {
		passed[check.ID] = check.Passed
	}
	return passed
}
