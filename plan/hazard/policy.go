package hazard

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/wildcard"
	"github.com/planschool/planschool/plan/model"
)

// limitingPolicies only cap what other policies grant, so "*" in them grants nothing.
var limitingPolicies = []string{"aws_organizations_policy", "aws_vpc_endpoint", "aws_vpc_endpoint_policy"}

// broadGrant is a wildcard in a policy statement that allows.
type broadGrant struct {
	kind     Kind
	severity Severity
	what     string
}

// findBroadPolicies reports the wildcards that a change adds to an AWS policy document.
func (r *review) findBroadPolicies(c *model.Change) {
	if slices.Contains(limitingPolicies, c.Type) ||
		!slices.ContainsFunc(c.Attributes, func(a model.Attribute) bool { return a.Action != model.NoOp && mayBePolicy(a.Path, a.After.Text) }) {
		return
	}
	had := map[broadGrant]bool{}
	for _, statement := range policyStatements(c, beforeSide) {
		broadGrants(c, statement, func(g broadGrant, _ string) { had[g] = true })
	}
	for _, statement := range policyStatements(c, afterSide) {
		broadGrants(c, statement, func(g broadGrant, path string) {
			if !had[g] {
				r.report(Finding{Kind: g.kind, Severity: g.severity, Address: c.Address, Attribute: path,
					Message: fmt.Sprintf("The %s allows %s.", r.named(c), g.what)})
			}
		})
	}
}

func mayBePolicy(path, value string) bool {
	return strings.Contains(path, "tatement") || strings.Contains(value, `"Statement"`)
}

// policyStatements gathers one side's statements, whether the plan holds a
// document as one JSON string or spells it out, as it does for jsonencode.
func policyStatements(c *model.Change, side func(*model.Attribute) model.Value) []blockFields {
	var statements []blockFields
	at := map[string]int{}
	add := func(leafPath, value, blame string) {
		lower := strings.ToLower(leafPath)
		start := strings.Index(lower, "statement")
		if start < 0 {
			return
		}
		item, field, _ := strings.Cut(lower[start:], ".")
		key := lower[:start] + item
		n, ok := at[key]
		if !ok {
			n, at[key] = len(statements), len(statements)
			statements = append(statements, nil)
		}
		statements[n] = append(statements[n], blockField{model.WithoutIndexes(field), value, blame})
	}
	for i := range c.Attributes {
		a := &c.Attributes[i]
		text := side(a).Text
		var document map[string]any
		if strings.Contains(text, `"Statement"`) && json.Unmarshal([]byte(text), &document) == nil {
			policyLeaves(a.Path+".statement", document["Statement"], 0, func(path, value string) { add(path, value, a.Path) })
		} else if text != "" && !side(a).IsBlank() {
			add(a.Path, text, a.Path)
		}
	}
	return statements
}

func policyLeaves(path string, value any, depth int, visit func(path, value string)) {
	const deepest = 6 // statement, condition, operator, key, value, and one to spare
	if depth > deepest {
		return
	}
	switch v := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			policyLeaves(path+"."+key[:min(len(key), 64)], v[key], depth+1, visit)
		}
	case []any:
		for i, item := range v {
			policyLeaves(fmt.Sprintf("%s[%d]", path, i), item, depth+1, visit)
		}
	case nil:
	default:
		visit(path, fmt.Sprint(v))
	}
}

func broadGrants(c *model.Change, statement blockFields, grant func(g broadGrant, path string)) {
	if strings.EqualFold(statement.value("effect"), "deny") {
		return
	}
	conditional := slices.ContainsFunc(statement, func(f blockField) bool { return strings.HasPrefix(f.name, "condition") })
	for _, f := range statement {
		isAction := f.name == "action" || f.name == "actions"
		service, wholeService := strings.CutSuffix(f.value, ":*")
		switch {
		case isAction && (f.value == "*" || f.value == "*:*"):
			grant(broadGrant{WildcardPermissions, High, fmt.Sprintf("every action (%q)", f.value)}, f.path)
		case isAction && wholeService && (service != "kms" || !strings.HasPrefix(c.Type, "aws_kms_")): // every key's own policy has kms:*
			severity := Medium
			if service == "iam" {
				severity = High
			}
			grant(broadGrant{WildcardPermissions, severity, fmt.Sprintf("every %s action (%q)", service, f.value)}, f.path)
		case f.name == "notaction" || f.name == "not_actions":
			grant(broadGrant{WildcardPermissions, High, "every action but those that it lists"}, f.path)
		case f.value == "*" && !conditional && wildcard.Any([]string{"principal", "principal.aws", "principals.identifiers"}, f.name):
			grant(broadGrant{OpenToWorld, High, `access by anyone (principal "*"), with no condition`}, f.path)
		}
	}
}
