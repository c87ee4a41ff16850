package grader

import (
	"context"
	"fmt"
	"path"
	"strings"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/plan/terraform"
	"github.com/planschool/planschool/sandbox"
)

// codeCase is a plan that a learner's code is tried on.
type codeCase struct {
	source *datasets.Dataset
	hidden int // its place among the hidden plans, from 1; 0 if the learner has it
}

// codeCases gathers an exercise's plans and then its hidden ones.
func (b *builder) codeCases(hidden []string) ([]codeCase, error) {
	var cases []codeCase
	for _, source := range b.exercise.Sources {
		cases = append(cases, codeCase{source: source})
	}
	for i, id := range hidden {
		source, err := b.source(fmt.Sprintf("hidden[%d]", i), id)
		if err != nil {
			return nil, err
		}
		cases = append(cases, codeCase{source: source, hidden: i + 1})
		b.exercise.Hidden = append(b.exercise.Hidden, source)
	}
	seen := map[string]bool{}
	for _, c := range cases {
		key, name := "datasets", path.Base(c.source.ID)
		if c.hidden > 0 {
			key = fmt.Sprintf("hidden[%d]", c.hidden-1)
		}
		switch {
		case c.source.JSON == nil:
			return nil, fieldErrorf(key, "%s has no JSON for code to read; choose a dataset that has", c.source.ID)
		case seen[name]:
			return nil, fieldErrorf(key, "two of the plans are named %s; list each once", name)
		}
		seen[name] = true
	}
	return cases, nil
}

func caseDocuments(cases []codeCase) []sandbox.Document {
	documents := make([]sandbox.Document, len(cases))
	for i, c := range cases {
		documents[i] = sandbox.Document{Name: path.Base(c.source.ID), JSON: c.source.JSON}
	}
	return documents
}

// markCases runs a job on the cases, and has judge mark what came back for each.
// Code that does not run at all is unreadable, so that a typo costs no try.
func markCases(ctx context.Context, runner Runner, job sandbox.Job, cases []codeCase, judge func(i int, returned sandbox.Return) Check) (Verdict, error) {
	job.Documents = caseDocuments(cases)
	result, err := runner.Run(ctx, job)
	if err != nil {
		return Verdict{}, err
	}
	if result.Failure != nil {
		verdict := unreadable("Your code did not run to its end, so it has not been marked.")
		verdict.Output, verdict.Failure = result.Output, result.Failure
		return verdict, nil
	}
	if len(result.Returns) != len(cases) {
		return Verdict{}, fmt.Errorf("the sandbox gave %d results for %d plans", len(result.Returns), len(cases))
	}
	checks := make([]Check, len(cases))
	for i, returned := range result.Returns {
		checks[i] = judge(i, returned)
	}
	verdict := allOf(checks...)
	verdict.Output = result.Output
	return verdict, nil
}

// check starts the case's check, under a name that gives nothing of a hidden plan away.
func (c codeCase) check() Check {
	switch name := path.Base(c.source.ID); {
	case c.hidden > 0:
		return Check{ID: fmt.Sprintf("hidden-%d", c.hidden), Label: fmt.Sprintf("Hidden plan %d", c.hidden)}
	case c.source.Number != 0:
		return Check{ID: name, Label: fmt.Sprintf("Pull request %d", c.source.Number)}
	default:
		return Check{ID: name, Label: "`" + name + "`"}
	}
}

// missed is the case's check for code that got it wrong.
func (c codeCase) missed(feedback, expected, got string) Check {
	check := c.check()
	check.Feedback = feedback
	check.Comparison = &Comparison{Input: c.outline(), Expected: expected, Got: got}
	if c.hidden == 0 {
		check.Comparison.Input = path.Base(c.source.ID) + "\n" + check.Comparison.Input
		check.Evidence = &Evidence{Dataset: c.source.ID}
	}
	return check
}

// met is the case's check for code that got it right.
func (c codeCase) met(feedback string) Check {
	check := c.check()
	check.Passed, check.Feedback = true, feedback
	return check
}

// stopped is the case's check for code that failed on it.
func (c codeCase) stopped(failure *sandbox.Failure, expected string) Check {
	where := "Your code stops on this plan"
	if failure.Line > 0 {
		where += fmt.Sprintf(", at line %d", failure.Line)
	}
	feedback := strings.TrimSpace(where + ". " + failure.Message + " " + failure.Advice)
	return c.missed(feedback, expected, failure.Message)
}

// rawChanges is resource_changes as a learner's code meets it, or nil for a plan with none.
func (c codeCase) rawChanges() []terraform.Entry {
	return terraform.ReadEnvelope(c.source.JSON).Changes
}

// outline lists the plan's addresses and actions in brief: a few of each kind.
func (c codeCase) outline() string {
	const shownOfEach = 4
	changes := c.rawChanges()
	if changes == nil {
		return `(no "resource_changes" key)`
	}
	var order []string
	addresses := map[string][]string{}
	for _, change := range changes {
		actions := `["` + strings.Join(change.Actions, `", "`) + `"]`
		if addresses[actions] == nil {
			order = append(order, actions)
		}
		addresses[actions] = append(addresses[actions], change.Address)
	}
	lines := []string{fmt.Sprintf("resource_changes: %d", len(changes))}
	for _, actions := range order {
		for i, address := range addresses[actions] {
			if i == shownOfEach {
				lines = append(lines, fmt.Sprintf("%s and %d more", actions, len(addresses[actions])-i))
				break
			}
			lines = append(lines, actions+" "+address)
		}
	}
	return strings.Join(lines, "\n")
}

// codeCriteria says what the code will be tried on.
func codeCriteria(does string, cases []codeCase) []string {
	criteria := []string{does + " for every plan that you are given"}
	if len(cases) > 0 && cases[len(cases)-1].hidden > 0 {
		criteria = append(criteria, does+" for plans that you have not seen")
	}
	return criteria
}

// clipReturned keeps what code returned short enough to show.
func clipReturned(text string) string {
	const limit = 1000
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}
