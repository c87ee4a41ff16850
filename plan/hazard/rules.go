package hazard

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"github.com/planschool/planschool/plan/internal/wildcard"
	"github.com/planschool/planschool/plan/model"
)

//go:embed rules/*.yaml
var ruleFiles embed.FS

var (
	resourceKinds = lazyRules[resourceKind]("kinds")
	settingRules  = lazyRules[settingRule]("settings")
	firewallRules = lazyRules[firewallRule]("firewalls")
	survivalRules = lazyRules[survivalRule]("survivals")
)

func lazyRules[T any](name string) func() []T {
	return sync.OnceValue(func() (rules []T) {
		data, err := ruleFiles.ReadFile("rules/" + name + ".yaml")
		if err == nil {
			err = yaml.UnmarshalWithOptions(data, &rules, yaml.Strict())
		}
		if err != nil {
			panic(fmt.Sprintf("plan: embedded %s rules: %v", name, err))
		}
		return rules
	})
}

// resourceKind is an entry of rules/kinds.yaml.
type resourceKind struct {
	Noun       string
	Types      []string
	Holds      Severity // how bad it is to lose its data; empty if it has none
	Serves     bool     // something is down while it is replaced
	Guards     bool     // deleting it turns a protection off
	Disposable bool     // replacing it is routine
}

// Noun says in plain words what a resource type is: "database" for
// aws_db_instance. A type that it does not know is spelt out without its
// provider, as in "launch template".
func Noun(resourceType string) string {
	return kindOfResource(resourceType).Noun
}

func kindOfResource(resourceType string) resourceKind {
	kinds := resourceKinds()
	i := slices.IndexFunc(kinds, func(k resourceKind) bool { return slices.Contains(k.Types, resourceType) })
	if i < 0 {
		i = slices.IndexFunc(kinds, func(k resourceKind) bool { return wildcard.Any(k.Types, resourceType) })
	}
	if i >= 0 {
		return kinds[i]
	}
	name := strings.TrimPrefix(resourceType[strings.IndexAny(resourceType, "_/")+1:], "virtual_environment_")
	words := strings.FieldsFunc(strings.TrimSuffix(name, "_v1"), func(r rune) bool { return r == '_' || r == '-' })
	if len(words) == 0 {
		return resourceKind{Noun: "resource"}
	}
	return resourceKind{Noun: strings.Join(words, " ")}
}

// typeRules is what the rule files say about one resource type. A plan has few
// types and paths, so each is matched against the patterns only once.
type typeRules struct {
	resourceKind
	firewall *firewallRule
	settings []*settingRule
	byPath   map[string][]int // indexes into settings
}

func rulesForType(resourceType string) *typeRules {
	t := &typeRules{resourceKind: kindOfResource(resourceType), byPath: map[string][]int{}}
	firewalls, settings := firewallRules(), settingRules()
	for i := range firewalls {
		if wildcard.Any(firewalls[i].Types, resourceType) {
			t.firewall = &firewalls[i]
		}
	}
	for i := range settings {
		rule := &settings[i]
		if (rule.Types == nil || wildcard.Any(rule.Types, resourceType)) && !wildcard.Any(rule.Except, resourceType) {
			t.settings = append(t.settings, rule)
		}
	}
	return t
}

func (t *typeRules) settingsAt(path string) []int {
	matched, ok := t.byPath[path]
	if !ok {
		shape := model.WithoutIndexes(path)
		for i, rule := range t.settings {
			if wildcard.Any(rule.Paths, shape) {
				matched = append(matched, i)
			}
		}
		t.byPath[path] = matched
	}
	return matched
}

// DecidingValues lists the values that a setting's finding turns on, which masking must therefore leave.
func DecidingValues() (values []string) {
	for _, rule := range settingRules() {
		values = append(values, strings.Join(slices.Concat(rule.Gains, rule.Loses), " "))
	}
	return values
}
