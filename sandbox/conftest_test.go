package sandbox

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/planschool/planschool/internal/need"
	"golang.org/x/tools/txtar"
)

// Every policy in testdata that runs here must give conftest the same messages, on the real plans too.
func TestPoliciesRunUnchangedInConftest(t *testing.T) {
	need.Program(t, "conftest")
	archive, err := txtar.ParseFile(filepath.Join("testdata", "rego.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	pool, inputs, compared := newPool(t, Options{}), slices.Concat(documents, realPlans(t)), 0
	for i := 0; i < len(archive.Files); i += 2 {
		policy := archive.Files[i]
		result := run(t, pool, Job{Language: Rego, Code: string(policy.Data), Documents: inputs})
		if result.Failure != nil || slices.ContainsFunc(result.Returns, func(r Return) bool { return r.Failure != nil }) {
			continue
		}
		ours := map[string]map[string][]string{}
		for j, returned := range result.Returns {
			var report map[string][]string
			if err := json.Unmarshal(returned.Value, &report); err != nil {
				t.Fatal(err)
			}
			ours[inputs[j].Name+".json"] = report
		}
		inAnyOrder := cmpopts.SortSlices(func(a, b string) bool { return a < b })
		if diff := cmp.Diff(conftest(t, policy.Data, inputs), ours, inAnyOrder, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s (-conftest +sandbox):\n%s", policy.Name, diff)
		}
		compared++
	}
	if compared < 4 {
		t.Errorf("only %d policies were compared", compared)
	}
}

// conftest returns the messages for each file, by level.
func conftest(t *testing.T, policy []byte, inputs []Document) map[string]map[string][]string {
	t.Helper()
	command := exec.Command("conftest", "test", "--no-fail", "--output=json", "--policy=policy.rego")
	command.Dir = t.TempDir()
	files := map[string][]byte{"policy.rego": policy}
	for _, input := range inputs {
		files[input.Name+".json"] = input.JSON
		command.Args = append(command.Args, input.Name+".json")
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(command.Dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	output, err := command.Output()
	if err != nil {
		t.Fatalf("conftest: %v\n%s", err, output)
	}
	var results []struct {
		Filename           string
		Failures, Warnings []struct{ Msg string }
	}
	if err := json.Unmarshal(output, &results); err != nil {
		t.Fatalf("%v in %s", err, output)
	}
	reports := map[string]map[string][]string{}
	for _, result := range results {
		report := map[string][]string{"deny": nil, "warn": nil}
		for _, failure := range result.Failures {
			report["deny"] = append(report["deny"], failure.Msg)
		}
		for _, warning := range result.Warnings {
			report["warn"] = append(report["warn"], warning.Msg)
		}
		reports[result.Filename] = report
	}
	return reports
}

// realPlans reads the six pull requests of "Reading a plan".
func realPlans(t testing.TB) []Document {
	t.Helper()
	paths, _ := filepath.Glob("../datasets/plans/terraform/plan-pr-10[1-6]-*/plan.json")
	if len(paths) != 6 {
		t.Fatalf("found %d plans, want 6", len(paths))
	}
	var plans []Document
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		plans = append(plans, Document{Name: filepath.Base(filepath.Dir(path)), JSON: data})
	}
	return plans
}
