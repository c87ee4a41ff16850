package classes

import (
	"net/http"

	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/web/internal/exercise"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

func (h handlers) appeal(w http.ResponseWriter, r *site.Request) error {
	appeal, err := h.School.RequestAppeal(r.Context(), r.Actor, r.ID("attempt"), r.PostFormValue("message"))
	if appeal.Exercise == nil {
		return err
	}
	back := ui.LessonURL(appeal.Lesson.Slug) + "#" + exercise.AppealAnchor(appeal.Exercise)
	if err == nil {
		return site.Redirect(w, r, back)
	}
	f := form.From(r)
	status := f.Explain(h.Site, w, r, err)
	return site.Render(w, r, ui.Page{Title: "Ask for a second look", Status: status}, appealPage(f, appeal.Exercise, appeal.Attempt, back))
}

func (h handlers) ownAppeals(w http.ResponseWriter, r *site.Request) error {
	own, err := h.School.Appeals(r.Context(), r.Actor)
	if err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Your second looks"}, ownAppealsPage(own))
}

func (h handlers) appealQueue(w http.ResponseWriter, r *site.Request) error {
	const length = 100
	waiting, err := h.School.OpenAppeals(r.Context(), r.Actor, length+1)
	if err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Second looks"}, appealQueuePage(waiting[:min(len(waiting), length)], len(waiting) > length))
}

func appealTitle(appeal school.Appeal) string {
	if appeal.Exercise == nil {
		return "An exercise that is no longer open to you"
	}
	return appeal.Exercise.Title
}
