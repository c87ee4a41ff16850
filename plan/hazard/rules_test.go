package hazard

import (
	"strings"
	"testing"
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

func TestRuleFilesAreWellFormed(t *testing.T) {
	listed := map[string]bool{}
	for _, kind := range resourceKinds() {
		if kind.Noun == "" || kind.Holds != "" && kind.Holds.order() < 0 {
			t.Errorf("kind %v needs a noun and a known severity", kind.Types)
		}
		for _, resourceType := range kind.Types {
			if listed[resourceType] {
				t.Errorf("%s is listed twice", resourceType)
			}
			listed[resourceType] = true
		}
	}
	for _, rule := range settingRules() {
		if rule.Kind.order() < 0 || rule.Severity.order() < 0 || settingTests[rule.Test] == nil || rule.Effect == "" {
			t.Errorf("rule for %v needs a known kind, severity and test, and an effect", rule.Paths)
		}
		if values := strings.Join(append(rule.Gains, rule.Loses...), " "); values != strings.ToLower(values) {
			t.Errorf("rule for %v can never match: values are compared in lower case", rule.Paths)
		}
	}
	for _, rule := range firewallRules() {
		if len(rule.Sources) == 0 || len(rule.Range) != 2 && len(rule.Ports) == 0 {
			t.Errorf("firewall %v needs sources and ports", rule.Types)
		}
	}
}

func TestEveryHazardIsExplained(t *testing.T) {
	for _, h := range Kinds() {
		if h.Title() == string(h) || !strings.HasSuffix(h.Advice(), ".") {
			t.Errorf("%s: title %q, advice %q", h, h.Title(), h.Advice())
		}
	}
}
