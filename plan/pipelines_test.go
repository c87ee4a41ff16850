package plan_test

import (
	"strings"
	"testing"

	"github.com/planschool/planschool/plan/internal/plantest"
)

const (
	deleteBlock = "  # a_b.c will be destroyed\n  - resource \"a_b\" \"c\" {\n      - size = 1 -> null\n    }\n"
	deleteTotal = "\nPlan: 0 to add, 0 to change, 1 to destroy.\n"
	deletePlan  = "Terraform will perform the following actions:\n\n" + deleteBlock + deleteTotal
	deletes     = "changes; delete a_b.c"
	noChanges   = "No changes. Your infrastructure matches the configuration.\n"
	sourceError = "Error: Unsupported argument\n\n  on main.tf line 3:\n"
)

type logCases map[string]struct {
	log  string
	want []string
}

func (cases logCases) check(t *testing.T) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) { checkOutcomes(t, c.log, c.want...) })
	}
}

func under(prefix, text string) string {
	return eachLine(strings.TrimSuffix(text, "\n"), func(_ int, line string) string { return prefix + line })
}

func TestAProjectThatFailsIsNamed(t *testing.T) {
	network := under("10:11:12.345 STDOUT [net] tofu: ", noChanges)
	appFails := []string{"net no-changes", "app failed !error"}
	const roster = "Ran Plan for 2 projects:\n\n1. dir: `a` workspace: `default`\n1. dir: `b` workspace: `default`\n\n### 1. dir: `a` workspace: `default`\n"
	logCases{
		"Terragrunt":            {network + "10:11:13.001 ERROR  [app] Error: Unknown variable\n10:11:13.001 ERROR  [app]   on /live/app/terragrunt.hcl line 4:\n", appFails},
		"a hook":                {network + "10:11:13.001 ERROR  [app] Error running hook lint with message: exit status 1\n", appFails},
		"key-value":             {network + "time=2026-03-01T10:11:13Z level=error prefix=app msg=Error: Unknown variable\n", appFails},
		"JSON":                  {network + `{"time":"t", "level":"error", "working-dir":"app", "msg":"Unknown variable"}` + "\n", appFails},
		"old Terragrunt":        {noChanges + "[terragrunt] [/live/app] 2020/05/01 10:11:13 Module /live/app has finished with an error: no outputs\n", []string{"no-changes", "/live/app failed !error"}},
		"a dependent":           {network + "10:11:13.001 ERROR  [app] boom\n\n* Unit '/live/web' did not run due to a failure in '/live/app'\n* /live/app/terragrunt.hcl:4,11-21: boom\n", append(appFails, "/live/web failed !error")},
		"only in the totals":    {network + "❯❯ Run Summary  2 units  1s\n   Succeeded    1\n   Failed       1\n", []string{"net no-changes", "failed !error"}},
		"-detailed-exitcode":    {deletePlan + "time=t level=error msg=Module /live/a has finished with an error: exit status 2\ntime=t level=error msg=1 error occurred:\n", []string{deletes}},
		"another logger":        {noChanges + "ERROR [main] could not upload the report\n", []string{"no-changes"}},
		"mock outputs":          {network + "10:11:13.001 WARN   [net] Config ../a/terragrunt.hcl is a dependency of ./terragrunt.hcl that has no outputs, but mock outputs provided\n", []string{"net no-changes"}},
		"a shell's loop":        {deletePlan + sourceError, []string{deletes, "failed !error"}},
		"GitHub's wrapper":      {noChanges + "##[error]Terraform exited with code 1.\n", []string{"no-changes", "failed !error"}},
		"no backend":            {noChanges + "Error: Backend initialization required, please run \"terraform init\"\n", []string{"no-changes", "failed !error"}},
		"Terramate":             {"terramate: Entering stack in /a\n" + noChanges + "terramate: Entering stack in /b\nError: no such file\n", []string{"/a no-changes", "/b failed !error"}},
		"Compose":               {under("db-1   | ", noChanges+"\n") + under("app-1  | ", sourceError), []string{"db-1 no-changes", "app-1 failed !error"}},
		"cdktf":                 {"db   " + noChanges + "app  Error: Unsupported argument\n\n       on cdk.tf.json line 3:\n", []string{"db no-changes", "app failed !error"}},
		"tfcmt":                 {"## Plan Result (a)\n\n" + deleteTotal + "* Delete\n  * a_b.c\n\n```hcl\n" + deleteBlock + deleteTotal + "```\n## :x: Plan Failed (b)\n", []string{"a " + deletes, "b failed !error"}},
		"a comment cut short":   {roster + noChanges, []string{"a no-changes", "b incomplete !unchecked"}},
		"unchanged ones hidden": {roster + deletePlan + "### Plan Summary\n\n2 projects, 1 with changes, 1 with no changes, 0 failed\n", []string{"a " + deletes}},
		"a comment as shown":    {"1. project: db dir: live/db workspace: default\n" + noChanges + "2. dir: b workspace: prod\nPlan Error\n\nexit status 1\n", []string{"db no-changes", "b (prod) failed !error"}},
	}.check(t)
}

func TestWhatCannotBePlacedGivesANotice(t *testing.T) {
	edited := func(old, with string) string { return strings.Replace(deletePlan, old, with, 1) }
	doubted := []string{deletes + " !unchecked"}
	json := plantest.ChangeJSON(`"delete"`, `"before":{}`)
	logCases{
		"inside a block":         {edited("    }", "      ...\n    }"), doubted},
		"between blocks":         {edited("\nPlan", "  2 more resources\nPlan"), doubted},
		"a runner's own line":    {edited("    }", "::debug::flushed\nReleasing state lock. This may take a few moments...\n    }"), []string{deletes}},
		"omitted by tfcmt":       {edited("    }", "# ... the content is omitted by tfcmt.\n    }"), doubted},
		"an unknown count":       {edited("destroy.", "destroy, 2 to archive."), doubted},
		"unknown wording":        {edited("be destroyed", "be archived"), doubted},
		"a masked setting":       {edited("= 1", "= ***"), doubted},
		"a masked string":        {edited("= 1", `= "arn:aws:iam::***:root"`), []string{deletes}},
		"a masked range":         {edited("= 1", `= "***.***.***.***/***"`), doubted},
		"a masked count":         {edited("1 to", "*** to"), []string{deletes + " !warning"}},
		"only a masked count":    {"Plan: 0 to add, 0 to change, *** to destroy.\n", []string{"incomplete !cut-short"}},
		"an action is missing":   {edited("destroy.", "destroy. Actions: 1 to invoke."), []string{"incomplete; delete a_b.c !cut-short"}},
		"after no changes":       {noChanges + "      - size = 1 -> null\n", []string{"incomplete !unchecked"}},
		"all deferred":           {"No current changes. This plan requires another plan to be applied first.\n", []string{"incomplete !unchecked"}},
		"damaged JSON beside it": {noChanges + json[:len(json)-9] + "\n", []string{"incomplete !unchecked"}},
		"imported by identity":   {strings.NewReplacer("destroyed\n", "destroyed\n  # imported using resource identity: {\n  # }\n", "Plan: ", "Plan: 1 to import, ").Replace(deletePlan), []string{deletes}},
		"Joomiz":                 {strings.Replace(plantest.JoomizTitle+plantest.JoomizVerdict, "\n", "\n  cache will be recycled\n", 1), []string{"live incomplete !unchecked"}},
	}.check(t)
}

func TestEventStreams(t *testing.T) {
	events := func(bodies ...string) (text string) {
		for _, body := range append([]string{`"version"`}, bodies...) {
			text += `{"@level":"info","type":` + body + "}\n"
		}
		return text
	}
	replace := func(name string) string {
		return `"planned_change","change":{"resource":{"addr":"a_b.` + name + `"},"action":"replace"}`
	}
	summary := func(n string) string {
		return `"change_summary","changes":{"operation":"plan","add":` + n + `,"remove":` + n + `}`
	}
	const (
		applies = `"apply_start","hook":{"action":"delete"}`
		reads   = `"apply_start","hook":{"action":"read"}`
		fails   = `"diagnostic","diagnostic":{"severity":"error","summary":"boom"}`
	)
	logCases{
		"the old object is kept": {events(replace("c"), summary("0")), []string{"changes; forget a_b.c; create a_b.c"}},
		"one of two is kept":     {events(replace("c"), replace("d"), summary("1")), []string{"incomplete; replace a_b.c; replace a_b.d !unchecked"}},
		"a saved plan fails":     {events(replace("c"), applies, fails), []string{"changes; replace a_b.c !error !apply-differs"}},
		"after its plan":         {events(replace("c"), summary("1")) + events(replace("c"), applies, fails), []string{"changes; replace a_b.c !error !apply-differs"}},
		"a lookup fails":         {events(reads, fails), []string{"failed !error"}},
	}.check(t)
}

func TestAnsibleRunsThatStop(t *testing.T) {
	const (
		play  = "PLAY [Web] ***\n\nTASK [Write] ***\n"
		recap = "\nPLAY RECAP ***\nweb1 : ok=1 changed=0 unreachable=0 failed=0\n"
		clean = play + "ok: [web1]\n" + recap
	)
	logCases{
		"it gives up":             {play + "[ERROR]: no such handler\n", []string{"Web failed !error"}},
		"then another run":        {play + "[ERROR]: no such handler\n" + clean, []string{"Web failed !error", "Web no-changes"}},
		"the next cannot start":   {clean + "[ERROR]: the playbook: db.yml could not be found\n", []string{"Web no-changes", "failed !error"}},
		"the same, before 2.19":   {clean + "ERROR! the playbook: db.yml could not be found\n", []string{"Web no-changes", "failed !error"}},
		"an error, and a recap":   {play + "[ERROR]: no such handler\n" + recap, []string{"Web incomplete !error"}},
		"an ignored failure":      {play + "[ERROR]: Task failed: no\nfatal: [web1]: FAILED! => {}\n...ignoring\n" + recap, []string{"Web no-changes"}},
		"an ignored host":         {play + "fatal: [web1]: UNREACHABLE! => {}\n...ignoring\n" + recap, []string{"Web incomplete !unchecked"}},
		"a module's own skip":     {play + "skipping: [web1] =>\n    msg: Not possible in Check Mode\n" + recap, []string{"Web incomplete !unchecked"}},
		"an unknown result":       {play + "rebooted: [web1]\n" + recap, []string{"Web incomplete !unchecked"}},
		"what tasks also print":   {play + "included: /a.yml for web1\nFAILED - RETRYING: [web1]: Write (1 retries left).\nMonday 01 March 2026  10:11:12 +0000 (0:00:00.01)  0:00:00.01 ******\nok: [web1]\n" + recap, []string{"Web no-changes"}},
		"a digit masked in it":    {play + "changed: [web1]\n\nPLAY RECAP ***\nweb1 : ok=*** changed=*** unreachable=0 failed=0\n", []string{"Web changes; update web1: Write !warning"}},
		"a failure that's masked": {play + "fatal: [web1]: FAILED! => {}\n\nPLAY RECAP ***\nweb1 : ok=0 changed=0 unreachable=0 failed=***\n", []string{"Web failed !error !warning"}},
	}.check(t)
}
