package plan_test

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/internal/plantest"
	"github.com/planschool/planschool/plan/model"
)

const edgePlan = `Terraform will perform the following actions:

  # module.network.module.edge["london"].aws_security_group_rule.administrators_from_the_office[0] will be created
  + resource "aws_security_group_rule" "administrators_from_the_office" {
      + cidr_blocks = [
          + "0.0.0.0/0",
        ]
      + from_port   = 22
      + to_port     = 22
    }

  # module.archive.aws_s3_bucket.logs will be destroyed
  # (because module.archive.aws_s3_bucket.logs is not in configuration)
  - resource "aws_s3_bucket" "logs" {
      - bucket = "logs" -> null
    }

Plan: 1 to add, 0 to change, 1 to destroy.
`

func eachLine(text string, alter func(number int, line string) string) string {
	var b strings.Builder
	for i, line := range strings.Split(text, "\n") {
		b.WriteString(alter(i+1, line) + "\n")
	}
	return b.String()
}

// reading is what summarise reports of a plan.
func reading(p *plan.Plan) []string {
	all := []string{fmt.Sprint(p.Status, p.Counts, p.Recap), plantest.Verdicts(p)}
	for _, c := range p.Changes {
		all = append(all, string(c.Action)+" "+c.Address)
	}
	return all
}

func checkReadings(t *testing.T, clean string, mangled map[string]string) {
	want := reading(plantest.ParseOne(t, clean))
	for name, text := range mangled {
		t.Run(name, func(t *testing.T) {
			for _, text := range []string{text, string(plantest.Redacted(t, text).Data)} {
				if diff := cmp.Diff(want, reading(plantest.ParseOne(t, text))); diff != "" {
					t.Errorf("(-clean +mangled):\n%s\n%s", diff, text)
				}
			}
		})
	}
}

func TestMangledTerraformText(t *testing.T) {
	replaced := func(pattern, with string) string { return regexp.MustCompile(pattern).ReplaceAllString(edgePlan, with) }
	mangled := map[string]string{
		"Cloud Build":         replaced(`(?m)^`, `Step #2 - "tf plan": `),
		"cat -n":              eachLine(edgePlan, func(n int, line string) string { return fmt.Sprintf("%6d\t%s", n, line) }),
		"numbers in between":  eachLine(edgePlan, func(n int, line string) string { return fmt.Sprintf("%d\n%s", n, line) }),
		"debug log":           replaced(`(?m)^  # .*\n`, "${0}[DEBUG] provider: plugin exited\n"),
		"HTML":                "<pre><code>" + html.EscapeString(edgePlan) + "</code></pre>",
		"curly quotes":        replaced(`"(.*?)"`, "“$1”"),
		"wrapped at a column": replaced(`.{60}`, "$0\n"),
		"wrapped at spaces":   replaced(`(.{50,}?) `, "$1\n"),
		"planned, then shown": edgePlan + "\nSaved the plan to: tfplan\n$ terraform show tfplan\n" + edgePlan,
	}
	for _, escape := range []string{"ESC", "#033", "?"} {
		mangled["colour as "+escape] = replaced(`  # \S+|Plan:`, escape+"[1m${0}"+escape+"[0m")
	}
	// Numbers between the lines would be items of a list.
	mangled["numbers in between"] = strings.NewReplacer("[\n6\n", "[\n", ",\n7\n", ",\n").Replace(mangled["numbers in between"])
	checkReadings(t, edgePlan, mangled)
}

func TestMangledAnsibleLog(t *testing.T) {
	const log = "PLAY [Web] ***\n\nTASK [Write the settings] ***\nchanged: [web1]\n\nTASK [Reload] ***\nchanged: [web1]\n\n" +
		"PLAY RECAP ***\nweb1 : ok=2 changed=2 unreachable=0 failed=0\n"
	checkReadings(t, log, map[string]string{
		"AWX":         strings.ReplaceAll(log, "***\n", "***09:15:02\n"),
		"cowsay":      regexp.MustCompile(`(.*) \*\*\*`).ReplaceAllString(log, " ____\n< $1 >\n ----\n        \\   ^__^"),
		"long bubble": strings.Replace(log, "TASK [Reload] ***", "/ TASK [Reload   \\\n\\ ]  /", 1),
		"counters":    strings.NewReplacer("TASK [", "TASK 1/2 [", "changed: [", "changed: 1/1 [").Replace(log),
		"version 1":   strings.ReplaceAll(log, "TASK [", "TASK: ["),
	})
}

func TestOldFragmentThatOpensWithADelete(t *testing.T) {
	p := plantest.ParseOne(t, "  - aws_instance.old\n\n  + aws_instance.new\n      id: <computed>\n")
	if want := (model.Counts{Add: 1, Destroy: 1}); p.Counts != want {
		t.Errorf("got %v, want %v", p.Counts, want)
	}
}

func TestVerdictsAlone(t *testing.T) {
	for text, want := range map[string]string{
		"Error: Error refreshing state: 2 error(s) occurred:\n":                                      "failed 0",
		"This plan does nothing.\n":                                                                  "no-changes 0",
		"<pre><code>No changes. Your infrastructure matches the configuration.</code></pre>":         "no-changes 0",
		"Error running plan: 1 error(s) occurred:\n\n* a_b.c: timeout\n":                             "failed 0",
		"web1 : ok=2 changed=0 unreachable=0 failed=1\n":                                             "failed 0",
		"Reload...\n  web1 done\n\n- Play recap -\n  web1 : ok=2 changed=1 unreachable=0 failed=0\n": "incomplete 1",
	} {
		p := plantest.ParseOne(t, text)
		if got := fmt.Sprint(p.Status, " ", p.Counts.Change); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
		plantest.Redacted(t, text)
	}
	if _, err := plan.Parse([]byte("web1 | CHANGED => {\n}\n")); err == nil || !strings.Contains(err.Error(), "default callback") {
		t.Errorf("the minimal callback: got %v", err)
	}
}
