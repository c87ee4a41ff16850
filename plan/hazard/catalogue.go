package hazard

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed rules
var ruleFiles embed.FS

var (
	kindEntries   = lazyRules[kindEntry]("kinds.yaml")
	typeEntries   = lazyRules[typeEntry]("types.yaml")
	firewallRules = lazyRules[firewallRule]("firewalls.yaml")
	documentRules = lazyRules[documentRule]("documents.yaml")
	conditionKeys = lazyRules[conditionKey]("conditions.yaml")
	harmlessRules = lazyRules[*rule]("harmless.yaml")
	hazardEntries = lazyRules[*entry]("hazards/*.yaml")
)

// lazyRules decodes with yaml/v3, which is several times as fast as the content files' decoder: every command waits for it.
func lazyRules[T any](pattern string) func() []T {
	return sync.OnceValue(func() (all []T) {
		names, _ := fs.Glob(ruleFiles, "rules/"+pattern) // the pattern is well formed
		for _, name := range names {
			file, _ := ruleFiles.Open(name) // it has just been listed
			decoder := yaml.NewDecoder(file)
			decoder.KnownFields(true)
			var some []T
			if err := decoder.Decode(&some); err != nil {
				panic(fmt.Sprintf("hazard: %s: %v", name, err))
			}
			all = append(all, some...)
		}
		return all
	})
}

// entry is one hazard, in a file under rules/hazards. One with no rules is found by code, which names its ID.
type entry struct {
	ID     string
	Kind   Kind
	Hazard `yaml:",inline"`
	When   []*rule
}

type catalogue struct {
	byID  map[string]*entry
	rules []*rule
}

var hazards = sync.OnceValue(func() catalogue {
	c := catalogue{byID: map[string]*entry{}}
	for _, e := range hazardEntries() {
		stake, direction := e.Kind.Stake()
		e.Stake, e.Direction = cmp.Or(e.Stake, stake), cmp.Or(e.Direction, direction)
		c.byID[e.ID] = e
		for _, rule := range e.When {
			rule.raises = e
			c.rules = append(c.rules, rule)
		}
	}
	return c
})

// Prepare reads the rules ahead of their first use, which a command can do while it reads a plan.
func Prepare() {
	hazards()
	typeEntries()
	harmlessRules()
}

// finding words the hazard as what follows from its evidence, which is a sentence without its full stop.
func (e *entry) finding(severity Severity, address, evidence string) Finding {
	return Finding{Kind: e.Kind, Severity: severity, Address: address, Hazard: e.Hazard,
		Message: evidence + ", so " + strings.ToLower(e.Outcome[:1]) + e.Outcome[1:]}
}

func known(id string) *entry { return hazards().byID[id] }

// DecidingValues lists the values that a finding turns on, which masking must therefore leave.
func DecidingValues() (values []string) {
	for _, rule := range hazards().rules {
		values = append(values, strings.Join(slices.Concat(rule.Gains, rule.Loses), " "))
	}
	return values
}
