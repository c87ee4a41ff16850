package learn

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/school/progress"
	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/parts"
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
	db, ctx := storetest.New(t), t.Context()
	opened, _, err := school.Open(ctx, school.Config{Course: must(lessons.Builtin()), Store: db})
	course, h := must(opened, err).Course(), handlers{&site.Site{School: opened}}
	random := rand.New(rand.NewPCG(10, 20))
	placement, _ := course.Measuring(lessons.Before)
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
		if !e.Form.Input.IsCode() {
			answers := slices.Concat([]string{e.Model}, e.Samples.Fail, e.Samples.Unreadable)
			a := must(opened.Answer(ctx, school.Actor{Token: token}, school.Submission{Exercise: e, Text: answers[random.IntN(len(answers))]}))
			switch random.IntN(6) {
			case 0:
				other := must(e.Grade(ctx, nil, answers[random.IntN(len(answers))]))
				must(db.AddMarkings(ctx, []store.Marking{{Of: a.ID, Version: "later", Outcome: string(other.Outcome), Verdict: must(json.Marshal(other))}}))
			case 1:
				must(db.AddMember(ctx, token, class.Code))
				must(db.CreateAppeal(ctx, a.PersonID, a.ID, "Look again"))
			}
		}

		for _, person := range []store.Person{people[who], people[random.IntN(len(people))], {}} {
			r := &site.Request{Request: httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil), Actor: school.Actor{Course: course, Person: person}}
			view, cached := h.lessonView(r, lesson), new(parts.Page)
			var afresh strings.Builder // only a whole page reuses parts
			if err := lessonPage(view).Render(ui.ForPerson(ctx, person), &afresh); err != nil {
				t.Fatal(err)
			}
			if err := lessonPage(view).Render(ui.ForPerson(ctx, person), cached); err != nil {
				t.Fatal(err)
			}
			if string(must(io.ReadAll(cached.Finish(false)))) != afresh.String() {
				t.Fatalf("step %d: %s differs when cached, for person %d", step, lesson.Slug, person.ID)
			}
			want := topic{Lesson: lesson, progress: progress.Of(lesson, must(db.Standings(ctx, person.ID)))}.tally()
			if !strings.Contains(afresh.String(), ">"+want+"<") {
				t.Fatalf("step %d: %s does not say %q, for person %d", step, lesson.Slug, want, person.ID)
			}
		}
	}
}
