package plan_test

import (
	"crypto/rand"
	"strings"
	"testing"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/lessons/draft"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/internal/plantest"
)

// It makes the calls of the author's pages: the preview, the save, and the lesson's own page.
func TestAnUploadIsParsedThreeTimesFromFormToPage(t *testing.T) {
	course, err := lessons.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string]string{
		"pr-1.json": plantest.Creating("aws_db_instance", `"identifier":"UNIQUE","password":"planted-7Hq2"`),
		"pr-2.txt":  "Refreshing\n" + plantest.UpdateOf("\n      + name = \"UNIQUE\"\n      + password = \"planted-7Hq2\""),
	} {
		t.Run(name, func(t *testing.T) {
			file := strings.Replace(file, "UNIQUE", "db-"+strings.ToLower(rand.Text()[:8]), 1) // so that no earlier run has read it
			parses := plan.CountParses(t)
			expect := func(step string, most int64) {
				t.Helper()
				if got := parses.Swap(0); got > most {
					t.Errorf("%s took %d parses, want at most %d", step, got, most)
				}
			}

			previewed, err := draft.ReadOnto(t.Context(), nil, nil, []draft.File{{Name: name, Data: []byte(file)}}, nil)
			if err != nil || len(previewed.Plans) != 1 || len(previewed.Plans[0].Masked) == 0 || parses.Load() == 0 {
				t.Fatalf("got %+v after %d parses, want one plan with a mask", previewed, parses.Load())
			}
			expect("the preview", 2)

			saved, err := draft.ReadOnto(t.Context(), nil, previewed.Plans, nil, nil)
			if err != nil {
				t.Fatal(err)
			}
			files, err := draft.New(t.Context(), "ours", "Ours", saved.Plans)
			if err != nil {
				t.Fatal(err)
			}
			expect("saving", 1)

			if loaded, err := course.Load(draft.FS(draft.Masked(files)), "ours"); err != nil || len(loaded[0].Datasets) != 1 {
				t.Fatalf("the lesson does not load with its plan: %v", err)
			}
			expect("the lesson's page", 0)
		})
	}
}
