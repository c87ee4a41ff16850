package classes

import (
	"net/http"

	"github.com/planschool/planschool/web/internal/site"
)

func (h handlers) passes(w http.ResponseWriter, r *site.Request, c class) error {
	lesson, exercise, err := c.Exercise(r.Param("slug") + "/" + r.Param("name"))
	if err != nil {
		return err
	}
	passes, err := c.SamplePasses(r.Context(), exercise)
	if err != nil {
		return err
	}
	return c.render(w, r, "A sample of passes", http.StatusOK, passesPage(c, lesson, exercise, passes))
}
