package hazard

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/model"
)

// guardedServices are denied to workloads as a matter of course.
var guardedServices = []string{"iam:*", "organizations:*", "account:*", "billing:*"}

// findDenial reports a statement that denies more than before. Old is nil for a new one.
func (p policyReview) findDenial(old, now *statement) {
	if len(now.conditions) > 0 && !slices.ContainsFunc(now.conditions, func(c condition) bool { return !c.limits("transport") }) {
		return // it only insists on encryption
	}
	if old == nil || !p.denies(old) {
		terms := slices.Concat(now.actions, now.notActions)
		broad := len(now.notActions) > 0 || slices.ContainsFunc(terms, func(t term) bool {
			return t.value == "*" || strings.HasSuffix(t.value, ":*") && !slices.Contains(guardedServices, t.value)
		})
		severity := Low // a narrow denial is the usual guard rail
		if broad || old != nil || slices.ContainsFunc(now.conditions, func(c condition) bool { return c.limits("caller") }) && len(now.principals) > 0 {
			severity = High
		}
		if len(terms) > 0 {
			p.raise("denied", severity, "now denies "+terms[0].quote(), terms[0], false)
		} else if old != nil {
			p.raise("denied", severity, "turns a statement that allowed into a denial", term{"effect", "Deny", p.editedPolicy()}, false)
		}
		return
	}
	denied := coverer(slices.Concat(old.actions, old.resources, old.principals))
	for _, t := range slices.Concat(now.actions, now.resources, now.principals) {
		if !denied(t.value) && (strings.HasSuffix(t.value, "*") || len(old.actions) == 0) {
			p.raise("denied", High, "now denies "+t.quote()+" too", t, false)
		}
	}
	excepted := coverer(now.terms())
	for _, c := range old.conditions {
		if !excepted(c.value) && (c.isNegated() || len(now.conditions) == 0) {
			p.raise("denied", High, "no longer excepts "+c.quote()+" from a denial", c.term, true)
		}
	}
	oldKeys := byKey(old.conditions)
	for _, c := range now.conditions {
		if was := oldKeys[c.key]; was != nil && was[0].isNegated() == was[len(was)-1].isNegated() && was[0].isNegated() != c.isNegated() {
			p.raise("denied", High, "turns round a denial's condition on "+c.key, c.term, false)
		}
	}
	for _, t := range old.notActions {
		if !excepted(t.value) {
			p.raise("denied", High, "no longer excepts "+t.quote()+" from a denial", t, true)
		}
	}
}

func (p policyReview) editedPolicy() string {
	i := slices.IndexFunc(p.Attributes, func(a model.Attribute) bool { return a.Action != model.NoOp && mayBePolicy(a.Path, a.After.Text) })
	return p.Attributes[max(i, 0)].Path
}

// findWithdrawals reports what the old statements allowed or denied, and no new one does.
func (p policyReview) findWithdrawals() {
	var allowed, denied statement
	for _, s := range p.after {
		sum := &allowed
		if p.denies(s) {
			sum = &denied
		}
		sum.actions, sum.principals = append(sum.actions, s.actions...), append(sum.principals, s.principals...)
		sum.resources, sum.conditions = append(sum.resources, s.resources...), append(sum.conditions, s.conditions...)
	}
	stillDenies, stillAdmits, keys := coverer(denied.actions), coverer(allowed.principals), byKey(allowed.conditions)
	stillAllows, stillReaches, stillMeets := coverer(allowed.actions), coverer(allowed.resources), coverer((&statement{conditions: allowed.conditions}).terms())
	withdraw := func(terms []term, kept func(string) bool, severity Severity, verb string) {
		for _, t := range terms {
			if kept(t.value) {
				continue
			}
			if t.value == "*" || strings.HasSuffix(t.value, ":*") && t.key != "resource" {
				p.raise("grant-narrowed", Low, "no longer "+verb+" "+t.quote(), t, true)
			} else {
				p.raise("grant-gone", severity, "no longer "+verb+" "+t.quote(), t, true)
			}
		}
	}
	for _, old := range p.before {
		if p.denies(old) {
			for _, t := range old.actions {
				if !stillDenies(t.value) {
					p.raise("denial-gone", Medium, "no longer denies "+t.quote(), t, true)
				}
			}
			continue
		}
		withdraw(old.principals, stillAdmits, High, "admits")
		withdraw(old.actions, stillAllows, Medium, "allows")
		withdraw(old.resources, stillReaches, Medium, "covers")
		for _, c := range old.conditions {
			if keys[c.key] != nil && !strings.Contains(c.value, "*") && !isEveryone(c.value) && !c.limits("transport") {
				withdraw([]term{c.term}, stillMeets, Medium, "admits")
			}
		}
	}
}
