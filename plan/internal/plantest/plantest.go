// Package plantest has what the tests of plan's packages share.
package plantest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
)

// AnsibleLog reads a log in testdata/ansible.
func AnsibleLog(t testing.TB, name string) string {
	return File(t, filepath.Join(testdata(), "ansible", name+".txt"))
}

// ChangesOf puts each change on a line, with its attributes.
func ChangesOf(p *plan.Plan) (all []string) {
	for _, c := range p.Changes {
		text := fmt.Sprint(c.Action, " ", c.Address)
		for _, a := range c.Attributes {
			text += fmt.Sprintf(" | %s %q %q", a.Path, a.Before.Text, a.After.Text)
		}
		all = append(all, text)
	}
	return all
}

// CheckLineNumbers fails if a plan of the format points outside its own text.
func CheckLineNumbers(t *testing.T, format model.Format, text string) {
	plans, _ := plan.Parse([]byte(text))
	for _, p := range plans {
		p.Findings()
		if p.Format != format {
			continue
		}
		if p.Status == model.NoChanges && p.Counts != (model.Counts{}) {
			t.Errorf("no changes, but %v", p.Counts)
		}
		for _, c := range p.Changes {
			if c.FirstLine < 1 || c.FirstLine > c.LastLine || p.Lines[c.LastLine-1].Address != c.Address {
				t.Errorf("%s has lines %d to %d of %d", c.Address, c.FirstLine, c.LastLine, len(p.Lines))
			}
		}
	}
}

// The parts of a Joomiz plan.
const (
	JoomizTitle  = "plan for joomiz.yaml in environment live (computed by https://joomiz.example.com/plan)\n"
	JoomizBlocks = `  managed-resource/postgres: succeeded — Planned 2 changes.
    books (removed): succeeded — books (created): is the provisioner's own text.
    accounts (created): succeeded — fine.
      labels.example.com/team: failed payments
  deployment/app: succeeded — Planned 1 change.
    api (updated): succeeded
      env.DB_HOST: (known after apply)
`
	JoomizTotals  = "  2 resource types, 3 resources\n"
	JoomizVerdict = "plan succeeded (revision 1, plan 2)\n"
	JoomizPlan    = JoomizTitle + JoomizBlocks + JoomizTotals + JoomizVerdict
	JoomizDrift   = "  Drift detected in 1 resource\n    managed-resource/redis: succeeded — differs.\n      cache (removed): succeeded — gone.\n"
)

// Redacted also checks what must hold of every redaction.
func Redacted(t testing.TB, text string, extra ...string) plan.Redaction {
	t.Helper()
	r, err := plan.Redact([]byte(text), extra...)
	if err != nil {
		t.Fatal(err)
	}
	if plans, err := plan.Parse(r.Data); err != nil || !reflect.DeepEqual(plans, r.Plans) {
		t.Errorf("the redacted file reads as %q and %v, but came with %q", Synopses(plans), err, Synopses(r.Plans))
	}
	again, err := plan.Redact(r.Data, extra...)
	if err != nil || string(again.Data) != string(r.Data) || len(again.Masked) > 0 {
		t.Errorf("redacting twice gives %v and %v:\n%s", err, again.Masked, cmp.Diff(string(r.Data), string(again.Data)))
	}
	return r
}

// Verdicts gives each finding as "severity kind attribute".
func Verdicts(p *plan.Plan) string {
	var all []string
	for _, f := range p.Findings() {
		all = append(all, strings.TrimSpace(fmt.Sprint(f.Severity, " ", f.Kind, " ", f.Attribute)))
	}
	return strings.Join(all, "; ")
}

// EntryJSON is an item of resource_changes. An empty before or after is null.
func EntryJSON(address, actions, before, after string, more ...string) string {
	side := func(members string) string {
		if members == "" {
			return "null"
		}
		return "{" + members + "}"
	}
	list, _ := json.Marshal(strings.Split(actions, ","))
	return fmt.Sprintf(`{"address":%q,"change":{"actions":%s,"before":%s,"after":%s%s}}`,
		address, list, side(before), side(after), strings.Join(append([]string{""}, more...), ","))
}

// PlanJSON is a plan of these entries.
func PlanJSON(entries ...string) string {
	return `{"format_version":"1.2","resource_changes":[` + strings.Join(entries, ",") + `]}`
}

// Creating is a plan that makes one resource.
func Creating(resourceType, after string) string {
	return PlanJSON(EntryJSON(resourceType+".x", "create", "", after))
}

// MovedFleet is a plan in which n servers are renamed, the slowest case for findings.
func MovedFleet(n int) string {
	var entries []string
	for i := range n {
		values := fmt.Sprintf(`"ami":"ami-1","instance_type":"m5.large","tags":{"Name":"web-%d"},"user_data":"TOKEN=planted-%[1]d"`, i)
		entries = append(entries, EntryJSON(fmt.Sprintf("aws_instance.old[%d]", i), "delete", values, ""),
			EntryJSON(fmt.Sprintf("aws_instance.new[%d]", n-1-i), "create", "", values))
	}
	return PlanJSON(entries...)
}

// Recording returns a file that testdata/record.sh made.
func Recording(t testing.TB, tool, name string) string {
	t.Helper()
	return File(t, filepath.Join(testdata(), "recorded", tool, name))
}

// File reads a file, or ends the test.
func File(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// ParseOne reads a text that must hold one plan.
func ParseOne(t testing.TB, text string) *plan.Plan {
	t.Helper()
	plans, err := plan.Parse([]byte(text))
	if err != nil || len(plans) != 1 {
		t.Fatalf("got plans %q and error %v, want one plan", Synopses(plans), err)
	}
	return plans[0]
}

// Synopsis puts a plan's label, status and resources on one line.
func Synopsis(p *plan.Plan) string {
	parts := []string{strings.TrimSpace(p.Label + " " + string(p.Status))}
	for _, c := range p.Changes {
		parts = append(parts, string(c.Action)+" "+strings.TrimPrefix(c.Address, "terraform_data."))
	}
	for _, c := range p.Drift {
		parts = append(parts, "drift "+string(c.Action)+" "+c.Address)
	}
	if p.Applied != nil {
		parts = append(parts, "applied "+p.Applied.String())
	}
	return strings.Join(parts, "; ")
}

// Synopses is Synopsis of each.
func Synopses(plans []*plan.Plan) (all []string) {
	for _, p := range plans {
		all = append(all, Synopsis(p))
	}
	return all
}

// ChangeJSON is a plan of one change, to a_b.c.
func ChangeJSON(actions, rest string) string {
	return `{"format_version":"1.2","resource_changes":[{"address":"a_b.c","change":{"actions":[` + actions + `],` + rest + `}}]}`
}

// UpdateOf is a printed update of a_b.c.
func UpdateOf(body string) string {
	return "  # a_b.c will be updated in-place\n  ~ resource \"a_b\" \"c\" {" + body + "\n    }\n"
}

// testdata is plan/testdata, from that package or one just below it.
func testdata() string {
	if _, err := os.Stat("testdata/recorded"); err == nil {
		return "testdata"
	}
	return "../testdata"
}

// Parse is plan.Parse as a redact.Parser.
func Parse(data []byte) ([]*model.Plan, error) {
	plans, err := plan.Parse(data)
	return plan.Models(plans), err
}
