package joomiz_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/internal/plantest"
	"github.com/planschool/planschool/plan/joomiz"
	"github.com/planschool/planschool/plan/model"
)

func TestJoomizChanges(t *testing.T) {
	want := []string{
		"delete managed-resource/postgres.books",
		`create managed-resource/postgres.accounts | labels.example.com/team "" "failed payments"`,
		`update deployment/app.api | env.DB_HOST "" ""`,
	}
	for name, text := range map[string]string{
		"plain":          plantest.JoomizPlan,
		"verdict first":  plantest.JoomizTitle + plantest.JoomizBlocks + plantest.JoomizVerdict + plantest.JoomizTotals,
		"drift first":    plantest.JoomizTitle + plantest.JoomizDrift + plantest.JoomizBlocks + plantest.JoomizTotals + plantest.JoomizVerdict,
		"drift last":     plantest.JoomizTitle + plantest.JoomizBlocks + plantest.JoomizDrift + plantest.JoomizTotals + plantest.JoomizVerdict,
		"no title":       plantest.JoomizBlocks + plantest.JoomizTotals + plantest.JoomizVerdict,
		"hyphens":        strings.ReplaceAll(plantest.JoomizPlan, "—", "-"),
		"quoted":         "> " + strings.ReplaceAll(plantest.JoomizPlan, "\n", "\n> "),
		"no indentation": regexp.MustCompile(`(?m)^ +`).ReplaceAllString(plantest.JoomizPlan, ""),
	} {
		t.Run(name, func(t *testing.T) {
			p := plantest.ParseOne(t, text)
			if diff := cmp.Diff(want, plantest.ChangesOf(p)); diff != "" {
				t.Error(diff)
			}
			if p.Status != model.HasChanges || p.Counts != (model.Counts{Add: 1, Change: 1, Destroy: 1}) || plantest.Verdicts(p) != "critical data-destroyed; high rename" {
				t.Errorf("got %s, %v, %s", p.Status, p.Counts, plantest.Verdicts(p))
			}
		})
	}
}

func TestJoomizStatus(t *testing.T) {
	for text, want := range map[string]model.Status{
		plantest.JoomizTitle + "  0 resource types, 0 resources\n" + plantest.JoomizVerdict: model.NoChanges,
		plantest.JoomizTitle + plantest.JoomizDrift + plantest.JoomizVerdict:                model.NoChanges,
		plantest.JoomizTitle + "plan succeeded, but incomplete (revision 1, plan 2)\n":      model.Incomplete,
		plantest.JoomizTitle + plantest.JoomizBlocks:                                        model.Incomplete,
		plantest.JoomizTitle + plantest.JoomizTotals + plantest.JoomizVerdict:               model.Incomplete,
		strings.Replace(plantest.JoomizPlan, "(updated)", "(recycled)", 1):                  model.Incomplete,
		plantest.JoomizTitle + plantest.JoomizBlocks + "plan failed (revision 1, plan 2)\n": model.Failed,
		plantest.JoomizTitle + "  managed-resource/postgres: failed — cannot connect\n":     model.Failed,
	} {
		if got := plantest.ParseOne(t, text).Status; got != want {
			t.Errorf("got %s, want %s, for:\n%s", got, want, text)
		}
	}
}

func TestJoomizRuns(t *testing.T) {
	plans, err := plan.Parse([]byte(plantest.JoomizPlan + strings.Replace(plantest.JoomizTitle, "live", "staging", 1) + plantest.JoomizVerdict))
	if err != nil || len(plans) != 2 || plans[0].Label != "live" || plans[1].Label != "staging" || plans[1].Status != model.NoChanges {
		t.Errorf("got %v, %v", plans, err)
	}
}

func TestJoomizSamples(t *testing.T) {
	for name, want := range map[string]string{"changes": "critical data-destroyed; high rename", "incomplete": "medium incomplete-plan"} {
		text, err := os.ReadFile("../../../shared/plans/joomiz/" + name + ".txt")
		if err != nil {
			t.Skip("the shared samples are absent")
		}
		if p := plantest.ParseOne(t, string(text)); string(p.Status) != name || plantest.Verdicts(p) != want {
			t.Errorf("%s: got %s, %s", name, p.Status, plantest.Verdicts(p))
		}
	}
}

func FuzzJoomiz(f *testing.F) {
	f.Add(plantest.JoomizPlan)
	f.Add(plantest.JoomizTitle + plantest.JoomizDrift + "  warning: unreachable\nplan succeeded, but incomplete (revision 1)\nincomplete: not checked\n")
	f.Fuzz(func(t *testing.T, text string) { plantest.CheckLineNumbers(t, joomiz.Text, text) })
}
