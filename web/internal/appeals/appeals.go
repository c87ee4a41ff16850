// Package appeals is a learner's request for a second look at an answer, and an instructor's reply.
package appeals

import (
	"net/http"

	"github.com/planschool/planschool/school"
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
		site.Get("/teach/appeals/{appeal}", site.Instructors, h.heard(showHearing)),
		site.Post("/teach/appeals/{appeal}", site.Instructors, h.heard(h.decide)),
		site.Post("/teach/appeals/{appeal}/sample", site.Instructors, h.heard(addSample)),
	}
}

func (h handlers) ask(w http.ResponseWriter, r *site.Request) error {
	appeal, err := h.School.Ask(r.Context(), r.Actor, r.ID("attempt"), r.PostFormValue("message"))
	if appeal.Exercise == nil {
		return err
	}
	back := ui.LessonURL(appeal.Lesson.Slug) + "#" + exercise.AppealAnchor(appeal.Exercise)
	if err == nil {
		return site.Redirect(w, r, back)
	}
	f := form.From(r)
	status := f.Explain(h.Site, w, r, err)
	return site.Render(w, r, ui.Page{Title: "Ask for a second look", Status: status}, askPage(f, appeal.Exercise, appeal.Attempt, back))
}

func (h handlers) own(w http.ResponseWriter, r *site.Request) error {
	own, err := h.School.Appeals(r.Context(), r.Actor)
	if err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Your second looks"}, ownPage(own))
}

func (h handlers) queue(w http.ResponseWriter, r *site.Request) error {
	const length = 100
	waiting, err := h.School.Waiting(r.Context(), r.Actor, length+1)
	if err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Second looks"}, queuePage(waiting[:min(len(waiting), length)], len(waiting) > length))
}

func appealTitle(appeal school.Appeal) string {
	if appeal.Exercise == nil {
		return "An exercise that is no longer open to you"
	}
	return appeal.Exercise.Title
}
