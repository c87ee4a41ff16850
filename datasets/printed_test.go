package datasets

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
)

// gist is what a plan's text must say, and where.
func gist(p *plan.Plan) []string {
	lines := []string{fmt.Sprint(p.Status, p.Counts)}
	for _, changes := range [][]model.Change{p.Changes, p.Drift, {{Address: "outputs", Attributes: p.Outputs}}} {
		for _, c := range changes {
			lines = append(lines, fmt.Sprintln(c.Address, c.Action, c.CreateFirst, c.MovedFrom, c.FirstLine, c.LastLine))
			for _, a := range c.Attributes {
				if a.Action != model.NoOp {
					lines = append(lines, fmt.Sprintln(a.Path, a.Action, a.Before.Kind, a.After.Kind, a.ForcesReplacement, a.Line))
				}
			}
		}
	}
	for _, finding := range p.Findings() {
		lines = append(lines, fmt.Sprintln(finding.Kind, finding.Severity, finding.Address, finding.Attribute))
	}
	return lines
}

func TestEveryJSONPlanPrintsToTextThatReadsBack(t *testing.T) {
	all, err := Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, dataset := range all {
		if dataset.JSON == nil {
			continue
		}
		t.Run(dataset.ID, func(t *testing.T) {
			loaded, err := Load(fstest.MapFS{"only/dataset.yaml": {Data: []byte("title: JSON\nmade_up_secrets: true")}, "only/plan.json": {Data: dataset.JSON}}, "plans", "mine")
			if err != nil {
				t.Fatal(err)
			}
			printed := loaded[0].Printed
			var text strings.Builder
			for _, line := range printed.Lines {
				text.WriteString(line.Text + "\n")
			}
			reread, err := plan.Parse([]byte(text.String()))
			if err != nil || len(reread) != 1 {
				t.Fatalf("read %d plans, and %v, from:\n%s", len(reread), err, &text)
			}
			if diff := cmp.Diff(gist(printed), gist(reread[0])); diff != "" {
				t.Errorf("printed (-) and read back (+):\n%s\n%s", diff, &text)
			}
			if diff := cmp.Diff(printed.Lines, reread[0].Lines); diff != "" {
				t.Errorf("lines as printed (-) and as read back (+):\n%s", diff)
			}
			if diff := cmp.Diff(dataset.Plan, loaded[0].Plan); diff != "" {
				t.Errorf("printing changed the plan:\n%s", diff)
			}
		})
	}
}
