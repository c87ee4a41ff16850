package terraform_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/internal/plantest"
	"github.com/planschool/planschool/plan/model"
)

func invocations(p *plan.Plan, withSettings bool) (all []string) {
	for _, c := range p.Changes {
		if c.Action == model.Invoke {
			all = append(all, strings.TrimSpace(c.Address+" of "+c.Type+" "+c.When()))
			if withSettings {
				all = append(all, edits(c.Attributes)...)
			}
		}
	}
	slices.Sort(all)
	return all
}

func TestActions(t *testing.T) {
	const drain = "action.local_command.drain of local_command"
	triggered := []string{"action.local_command.announce of local_command after terraform_data.web changes", drain + " before terraform_data.web changes"}
	for name, want := range map[string][]string{
		"actions.txt": triggered, "actions.json": triggered, "actions.events": triggered, "invoke.txt": {drain}, "invoke.json": {drain},
	} {
		text := plantest.Recording(t, "terraform", name)
		redacted := plantest.Redacted(t, text)
		for _, p := range []*plan.Plan{plantest.ParseOne(t, text), redacted.Plans[0]} {
			if diff := cmp.Diff(want, invocations(p, false)); diff != "" || p.Status != model.HasChanges || p.Counts != (model.Counts{Add: len(want) - 1, Invoke: len(want)}) {
				t.Errorf("%s: got %s with %s (-want +got):\n%s", name, p.Status, p.Counts, diff)
			}
		}
		if strings.Contains(string(redacted.Data), "planted") {
			t.Errorf("%s: a sensitive setting survives redaction", name)
		}
	}
}

func TestAnActionsSettingsAgreeAsTextAndJSON(t *testing.T) {
	json := plantest.ParseOne(t, plantest.Recording(t, "terraform", "invoke.json"))
	want := invocations(json, true)
	if !slices.Contains(want, "create arguments[1] ∅ → ***") {
		t.Errorf("got %q from the JSON", want)
	}
	for _, text := range []string{plantest.Recording(t, "terraform", "invoke.txt"), strings.Join(model.Texts(json.Printed().Lines), "\n")} {
		p := plantest.ParseOne(t, text)
		if diff := cmp.Diff(want, invocations(p, true)); diff != "" || len(p.Notices) > 0 {
			t.Errorf("notices %v (-json +text):\n%s", p.Notices, diff)
		}
		CheckLineNumbers(t, p)
	}
}

func TestATriggeredActionIsInItsResourcesModule(t *testing.T) {
	text := strings.Replace(plantest.Recording(t, "terraform", "actions.txt"), "# terraform_data.web", `# module.app["eu"].terraform_data.web`, 1)
	if got, want := plantest.ParseOne(t, text).Changes[1].Address, `module.app["eu"].action.local_command.drain`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
