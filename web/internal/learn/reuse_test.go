package learn

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/internal/progress"
	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/internal/verdicts"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestCachedPagesAreWhatEachLearnerWouldGetAfresh(t *testing.T) {
	course, db, ctx := must(lessons.Builtin()), storetest.New(t), t.Context()
	h := handlers{&site.Site{Course: course, Store: db}}
	random := rand.New(rand.NewPCG(10, 20))
	placement, _ := course.Lesson(progress.Placement)
	mark := func(e *lessons.Exercise, answer string) store.Marking {
		return must(verdicts.Marking(fmt.Sprint(random.Int()), must(e.Grade(ctx, nil, answer))))
	}
	people := make([]store.Person, 8)
	for i := range people {
		browser := store.Browser{Token: "guest", NewToken: fmt.Sprint("token ", i)}
		people[i] = must(db.RegisterPerson(ctx, browser, store.Account{Email: fmt.Sprint(i)}))
	}
	class := must(db.CreateClass(ctx, people[0].ID, "Platform"))

	for step := range 160 {
		who, lesson := random.IntN(len(people)), placement
		if random.IntN(2) == 0 {
			lesson = course.Lessons[random.IntN(len(course.Lessons))]
		}
		token, e := fmt.Sprint("token ", who), lesson.Exercises[random.IntN(len(lesson.Exercises))]
		if e.Form.Input != grader.CodeInput {
			answers := slices.Concat([]string{e.Model}, e.Samples.Fail, e.Samples.Unreadable)
			answer := answers[random.IntN(len(answers))]
			m := mark(e, answer)
			a := must(db.AddAttempt(ctx, token, store.Attempt{Exercise: e.Key, Answer: answer, Outcome: m.Outcome, Verdict: m.Verdict, Hazards: m.Hazards}))
			switch random.IntN(6) {
			case 0:
				m = mark(e, answers[random.IntN(len(answers))])
				m.Of = a.ID
				must(db.AddMarkings(ctx, []store.Marking{m}))
			case 1:
				must(db.AddMember(ctx, token, class.Code))
				must(db.CreateAppeal(ctx, a.PersonID, a.ID, "Look again"))
			}
		}

		for _, person := range []store.Person{people[who], people[random.IntN(len(people))], {}} {
			r := &site.Request{Request: httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil), Course: course, Person: person}
			view, cached := must(h.view(r, lesson)), httptest.NewRecorder()
			var afresh strings.Builder // only a whole page reuses parts
			if err := lessonPage(view).Render(ui.ForPerson(ctx, person), &afresh); err != nil {
				t.Fatal(err)
			}
			if err := site.Fragment(cached, r, http.StatusOK, lessonPage(view)); err != nil {
				t.Fatal(err)
			}
			if cached.Body.String() != afresh.String() {
				t.Fatalf("step %d: %s differs when cached, for person %d", step, lesson.Slug, person.ID)
			}
			want := topic{Lesson: lesson, progress: progress.Of(lesson, must(db.Progress(ctx, person.ID)))}.tally()
			if !strings.Contains(afresh.String(), ">"+want+"<") {
				t.Fatalf("step %d: %s does not say %q, for person %d", step, lesson.Slug, want, person.ID)
			}
		}
	}
}
