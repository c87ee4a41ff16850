package datasets

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/planschool/planschool/plan/model"
)

func TestBuiltinTextAndJSONAgree(t *testing.T) {
	all, err := Builtin()
	if err != nil {
		t.Fatal(err)
	}
	pullRequests := map[string]model.Counts{
		"terraform/plan-pr-101-web-autoscaling":   {Add: 4, Destroy: 6},
		"terraform/plan-pr-102-rename-database":   {Add: 1, Destroy: 1},
		"terraform/plan-pr-103-reporting-access":  {Add: 1},
		"terraform/plan-pr-104-cost-tags":         {Change: 19},
		"terraform/plan-pr-105-rightsize-api":     {Change: 4},
		"terraform/plan-pr-106-multi-az-database": {Change: 1},
	}
	for _, dataset := range all {
		if dataset.Plan.Counts != dataset.Printed.Counts {
			t.Errorf("%s: the JSON says %v, and the text %v", dataset.ID, dataset.Plan.Counts, dataset.Printed.Counts)
		}
		if want, ok := pullRequests[dataset.ID]; ok && dataset.Plan.Counts == want {
			delete(pullRequests, dataset.ID)
		}
	}
	for id, want := range pullRequests {
		t.Errorf("%s is missing, or is not %v", id, want)
	}
}

func TestLoadNamesEachBadDatasetAndKeepsTheRest(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	unchanged := file("No changes. Your infrastructure matches the configuration.\n")
	loaded, err := Load(fstest.MapFS{
		"good/dataset.yaml": file("title: Good"), "good/plan.txt": unchanged,
		"typo/dataset.yaml": file("title: Typo\nnumbr: 3"), "typo/plan.txt": unchanged,
		"bare/dataset.yaml": file("title: Bare"),
		"junk/dataset.yaml": file("title: Junk"), "junk/plan.json": file("{}"),
		"loose.json": file("{}"), ".DS_Store": file(""),
	}, "plans", "mine")
	if len(loaded) != 1 || loaded[0].ID != "mine/good" {
		t.Errorf("loaded %v", loaded)
	}
	for _, want := range []string{"plans/typo/dataset.yaml:2: ", "plans/bare: this dataset has no plan", "plans/junk/plan.json: ", "plans/loose.json: "} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want it to hold %q", err, want)
		}
	}
}
