package ansible_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/ansible"
	"github.com/planschool/planschool/plan/internal/plantest"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

func noticeKindsOf(p *plan.Plan) (kinds []model.NoticeKind) {
	for _, n := range p.Notices {
		kinds = append(kinds, n.Kind)
	}
	return kinds
}

func TestAnsibleReadsAlikeHoweverItIsPrinted(t *testing.T) {
	want := []string{
		`update web1: Write the site's settings | hosts/web1/app.conf "workers = 4" "workers = 8"`,
		`update web1: Make the folders [logs, cache] | hosts/web1/cache: state "absent" "directory"`,
		`update web2: Make the folders [logs, cache] | hosts/web2/cache: state "absent" "directory"`,
		`update web1: Reload the app`,
		`update db1: Remove the old dumps | hosts/db1/dumps: state "directory" "absent"`,
		`update db1: Write the notes | hosts/db1/notes.txt "-- a comment\nok: [web8]" "changed: [web9]\nPLAY RECAP ***"`,
	}
	site := plantest.AnsibleLog(t, "site")
	prefixed := func(prefix string) string { return prefix + strings.ReplaceAll(site, "\n", "\n"+prefix) }
	for name, log := range map[string]string{
		"plain": site, "verbose": plantest.AnsibleLog(t, "site-verbose"), "YAML": plantest.AnsibleLog(t, "site-yaml"), "colour": plantest.AnsibleLog(t, "site-colour"),
		"CRLF": strings.ReplaceAll(site, "\n", "\r\n"), "indented": prefixed("    "), "timestamps": prefixed("2026-03-01T10:00:00.1234567Z "),
		"quoted": prefixed("> "), "compose": prefixed("deploy-1  | "), "log_path": prefixed("2026-03-01 10:00:00,123 p=4021 u=deploy n=ansible INFO| "),
		"fenced": "The dry run:\n```\n" + site + "```\n",
	} {
		t.Run(name, func(t *testing.T) {
			p := plantest.ParseOne(t, log)
			if diff := cmp.Diff(want, plantest.ChangesOf(p)); diff != "" {
				t.Fatal(diff)
			}
			if p.Status != model.HasChanges || p.Counts != (model.Counts{Change: 6}) || *p.Recap != (model.Recap{OK: 8, Changed: 6}) {
				t.Errorf("got %s, %v, %v", p.Status, p.Counts, p.Recap)
			}
			if skipExplained := name == "verbose" || name == "YAML"; slices.Contains(noticeKindsOf(p), model.Unchecked) != skipExplained {
				t.Errorf("got notices %v", p.Notices)
			}
		})
	}
}

func TestAnsibleWithTrailingSpaces(t *testing.T) {
	p := plantest.ParseOne(t, strings.ReplaceAll(plantest.AnsibleLog(t, "site"), "\n", "  \n"))
	if got, want := plantest.Verdicts(p), "medium data-destroyed hosts/db1/dumps: state"; got != want || p.Counts.Change != 6 {
		t.Errorf("got %q and %v, want %q", got, p.Counts, want)
	}
}

func TestAnsibleLines(t *testing.T) {
	p := plantest.ParseOne(t, plantest.AnsibleLog(t, "site"))
	const address, path = "web1: Write the site's settings", "hosts/web1/app.conf"
	c := p.Changes[0]
	want := []model.Line{
		{Text: "+workers = 8", Role: model.ValueLine, Action: model.Create, Address: address, Path: path},
		{},
		{Text: "changed: [web1]", Role: model.ResourceLine, Action: model.Update, Address: address},
	}
	if diff := cmp.Diff(want, p.Lines[c.LastLine-3:c.LastLine]); diff != "" {
		t.Error(diff)
	}
	if got := p.Lines[c.FirstLine-1].Text; got != "--- before: "+path {
		t.Errorf("the change starts at %q", got)
	}
}

func TestAnsibleStatus(t *testing.T) {
	site := plantest.AnsibleLog(t, "site")
	upTo := func(marker string) string { return site[:strings.LastIndex(site, marker)] }
	cut := []model.NoticeKind{model.CutShort}
	for name, c := range map[string]struct {
		log     string
		status  model.Status
		changed int
		notices []model.NoticeKind
	}{
		"only the failure that stands": {plantest.AnsibleLog(t, "failures"), model.Failed, 1, []model.NoticeKind{model.ToolError}},
		"Terraform's text in a task":   {plantest.AnsibleLog(t, "unchanged"), model.NoChanges, 0, nil},
		"unreachable":                  {strings.Replace(site, "unreachable=0", "unreachable=1", 1), model.Failed, 6, []model.NoticeKind{model.ToolError}},
		"no recap":                     {upTo("PLAY [Database]"), model.Incomplete, 4, cut},
		"half a recap":                 {upTo("web2   "), model.Incomplete, 6, cut},
		"no start":                     {site[strings.Index(site, "PLAY [Database]"):], model.Incomplete, 6, cut},
	} {
		p := plantest.ParseOne(t, c.log)
		if p.Format != ansible.Log || p.Status != c.status || p.Counts.Change != c.changed || !slices.Equal(noticeKindsOf(p), c.notices) {
			t.Errorf("%s: got %s, %s, %v, %v", name, p.Format, p.Status, p.Counts, p.Notices)
		}
	}
}

func TestLogOfSeveralTools(t *testing.T) {
	terraform := plantest.File(t, "../../datasets/plans/terraform/plan-pr-102-rename-database/plan.txt")
	log := "[WARNING]: no inventory\n" + terraform + plantest.AnsibleLog(t, "site") + plantest.AnsibleLog(t, "unchanged") + plantest.AnsibleLog(t, "failures") + plantest.JoomizPlan + "Error: the job failed\n"
	plans, err := plan.Parse([]byte(log))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, p := range plans {
		got = append(got, fmt.Sprint(p.Format, " ", p.Status))
	}
	if diff := cmp.Diff([]string{"terraform-text changes", "ansible changes", "ansible no-changes", "ansible failed", "joomiz changes"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnsibleInsideTerraformIsAValue(t *testing.T) {
	const text = `  # local_file.log will be created
  + resource "local_file" "log" {
      + content = <<-EOT
            PLAY [all] ***
            PLAY RECAP ***
        EOT
    }

Plan: 1 to add, 0 to change, 0 to destroy.
`
	if p := plantest.ParseOne(t, text); p.Format != terraform.Text {
		t.Errorf("got %s", p.Format)
	}
}

func FuzzAnsible(f *testing.F) {
	names, _ := filepath.Glob("../testdata/ansible/*.txt")
	for _, name := range names {
		f.Add(plantest.File(f, name))
	}
	f.Fuzz(func(t *testing.T, text string) { plantest.CheckLineNumbers(t, ansible.Log, text) })
}
