package grader

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/sandbox"
)

// functionSpec asks for a Starlark function that takes a plan.
type functionSpec struct {
	Common   `yaml:",inline"`
	Function string   `yaml:"function"`
	Returns  string   `yaml:"returns"`
	Starter  string   `yaml:"starter"`
	Hidden   []string `yaml:"hidden"`
}

// functionKey is what a function should return for one plan.
type functionKey interface {
	// String writes the key as the function might return it.
	String() string
	// fault says what is wrong with a returned value. It is empty if nothing is.
	fault(returned any, c codeCase) string
}

func (s *functionSpec) build(b *builder) (task, error) {
	notInName := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	if s.Function == "" || strings.ContainsFunc(s.Function, notInName) {
		return nil, fieldErrorf("function", "give the name alone of the function to write, such as summarise")
	}
	keyOf, ok := map[string]func(*plan.Plan) functionKey{
		"counts": newCountsKey, "destroyed": newDestroyedKey,
	}[strings.ToLower(s.Returns)]
	if !ok {
		return nil, fieldErrorf("returns", "a function returns counts or destroyed, not %q", s.Returns)
	}
	cases, err := b.codeCases(s.Hidden)
	if err != nil {
		return nil, err
	}
	t := &functionTask{name: s.Function, cases: cases}
	var known []string
	surprises := false
	for _, c := range cases {
		key := keyOf(c.source.Plan)
		t.keys = append(t.keys, key)
		if c.hidden == 0 {
			known = append(known, key.String())
		}
		surprises = surprises || !slices.Contains(known, key.String())
	}
	if !surprises {
		return nil, fieldErrorf("hidden", "list a hidden plan whose result no visible plan has, so that copying the known results cannot pass")
	}
	b.exercise.Form = Form{
		Language: sandbox.Starlark, Starter: s.Starter,
		Criteria: codeCriteria("Returns the right result", cases),
	}
	return t, nil
}

type functionTask struct {
	name  string
	cases []codeCase
	keys  []functionKey
}

func (t *functionTask) grade(ctx context.Context, runner Runner, answer string) (Verdict, error) {
	return markCases(ctx, runner, sandbox.Job{Language: sandbox.Starlark, Code: answer, Function: t.name}, t.cases, t.judge)
}

func (t *functionTask) judge(i int, returned sandbox.Return) Check {
	c, key := t.cases[i], t.keys[i]
	if returned.Failure != nil {
		check := c.stopped(returned.Failure, key.String())
		if c.rawChanges() == nil {
			check.Feedback += " A plan with nothing in it has no `resource_changes` at all."
		}
		return check
	}
	var value any
	if err := json.Unmarshal(returned.Value, &value); err != nil {
		return c.missed("Your function returns a number too large to read.", key.String(), clipReturned(string(returned.Value)))
	}
	if value == nil {
		return c.missed("Your function returns `None` for this plan. End it with `return`: what it prints is not its result.", key.String(), "None")
	}
	if fault := key.fault(value, c); fault != "" {
		return c.missed(fault, key.String(), clipReturned(string(returned.Value)))
	}
	return c.met("It returns `" + clipReturned(key.String()) + "`.")
}
