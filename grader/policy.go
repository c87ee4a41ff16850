package grader

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/sandbox"
)

// policySpec asks for a Rego policy that objects to some plans and passes the rest.
type policySpec struct {
	Common  `yaml:",inline"`
	Starter string            `yaml:"starter"`
	Hidden  []string          `yaml:"hidden"`
	Deny    []policyCondition `yaml:"deny"`
	Warn    []policyCondition `yaml:"warn"`
}

// policyCondition picks out plans. It has one of its two keys.
type policyCondition struct {
	Finding    hazard.Kind `yaml:"finding"`
	MissingTag string      `yaml:"missing_tag"`
}

// reason says why the condition holds for a plan. It is empty if it does not.
func (p policyCondition) reason(c codeCase) string {
	if p.Finding != "" {
		for _, finding := range c.source.Findings() {
			if finding.Kind == p.Finding {
				return finding.Message
			}
		}
		return ""
	}
	for _, change := range c.rawChanges() {
		if (change.Does("create") || change.Does("update")) && change.LacksTag(p.MissingTag) {
			return fmt.Sprintf("`%s` is created or updated with no `%s` tag.", change.Address, p.MissingTag)
		}
	}
	return ""
}

// policyLevel is what a policy must say at one level, deny or warn.
type policyLevel struct {
	rule    string
	verb    string   // as in "Your policy denies this plan"
	reasons []string // for each case, why it must be objected to; empty if it must not
}

func (l *policyLevel) derive(conditions []policyCondition, cases []codeCase) error {
	l.reasons = make([]string, len(cases))
	for i, condition := range conditions {
		key := fmt.Sprintf("%s[%d]", l.rule, i)
		if (condition.Finding == "") == (condition.MissingTag == "") {
			return fieldErrorf(key, "give either finding or missing_tag")
		}
		if condition.Finding != "" && !slices.Contains(hazard.Kinds(), condition.Finding) {
			return fieldErrorf(key+".finding", "%q is no kind of finding; use one of %v", condition.Finding, hazard.Kinds())
		}
		tested := false
		for j, c := range cases {
			if reason := condition.reason(c); reason != "" {
				l.reasons[j], tested = reason, true
			}
		}
		if !tested {
			return &FieldError{key, "none of the plans has this, so a policy could pass without it; add a plan that has", condition.Finding != ""}
		}
	}
	if len(conditions) > 0 && !slices.Contains(l.reasons, "") {
		return openErrorf(l.rule, "this holds for all of the plans, so a policy that objects to everything would pass; add a plan that is clean")
	}
	return nil
}

func (s *policySpec) build(b *builder) (task, error) {
	if len(s.Deny)+len(s.Warn) == 0 {
		return nil, fieldErrorf("deny", "say which plans to deny, as in [{finding: open-to-world}]")
	}
	cases, err := b.codeCases(s.Hidden)
	if err != nil {
		return nil, err
	}
	for _, c := range cases {
		b.judged = append(b.judged, c.source)
	}
	t := &policyTask{cases: cases, levels: []policyLevel{{rule: "deny", verb: "denies"}}}
	if s.Warn != nil {
		t.levels = append(t.levels, policyLevel{rule: "warn", verb: "warns about"})
	}
	conditions := map[string][]policyCondition{"deny": s.Deny, "warn": s.Warn}
	for i := range t.levels {
		if err := t.levels[i].derive(conditions[t.levels[i].rule], cases); err != nil {
			return nil, err
		}
	}
	b.exercise.Form = Form{
		Language: sandbox.Rego, Starter: s.Starter,
		Criteria: codeCriteria("Objects when it should, and only then,", cases),
	}
	return t, nil
}

type policyTask struct {
	cases  []codeCase
	levels []policyLevel
}

func (t *policyTask) grade(ctx context.Context, runner Runner, answer string) (Verdict, error) {
	return markCases(ctx, runner, sandbox.Job{Language: sandbox.Rego, Code: answer}, t.cases, t.judge)
}

func (t *policyTask) judge(i int, returned sandbox.Return) Check {
	c := t.cases[i]
	if returned.Failure != nil {
		return c.stopped(returned.Failure, t.expected(i))
	}
	var messages map[string][]string
	_ = json.Unmarshal(returned.Value, &messages) // the sandbox wrote it, and not the learner

	var faults, right []string
	for _, level := range t.levels {
		said, reason := messages[level.rule], level.reasons[i]
		switch {
		case len(said) == 0 && reason != "":
			faults = append(faults, fmt.Sprintf("No `%s` rule fires on this plan, but one should. %s", level.rule, reason))
		case len(said) > 0 && reason == "":
			faults = append(faults, fmt.Sprintf("Your policy %s this plan, and should not. It says “%s”: look for a condition that the rule lacks.",
				level.verb, clipReturned(said[0])))
		case len(said) > 0:
			right = append(right, fmt.Sprintf("Your policy %s it: “%s”.", level.verb, clipReturned(said[0])))
		}
	}
	switch {
	case faults != nil:
		return c.missed(strings.Join(faults, " "), t.expected(i), policyReport(messages))
	case right != nil:
		return c.met(strings.Join(right, " "))
	}
	return c.met("Your policy lets it through, as it should.")
}

func (t *policyTask) expected(i int) string {
	var lines []string
	for _, level := range t.levels {
		if level.reasons[i] == "" {
			lines = append(lines, level.rule+": nothing")
		} else {
			lines = append(lines, level.rule+": at least one message")
		}
	}
	return strings.Join(lines, "\n")
}

func policyReport(messages map[string][]string) string {
	var lines []string
	if len(messages["deny"]) == 0 {
		lines = append(lines, "deny: nothing")
	}
	for _, rule := range []string{"deny", "warn"} {
		for _, message := range messages[rule] {
			lines = append(lines, rule+": "+message)
		}
	}
	return clipReturned(strings.Join(lines, "\n"))
}
