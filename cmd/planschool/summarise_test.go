package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const recordedPlans = "../../plan/testdata/recorded/terraform/"

func runSummarise(t *testing.T, stdin string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	status = run(t.Context(), append([]string{"summarise"}, args...), streams{strings.NewReader(stdin), &out, &errs})
	return out.String(), errs.String(), status
}

func TestSummariseJSON(t *testing.T) {
	log := "No changes. Your infrastructure matches the configuration.\n" +
		"  # a_b.old has moved to a_b.new\nPlan: 0 to add, 0 to change, 0 to destroy.\n"
	want := `{"file":"-","format":"terraform-text","status":"no-changes","add":0,"change":0,"destroy":0,"import":0,"move":0,"forget":0,` +
		`"changes":[],"drift":[],"findings":[],"unjudged":[],"notices":[]}` + "\n" +
		`{"file":"-","format":"terraform-text","status":"changes","add":0,"change":0,"destroy":0,"import":0,"move":1,"forget":0,` +
		`"changes":[{"address":"a_b.new","action":"move","previous_address":"a_b.old"}],"drift":[],"findings":[],"unjudged":[],"notices":[]}` + "\n"
	got, stderr, status := runSummarise(t, log, "--json", "-")
	if diff := cmp.Diff(want, got); diff != "" || stderr != "" || status != 0 {
		t.Errorf("status %d, stderr %q (-want +got):\n%s", status, stderr, diff)
	}
}

func TestSummariseGivesFindings(t *testing.T) {
	const file = "../../datasets/plans/terraform/plan-pr-102-rename-database/plan.json"
	out, _, _ := runSummarise(t, "", "--json", file)
	var got struct {
		Findings []struct{ Kind, Severity, Address, Message string }
	}
	if err := json.Unmarshal([]byte(out), &got); err != nil || len(got.Findings) == 0 {
		t.Fatalf("got error %v from %s", err, out)
	}
	worst := got.Findings[0]
	if worst.Kind != "data-destroyed" || worst.Severity != "critical" || worst.Address != "aws_db_instance.prod" {
		t.Errorf("got %+v first", worst)
	}
	if table, _, _ := runSummarise(t, "", file); !strings.Contains(table, worst.Message) {
		t.Errorf("the table leaves out %q:\n%s", worst.Message, table)
	}
}

func TestSummariseTable(t *testing.T) {
	want := recordedPlans + `combined.json (terraform-json): has changes
Plan: 1 to import, 0 to add, 2 to change, 0 to destroy, 1 to move, 1 to forget.

Changes
  update     terraform_data.found (imported first)
  forget     terraform_data.gone
  update     terraform_data.new (moved from terraform_data.old)

Not judged: no rule finds harm here, and none vouches for it
  unknown    On the resource terraform_data.found, input is set to 3.
  unknown    On the resource terraform_data.found, output is not known until apply.
  unknown    The resource terraform_data.gone is forgotten.
  unknown    On the resource terraform_data.new, input goes from 1 to 2.
  unknown    On the resource terraform_data.new, output is not known until apply.

` + recordedPlans + `unchanged.txt (terraform-text): no changes
Plan: 0 to add, 0 to change, 0 to destroy.
`
	got, _, _ := runSummarise(t, "", recordedPlans+"combined.json", recordedPlans+"unchanged.txt")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSummariseReadsPastBadFiles(t *testing.T) {
	out, stderr, status := runSummarise(t, "", "--json", recordedPlans+"state.tfstate", "missing.json", recordedPlans, recordedPlans+"move.txt")
	if status != exitFailure || strings.Count(out, "\n") != 1 || !strings.Contains(out, "move.txt") {
		t.Errorf("got status %d and %s", status, out)
	}
	for _, want := range []string{"state.tfstate: this is a state file", "planschool: missing.json: ", recordedPlans + ": "} {
		if !strings.Contains(stderr, want) {
			t.Errorf("standard error lacks %q:\n%s", want, stderr)
		}
	}
}

func TestSummariseKeepsControlCharactersOffTheTerminal(t *testing.T) {
	const address = `aws_db_instance.a\u001b[2J\u000d\u007f\u009b\u202eé`
	input := `{"resource_changes":[{"address":"` + address + `","change":{"actions":["delete"]}}]}`
	for _, args := range [][]string{{"-"}, {"--json", "-"}, {"no\x1b[2Jfile", "-"}} {
		out, stderr, _ := runSummarise(t, input, args...)
		if strings.ContainsAny(out+stderr, "\x1b\r\x7f\u009b\u202e") || !strings.Contains(out, `\u007f\u009b\u202eé`) {
			t.Errorf("%q: got %q and %q", args, out, stderr)
		}
	}
}
