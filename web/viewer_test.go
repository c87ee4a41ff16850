package web_test

import (
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/school"
)

func recording(t *testing.T, path string) string {
	t.Helper()
	file, err := os.ReadFile("../datasets/plans/" + path)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

var (
	elementID  = regexp.MustCompile(` id="([^"]+)"`)
	inPageLink = regexp.MustCompile(` href="#([^"]+)"`)
)

// checkAnchors wants each id once, and a target for each link within the page.
func checkAnchors(t *testing.T, page sitetest.Page) {
	t.Helper()
	ids := map[string]bool{}
	for _, match := range elementID.FindAllStringSubmatch(page.Body, -1) {
		if ids[match[1]] {
			t.Errorf("%s has the id %s twice", page.URL.Path, match[1])
		}
		ids[match[1]] = true
	}
	for _, match := range inPageLink.FindAllStringSubmatch(page.Body, -1) {
		if !ids[match[1]] {
			t.Errorf("%s links to #%s, and has no such id", page.URL.Path, match[1])
		}
	}
}

// withKeysOpen has passed the exercises that hold back a plan or its counts.
func withKeysOpen(t *testing.T) *sitetest.Visitor {
	t.Helper()
	visitor := sitetest.Start(t, school.Config{}).Visitor()
	for _, lesson := range sitetest.Course(t).Lessons {
		for _, exercise := range lesson.Exercises {
			if exercise.Kind == "number" || exercise.Reveal != nil {
				visitor.Answer(exercise.ID, exercise.Model)
			}
		}
	}
	return visitor
}

func TestEveryDatasetIsListedOnceAndViewedWhole(t *testing.T) {
	visitor := withKeysOpen(t)
	list := visitor.Get("/datasets").Is(http.StatusOK).Has("Reading a plan", "19 to change")
	for _, dataset := range sitetest.Course(t).Datasets() {
		path := "/datasets/" + dataset.ID
		if n := strings.Count(list.Body, `href="`+path+`"`); n > 1 || (n == 0) != dataset.Unlisted {
			t.Errorf("%s, unlisted %v, is listed %d times", dataset.ID, dataset.Unlisted, n)
		}
		if dataset.Unlisted {
			continue
		}
		page := visitor.Get(path).Is(http.StatusOK).Has(`id="L`+strconv.Itoa(len(dataset.Printed.Lines))+`"`, "curl -fsS '"+visitor.Base+path)
		checkAnchors(t, page)
		if want := len(dataset.Plan.Changes) + len(dataset.Plan.Drift); dataset.JSON != nil && strings.Count(page.Body, `aria-label="JSON of `) != want {
			t.Errorf("%s lacks the JSON of some of its %d resources", dataset.ID, want)
		}
	}
}

func TestViewerShowsWhatEachPlanIsAbout(t *testing.T) {
	visitor := withKeysOpen(t)
	for id, want := range map[string][]string{
		"terraform/plan-pr-104-cost-tags":  {"19 × tags.cost_centre", "not set"},
		"terraform/destroy-before-create":  {"forced by", "forces replacement</span>", "known after apply</span>"},
		"terraform/drift-undone":           {"Changed outside the tool"},
		"terraform/plan-versus-apply":      {"The apply differs"},
		"terraform/target-misses-the-edit": {"This plan is incomplete", "Targeted"},
		"terraform/pet-first-plan":         {"The tool’s text", "The change to the code"},
		"joomiz/failed":                    {"Planning failed, so this cannot be applied"},
		"ansible/check-mode-skips-shell":   {"Tasks that change something", "export_days = 30"},
	} {
		visitor.Get("/datasets/" + id).Has(want...).Lacks("We printed this text")
	}
}

const secretPlan = `{"format_version":"1.2","resource_changes":[{"address":"aws_db_instance.prod","mode":"managed","type":"aws_db_instance","name":"prod",
	"change":{"actions":["delete"],"before":{"note":"<script>x</script>","passphrase":"plum-tractor-88"},"before_sensitive":{"passphrase":true}}}]}`

func checkEscaped(t *testing.T, page sitetest.Page) {
	t.Helper()
	if strings.Contains(page.Body, "<script>x") {
		t.Errorf("%s has a plan's value as markup", page.URL.Path)
	}
}

func TestFindingsWaitForEveryGradedExerciseOnThePlan(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	question := func(title string) *fstest.MapFile {
		return file("kind: number\ntitle: " + title + "\ndataset: db\nprompt: How many?\nexpect: {count: delete}\nhints: [Count them.]\nsamples: {pass: ['1'], fail: ['0']}\n")
	}
	course := sitetest.Course(t)
	mine, err := course.Load(fstest.MapFS{
		"lesson.md":             file("---\nformat: 1\ntitle: Mine\nminutes: 5\n---\n\n{{viewer db}}\n\n{{viewer db}}\n\n{{exercise one}}\n\n{{exercise two}}\n"),
		"exercises/one.yaml":    question("First count"),
		"exercises/two.yaml":    question("Second count"),
		"plans/db/dataset.yaml": file("title: Tidy up"),
		"plans/db/plan.json":    file(secretPlan),
	}, "mine")
	if err != nil {
		t.Fatal(err)
	}
	site := sitetest.Start(t, school.Config{Course: course.With(mine...)})
	learner := site.Visitor()
	spoilers := []string{"Data destroyed", "severity-"}

	learner.Get("/datasets/mine/db").Has("First count", "Second count").Lacks(spoilers...)
	learner.Answer("mine/one", "1")
	learner.Answer("mine/two", "0").Has("Your turn first").Lacks(spoilers...)
	learner.Get("/datasets/mine/db").Has("Second count").Lacks("First count").Lacks(spoilers...)
	learner.Answer("mine/two", "1")
	for _, path := range []string{"/datasets/mine/db", "/lessons/mine"} {
		page := learner.Get(path).Has(spoilers...).Has("We printed this text", "REDACTED-1").Lacks("Your turn first", "plum-tractor-88")
		checkEscaped(t, page)
		checkAnchors(t, page)
		site.Visitor().Get(path).Lacks(spoilers...)
	}
}
