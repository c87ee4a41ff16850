package learn

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/planschool/planschool/internal/progress"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/exercise"
	"github.com/planschool/planschool/web/internal/planview"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

// lessonView is a lesson as one learner has it.
type lessonView struct {
	topic
	course          *lessons.Course
	next            *lessons.Lesson
	cards           map[*lessons.Exercise]exercise.Card
	score           progress.Scorecard
	locks, ownLocks planview.Locks // of the whole course, and of this lesson
}

func (h handlers) view(r *site.Request, lesson *lessons.Lesson) (view lessonView, err error) {
	latest, first := h.answers(r, lesson)
	view = lessonView{course: r.Course, cards: make(map[*lessons.Exercise]exercise.Card, len(lesson.Exercises))}
	view.locks = planview.LocksFor(h.Site, r)
	standings := make(map[string]store.Standing, len(latest))
	for _, each := range lesson.Exercises {
		action := ui.LessonURL(lesson.Slug) + "/exercises/" + url.PathEscape(each.Name)
		view.cards[each] = exercise.Unread(each, action, latest[each.Key])
		standings[each.Key] = latest[each.Key].Standing
	}
	view.ownLocks = planview.LocksIn(lesson, standings)

	topics := r.Course.Topics()
	view.topic = topic{Lesson: lesson, progress: progress.Of(lesson, standings), number: slices.Index(topics, lesson) + 1, of: len(topics)}
	if view.number < len(topics) {
		view.next = topics[view.number]
	}
	view.score, err = progress.ScorecardOf(lesson, first)
	return view, err
}

// answers gives the learner's last answers, and their first where a scorecard needs them.
func (h handlers) answers(r *site.Request, lesson *lessons.Lesson) (latest map[string]store.Latest, first map[string]store.Attempt) {
	latest, err := h.Store.LatestAttempts(r.Context(), r.Person.ID, lesson.Keys()...)
	if err == nil && len(latest) > 0 && lesson.HasScorecard() {
		first, err = h.Store.FirstAttempts(r.Context(), r.Person.ID, lesson.Keys()...)
	}
	if err != nil {
		h.Degrade(r, "reading answers", err)
	}
	return latest, first
}

func (v lessonView) render(w http.ResponseWriter, r *site.Request, status int) error {
	return site.Render(w, r, ui.Page{Title: v.Title, Status: status}, lessonPage(v))
}
