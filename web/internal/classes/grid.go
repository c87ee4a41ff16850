package classes

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
)

type gridView struct {
	class
	roster school.Roster
	form   form.Form
}

func (v gridView) pageURL(page int) string {
	query := url.Values{"page": {strconv.Itoa(page)}}
	if v.roster.Search != "" {
		query.Set("q", v.roster.Search)
	}
	return v.url("?" + query.Encode())
}

func (h handlers) grid(w http.ResponseWriter, r *site.Request, c class) (err error) {
	c.Class = c.OwnFirst()
	view := gridView{class: c, form: form.Form{Values: r.URL.Query()}}
	page, _ := strconv.Atoi(view.form.Values.Get("page")) // anything else is the first page
	if view.roster, err = c.Roster(r.Context(), view.form.Values.Get("q"), page); err != nil {
		return err
	}
	if view.roster.Refused != nil {
		view.form.Explain(h.Site, w, r, view.roster.Refused)
	}
	return c.render(w, r, "Learners", http.StatusOK, gridPage(view, confirmation(r)))
}
