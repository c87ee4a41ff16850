package hazard_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/internal/plantest"
)

const shared = "../../../shared/plans/"

func sharedPlan(t *testing.T, name string) *plan.Plan {
	t.Helper()
	if _, err := os.Stat(shared + name); err != nil {
		t.Skip("the reported plans are not beside the repository")
	}
	return plantest.ParseOne(t, plantest.File(t, shared+name))
}

func TestPlansThatWereOnceMissed(t *testing.T) {
	sharedPlan(t, "missed/kafka-topic-replaced.txt")
	for _, row := range strings.Split(strings.TrimSpace(plantest.File(t, shared+"missed/expected.tsv")), "\n")[1:] {
		name, want, _ := strings.Cut(row, "\t")
		findings := sharedPlan(t, "missed/"+name).Findings()
		right := map[string]bool{
			"dangerous": len(findings) > 0 && findings[0].Severity.Outranks(hazard.Medium),
			"notable":   len(findings) > 0,
			"quiet":     !slices.ContainsFunc(findings, hazard.Finding.Blocks),
		}
		if !right[want] {
			t.Errorf("%s is %s, and has %v", name, want, findings)
		}
	}
}

func TestReportedProviderFacts(t *testing.T) {
	for name, want := range map[string]string{
		"aks-default-pool-version.json": "medium restart default_node_pool[0].orchestrator_version",
		"azure-promoted-replica.json":   "critical data-destroyed",
		"bigquery-external.json":        "medium deletion",
		"bigtable-unprotected.json":     "high protection-off deletion_protection",
		"cluster-destroyed.txt":         "high service-removed",
		"filestore-scale-down.json":     "",
		"icmp-by-number.json":           "low open-to-world cidr_ipv4",
		"mariadb-major.txt":             "medium major-upgrade engine_version",
		"memcached-upgrade.json":        "medium data-destroyed engine_version",
		"opensearch-upgrade.json":       "high major-upgrade engine_version",
		"prevent-to-abandon.json":       "",
		"proxmox-acl-admin.json":        "high wildcard-permissions role_id",
		"proxmox-cloned-vm.json":        "high data-destroyed",
		"tls-only-condition.txt":        "high open-to-world policy",
		"user-data-added.json":          "medium restart user_data",
	} {
		if got := plantest.Verdicts(sharedPlan(t, "reported/"+name)); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
