package terraform_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/internal/plantest"
	"github.com/planschool/planschool/plan/model"
)

var bothTools = []string{"terraform", "tofu"}

func showValue(v model.Value) string {
	return [...]string{model.Absent: "∅", model.Null: "null", model.Unknown: "?", model.Sensitive: "***", model.String: fmt.Sprintf("%q", v.Text), model.Literal: v.Text}[v.Kind]
}

// edits lists the attributes that change, sorted.
func edits(attributes []model.Attribute) (all []string) {
	for _, a := range attributes {
		if a.Action != model.NoOp {
			s := fmt.Sprintf("%s %s %s → %s", a.Action, a.Path, showValue(a.Before), showValue(a.After))
			if a.ForcesReplacement {
				s += " !"
			}
			all = append(all, s)
		}
	}
	slices.Sort(all)
	return all
}

func TestRecordedCases(t *testing.T) {
	for name, want := range map[string]struct {
		synopsis string
		counts   model.Counts
	}{
		"replace": {"changes; replace create_first; replace destroy_first; replace requested; replace tainted; replace triggered; update updated",
			model.Counts{Add: 5, Change: 1, Destroy: 5}},
		"read":         {"changes; read data.local_file.later; create local_file.motd", model.Counts{Add: 1}},
		"move":         {"changes; move new", model.Counts{Move: 1}},
		"import":       {"changes; import found", model.Counts{Import: 1}},
		"forget":       {"changes; forget kept", model.Counts{Forget: 1}},
		"combined":     {"changes; update found; forget gone; update new", model.Counts{Change: 2, Import: 1, Move: 1, Forget: 1}},
		"drift":        {"changes; create local_file.motd; drift delete local_file.motd", model.Counts{Add: 1}},
		"refresh-only": {"changes; drift delete local_file.motd", model.Counts{}},
		"outputs":      {"changes", model.Counts{}},
		"unchanged":    {"no-changes", model.Counts{}},
		"target":       {"incomplete; create wanted", model.Counts{Add: 1}},
		"destroy":      {"changes; delete doomed", model.Counts{Destroy: 1}},
		"errored":      {"failed; replace db", model.Counts{Add: 1, Destroy: 1}},
		"deposed":      {"changes; delete web", model.Counts{Destroy: 1}},
		"values":       {"changes; replace values", model.Counts{Add: 1, Destroy: 1}},
		"secrets":      {"changes; replace login", model.Counts{Add: 1, Destroy: 1}},
		"keys": {`changes; delete counted[1]; delete keyed["a b.c"]; delete keyed["café"]; create keyed["new # key"]; ` +
			`delete keyed["say \"hi\" will be created"]; delete keyed["x[0]"]; delete module.app["eu.west 1"].terraform_data.inner`,
			model.Counts{Add: 1, Destroy: 6}},
	} {
		for _, tool := range bothTools {
			t.Run(tool+"/"+name, func(t *testing.T) {
				text, json := plantest.ParseOne(t, plantest.Recording(t, tool, name+".txt")), plantest.ParseOne(t, plantest.Recording(t, tool, name+".json"))
				if tool == "tofu" && name == "target" {
					json.Status = model.Incomplete // OpenTofu's JSON keeps no trace of -target
				}
				for _, p := range []*plan.Plan{text, json} {
					if got := plantest.Synopsis(p); got != want.synopsis || p.Counts != want.counts {
						t.Errorf("%s:\ngot  %s (%s)\nwant %s (%s)", p.Format, got, p.Counts, want.synopsis, want.counts)
					}
				}
				checkAgreement(t, text, json)
				CheckLineNumbers(t, text)
			})
		}
	}
}

// checkAgreement holds the text of a run against its JSON.
func checkAgreement(t *testing.T, text, json *plan.Plan) {
	t.Helper()
	for i := range json.Changes {
		if json.Changes[i].Action == model.Forget {
			json.Changes[i].Reason = "" // the text gives none
		}
	}
	resources := cmpopts.IgnoreFields(model.Change{}, "Attributes", "FirstLine", "LastLine")
	if diff := cmp.Diff(json.Changes, text.Changes, resources); diff != "" {
		t.Fatalf("resources (-json +text):\n%s", diff)
	}
	if diff := cmp.Diff(edits(json.Outputs), edits(text.Outputs)); diff != "" {
		t.Errorf("outputs (-json +text):\n%s", diff)
	}
	for i, c := range text.Changes {
		if diff := cmp.Diff(comparableEdits(json.Changes[i]), comparableEdits(c)); diff != "" {
			t.Errorf("%s (-json +text):\n%s", c.Address, diff)
		}
	}
}

// comparableEdits leaves out what the text does not tell: empty values, the
// whole of a JSON string, and the causes that terraform_data keeps quiet.
func comparableEdits(c model.Change) []string {
	var kept []model.Attribute
	for _, a := range c.Attributes {
		blank := true
		for _, v := range []*model.Value{&a.Before, &a.After} {
			if v.Kind == model.String && strings.HasPrefix(v.Text, "{") {
				v.Text = "JSON"
			}
			blank = blank && v.Kind != model.Unknown && v.Kind != model.Sensitive && slices.Contains([]string{"", "[]", "{}"}, v.Text)
		}
		if a.Before == (model.Value{Kind: model.String}) && a.Action == model.Update {
			a.Action, a.Before = model.Create, model.Value{}
		}
		a.ForcesReplacement = a.ForcesReplacement && c.Type != "terraform_data"
		if !blank {
			kept = append(kept, a)
		}
	}
	return edits(kept)
}

// CheckLineNumbers proves that every line number points at a line that says the same.
func CheckLineNumbers(t *testing.T, p *plan.Plan) {
	t.Helper()
	for _, c := range slices.Concat(p.Changes, p.Drift) {
		for _, line := range p.Lines[c.FirstLine-1 : c.LastLine] {
			if line.Address != c.Address {
				t.Errorf("line %q belongs to %q, want %q", line.Text, line.Address, c.Address)
			}
		}
		for _, a := range c.Attributes {
			if a.Line < c.FirstLine || a.Line > c.LastLine {
				t.Errorf("%s of %s is on line %d, outside %d to %d", a.Path, c.Address, a.Line, c.FirstLine, c.LastLine)
			}
		}
	}
	for _, n := range p.Notices {
		if n.Line < 0 || n.Line > len(p.Lines) {
			t.Errorf("notice %q is on line %d of %d", n.Message, n.Line, len(p.Lines))
		}
	}
}

func TestPullRequestsAgreeAsTextAndJSON(t *testing.T) {
	names, _ := filepath.Glob("../../datasets/plans/terraform/plan-pr-10*/*.txt")
	if len(names) == 0 {
		t.Fatal("found no recorded pull requests")
	}
	for _, name := range names {
		t.Run(filepath.Base(filepath.Dir(name)), func(t *testing.T) {
			text := plantest.ParseOne(t, plantest.File(t, name))
			checkAgreement(t, text, plantest.ParseOne(t, plantest.File(t, strings.TrimSuffix(name, "txt")+"json")))
			CheckLineNumbers(t, text)
		})
	}
}

func TestEventsAgreeWithJSON(t *testing.T) {
	for _, tool := range bothTools {
		for _, name := range []string{"replace", "combined", "unchanged"} {
			events, json := plantest.ParseOne(t, plantest.Recording(t, tool, name+".events")), plantest.ParseOne(t, plantest.Recording(t, tool, name+".json"))
			if !maps.Equal(actionsByAddress(events), actionsByAddress(json)) || len(events.Changes) != len(json.Changes) || events.Counts != json.Counts || events.Status != json.Status {
				t.Errorf("%s %s: got %s (%s), want %s (%s)", tool, name, plantest.Synopsis(events), events.Counts, plantest.Synopsis(json), json.Counts)
			}
		}
	}
}

func TestRecordedValues(t *testing.T) {
	script := `"# aws_db_instance.prod will be destroyed\n- resource \"aws_db_instance\" \"prod\" {\n}\nEOT\nPlan: 0 to add, 0 to change, %d to destroy.\n"`
	want := []string{
		`create triggers_replace.ports[4] ∅ → 7`,
		`create triggers_replace.shape[0] ∅ → "nested"`,
		`delete triggers_replace.shape "flat" → null`,
		`update triggers_replace.big 12345678901234567891 → 12345678901234567899`,
		`update triggers_replace.policy "{\"Statement\":[{\"Action\":\"s3:GetObject\"}]}" → "{\"Statement\":[{\"Action\":\"*\"}]}"`,
		`update triggers_replace.rules[0].cidr "10.0.0.0/1" → "10.0.0.0/9"`,
		"update triggers_replace.script " + fmt.Sprintf(script+" → "+script, 1, 9),
		`update triggers_replace.tags["a.b"] "x -> 1 # y" → "x -> 9 # y"`,
		`update triggers_replace.tags["cost centre"] 1 → 9`,
	}
	c := plantest.ParseOne(t, plantest.Recording(t, "terraform", "values.txt")).Changes[0]
	if diff := cmp.Diff(want, edits(c.Attributes[1:])); diff != "" { // the first is its random id
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSensitiveValuesStayOut(t *testing.T) {
	for _, tool := range bothTools {
		json := plantest.Recording(t, tool, "secrets.json")
		if !strings.Contains(json, "planted") {
			t.Fatal("the recording has lost its secret")
		}
		if model := fmt.Sprintf("%+v", *plantest.ParseOne(t, json)); strings.Contains(model, "planted") {
			t.Errorf("%s: the secret is in %s", tool, model)
		}
	}
}

func actionsByAddress(p *plan.Plan) map[string]model.Action {
	actions := map[string]model.Action{}
	for _, c := range p.Changes {
		actions[c.Address] = c.Action
	}
	return actions
}
