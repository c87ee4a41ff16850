package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/lessons"
)

// openKinds opens a lesson that has each kind of exercise with controls of its own.
func openKinds(t *testing.T, javaScript bool) (*browser, *lessons.Lesson) {
	t.Helper()
	dir, err := filepath.Abs("testdata/kinds")
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := sitetest.Course(t).Load(os.DirFS(dir), dir)
	if err != nil {
		t.Fatal(err)
	}
	b := openBrowser(t, startServer(t, "--content", dir), javaScript)
	b.visit("/lessons/kinds")
	return b, loaded[0]
}

func (b *browser) count(selector string) int {
	b.t.Helper()
	return eval[int](b, `document.querySelectorAll(%s).length`, selector)
}

func TestEachKindIsAnsweredThroughItsControls(t *testing.T) {
	for _, javaScript := range []bool{true, false} {
		t.Run(fmt.Sprint("JavaScript=", javaScript), func(t *testing.T) {
			b, lesson := openKinds(t, javaScript)
			for _, exercise := range lesson.Exercises {
				b.answer(exercise, exercise.Samples.Fail[0], grader.Failed)
			}
			b.see("#exercise-safe .picker", "Harmless")
			b.see("#exercise-review .picker", "Dangerous")
			b.see("#exercise-review mark.contradicted", "deletes")
			b.see("#exercise-mend .verdict", "wrong way")
			if early := b.count("[data-reveal], [data-model], :is(#exercise-safe, #exercise-predict) a[href^='/datasets']"); early > 0 {
				t.Errorf("%d parts of the page give away a key, or lead nowhere", early)
			}
			if javaScript {
				b.audit("kinds-missed")
			}

			b.finish(lesson)
			b.see("#exercise-predict [data-reveal]", "1 to destroy")
			b.see("#exercise-mend [data-reveal]", "has moved to")
			if stale := b.count("#exercise-safe .pick-outcome"); stale > 0 {
				t.Errorf("%d outcomes are left from the answer before", stale)
			}
			b.click("#exercise-spot .verdict a")
			b.see(".pick:target", "engine_version")
			if javaScript {
				b.audit("kinds-passed")
			}
		})
	}
}

func TestLinesArePickedByKeyboardAndSurviveAReload(t *testing.T) {
	const spot, review = "#exercise-spot", "#exercise-review"
	b, _ := openKinds(t, true)
	b.click(spot + " [name=none]")
	b.click(spot + ` [name=line][value="9"]`)
	b.do(chromedp.KeyEvent(" " + kb.ArrowDown + " " + kb.ArrowDown + kb.ArrowDown + kb.Enter + kb.Tab))
	if focused := eval[string](b, `document.activeElement.name`); focused != "none" {
		t.Errorf("Tab from the plan led to %q", focused)
	}
	b.enter(review, grader.Form{Input: grader.ReviewInput}, "Request changes\nLines: 11\nComment: Half a thought")

	b.reload()
	if got := b.picked(spot); !slices.Equal(got, []int{10, 12}) || b.count(spot+" [name=none]:checked") > 0 {
		t.Errorf("picked %v after a reload, want only 10 and 12", got)
	}
	if got := b.picked(review); !slices.Equal(got, []int{11}) || b.value(review+" [name=comment]") != "Half a thought" ||
		b.value(review+" [name=decision]:checked") != string(grader.RequestChanges) {
		t.Errorf("the review was not restored; its lines are %v", got)
	}
}
