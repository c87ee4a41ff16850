package learn

import (
	"net/http"
	"strconv"

	"github.com/planschool/planschool/web/internal/exercise"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

const answersPerPage = 20

// history shows the visitor's answers to one exercise, each with every verdict that it has had.
func (h handlers) history(w http.ResponseWriter, r *site.Request) error {
	lesson, asked, err := findExercise(r)
	if err != nil {
		return err
	}
	if r.Offline {
		return site.ErrOffline
	}
	before, _ := strconv.ParseInt(r.URL.Query().Get("before"), 10, 64) // anything else is the first page
	attempts, err := h.Store.Attempts(r.Context(), r.Person.ID, asked.Key, before, answersPerPage+1)
	if err != nil {
		return err
	}
	older := ""
	if len(attempts) > answersPerPage {
		attempts = attempts[:answersPerPage]
		older = "?before=" + strconv.FormatInt(attempts[answersPerPage-1].ID, 10)
	}
	answers, err := exercise.WithHistory(r.Context(), h.Store, attempts...)
	if err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Your answers"}, historyPage(lesson, asked, answers, older))
}
