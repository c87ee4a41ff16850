package hazard

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/planschool/planschool/plan/model"
)

func TestNoun(t *testing.T) {
	for resourceType, want := range map[string]string{
		"aws_db_instance":                        "database",
		"aws_instance":                           "server",
		"aws_security_group_rule":                "security group rule",
		"azurerm_postgresql_flexible_server":     "database",
		"azurerm_postgresql_firewall_rule":       "firewall rule",
		"kubernetes_persistent_volume_claim_v1":  "volume",
		"managed-resource/postgres":              "database",
		"random_password":                        "password",
		"aws_launch_template":                    "launch template",
		"kubernetes_config_map_v1":               "config map",
		"proxmox_virtual_environment_network_ip": "network ip",
		"managed-resource/mail-relay":            "mail relay",
		"task":                                   "task",
		"":                                       "resource",
	} {
		if got := Noun(resourceType); got != want {
			t.Errorf("Noun(%q) = %q, want %q", resourceType, got, want)
		}
	}
}

func TestTypesAreListedOnce(t *testing.T) {
	listed := map[string]bool{}
	for _, entry := range typeEntries() {
		for _, resourceType := range entry.Types {
			if listed[resourceType] || unversioned(resourceType) != resourceType {
				t.Errorf("%s is listed twice, or with its version", resourceType)
			}
			listed[resourceType] = true
		}
	}
	for _, rule := range firewallRules() {
		if len(rule.Sources) == 0 || len(rule.Range) != 2 && len(rule.Ports) == 0 {
			t.Errorf("firewall %v needs sources and ports", rule.Types)
		}
	}
}

func TestEveryKindIsExplained(t *testing.T) {
	for _, k := range Kinds() {
		if k.Title() == string(k) || !strings.HasSuffix(k.Advice(), ".") || !strings.HasSuffix(k.Question(), "?") {
			t.Errorf("%s: title %q, advice %q, question %q", k, k.Title(), k.Advice(), k.Question())
		}
	}
}

func TestEveryHazardSaysAllOfIt(t *testing.T) {
	if len(hazards().byID) != len(hazardEntries()) {
		t.Error("two hazards have one id")
	}
	for _, e := range hazardEntries() {
		if e.Kind.order() < 0 || !slices.Contains(Stakes(), e.Stake) || e.Direction != Lost && e.Direction != Widened || len(e.Misreadings) < 2 {
			t.Errorf("%s needs a known kind, a stake, a direction and two misreadings", e.ID)
		}
		for _, text := range append([]string{e.Outcome, e.Cure}, e.Misreadings...) {
			if !strings.HasSuffix(text, ".") || !unicode.IsUpper(rune(text[0])) {
				t.Errorf("%s: %q is not a sentence; quote one that has a comma", e.ID, text)
			}
		}
	}
}

func TestEveryRuleCanMatch(t *testing.T) {
	for _, r := range slices.Concat(hazards().rules, harmlessRules()) {
		name := fmt.Sprint("the rule for ", r.Types, r.Is, r.Paths)
		if r.raises != nil && r.Severity.order() < 0 || tests[r.Test] == nil {
			t.Errorf("%s needs a known severity and test", name)
		}
		if r.Paths == nil && r.Actions == nil || r.Paths != nil && slices.Contains(r.Actions, model.Delete) {
			t.Errorf("%s needs either paths, or actions on a whole resource", name)
		}
		compared := slices.Concat(r.Gains, r.Loses, r.From, r.Sparing, r.Paths, r.NotPaths, slices.Concat(slices.Collect(maps.Values(r.If))...), slices.Concat(slices.Collect(maps.Values(r.Unless))...))
		if text := strings.Join(compared, " "); text != strings.ToLower(text) {
			t.Errorf("%s is not in lower case", name)
		}
		for _, noun := range r.Is {
			if !slices.ContainsFunc(typeEntries(), func(e typeEntry) bool { return e.Noun == noun }) {
				t.Errorf("%s: types.yaml has no %q", name, noun)
			}
		}
	}
}

// The types are every one that is listed, one that is guessed at, and one that is unknown.
func TestADeleteIsAFindingAndNeverRanksBelowAReplacement(t *testing.T) {
	types := []string{"acme_database", "acme_widget"}
	for _, entry := range typeEntries() {
		types = append(types, entry.Types...)
	}
	cause := model.Attribute{Path: "zone", Action: model.Update, ForcesReplacement: true,
		Before: model.Value{Kind: model.String, Text: "a"}, After: model.Value{Kind: model.String, Text: "b"}}
	for _, pattern := range types {
		resourceType := strings.ReplaceAll(pattern, "*", "x")
		find := func(c model.Change) []Finding {
			c.Address, c.Type = resourceType+".x", resourceType
			return Find(&model.Plan{Changes: []model.Change{c}})
		}
		deleted, replaced := find(model.Change{Action: model.Delete}), find(model.Change{Action: model.Replace, Attributes: []model.Attribute{cause}})
		if len(deleted) == 0 || len(replaced) == 0 || replaced[0].Severity.Outranks(deleted[0].Severity) {
			t.Errorf("%s: a delete gives %v, and a replacement %v", resourceType, deleted, replaced)
			continue
		}
		for _, f := range slices.Concat(deleted, replaced) {
			if admits := strings.Contains(f.Message, "unknown to the rules"); admits != strings.HasPrefix(resourceType, "acme_") {
				t.Errorf("%s: %s", resourceType, f.Message)
			}
		}
	}
}

func BenchmarkReadingTheRules(b *testing.B) {
	for b.Loop() {
		lazyRules[*entry]("hazards/*.yaml")()
		lazyRules[typeEntry]("types.yaml")()
	}
}
