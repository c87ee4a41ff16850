package hazard

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/plan/internal/wildcard"
	"github.com/planschool/planschool/plan/model"
)

// settingRule is an entry of rules/settings.yaml.
type settingRule struct {
	Kind     Kind
	Severity Severity
	Types    []string
	Except   []string // types that it leaves out
	Paths    []string
	Gains    []string // values that are a hazard to take on
	Loses    []string // values that are a hazard to give up
	Test     string   // otherwise, a key of settingTests
	With     []string // one of these attributes must change too
	New      bool     // it applies to a new resource as well
	Effect   string
}

var settingTests = map[string]func(c *model.Change, a *model.Attribute) bool{
	"": func(_ *model.Change, a *model.Attribute) bool {
		return a.Action == model.Update && a.After.Kind != model.Unknown
	},
	"any": func(_ *model.Change, a *model.Attribute) bool { return a.After.Kind != model.Unknown },
	"removed": func(c *model.Change, a *model.Attribute) bool {
		return c.Action == model.Update && a.Action == model.Delete
	},
	"falls": func(_ *model.Change, a *model.Attribute) bool {
		before, after, ok := comparableSizes(a.Before.Text, a.After.Text)
		return ok && after < before
	},
	"first-number":  func(_ *model.Change, a *model.Attribute) bool { return versionRises(a, 1) },
	"second-number": func(_ *model.Change, a *model.Attribute) bool { return versionRises(a, 2) },
	"sql-release":   func(c *model.Change, a *model.Attribute) bool { return versionRises(a, sqlReleaseLength(c, a)) },
}

func (r *review) findSettings(c *model.Change) {
	rules := r.rules(c)
	var edits map[int][]*model.Attribute
	var unknown map[string]bool
	for i := range c.Attributes {
		a := &c.Attributes[i]
		if a.Action == model.NoOp || c.Action == model.Create && a.After.Text == "" {
			continue
		}
		for _, n := range rules.settingsAt(a.Path) {
			if !rules.settings[n].appliesTo(c.Action) {
				continue
			}
			if edits == nil {
				edits, unknown = map[int][]*model.Attribute{}, unknownPaths(c)
			}
			// A block that becomes unknown is drawn as removed, but may come back the same.
			if a.Action != model.Delete || !unknown[model.FirstStep(a.Path)] {
				edits[n] = append(edits[n], a)
			}
		}
	}
	if edits == nil {
		return
	}
	for _, n := range slices.Sorted(maps.Keys(edits)) {
		rule := rules.settings[n]
		if a := rule.culprit(c, edits[n]); a != nil {
			r.report(Finding{Kind: rule.Kind, Severity: rule.Severity, Address: c.Address, Attribute: a.Path,
				Message: "On the " + r.named(c) + ", " + describeEdit(a) + ", " + rule.Effect + "."})
		}
	}
}

func unknownPaths(c *model.Change) map[string]bool {
	paths := map[string]bool{}
	for i := range c.Attributes {
		if a := &c.Attributes[i]; a.After.Kind == model.Unknown {
			paths[model.WithoutIndexes(a.Path)] = true
		}
	}
	return paths
}

func (rule *settingRule) appliesTo(action model.Action) bool {
	return action == model.Update || action == model.Replace && rule.Kind != Restart || action == model.Create && rule.New
}

// culprit returns the edit that breaks the rule, if one does.
func (rule *settingRule) culprit(c *model.Change, edits []*model.Attribute) *model.Attribute {
	if rule.With != nil && !slices.ContainsFunc(rule.With, func(path string) bool { return attributeAt(c, path).Action != model.NoOp }) {
		return nil
	}
	switch {
	case rule.Gains != nil:
		return netArrival(edits, rule.Gains, beforeSide, afterSide)
	case rule.Loses != nil:
		return netArrival(edits, rule.Loses, afterSide, beforeSide)
	}
	for _, a := range edits {
		if settingTests[rule.Test](c, a) {
			return a
		}
	}
	return nil
}

// netArrival finds one of values that is on the to side more often than on the
// from side. A value that only shifts along a list has not arrived.
func netArrival(edits []*model.Attribute, values []string, from, to func(*model.Attribute) model.Value) *model.Attribute {
	matches := func(v model.Value) bool { return wildcard.Any(values, strings.ToLower(v.Text)) }
	net := map[string]int{}
	for _, a := range edits {
		if matches(to(a)) {
			net[model.WithoutIndexes(a.Path)]++
		}
		if matches(from(a)) {
			net[model.WithoutIndexes(a.Path)]--
		}
	}
	for _, a := range edits {
		hidden := from(a).Kind == model.Unknown || from(a).Kind == model.Sensitive
		if !hidden && matches(to(a)) && !matches(from(a)) && net[model.WithoutIndexes(a.Path)] > 0 {
			return a
		}
	}
	return nil
}

// comparableSizes reads two sizes such as 500, 32G or 1Ti in one unit.
func comparableSizes(a, b string) (x, y float64, ok bool) {
	x, xHasUnit, xOK := readSize(a)
	y, yHasUnit, yOK := readSize(b)
	return x, y, xOK && yOK && xHasUnit == yHasUnit
}

func readSize(text string) (size float64, hasUnit, ok bool) {
	unit := strings.TrimLeft(text, "0123456789.")
	size, err := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
	if unit = strings.ToUpper(strings.TrimSpace(unit)); err != nil || unit == "" {
		return size, false, err == nil
	}
	power := strings.IndexByte("KMGTP", unit[0]) + 1
	return size * float64(int64(1)<<(10*power)), true, power > 0
}

// versionNumbers reads 15.4, POSTGRES_15 or v1.29.3-gke.1 as its numbers.
func versionNumbers(version string) []int {
	var numbers []int
	for digits := range strings.FieldsFuncSeq(version, func(r rune) bool { return r < '0' || r > '9' }) {
		if n, err := strconv.Atoi(digits); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// versionRises compares the first length numbers of a version.
func versionRises(a *model.Attribute, length int) bool {
	before, after := versionNumbers(a.Before.Text), versionNumbers(a.After.Text)
	length = min(length, len(before), len(after))
	return slices.Compare(after[:length], before[:length]) > 0
}

// sqlReleaseLength is how many numbers name a major release: one for
// PostgreSQL since 10, and two for MySQL, MariaDB and older PostgreSQL. Text
// hides an unchanged engine, so the version's own form has to tell them apart.
func sqlReleaseLength(c *model.Change, a *model.Attribute) int {
	numbers := versionNumbers(a.Before.Text)
	if len(numbers) > 2 || len(numbers) > 0 && numbers[0] < 10 || attributeAt(c, "engine").After.Text == "mariadb" {
		return 2
	}
	return 1
}
