package main

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/goccy/go-yaml"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/planschool/planschool/internal/need"
)

const header = "title: T\ndescription: D\nexpect: [Plan]\nbase: [two]\n"

func load(text string) (*recipe, error) {
	return loadRecipe(fstest.MapFS{
		"base/common.txtar": {Data: []byte("state: {aws_vpc: {id: common, arn: common}}\n")},
		"base/two.txtar":    {Data: []byte("# A comment.\n-- a.tf --\nx = 1\nmax = 1\n}\n}\n-- b.tf --\nb\n")},
		"terraform/r.txtar": {Data: []byte(text)},
	}, "terraform/r")
}

func TestSections(t *testing.T) {
	const a, b = "x = 1\nmax = 1\n}\n}\n", "b\n"
	base := files{"a.tf": a, "b.tf": b}
	for name, c := range map[string]struct {
		sections      string
		before, after files
	}{
		"hunks match whole lines": {
			"-- edit a.tf --\n-x = 1\n+x = 2\n@@\n+end\n",
			base, files{"a.tf": "x = 2\nmax = 1\n}\n}\nend\n", "b.tf": b},
		},
		"an edit of a new file gives both sides": {
			"-- edit c.tf --\nkept\n\n-old\n+new\n",
			files{"a.tf": a, "b.tf": b, "c.tf": "kept\n\nold\n"}, files{"a.tf": a, "b.tf": b, "c.tf": "kept\n\nnew\n"},
		},
		"an empty after deletes": {"-- after b.tf --\n", base, files{"a.tf": a}},
		"prepare changes both sides": {
			"-- prepare b.tf --\n+c\n",
			files{"a.tf": a, "b.tf": "b\nc\n"}, files{"a.tf": a, "b.tf": "b\nc\n"},
		},
	} {
		r, err := load(header + c.sections)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if diff := cmp.Diff([]files{c.before, c.after}, []files{r.before, r.after}); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestRecipeStateOverridesTheCommonOne(t *testing.T) {
	r, err := load(header + "state: {aws_vpc: {id: mine}}\n")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(hints{"aws_vpc": {"id": "mine", "arn": "common"}}, r.State); diff != "" {
		t.Error(diff)
	}
}

func TestFaultyRecipes(t *testing.T) {
	for text, want := range map[string]string{
		"title: T\ndescription: D\n":                          "something to expect",
		header + "titel: T\n":                                 "titel",
		header + "origin: real\n":                             "want offline",
		header + "origin: written\n":                          "plan.txt section",
		header + "-- edit a.tf --\n-y\n":                      "in 0 places",
		header + "-- edit a.tf --\n-}\n":                      "in 2 places",
		header + "-- alter a.tf --\n":                         "want FILE",
		header + "-- edit b.tf --\n+c\n-- edit b.tf --\n+d\n": "changed twice",
	} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

// A recipe that was edited and not recorded again, or a recording edited by
// hand, shows up here without running the tools.
func TestRecordingsMatchTheirRecipes(t *testing.T) {
	need.Program(t, "diff")
	recipes, plans := os.DirFS("../../recipes"), os.DirFS("../../plans")
	ids, err := selectRecipes(recipes, nil)
	if err != nil {
		t.Fatal(err)
	}
	folders, err := fs.Glob(plans, "*/*")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(ids, folders, cmpopts.SortSlices(strings.Compare)); diff != "" {
		t.Fatalf("-recipes +recordings:\n%s", diff)
	}
	for _, id := range ids {
		r, err := loadRecipe(recipes, id)
		if err != nil {
			t.Fatalf("%s: %v", id, err)
		}
		read := func(name string) string {
			data, _ := fs.ReadFile(plans, id+"/"+name) // a missing file reads as empty
			return string(data)
		}
		var meta Metadata
		if err := yaml.Unmarshal([]byte(read("dataset.yaml")), &meta); err != nil {
			t.Fatalf("%s: %v", id, err)
		}
		text := r.writtenPlan
		if r.Origin != written {
			r.Tool, text = meta.Tool, read("plan.txt")
		}
		w := &workspace{tools: &toolbox{scratch: t.TempDir()}, recipe: r, dir: t.TempDir(), text: text}
		want, err := w.dataset(t.Context())
		if err != nil {
			t.Fatalf("%s: %v", id, err)
		}
		for _, name := range []string{"dataset.yaml", "plan.txt", "change.diff"} {
			if diff := cmp.Diff(want[name], read(name)); diff != "" {
				t.Errorf("%s/%s is stale; run datasets/record.sh %s\n%s", id, name, id, diff)
			}
		}
	}
}
