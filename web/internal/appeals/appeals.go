// Package appeals is a learner's request for a second look at an answer, and an instructor's reply.
package appeals

import (
	"net/http"
	"slices"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/exercise"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

type handlers struct{ *site.Site }

// Routes are the learner's and the instructor's sides of an appeal.
func Routes(s *site.Site) []site.Route {
	h := handlers{s}
	return []site.Route{
		site.Post("/attempts/{attempt}/appeal", site.SignedIn, h.ask),
		site.Get("/appeals", site.SignedIn, h.own),
		site.Get("/teach/appeals", site.Instructors, h.queue),
		site.Get("/teach/appeals/{appeal}", site.Instructors, h.show),
		site.Post("/teach/appeals/{appeal}", site.Instructors, h.resolve),
		site.Post("/teach/appeals/{appeal}/sample", site.Instructors, h.addSample),
	}
}

func (h handlers) ask(w http.ResponseWriter, r *site.Request) error {
	attempt, err := h.Store.Attempt(r.Context(), form.ID(r, "attempt"))
	if err != nil {
		return err
	}
	lesson, asked := r.Course.Answered(attempt.Exercise)
	if attempt.PersonID != r.Person.ID || asked == nil {
		return site.ErrNotFound
	}
	latest, err := h.Store.LatestAttempts(r.Context(), r.Person.ID, attempt.Exercise)
	if err != nil {
		return err
	}
	back := ui.LessonURL(lesson.Slug) + "#" + exercise.AppealAnchor(asked)

	f, status := form.From(r), http.StatusUnprocessableEntity
	message := f.Text("message", exercise.MaxAppeal, "Say what you think the grader missed.")
	switch state := latest[attempt.Exercise].Appeal; {
	case state.AttemptID == attempt.ID:
		return site.Redirect(w, r, back) // a double click
	case !state.InClass:
		f.Refuse("message", "A second look comes from your instructor, so you need to be in a class.")
	case !state.Allows(attempt.ID):
		f.Refuse("message", "You are waiting for a second look at this exercise already. Send this once that one has its reply.")
	case attempt.Outcome != string(grader.Failed) || asked.Form.Ungraded:
		f.Refuse("message", "This answer is not marked as wrong, so there is nothing to look at again.")
	}
	if !f.Refused() {
		if _, err = h.Store.CreateAppeal(r.Context(), r.Person.ID, attempt.ID, message); err == nil {
			return site.Redirect(w, r, back)
		}
		status = h.unsaved(r, &f, "message", err)
	}
	return site.Render(w, r, ui.Page{Title: "Ask for a second look", Status: status}, askPage(f, asked, attempt, back))
}

// unsaved hands a form back after a failed write.
func (h handlers) unsaved(r *site.Request, f *form.Form, field string, err error) (status int) {
	h.LogFault(r, "saving an appeal", err)
	f.Refuse(field, "This could not be saved just now. It is still here; send it again in a moment.")
	return http.StatusServiceUnavailable
}

// request is an appeal as its learner sees it.
type request struct {
	store.Appeal
	exercise *lessons.Exercise // nil if they can no longer see it
	answer   exercise.Answer
	closed   string // why no reply will come, if none will
}

func (h handlers) own(w http.ResponseWriter, r *site.Request) error {
	own, err := h.Store.Appeals(r.Context(), r.Person.ID)
	if err != nil {
		return err
	}
	joined, err := h.Store.JoinedClasses(r.Context(), r.Person.ID)
	if err != nil {
		return err
	}
	var requests []request
	for _, appeal := range slices.Backward(own) {
		answers, err := exercise.WithHistory(r.Context(), h.Store, appeal.Attempt)
		if err != nil {
			return err
		}
		each := request{Appeal: appeal, answer: answers[0]}
		switch _, each.exercise = r.Course.Answered(appeal.Attempt.Exercise); {
		case !appeal.ResolvedAt.IsZero():
		case len(joined) == 0:
			each.closed = "You are no longer in a class, so no instructor will reply."
		case each.exercise == nil:
			each.closed = "The exercise has been withdrawn, or was for a class that you have left, so no instructor will reply."
		}
		requests = append(requests, each)
	}
	return site.Render(w, r, ui.Page{Title: "Your second looks"}, ownPage(requests))
}

// title names the exercise that stored answers call key.
func title(course *lessons.Course, key string) string {
	if _, found := course.Answered(key); found != nil {
		return found.Title
	}
	return goneTitle
}

const goneTitle = "An exercise that is no longer open to you"
