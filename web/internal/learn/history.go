package learn

import (
	"net/http"

	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

// history shows the visitor's answers to one exercise, each with every verdict that it has had.
func (h handlers) history(w http.ResponseWriter, r *site.Request) error {
	lesson, asked, err := findExercise(r)
	if err != nil {
		return err
	}
	if r.Offline {
		return site.ErrOffline
	}
	page, err := h.School.Answers(r.Context(), r.Actor, asked, r.Before())
	if err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Your answers"}, historyPage(lesson, asked, page))
}
