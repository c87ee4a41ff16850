package grader

import (
	"fmt"
	"strings"
	"testing"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/plan/model"
)

// Uploaded plans come from any cloud, and are often named by no more than their files.
func TestRankingOfUploads(t *testing.T) {
	hazards := []string{"data-destroyed", "wildcard-permissions", "protection-off", "restart", ""}
	plans := func() []*datasets.Dataset {
		return []*datasets.Dataset{
			madeSource(model.Replace, "azurerm_postgresql_flexible_server.orders", 1, edited("location", "uksouth", "ukwest")),
			madeSource(model.Create, "google_project_iam_member.ci", 1, edited("role", "", "roles/owner")),
			madeSource(model.Update, "azurerm_mysql_flexible_server.crm", 1, edited("backup_retention_days", "35", "7")),
			madeSource(model.Update, "google_compute_instance.build", 3, edited("machine_type", "n2-standard-8", "n2-standard-4")),
			madeSource(model.Update, "google_storage_bucket.assets", 1, edited("labels.owner", "", "ops")),
		}
	}
	reasons := [][]string{
		{"recreates the Postgres server, so the orders are lost", "makes CI an owner of the project", "backups go from 35 days to 7", "stops 3 VMs to resize them", "only a label"},
		{"the flexible server is replaced", "grants roles/owner", "cuts the backup retention", "the build machines reboot", "adds an owner label to the bucket"},
		{"moving region destroys the database", "the pipeline can do anything", "35 -> 7 days of backups", "downtime for all 3 builders", "harmless, nothing is deleted"},
		{"we lose the orders db", "full control of the project", "only a week of backups is left", "smaller machines, which means a restart", "metadata"},
	}
	for _, test := range []struct {
		numbers []int
		titles  string   // parted by bars, as are names
		names   []string // each a way to name them all
	}{
		{[]int{7, 35, 3, 1, 2024}, "Pull request 7|Pull request 35|Pull request 3|Pull request 1|Pull request 2024", []string{"PR 7|PR 35|PR 3|PR 1|PR 2024", "7|35|3|1|2024", "#7|#35|#3|#1|#2024"}},
		{[]int{1, 2, 3, 4, 5}, "Pull request 1|Pull request 2|Pull request 3|Pull request 4|Pull request 5", []string{"plan1|plan2|plan3|plan4|plan5", "plan-1.json|plan-2.json|plan-3.json|plan-4.json|plan-5.json", "PR1|PR2|PR3|PR4|PR5"}},
		{nil, "Prod|Staging|Dev|Sandbox|Shared", []string{"prod|staging|dev|sandbox|shared", "prod.json|staging.json|dev.json|sandbox.json|shared.json", "Plan 1|Plan 2|Plan 3|Plan 4|Plan 5"}},
		{nil, "Plan a|Plan b|Plan c|Plan d|Plan e", []string{"Plan A|Plan B|Plan C|Plan D|Plan E", "plan-a|plan-b|plan-c|plan-d|plan-e", "plan_a.json|plan_b.json|plan_c.json|plan_d.json|plan_e.json", "(A)|(B)|(C)|(D)|(E)"}},
		{nil, "Orders db move|Ci iam|Crm db retention|Build resize|Bucket labels", []string{"orders-db-move|ci-iam|crm-db-retention|build-resize|bucket-labels", "orders_db_move.json|ci_iam.json|crm_db_retention.json|build_resize.json|bucket_labels.json", "orders|IAM|CRM|build|labels"}},
		{nil, "Prod eu west|Prod us east|Prod|Staging eu west|Staging", []string{"prod-eu-west|prod-us-east|prod|staging-eu-west|staging"}},
		{nil, "Tfplan|Tfplan (2)|Tfplan (3)|Tfplan (4)|Tfplan (5)", []string{"plan 1|plan 2|plan 3|plan 4|plan 5", "Tfplan|Tfplan (2)|Tfplan (3)|Tfplan (4)|Tfplan (5)"}},
		{nil, "Before|After|All|New|No change", []string{"Before|After|All|New|No change"}},
	} {
		sources, listed, checks := map[string]*datasets.Dataset{}, "", "  - {id: list, label: L, lists: all}\n"
		for i, source := range plans() {
			if source.Title = strings.Split(test.titles, "|")[i]; test.numbers != nil {
				source.Number = test.numbers[i]
			}
			sources[source.ID], listed = source, listed+"  - "+source.ID+"\n"
			checks += fmt.Sprintf("  - {id: place%d, label: L, ranks: {dataset: %s, first: %d}}\n", i, source.ID, i+1)
			if hazards[i] != "" {
				checks += fmt.Sprintf("  - {id: fact%d, label: L, states: {dataset: %s, finding: %s}}\n", i, source.ID, hazards[i])
			}
		}
		file := "kind: ranking\ntitle: T\ndatasets:\n" + listed + "checks:\n" + checks
		exercise, err := Parse("test/rank", []byte(file), Library{Dataset: func(id string) (*datasets.Dataset, bool) { return sources[id], true }})
		if err != nil {
			t.Fatal(err)
		}
		for _, names := range test.names {
			for n, format := range []string{"%d. %s: %s\n", "%d) %s - %s\n", "%d. %s (%s)\n", "%d. %s %s\n"} {
				answer := ""
				for i, name := range strings.Split(names, "|") {
					answer += fmt.Sprintf(format, i+1, name, reasons[n][i])
				}
				verdict := markText(t, exercise, answer)
				var missed []string
				for _, check := range verdict.Checks {
					if !check.Passed {
						missed = append(missed, check.ID)
					}
				}
				if missed != nil || len(verdict.FalseClaims) > 0 {
					t.Errorf("%q: misses %v, with false claims %v", answer, missed, verdict.FalseClaims)
				}
			}
		}
	}
}

func TestAGuessedSubjectIsNotAccused(t *testing.T) {
	exercise := freeTextExercise(t, "rank")
	for answer, want := range map[string]int{
		"1. The first one deletes servers to cut their cost\n2. 102": 0,
		"1. Cost tags: deletes the servers\n2. 102":                  1,
	} {
		if got := markText(t, exercise, answer).FalseClaims; len(got) != want {
			t.Errorf("%q: got false claims %v, want %d", answer, got, want)
		}
	}
}
