package appeals

import (
	"net/http"

	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

const queueLength = 100

// Waiting lists the oldest open appeals that are the visitor's to hear, on exercises that are still there.
func Waiting(s *site.Site, r *site.Request, limit int) (waiting []store.Appeal, err error) {
	for after := int64(0); ; {
		batch, err := s.Store.OpenAppeals(r.Context(), r.Person.ID, after, queueLength)
		if err != nil {
			return nil, err
		}
		for _, appeal := range batch {
			if _, asked := r.Course.Answered(appeal.Attempt.Exercise); asked != nil && len(waiting) < limit {
				waiting = append(waiting, appeal)
			}
			after = appeal.ID
		}
		if len(batch) < queueLength || len(waiting) == limit {
			return waiting, nil
		}
	}
}

func (h handlers) queue(w http.ResponseWriter, r *site.Request) error {
	waiting, err := Waiting(h.Site, r, queueLength+1)
	if err != nil {
		return err
	}
	shown := waiting[:min(len(waiting), queueLength)]
	return site.Render(w, r, ui.Page{Title: "Second looks"}, queuePage(r.Course, shown, len(shown) < len(waiting)))
}
