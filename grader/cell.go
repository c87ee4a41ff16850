package grader

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/planschool/planschool/sandbox"
)

// cellSpec is code to run and edit. It passes whenever it runs.
type cellSpec struct {
	Common   `yaml:",inline"`
	Language string   `yaml:"language"`
	Starter  string   `yaml:"starter"`
	Shows    []string `yaml:"shows"` // what the starter's output must hold
}

func (s *cellSpec) build(b *builder) (task, error) {
	language := sandbox.Language(cmp.Or(strings.ToLower(s.Language), string(sandbox.Starlark)))
	if language != sandbox.Starlark && language != sandbox.JQ {
		return nil, fieldErrorf("language", "a cell runs starlark or jq, not %q", s.Language)
	}
	if strings.TrimSpace(s.Starter) == "" {
		return nil, fieldErrorf("starter", "give the cell some code to start from")
	}
	cases, err := b.codeCases(nil)
	if err != nil {
		return nil, err
	}
	if language == sandbox.JQ && len(cases) == 0 {
		return nil, fieldErrorf("datasets", "a jq cell needs a dataset to run on")
	}
	b.exercise.Form = Form{Ungraded: true, Language: language, Starter: s.Starter}
	b.exercise.Model = cmp.Or(s.Model, s.Starter)
	return &cellTask{language: language, documents: caseDocuments(cases), starter: s.Starter, shows: s.Shows}, nil
}

type cellTask struct {
	language  sandbox.Language
	documents []sandbox.Document
	starter   string
	shows     []string
}

func (t *cellTask) grade(ctx context.Context, runner Runner, answer string) (Verdict, error) {
	result, err := runner.Run(ctx, sandbox.Job{Language: t.language, Code: answer, Documents: t.documents})
	if err != nil {
		return Verdict{}, err
	}
	verdict := Verdict{Outcome: Passed, Output: result.Output, Failure: result.Failure}
	switch missing, lacks := t.notShown(result.Output); {
	case result.Failure != nil:
		verdict.Outcome = Failed
	case lacks && answer == t.starter:
		verdict.Outcome, verdict.Message = Failed, fmt.Sprintf("The cell should show `%s`, but its output does not.", missing)
	case len(result.Output) == 0:
		verdict.Message = "Your code ran, and showed nothing."
	}
	return verdict, nil
}

// notShown finds the first of shows that the output lacks. Any run of white
// space, and the edge of a table's cell, counts as one space.
func (t *cellTask) notShown(output []sandbox.Block) (string, bool) {
	var pieces []string
	for _, block := range output {
		pieces = append(append(pieces, block.Text), block.Columns...)
		for _, row := range block.Rows {
			pieces = append(pieces, row...)
		}
	}
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	shown := squeeze(strings.Join(pieces, " "))
	for _, wanted := range t.shows {
		if !strings.Contains(shown, squeeze(wanted)) {
			return wanted, true
		}
	}
	return "", false
}
