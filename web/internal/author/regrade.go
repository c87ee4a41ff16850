package author

import (
	"net/http"

	"github.com/planschool/planschool/internal/regrade"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/web/internal/site"
)

// outdated is a published exercise with answers that another version marked.
type outdated struct {
	*lessons.Exercise
	regrade.Report
}

func (h handlers) previewRegrade(w http.ResponseWriter, r *site.Request, l lesson) error {
	published, ok := r.Course.Lesson(l.Slug)
	if !ok || h.Catalog.Reserved(l.Slug) {
		return site.Errorf(http.StatusConflict, "Answers are regraded against the published lesson. Publish this one first.")
	}
	release, err := h.regrading.take(r)
	if err != nil {
		return err
	}
	defer release()
	taught, err := h.Store.MemberNames(r.Context(), r.Person.ID)
	if err != nil {
		return err
	}
	taught[r.Person.ID] = r.Person.Name
	regrader := regrade.Regrader{Store: h.Store, Runner: h.Runner, Listed: taught}
	var all []outdated
	for _, exercise := range published.Exercises {
		if exercise.Form.Ungraded {
			continue
		}
		each := outdated{Exercise: exercise}
		if each.Report, err = regrader.Preview(r.Context(), exercise); err != nil {
			return err
		}
		if each.Outdated > 0 {
			all = append(all, each)
		}
	}
	return render(w, r, "Regrade", refusal{}, regradePage(l, all, notices[r.URL.Query().Get("done")]))
}

func (h handlers) applyRegrade(w http.ResponseWriter, r *site.Request, l lesson) error {
	exercise, ok := r.Course.Exercise(l.Slug + "/" + r.PostFormValue("exercise"))
	if !ok || h.Catalog.Reserved(l.Slug) || exercise.Version != r.PostFormValue("version") {
		return site.Errorf(http.StatusConflict, "The exercise has changed since that preview. Go back, and reload it.")
	}
	release, err := h.regrading.take(r)
	if err != nil {
		return err
	}
	defer release()
	if _, err := (regrade.Regrader{Store: h.Store, Runner: h.Runner}).Apply(r.Context(), exercise); err != nil {
		return err
	}
	return site.Redirect(w, r, l.url("/regrade?done=regraded"))
}
