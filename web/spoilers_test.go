package web_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/school"
)

// deletions is a plan that destroys the resources of those names.
func deletions(names ...string) string {
	var changes []string
	for _, name := range names {
		changes = append(changes, `{"address":"a_b.`+name+`","change":{"actions":["delete"],"before":{"id":"id-of-`+name+`"}}}`)
	}
	return `{"format_version":"1.2","resource_changes":[` + strings.Join(changes, ",") + `]}`
}

// startWithKeys serves a lesson whose author marked nothing unlisted.
func startWithKeys(t *testing.T) *sitetest.Site {
	t.Helper()
	files := fstest.MapFS{}
	add := func(name, text string) { files[name] = &fstest.MapFile{Data: []byte(text)} }
	body := "---\nformat: 1\ntitle: Mine\nminutes: 5\n---\n\n"
	for name, plan := range map[string]string{
		"foretold": deletions("foretold"), "mended": deletions("mended"), "given": deletions("given"),
		"tested": deletions("tested", "other"), "policed": deletions("policed"), "counted": deletions("a", "b", "c", "d", "e", "f", "g"),
	} {
		add("plans/"+name+"/dataset.yaml", "title: Title of "+name+"\ndescription: About "+name)
		add("plans/"+name+"/plan.json", plan)
		add("plans/"+name+"/change.diff", "-code of "+name+"\n")
		body += "{{viewer " + name + "}}\n\n"
		if name != "counted" {
			body += "{{plan " + name + "}}\n\n{{pull-request " + name + "}}\n\n{{diff " + name + "}}\n\n"
		}
	}
	add("plans/foretold/plan.txt", "  # a_b.foretold will be destroyed\n  - resource \"a_b\" \"foretold\" {\n      - id = \"id-of-foretold\" -> null\n    }\n\n"+
		"Plan: 0 to add, 0 to change, 1 to destroy.\n")
	for name, rest := range map[string]string{
		"predict":  "dataset: foretold",
		"mend":     "mended: mended\nstarter: resource \"a_b\" \"new\" {}\nmoved: [{from: a_b.old, to: a_b.new}]",
		"function": "dataset: given\nhidden: [tested, counted, terraform/pet-first-plan]\nfunction: f\nreturns: destroyed\nmodel: x",
		"policy":   "dataset: terraform/plan-pr-102-rename-database\nhidden: [policed]\ndeny: [{finding: data-destroyed}]\nmodel: x",
		"number":   "dataset: counted\nexpect: {count: destroy}",
	} {
		add("exercises/"+name+".yaml", "kind: "+name+"\ntitle: The "+name+" task\nprompt: Well?\nhints: [Look.]\n"+rest+"\n")
		body += "{{exercise " + name + "}}\n\n"
	}
	add("lesson.md", body)
	course := sitetest.Course(t)
	mine, err := course.Load(files, "mine")
	if err != nil {
		t.Fatal(err)
	}
	return sitetest.Start(t, school.Config{Course: course.With(mine...)})
}

func TestAPlanThatIsAKeyOpensWithTheModelAnswer(t *testing.T) {
	site := startWithKeys(t)
	for _, c := range []struct {
		kind, dataset, wrong string
		codeIsKey            bool
	}{
		{"predict", "foretold", "created", false},
		{"mend", "mended", `resource "a_b" "other" {}`, true},
		{"function", "tested", "def f(plan):\n    return []", true},
		{"policy", "policed", "package main\n\ndeny contains \"no\" if true", true},
	} {
		learner, path, key := site.Visitor(), "/datasets/mine/"+c.dataset, "id-of-"+c.dataset
		spoilers := []string{key, "About " + c.dataset}
		if c.codeIsKey {
			spoilers = append(spoilers, "Title of "+c.dataset, "code of "+c.dataset)
		}
		for range 3 {
			for _, page := range []string{path, path + "/panel", "/lessons/mine"} {
				learner.Get(page).Is(http.StatusOK).Has("Your turn first", `href="/lessons/mine/exercises/`+c.kind+`"`).Lacks(spoilers...)
			}
			learner.Get(path + ".json").Is(http.StatusForbidden).Has("The " + c.kind + " task").Lacks(spoilers...)
			learner.Get(path + ".txt").Lacks(spoilers...)
			if row := listed(learner, path); (row == "") != c.codeIsKey || strings.Contains(row, "to destroy") {
				t.Errorf("%s is listed as %q", c.dataset, row)
			}
			learner.Answer("mine/"+c.kind, c.wrong)
		}
		for _, page := range []string{path, path + "/panel", path + ".json", "/lessons/mine"} {
			if kept := learner.Get(page).Is(http.StatusOK).Has(key).Header.Get("Cache-Control"); kept != "no-store" {
				t.Errorf("a shared cache may keep %s: %q", page, kept)
			}
			site.Visitor().Get(page).Lacks(key)
		}
		if row := listed(learner, path); !strings.Contains(row, "to destroy") {
			t.Errorf("%s is listed as %q", c.dataset, row)
		}
	}

	learner := site.Visitor()
	learner.Answer("mine/predict", "destroyed").Has("Passed")
	learner.Get("/datasets/mine/foretold.txt").Is(http.StatusOK).Has("1 to destroy")
}

// listed is a dataset's row in the list, if it has one.
func listed(visitor *sitetest.Visitor, path string) string {
	return regexp.MustCompile(`(?s)href="` + path + `".*?</a>`).FindString(visitor.Get("/datasets").Body)
}

func TestAHiddenTestThatLearnersAreGivenStaysOpen(t *testing.T) {
	site := startWithKeys(t)
	for _, id := range []string{"mine/counted", "terraform/pet-first-plan"} {
		site.Visitor().Get("/datasets/" + id + ".json").Is(http.StatusOK)
	}
}

var planText = regexp.MustCompile(`(?s)<div class="line[ "].*?</div>|<pre.*?</pre>`)

func TestOnlyThePlanItselfGivesANumberThatIsAskedFor(t *testing.T) {
	site := startWithKeys(t)
	for _, c := range []struct{ exercise, dataset, number, line string }{
		{"mine/number", "mine/counted", "7", "a_b.g will be destroyed"},
		{"reading-a-plan/in-place", "terraform/plan-pr-104-cost-tags", "19", "19 to change"},
	} {
		learner, path := site.Visitor(), "/datasets/"+c.dataset
		number := regexp.MustCompile(`[> ]` + c.number + `[ <]`)
		derived := func() []bool {
			page := planText.ReplaceAllString(learner.Get(path).Has(c.line).Body, "")
			return []bool{number.MatchString(page), number.MatchString(listed(learner, path))}
		}
		learner.Get(path + "/panel").Has(c.line)
		learner.Get(path + ".json").Is(http.StatusOK)
		learner.Answer(c.exercise, "1")
		if shown := derived(); shown[0] || shown[1] {
			t.Errorf("%s: the page and the list give the number early: %v", c.dataset, shown)
		}
		learner.Answer(c.exercise, c.number)
		if shown := derived(); !shown[0] || !shown[1] {
			t.Errorf("%s: the page and the list lack the number after a pass: %v", c.dataset, shown)
		}
	}
	site.Visitor().Get("/datasets/opentofu/every-symbol").Has("Destroy <span></span>").Lacks(`class="totals"`, `class="tiles"`, `class="count `)
}
