package grader

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/sandbox"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	os.Exit(m.Run())
}

// parseCode reads an exercise whose plans are recorded ones, named by their folders.
func parseCode(t *testing.T, file string) (*Exercise, error) {
	t.Helper()
	return Parse("lesson/code", []byte("title: Code\n"+file), Library{Dataset: func(id string) (*datasets.Dataset, bool) {
		if id == "text-only" {
			return &datasets.Dataset{ID: id, Plan: &plan.Plan{}}, true
		}
		data, err := os.ReadFile(filepath.Join("..", "datasets", "plans", "terraform", id, "plan.json"))
		if err != nil {
			return nil, false
		}
		plans, err := plan.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		return &datasets.Dataset{ID: "terraform/" + id, JSON: data, Plan: plans[0]}, true
	}})
}

// codeAnswer is an answer, its outcome, and words that its verdict must hold.
type codeAnswer struct {
	code string
	want Outcome
	says string
}

func gradeCodeAnswers(t *testing.T, file string, answers map[string]codeAnswer) {
	t.Helper()
	exercise, err := parseCode(t, file)
	if err != nil {
		t.Fatal(err)
	}
	pool := sandbox.New(sandbox.Options{})
	defer pool.Close()
	for name, answer := range answers {
		verdict, err := exercise.Grade(t.Context(), pool, answer.code)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		said := []string{verdict.Message}
		if verdict.Failure != nil {
			said = append(said, verdict.Failure.Message)
		}
		for _, check := range verdict.Checks {
			if check.Passed == (check.Comparison != nil) {
				t.Errorf("%s: check %s has passed %v and comparison %v", name, check.ID, check.Passed, check.Comparison)
			}
			if said = append(said, check.ID+": "+check.Feedback); check.Comparison != nil {
				said = append(said, check.Comparison.Input, "expected "+check.Comparison.Expected, "got "+check.Comparison.Got)
			}
		}
		if text := strings.Join(said, "\n"); verdict.Outcome != answer.want || !strings.Contains(text, answer.says) {
			t.Errorf("%s: got %s, want %s and %q in:\n%s", name, verdict.Outcome, answer.want, answer.says, text)
		}
	}
}

func TestCodeExercisesThatAreRefused(t *testing.T) {
	const (
		function = "kind: function\nfunction: f\nreturns: counts\ndataset: plan-pr-104-cost-tags\n"
		open     = "kind: policy\ndeny: [{finding: open-to-world}]\n"
	)
	for file, path := range map[string]string{
		"kind: cell":                                 "starter",
		"kind: cell\nstarter: x\nlanguage: rego":     "language",
		"kind: cell\nstarter: .\nlanguage: jq":       "datasets",
		"kind: cell\nstarter: x\ndataset: text-only": "datasets",
		"kind: function\nfunction: f(plan)":          "function",
		"kind: function\nfunction: f\nreturns: cost": "returns",
		function:                      "hidden",
		function + "hidden: [absent]": "hidden[0]",
		function + "hidden: [plan-pr-104-cost-tags]":         "hidden[0]",
		"kind: policy\ndataset: plan-pr-104-cost-tags":       "deny",
		open + "dataset: plan-pr-104-cost-tags":              "deny[0]",
		open + "dataset: plan-pr-103-reporting-access":       "deny",
		"kind: policy\ndeny: [{finding: scary}]":             "deny[0].finding",
		"kind: policy\nwarn: [{finding: a, missing_tag: b}]": "warn[0]",
	} {
		err := mistakeIn(parseCode(t, file))
		if refusal, ok := errors.AsType[*FieldError](err); !ok || refusal.Path != path {
			t.Errorf("%q: got %v, want a mistake at %s", file, err, path)
		}
	}
}

type busyRunner struct{}

func (busyRunner) Run(context.Context, sandbox.Job) (sandbox.Result, error) {
	return sandbox.Result{}, sandbox.ErrBusy
}

func TestABusySandboxIsNoVerdict(t *testing.T) {
	for _, file := range []string{"kind: cell\nstarter: x", summariseFile, policyFile} {
		exercise, err := parseCode(t, file)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := exercise.Grade(t.Context(), busyRunner{}, "x"); !errors.Is(err, sandbox.ErrBusy) {
			t.Errorf("%s: got %v", exercise.Kind, err)
		}
	}
}
