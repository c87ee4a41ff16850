package classes

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/appeals"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

const (
	maxClassName  = 100
	maxClasses    = 500
	appealsAtHome = 5
)

// confirmations are chosen by key, so that a link cannot put its own words on the page.
var confirmations = map[string]string{
	"name":    "The class has its new name.",
	"code":    "The class has a new link and code. The old ones no longer work.",
	"deleted": "The class is deleted.",
	"removed": "They are out of the class. To keep them from joining again, replace its link under Settings.",
	"joined":  "You have joined the class.",
	"left":    "You have left the class.",
}

func confirmation(r *site.Request) string { return confirmations[r.URL.Query().Get("done")] }

type homeView struct {
	classes []class
	waiting []store.Appeal
	form    form.Form
}

func (h handlers) home(w http.ResponseWriter, r *site.Request) error {
	return h.showHome(w, r, form.Form{}, http.StatusOK)
}

func (h handlers) showHome(w http.ResponseWriter, r *site.Request, f form.Form, status int) error {
	owned, err := h.Store.OwnedClasses(r.Context(), r.Person.ID)
	if err != nil {
		return err
	}
	view := homeView{classes: make([]class, len(owned)), form: f}
	for i := range owned {
		view.classes[i].Class = owned[i]
		if view.classes[i].size, err = h.Store.CountMembers(r.Context(), owned[i].ID); err != nil {
			return err
		}
	}
	if view.waiting, err = appeals.Waiting(h.Site, r, appealsAtHome); err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Teach", Status: status}, homePage(r.Course, view, confirmation(r)))
}

func readClassName(f *form.Form) string {
	return f.Line("name", maxClassName, "Give the class a name. Learners see it when they join.")
}

func (h handlers) create(w http.ResponseWriter, r *site.Request) error {
	f := form.From(r)
	name := readClassName(&f)
	owned, err := h.Store.OwnedClasses(r.Context(), r.Person.ID)
	if err != nil {
		return err
	}
	if len(owned) >= maxClasses {
		f.Refuse("name", fmt.Sprintf("An instructor may have %d classes. Delete an old one first.", maxClasses))
	}
	if f.Refused() {
		return h.showHome(w, r, f, http.StatusUnprocessableEntity)
	}
	created, err := h.Store.CreateClass(r.Context(), r.Person.ID, name)
	if err != nil {
		return err
	}
	return site.Redirect(w, r, classURL(created.ID))
}

func (h handlers) settings(w http.ResponseWriter, r *site.Request, c class) error {
	return c.render(w, r, "Settings", http.StatusOK, settingsPage(c, form.Form{Values: url.Values{"name": {c.Name}}}, confirmation(r)))
}

func (h handlers) rename(w http.ResponseWriter, r *site.Request, c class) error {
	f := form.From(r)
	name := readClassName(&f)
	if f.Refused() {
		return c.render(w, r, "Settings", http.StatusUnprocessableEntity, settingsPage(c, f, ""))
	}
	if err := h.Store.RenameClass(r.Context(), c.ID, name); err != nil {
		return err
	}
	return site.Redirect(w, r, c.url("/settings?done=name"))
}

func (h handlers) rotateCode(w http.ResponseWriter, r *site.Request, c class) error {
	if err := h.Store.ReplaceClassCode(r.Context(), c.ID, cmp.Or(r.PostFormValue("code"), c.Code)); err != nil {
		return err
	}
	return site.Redirect(w, r, c.url("/settings?done=code"))
}

// delete takes a class that is gone as deleted, since a double click sends this twice.
func (h handlers) delete(w http.ResponseWriter, r *site.Request) error {
	found, err := h.Store.Class(r.Context(), form.ID(r, "class"))
	if err == nil && found.OwnerID != r.Person.ID {
		return site.ErrNotFound
	} else if err == nil {
		err = h.Store.DeleteClass(r.Context(), found.ID)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return site.Redirect(w, r, "/teach?done=deleted")
}
