package classes

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

// hearing is the page on which an instructor decides an appeal.
type hearing struct {
	*school.Hearing
	form    form.Form
	sampled bool
}

func appealURL(id int64) string { return fmt.Sprintf("/teach/appeals/%d", id) }

// heard serves a page of an appeal that is the visitor's to hear.
func (h handlers) heard(handle func(http.ResponseWriter, *site.Request, hearing) error) func(http.ResponseWriter, *site.Request) error {
	return func(w http.ResponseWriter, r *site.Request) error {
		found, err := h.School.Hearing(r.Context(), r.Actor, r.ID("appeal"))
		if err != nil {
			return err
		}
		return handle(w, r, hearing{found, form.From(r), r.URL.Query().Get("done") == "sample"})
	}
}

func (v hearing) refused() bool { return len(v.form.Values) > 0 }

// ticked is the state of a check's box: as the instructor left it, or else as the verdict has it.
func (v hearing) ticked(check grader.Check) bool {
	if v.refused() {
		return slices.Contains(v.form.Values["met"], check.ID)
	}
	return check.Passed
}

func (v hearing) render(w http.ResponseWriter, r *site.Request, status int) error {
	return site.Render(w, r, ui.Page{Title: "A second look for " + v.Learner.Name, Status: status}, hearingPage(v))
}

func showHearing(w http.ResponseWriter, r *site.Request, v hearing) error {
	return v.render(w, r, http.StatusOK)
}

func (h handlers) decideAppeal(w http.ResponseWriter, r *site.Request, v hearing) error {
	typed := school.Decision{Ruling: r.PostFormValue("decision"), Met: r.PostForm["met"], Reply: r.PostFormValue("reply")}
	typed.Follows, _ = strconv.Atoi(r.PostFormValue("follows")) // absent for a request that is open
	if err := v.Decide(r.Context(), typed); err != nil {
		status := v.form.Explain(h.Site, w, r, err)
		return v.render(w, r, status)
	}
	return site.Redirect(w, r, appealURL(v.ID))
}

func addSample(w http.ResponseWriter, r *site.Request, v hearing) error {
	if err := v.AddSample(r.Context()); err != nil {
		return err
	}
	return site.Redirect(w, r, appealURL(v.ID)+"?done=sample")
}
