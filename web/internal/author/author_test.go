package author_test

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"log/slog"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/sandbox"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/store"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fields is what a browser would send of a page's first form in main, untouched.
func fields(page sitetest.Page) url.Values {
	values := url.Values{}
	for form := range must(html.Parse(strings.NewReader(page.Body[strings.Index(page.Body, "<main"):]))).Descendants() {
		if form.Data != "form" {
			continue
		}
		for node := range form.Descendants() {
			attributes := map[string]string{}
			for _, a := range node.Attr {
				attributes[a.Key] = a.Val
			}
			if node.Data == "textarea" && node.FirstChild != nil {
				attributes["value"] = node.FirstChild.Data
			}
			if name := attributes["name"]; name != "" && node.Data != "button" && attributes["type"] != "checkbox" {
				values.Add(name, strings.ReplaceAll(attributes["value"], "\n", "\r\n"))
			}
		}
		break
	}
	return values
}

func with(values url.Values, pairs ...string) url.Values {
	for pair := range slices.Chunk(pairs, 2) {
		values.Set(pair[0], pair[1])
	}
	return values
}

func upload(t *testing.T, v *sitetest.Visitor, path string, values url.Values, namesAndTexts ...string) sitetest.Page {
	t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name := range values {
		check(t, form.WriteField(name, values.Get(name)))
	}
	for file := range slices.Chunk(namesAndTexts, 2) {
		must(io.WriteString(must(form.CreateFormFile("files", file[0])), file[1]))
	}
	check(t, form.Close())
	return v.Send(http.MethodPost, path, form.FormDataContentType(), &body)
}

func recorded(number string) string {
	return string(must(os.ReadFile(must(filepath.Glob("../../../datasets/plans/terraform/plan-pr-" + number + "-*/plan.json"))[0])))
}

const (
	fresh = "/teach/lessons/new"
	ours  = "/teach/lessons/ours"
	rank  = ours + "/exercises/rank"
)

func draftOurs(t *testing.T, v *sitetest.Visitor) {
	t.Helper()
	preview := upload(t, v, fresh, url.Values{"name": {"Ours"}}, "pr-102.json", recorded("102"), "pr-104.json", recorded("104"))
	v.Post(fresh, with(fields(preview), "save", "1")).Is(http.StatusOK).Has("Rank them by risk")
}

func publish(v *sitetest.Visitor, audience ...string) {
	v.Post(ours+"/publish", with(fields(v.Get(ours)), audience...)).Is(http.StatusOK).Has("Published.")
}

func TestPlantedSecretsAreNowhere(t *testing.T) {
	const marked, token, private = "plum-walrus-7731", "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8", "Quillfeather"
	planOf := func(name, after, sensitive string) string {
		return `{"format_version":"1.2","resource_changes":[{"address":"aws_instance.` + name + `","mode":"managed","type":"aws_instance","name":"` + name +
			`","change":{"actions":["create"],"after":{` + after + `},"after_sensitive":{` + sensitive + `}}}]}`
	}
	database := storetest.File(t)
	log := must(os.Create(database + ".log"))
	defer log.Close()
	s := sitetest.Start(t, school.Config{Store: storetest.Open(t, database), Log: slog.New(slog.NewTextHandler(log, nil))})
	ines := s.Instructor("Ines")
	secrets := []string{marked, token, private}

	preview := upload(t, ines, fresh, url.Values{"name": {"Ours"}, "title": {"Use " + marked}, "description": {marked + " " + token}},
		"pr-1.json", planOf("a", `"note":"see `+marked+`","owner":"`+private+`","user_data":"echo `+token+`"`, ""),
		"pr-2.json", planOf("b", `"motto":"`+marked+`"`, `"motto":true`),
		"pr-1.diff", "+ note = "+marked, marked+".txt", "no plan, only "+marked,
	).Is(http.StatusUnprocessableEntity).Has("marked sensitive", ".txt: ", "The other plans are below", "Use REDACTED", private).Lacks(marked, token)
	preview = ines.Post(fresh, with(fields(preview), "mask", private)).Is(http.StatusOK).Lacks(secrets...)
	ines.Post(fresh, with(fields(preview), "save", "1")).Is(http.StatusOK).Has("Drafted")
	publish(ines, "everyone", "1")
	for _, path := range []string{ours + "/preview", "/lessons/ours", "/datasets/ours/pr-1", "/datasets/ours/pr-1.json"} {
		ines.Get(path).Is(http.StatusOK).Has("REDACTED").Lacks(secrets...)
	}

	packed := ines.Get(ours + "/export.zip").Body
	exported := must(zip.NewReader(strings.NewReader(packed), int64(len(packed))))
	if _, err := s.Course.Load(exported, "export"); err != nil {
		t.Errorf("the export does not load: %v", err)
	}
	for _, folder := range []fs.FS{exported, os.DirFS(filepath.Dir(database))} {
		var all []byte
		check(t, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				all = append(all, must(fs.ReadFile(folder, name))...)
			}
			return err
		}))
		for _, text := range append(secrets, "REDACTED") {
			if found := bytes.Contains(all, []byte(text)); found != (text == "REDACTED") {
				t.Errorf("%T holds %s: %v", folder, text, found)
			}
		}
	}
}

func TestAudienceHoldsOnEveryServer(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	ines, ada, otto := s.Instructor("Ines"), s.Learner("Ada"), s.Learner("Otto")
	class := s.Class(ines, "Platform", ada)
	second := sitetest.Start(t, school.Config{Store: s.Store})
	ada.Base, otto.Base = second.URL, second.URL // cookies take no notice of ports
	expect := func(member, outsider int) {
		t.Helper()
		for _, path := range []string{"/lessons/ours", "/datasets/ours/pr-102", "/datasets/ours/pr-102.json"} {
			ada.Get(path).Is(member)
			otto.Get(path).Is(outsider)
		}
	}
	draftOurs(t, ines)
	expect(http.StatusNotFound, http.StatusNotFound)
	publish(ines, "class", strconv.FormatInt(class.ID, 10))
	expect(http.StatusOK, http.StatusNotFound)
	publish(ines, "everyone", "1")
	expect(http.StatusOK, http.StatusOK)
	ines.Post(ours+"/unpublish", nil)
	expect(http.StatusNotFound, http.StatusNotFound)

	for _, slug := range []string{"broken", "reading-a-plan"} {
		stored := must(s.Store.CreateLesson(t.Context(), class.OwnerID, slug, "Broken", store.Files{"lesson.md": []byte("Broken")}))
		check(t, s.Store.PublishLesson(t.Context(), stored.OwnerID, stored.ID, stored.Edit, store.Audience{Everyone: true}))
	}
	otto.Get("/lessons/broken").Is(http.StatusNotFound)
	otto.Get("/lessons/reading-a-plan").Is(http.StatusOK)
}

func TestEditingAndRegrading(t *testing.T) {
	const vague = "1. 102 changes something\n2. 104 adds tags"
	s := sitetest.Start(t, school.Config{})
	ines, ada := s.Instructor("Ines"), s.Learner("Ada")
	draftOurs(t, ines)
	publish(ines, "everyone", "1")
	s.Class(ines, "Platform", ada)
	ada.Answer("ours/rank", vague)
	ines.Post(ours+"/preview/rank", url.Values{"answer": {"1. 102 destroys the database\n2. 104 adds tags"}}).Has("A model answer")
	ines.Post(rank, with(fields(ines.Get(rank)), "trial", vague, "action", "try")).Has("It does not pass.")
	if attempts := must(s.Store.ExerciseAttempts(t.Context(), "ours/rank", 0, 9)); len(attempts) != 1 {
		t.Errorf("%d attempts are recorded, want only Ada's", len(attempts))
	}
	text := ours + "/text"
	ines.Post(text, with(fields(ines.Get(text)), "body", "{{nonsense here}}")).Is(http.StatusUnprocessableEntity).Has("lesson.md:8:", "{{nonsense here}}")
	otherTab, strict := fields(ines.Get(text)), fields(ines.Get(rank))

	lenient := with(fields(ines.Get(rank)), "remove-check", "hazard-102", "trial", vague, "action", "keep-pass")
	lenient["fail"] = lenient["fail"][:1]
	ines.Post(rank, lenient).Is(http.StatusOK).Has("Saved", "102 changes something").Lacks("To mend")
	ines.Post(text, with(otherTab, "title", "Typed late")).Is(http.StatusConflict).Has("Typed late")
	regrade := func(preview string) {
		t.Helper()
		publish(ines, "everyone", "1")
		ines.Post(ours+"/regrade", fields(ines.Get(ours+"/regrade").Has(preview))).Has("Every answer is up to date")
		if !must(s.Store.Standings(t.Context(), s.Person(ada).ID))["ours/rank"].Passed {
			t.Errorf("after %q, Ada has no pass", preview)
		}
	}
	regrade("Ada: would now pass")
	ines.Post(rank, with(strict, "edit", "2")).Is(http.StatusOK)
	regrade("Ada: would now fail")
	answer := must(s.Store.ExerciseAttempts(t.Context(), "ours/rank", 0, 1))[0]
	if history := must(s.Store.Markings(t.Context(), answer.PersonID, answer.ID)); len(history) != 3 {
		t.Errorf("the answer has %d markings, want 3", len(history))
	}
	appeal := must(s.Store.CreateAppeal(t.Context(), answer.PersonID, answer.ID, "Please look again."))
	override := store.Marking{Version: "earlier", Outcome: "passed", Verdict: answer.Verdict}
	if err := s.Store.DecideAppeal(t.Context(), s.Person(ines).ID, appeal.ID, store.Decision{Reply: "You are right.", Overridden: true, Marking: &override}); err != nil {
		t.Fatal(err)
	}
	ines.Get(ours + "/regrade").Has("Every answer is up to date")
	ines.Get("/teach").Lacks("An earlier version")

	words := ours + "/file?path=words.yaml"
	ines.Post(words, fields(ines.Get(words))).Is(http.StatusOK)
	ines.Post(words, with(fields(ines.Get(words)), "text", "actions:\n  delete: [flibber]")).Is(http.StatusOK)
	ines.Post(rank, with(fields(ines.Get(rank)), "trial", "1. 102 flibbers the database\n2. 104 tags", "action", "try")).Has("It passes.")
	stricter := fields(ines.Get(rank))
	last := len(stricter["check-rule"]) - 1
	stricter["check-rule"][last] = "states:\r\n  dataset: ours/pr-104\r\n  action: update"
	ines.Post(rank, stricter).Is(http.StatusUnprocessableEntity).Has("rank.yaml:", "give the check a label")
	stricter["check-label"][last] = "What 104 does"
	ines.Post(rank, stricter).Is(http.StatusOK).Has("What 104 does", "To mend")
	ines.Post(ours+"/publish", with(fields(ines.Get(ours)), "everyone", "1")).Is(http.StatusUnprocessableEntity)

	added := upload(t, ines, ours+"/plans", url.Values{"pasted": {recorded("103")}, "title": {"Reporting"}})
	ines.Post(ours+"/plans", with(fields(added), "save", "1", "rerank", "1")).Is(http.StatusOK).Has("Review “Reporting”").Lacks("To mend")
	ines.Post(rank+"/remove", fields(ines.Get(ours))).Is(http.StatusOK).Lacks("Rank them by risk", "To mend")
}

func TestPlansAndExercisesComeAndGo(t *testing.T) {
	const tags = ours + "/plans/pr-104"
	ines := sitetest.Start(t, school.Config{}).Instructor("Ines")
	draftOurs(t, ines)
	retitle := func(pairs ...string) sitetest.Page { return ines.Post(tags, with(fields(ines.Get(tags)), pairs...)) }
	retitle("plan-title", "Typed", "plan-number", "102").Is(http.StatusUnprocessableEntity).Has("another plan has the number 102", "Typed")
	retitle("plan-title", " ").Is(http.StatusUnprocessableEntity).Has("Give the plan a title")
	retitle("plan-title", "Cost tags", "plan-number", "77").Is(http.StatusOK).Has("Cost tags", "Review PR 77").Lacks("To mend")
	ines.Get(ours + "/preview").Has("77: Cost tags").Lacks("PR 104")

	add := func(kind, plan string) sitetest.Page {
		return ines.Post(ours+"/exercises", with(fields(ines.Get(ours)), "kind", kind, "plan", plan))
	}
	add("explain", "pr-104").Is(http.StatusUnprocessableEntity).Has("no danger to explain")
	add("explain", "pr-102").Is(http.StatusOK).Has("Explain what PR 102 does").Lacks("To mend")
	ines.Post(ours+"/preview/explain-pr-102", url.Values{"answer": {"It wipes the production database."}}).Has("A model answer")
	if got := add("review", "pr-104").URL.Path; got != ours+"/exercises/review-pr-104-2" {
		t.Errorf("a second review is at %s", got)
	}

	ines.Post(tags+"/remove", fields(ines.Get(tags))).Is(http.StatusOK).Has("Review PR 102").Lacks("Cost tags", "PR 77", "Rank them", "To mend")
	ines.Get(tags).Is(http.StatusNotFound)
	publish(ines, "everyone", "1")
}
