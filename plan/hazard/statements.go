package hazard

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/wildcard"
	"github.com/planschool/planschool/plan/model"
)

// statement is one statement of an AWS policy, as far as the plan shows it.
type statement struct {
	sid, effect                                string
	actions, notActions, resources, principals []term
	conditions                                 []condition
}

// term is a value in a statement.
type term struct {
	key, value string
	path       string // of the plan's attribute
}

type condition struct {
	term
	operator string
}

// conditionKey is an entry of rules/conditions.yaml.
type conditionKey struct {
	Limits string
	Keys   []string
}

func (c condition) limits(what string) bool {
	return slices.ContainsFunc(conditionKeys(), func(k conditionKey) bool { return k.Limits == what && wildcard.Any(k.Keys, c.key) })
}

func (c condition) isNegated() bool { return strings.Contains(c.operator, "not") }

// admitsAnyone reports a condition that everyone meets, or that a caller meets by not having the key.
func (c condition) admitsAnyone() bool {
	return strings.Trim(c.value, "*:/") == "" || isEveryone(c.value) ||
		strings.Contains(c.value, "::*:") || strings.HasPrefix(c.value, "repo:*") || c.value == "arn:*" ||
		wildcard.Any([]string{"*not*", "*ifexists", "null", "forallvalues:*"}, c.operator)
}

// limitsCaller reports a statement that only some callers can meet. A key is met by any of its values.
func (s *statement) limitsCaller() bool {
	limited := map[string]bool{}
	for _, c := range s.conditions {
		if so, seen := limited[c.operator+c.key]; c.limits("caller") {
			limited[c.operator+c.key] = (so || !seen) && !c.admitsAnyone()
		}
	}
	return slices.Contains(slices.Collect(maps.Values(limited)), true)
}

func (s *statement) terms() []term {
	all := slices.Concat(s.actions, s.notActions, s.resources, s.principals)
	for _, c := range s.conditions {
		all = append(all, c.term)
	}
	return all
}

func (s *statement) add(field, value, path string) {
	head, rest, _ := strings.Cut(field, ".")
	t := term{head, value, path}
	switch head {
	case "sid":
		s.sid = value
	case "effect":
		s.effect = strings.ToLower(value)
	case "action", "actions":
		s.actions = append(s.actions, t)
	case "notaction", "not_actions":
		s.notActions = append(s.notActions, t)
	case "resource", "resources":
		s.resources = append(s.resources, t)
	case "principal", "principals":
		if rest != "type" {
			t.key = cmp.Or(rest, head)
			s.principals = append(s.principals, t)
		}
	case "condition":
		s.addCondition(rest, t)
	}
}

// addCondition takes operator.key from a document, or one of the three fields of the data source's block.
func (s *statement) addCondition(field string, t term) {
	last := len(s.conditions) - 1
	switch {
	case field == "test":
		s.conditions = append(s.conditions, condition{operator: strings.ToLower(t.value)})
	case field == "values" && last >= 0:
		if s.conditions[last].value != "" {
			s.conditions, last = append(s.conditions, s.conditions[last]), last+1
		}
		s.conditions[last].value, s.conditions[last].path = t.value, t.path
	case field == "variable":
		for ; last >= 0 && s.conditions[last].key == ""; last-- {
			s.conditions[last].key = strings.ToLower(t.value)
		}
	default:
		operator, key, _ := strings.Cut(field, ".")
		t.key = key
		s.conditions = append(s.conditions, condition{t, operator})
	}
}

func mayBePolicy(path, value string) bool {
	return strings.HasPrefix(path, "statement[") || strings.Contains(value, `"Statement"`)
}

// policyStatements gathers one side's statements, from documents in JSON and from the data source's blocks.
func policyStatements(c *model.Change, side func(*model.Attribute) model.Value) (statements []*statement) {
	lastBlock := ""
	for i := range c.Attributes {
		a := &c.Attributes[i]
		var document struct{ Statement any }
		switch text := side(a).Text; {
		case side(a).IsBlank() || !mayBePolicy(a.Path, text):
		case json.Unmarshal([]byte(text), &document) == nil && document.Statement != nil:
			items, isList := document.Statement.([]any)
			if !isList {
				items = []any{document.Statement}
			}
			for _, item := range items {
				s := &statement{}
				policyLeaves("", item, 0, func(field, value string) { s.add(field, value, a.Path) })
				statements = append(statements, s)
			}
		default:
			block, field, _ := strings.Cut(a.Path, ".")
			if block != lastBlock {
				statements, lastBlock = append(statements, &statement{}), block
			}
			statements[len(statements)-1].add(model.WithoutIndexes(field), text, a.Path)
		}
	}
	return statements
}

func policyLeaves(field string, value any, depth int, visit func(field, value string)) {
	const deepest, longestKey = 5, 160 // condition, operator, key, value, and one to spare
	if depth > deepest {
		return
	}
	switch v := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			policyLeaves(strings.TrimPrefix(field+"."+strings.ToLower(key[max(len(key)-longestKey, 0):]), "."), v[key], depth+1, visit)
		}
	case []any:
		for _, item := range v {
			policyLeaves(field, item, depth+1, visit)
		}
	case nil:
	default:
		visit(field, fmt.Sprint(v))
	}
}

// pairStatements finds the old statement that each new one is an edit of, or nil.
func pairStatements(before, after []*statement) map[*statement]*statement {
	const mostCompared = 64 // past that, they are taken in order
	was := map[*statement]*statement{}
	taken := map[*statement]bool{}
	likeness := func(old, s *statement) (n int) {
		if old.sid != "" && old.sid == s.sid {
			return 1 << 20
		}
		had := values(old.terms())
		for _, t := range s.terms() {
			if had[strings.ToLower(t.value)] {
				n++
			}
		}
		return n
	}
	if len(before) == len(after) || max(len(before), len(after)) > mostCompared {
		for i := range min(len(before), len(after)) {
			if before[i].sid == after[i].sid || len(before) == 1 {
				was[after[i]], taken[before[i]] = before[i], true
			}
		}
	}
	if max(len(before), len(after)) > mostCompared {
		return was
	}
	type match struct {
		old, now *statement
		likeness int
	}
	var matches []match
	for _, s := range after {
		for _, old := range before {
			if n := likeness(old, s); n > 0 && old.effect == s.effect {
				matches = append(matches, match{old, s, n})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return b.likeness - a.likeness })
	for _, m := range matches {
		if was[m.now] == nil && !taken[m.old] {
			was[m.now], taken[m.old] = m.old, true
		}
	}
	return was
}

func values(terms []term) map[string]bool {
	set := make(map[string]bool, len(terms))
	for _, t := range terms {
		set[strings.ToLower(t.value)] = true
	}
	return set
}

// coverer returns a test of whether one of the terms is a value, or a pattern that takes it in.
func coverer(terms []term) func(value string) bool {
	const mostPatterns = 200
	exact := values(terms)
	var patterns []string
	for _, value := range slices.Sorted(maps.Keys(exact)) {
		if strings.Contains(value, "*") && len(patterns) < mostPatterns {
			patterns = append(patterns, value)
		}
	}
	return func(value string) bool {
		return exact[strings.ToLower(value)] || wildcard.Any(patterns, strings.ToLower(value))
	}
}
