package author_test

import (
	"bytes"
	"encoding/base64"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/lessons/draft"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/store"
)

var onePlan = map[string]string{
	"json": `{"format_version":"1.2","variables":{"motto":{"value":"planted-new"}},"configuration":{"root_module":{"variables":{"motto":{"sensitive":true}}}},
"resource_changes":[{"address":"aws_db_instance.main","mode":"managed","change":{"actions":["delete","create"],"replace_paths":[["engine"]],
"before":{"engine":"mysql","note":"none"},"after":{"engine":"postgres","note":"say planted-new twice"}}}]}`,
	"txt": `Terraform will perform the following actions:

  # aws_db_instance.main must be replaced
-/+ resource "aws_db_instance" "main" {
      ~ note   = "none" -> "say planted-new twice"
      ~ engine = "mysql" -> "postgres" # forces replacement
    }

Plan: 1 to add, 0 to change, 1 to destroy.
`,
	"diff": "--- a/prod.tfvars\n+++ b/prod.tfvars\n@@ -1,2 +1,2 @@\n-motto = \"planted-old\"\n+motto = \"planted-new\"\n size = \"db.t3.large\"\n",
}

// step sends a form back with more files, the first of them pasted if paste is set.
func step(t *testing.T, v *sitetest.Visitor, path string, values url.Values, paste bool, kinds ...string) sitetest.Page {
	t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	if paste {
		values.Set("pasted", onePlan[kinds[0]])
		kinds = kinds[1:]
	}
	for name, list := range values {
		for _, value := range list {
			check(t, form.WriteField(name, value))
		}
	}
	for _, kind := range kinds {
		must(io.WriteString(must(form.CreateFormFile("files", "pr-7."+kind)), onePlan[kind]))
	}
	check(t, form.Close())
	return v.Send(http.MethodPost, path, form.FormDataContentType(), &body).Is(http.StatusOK)
}

func checkOneMaskedDataset(t *testing.T, s *sitetest.Site, v *sitetest.Visitor, slug string) {
	t.Helper()
	_, files, err := s.Store.DraftLesson(t.Context(), s.Person(v).ID, slug)
	check(t, err)
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return !strings.HasPrefix(name, "plans/") })
	all := string(bytes.Join(slices.Collect(maps.Values(files)), nil))
	if len(names) != 4 || strings.Contains(all, "planted") || !strings.Contains(all, "db.t3.large") || !strings.Contains(all, " twice") {
		t.Errorf("%s has %v:\n%s", slug, names, all)
	}
	v.Get("/teach/lessons/" + slug).Lacks("To mend")
}

func TestAPlansFilesMakeOneDatasetInAnyOrder(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	ines := s.Instructor("Ines")
	for _, order := range []string{"json txt diff", "json diff txt", "txt json diff", "txt diff json", "diff json txt", "diff txt json"} {
		k := strings.Fields(order)
		for i, steps := range [][][]string{{k}, {k[:1], k[1:]}, {k[:2], k[2:]}, {k[:1], k[1:2], k[2:]}} {
			for _, how := range []string{"chosen", "pasted"} {
				slug := draft.Slug(order+" "+how+" "+string(rune('a'+i)), "")
				values, sawJSON := url.Values{"name": {slug}}, false
				for _, kinds := range steps {
					page := step(t, ines, fresh, values, how == "pasted", kinds...)
					values, sawJSON = fields(page), sawJSON || slices.Contains(kinds, "json")
					for part := range strings.SplitSeq(strings.Join(values["plan"], "."), ".") {
						if sawJSON && strings.Contains(page.Body+string(must(base64.RawURLEncoding.DecodeString(part))), "planted") {
							t.Errorf("%s: after %v the form has a secret", slug, kinds)
						}
					}
				}
				ines.Post(fresh, with(values, "save", "1")).Is(http.StatusOK).Has("Drafted")
				checkOneMaskedDataset(t, s, ines, slug)
			}
		}
		if k[0] == "diff" {
			continue
		}
		for _, how := range []string{"chosen", "pasted"} {
			slug := draft.Slug("stored "+order+" "+how, "")
			path, values := fresh, url.Values{"name": {slug}}
			for _, kind := range k {
				ines.Post(path, with(fields(step(t, ines, path, values, how == "pasted", kind)), "save", "1")).Is(http.StatusOK).Has("Drafted")
				path = "/teach/lessons/" + slug + "/plans"
				values = fields(ines.Get(path))
			}
			checkOneMaskedDataset(t, s, ines, slug)
		}
	}
}

func TestWhatCannotBeJoinedIsSaid(t *testing.T) {
	ines := sitetest.Start(t, school.Config{}).Instructor("Ines")
	first := fields(step(t, ines, fresh, url.Values{}, false, "json"))
	upload(t, ines, fresh, first, "pr-7.txt", strings.Replace(onePlan["txt"], "say ", "shout ", 1)).
		Is(http.StatusUnprocessableEntity).Has("aws_db_instance.main.note", "send the JSON and the text together").Lacks("planted")
	if again := fields(step(t, ines, fresh, first, false, "json", "txt")); len(again["plan"]) != 1 {
		t.Errorf("sending both again gives %d plans", len(again["plan"]))
	}

	waiting := upload(t, ines, fresh, first, "pr-8.diff", "+a = sensitive(\"planted\")").Is(http.StatusOK).Has("waiting for its plan", "code diff, line 1, a").Lacks("planted")
	ines.Post(fresh, with(fields(waiting), "save", "1")).Is(http.StatusUnprocessableEntity).Has("still waiting")
	ines.Post(fresh, with(fields(waiting), "diff-name-1", "7")).Is(http.StatusOK).Has("code diff, line 1, a").Lacks("waiting for its plan")
}

func TestASecondPlanKeepsItsNumberUntilItIsChanged(t *testing.T) {
	ines := sitetest.Start(t, school.Config{}).Instructor("Ines")
	values := fields(upload(t, ines, fresh, url.Values{}, "pr-102.json", recorded("102"), "pr-104.json", recorded("104")))
	values["plan-number"][1] = "102"
	page := ines.Post(fresh, with(values, "save", "1")).Is(http.StatusUnprocessableEntity).Has("Two plans have the number 102")
	if got := fields(page)["plan-number"]; !slices.Equal(got, []string{"102", "102"}) {
		t.Errorf("the numbers came back as %v", got)
	}

	draftOurs(t, ines)
	page = upload(t, ines, ours+"/plans", fields(ines.Get(ours+"/plans")), "pr-104-again.json", recorded("103")).Has("Two plans have the number 104")
	ines.Post(ours+"/plans", with(fields(page), "save", "1")).Is(http.StatusUnprocessableEntity)
	ines.Post(ours+"/plans", with(fields(page), "save", "1", "plan-number", "9")).Is(http.StatusOK).Has("Review PR 9")
}

func TestAStoredLeakIsMaskedAndStillPublishes(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	ines := s.Instructor("Ines")
	files := store.Files{
		"lesson.md":            []byte("---\nformat: 1\ntitle: Ours\nminutes: 5\n---\n\nIt was Planted4.\n\n{{pull-request a}}\n"),
		"plans/a/dataset.yaml": []byte("title: A\nmade_up_secrets: true\n"),
		"plans/a/plan.txt":     []byte(strings.ReplaceAll(onePlan["txt"], "planted-new", "Planted4")),
		"plans/a/change.diff":  []byte("--- a/a.tf\n+++ b/a.tf\n@@ -1 +1 @@\n+motto = sensitive(\"Planted4\")\n"),
	}
	must(s.Store.CreateLesson(t.Context(), s.Person(ines).ID, "ours", "Ours", files))
	publish(ines, "everyone", "1")
	for _, path := range []string{"/lessons/ours", "/datasets/ours/a", "/datasets/ours/a.txt"} {
		ines.Get(path).Is(http.StatusOK).Has("REDACTED").Lacks("Planted4")
	}
	if all := bytes.Join(slices.Collect(maps.Values(draft.Masked(files))), nil); bytes.Contains(all, []byte("Planted4")) {
		t.Errorf("the masked files are\n%s", all)
	}
}
