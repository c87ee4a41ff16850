package plan_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/internal/budget"
	"github.com/planschool/planschool/plan/internal/plantest"
	"github.com/planschool/planschool/plan/model"
)

func TestRefusals(t *testing.T) {
	json := plantest.Recording(t, "terraform", "destroy.json")
	for _, c := range []struct{ text, want string }{
		{"", "empty"},
		{"\ufeff \r\n", "empty"},
		{"PK\x03\x04\x14\x00", "terraform show -json"},
		{"\x1f\x8b\x08\x00", "gunzip"},
		{"\x89PNG\r\n\x1a\n\x00\x00", "a binary file"},
		{plantest.Recording(t, "terraform", "state.tfstate"), "a state file"},
		{plantest.Recording(t, "tofu", "state.tfstate"), "a state file"},
		{plantest.Recording(t, "terraform", "state.show-json"), "a state file"},
		{plantest.Recording(t, "tofu", "state.show"), "a state file"},
		{"$ terraform state pull\n" + plantest.Recording(t, "terraform", "state.tfstate"), "a state file"},
		{`{"format_version":"1.0"}`, "a state file"},
		{`{"serial":1,"encrypted_data":"x"}`, "encrypted"},
		{`{"format_version":"1.0","valid":true,"diagnostics":[]}`, "terraform validate"},
		{`{"format_version":"2.0","resource_changes":[]}`, `version "2.0"`},
		{`{"resource_changes":[{"address":"a_b.c"}]}`, "without an address or actions"},
		{`{"resource_changes":{}}`, "without an address or actions"},
		{`{"resource_changes":null}`, "JSON of some other kind"},
		{`{}`, "JSON of some other kind"},
		{`[1, 2]`, "JSON of some other kind"},
		{json[:len(json)/2], "cut short"},
		{json + json[:len(json)/2], "cut short"},
		{"resource \"a_b\" \"c\" {\n  x = 1\n}\n", "source code"},
		{"diff --git a/main.tf b/main.tf\n+resource \"a_b\" \"c\" {\n+}\n", "a diff"},
		{"a_b.c: Refreshing state... [id=1]\n", "stops before"},
		{"Shopping:\n- aws_instance.web\n", "holds no"},
		{"Error: cannot find module\n", "holds no"},
		{"No changes.\n", "holds no"},
		{"Plan: buy 2 to add to the pile\n", "holds no"},
	} {
		if plans, err := plan.Parse([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %q and error %v, want an error that says %q", c.text, plantest.Synopses(plans), err, c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	longName := strings.Repeat("k", 100_000)
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"JSON within depth":    {plantest.ChangeJSON(`"create"`, `"after":{"a":`+nested(budget.MaxDepth-5)+`}`), nil},
		"JSON depth":           {plantest.ChangeJSON(`"create"`, `"after":{"a":`+nested(budget.MaxDepth)+`}`), budget.ErrTooDeep},
		"depth in a skip":      {`{"configuration":` + nested(1_000_000) + `}`, budget.ErrTooDeep},
		"text depth":           {plantest.UpdateOf(strings.Repeat("\n+ a {", budget.MaxDepth)), budget.ErrTooDeep},
		"lines":                {strings.Repeat("\n", budget.MaxLines+1) + "x", budget.ErrTooLong},
		"little but line ends": {strings.Repeat("\n", budget.MaxLines/2) + "x", budget.ErrTooDense},
		"little but values":    {plantest.ChangeJSON(`"no-op"`, `"after":[`+strings.Repeat("1,", 1<<19)+`1]`), budget.ErrTooDense},
		"long names, as JSON":  {plantest.ChangeJSON(`"create"`, `"after":{"`+longName+`":[`+strings.Repeat("1,", 1000)+`1]}`), budget.ErrTooDense},
		"long names, as text":  {plantest.UpdateOf("\n+ " + longName + " = [" + strings.Repeat("\n+ 1,", 1000)), budget.ErrTooDense},
	} {
		if _, err := plan.Parse([]byte(c.text)); !errors.Is(err, c.want) {
			t.Errorf("%s: got error %v, want %v", name, err, c.want)
		}
	}
}

func TestTooLargeAFileIsRefused(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "large"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := file.Truncate(plan.MaxSize + 1); err != nil {
		t.Fatal(err)
	}
	if _, err := plan.ParseReader(file); err == nil || !strings.Contains(err.Error(), "larger than 512 MiB") {
		t.Errorf("got error %v, want one that gives the limit", err)
	}
}

const publicPlans = "../../shared/plans/public"

func TestPublicPlans(t *testing.T) {
	table, err := os.ReadFile(filepath.Join(publicPlans, "expected.tsv"))
	if err != nil {
		t.Skip("other projects' plans are not beside the repository")
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		t.Run(cells[0], func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join(publicPlans, cells[0]))
			if err != nil {
				t.Fatal(err)
			}
			plans, err := plan.Parse(data)
			if cells[1] == "refuse" {
				if err == nil || !strings.Contains(err.Error(), cells[5]) {
					t.Fatalf("got error %v, want one that says %q", err, cells[5])
				}
				return
			}
			if err != nil || len(plans) != 1 {
				t.Fatalf("got %d plans and error %v, want one plan", len(plans), err)
			}
			p := plans[0]
			if got, want := fmt.Sprint(p.Counts.Add, p.Counts.Change, p.Counts.Destroy), strings.Join(cells[2:5], " "); got != want {
				t.Errorf("got counts %s, want %s", got, want)
			}
			want := model.HasChanges
			if strings.Contains(strings.ReplaceAll(cells[0], "_", "-"), "no-changes") {
				want = model.NoChanges
			}
			if p.Status != want {
				t.Errorf("got status %s with %v, want %s", p.Status, p.Notices, want)
			}
		})
	}
}
