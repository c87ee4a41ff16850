package account

import (
	"errors"
	"net/http"
	"net/url"

	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

// confirmations are chosen by key, so that a link cannot put its own words on the page.
var confirmations = map[string]string{
	"name":         "Your name is saved.",
	"password":     "Your password is changed, and every other browser is signed out.",
	"has-password": "That is your password now, and you are signed in.",
	"session":      "That browser is signed out.",
	"sessions":     "Every other browser is signed out.",
	"deleted":      "Your data is deleted.",
}

const (
	passwordChanged = "/account?done=password"
	dataDeleted     = "/account?done=deleted"
)

type settingsView struct {
	person    store.Person
	sessions  []store.Session
	guestWork store.GuestWork // that was set aside when they signed in
	form      form.Form
	done      string
}

func (h handlers) settings(w http.ResponseWriter, r *site.Request) error {
	return h.showSettings(w, r, form.Form{Values: url.Values{}}, http.StatusOK)
}

func (h handlers) showSettings(w http.ResponseWriter, r *site.Request, f form.Form, status int) (err error) {
	view := settingsView{person: r.Person, form: f, done: confirmations[r.URL.Query().Get("done")]}
	if r.SignedIn() {
		view.guestWork = h.guestWork(r, setAsideToken(r))
		if view.sessions, err = h.Store.Sessions(r.Context(), r.Person.ID, r.Token); err != nil {
			return err
		}
	}
	if !f.Values.Has("name") {
		f.Values.Set("name", r.Person.Name)
	}
	return site.Render(w, r, ui.Page{Title: "Your account", Status: status}, settingsPage(view))
}

func (h handlers) rename(w http.ResponseWriter, r *site.Request) error {
	f := form.From(r)
	name, err := readName(&f), errRefused
	if !f.Refused() {
		err = h.Store.RenamePerson(r.Context(), r.Person.ID, name)
	}
	if err != nil {
		status := h.explain(w, r, &f, err)
		return h.showSettings(w, r, f, status)
	}
	return site.Redirect(w, r, "/account?done=name")
}

func (h handlers) changePassword(w http.ResponseWriter, r *site.Request) error {
	f := form.From(r)
	e, err := h.replacePassword(r, &f)
	if errors.Is(err, errWrongPassword) || errors.Is(err, store.ErrStale) {
		if again, ok := h.passwordChangedAlready(r); ok {
			e, err = again, nil
		} else {
			err = errWrongPassword
		}
	}
	if err != nil {
		status := h.explain(w, r, &f, err)
		return h.showSettings(w, r, f, status)
	}
	return h.welcome(w, r, e, passwordChanged)
}

// replacePassword replaces this browser's token too, since someone may have copied it.
func (h handlers) replacePassword(r *site.Request, f *form.Form) (e entry, err error) {
	e = newEntry(r)
	e.person = r.Person
	if e.passwordHash, err = h.hashNewPassword(r, f, r.Person.Email); err != nil {
		return e, err
	}
	old, err := h.confirm(r, r.Person, f.Values.Get("current"))
	if err != nil {
		return e, err
	}
	return e, h.Store.ChangePassword(r.Context(), r.Person.ID, e.Browser, old, e.passwordHash)
}

// passwordChangedAlready signs in the second half of a double click, whose token and current password the first has replaced.
func (h handlers) passwordChangedAlready(r *site.Request) (e entry, ok bool) {
	e = newEntry(r)
	just, err := h.Store.JustChangedPassword(r.Context(), r.Account, r.Token)
	if err != nil || !just {
		return e, false
	}
	if e.person, err = h.Store.Person(r.Context(), r.Account); err == nil {
		e.passwordHash, err = h.confirm(r, e.person, r.PostFormValue("password"))
	}
	if err == nil {
		_, err = h.Store.StartSession(r.Context(), e.person.ID, e.Browser)
	}
	return e, err == nil
}

func (h handlers) hashNewPassword(r *site.Request, f *form.Form, email string) (string, error) {
	password := readNewPassword(f, email)
	if f.Refused() {
		return "", errRefused
	}
	return h.hasher.hash(r.Context(), password)
}

func (h handlers) endSession(w http.ResponseWriter, r *site.Request) error {
	if err := h.Store.EndSession(r.Context(), r.Person.ID, form.ID(r, "session")); err != nil {
		return err
	}
	return site.Redirect(w, r, "/account?done=session")
}

func (h handlers) endOtherSessions(w http.ResponseWriter, r *site.Request) error {
	if err := h.Store.EndOtherSessions(r.Context(), r.Person.ID, r.Token); err != nil {
		return err
	}
	return site.Redirect(w, r, "/account?done=sessions")
}

func (h handlers) deleteForm(w http.ResponseWriter, r *site.Request) error {
	return site.Render(w, r, ui.Page{Title: "Delete your data"}, deletePage(form.Form{}, r.Person))
}

func (h handlers) delete(w http.ResponseWriter, r *site.Request) (err error) {
	if r.Offline {
		return site.ErrOffline
	}
	f := form.From(r)
	if r.SignedIn() {
		_, err = h.confirm(r, r.Person, f.Values.Get("current"))
	}
	if err == nil {
		err = h.Store.DeletePerson(r.Context(), r.Person.ID)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) { // a guest who has saved nothing has no row
		status := h.explain(w, r, &f, err)
		return site.Render(w, r, ui.Page{Title: "Delete your data", Status: status}, deletePage(f, r.Person))
	}
	return h.deleted(w, r)
}

func (h handlers) deleted(w http.ResponseWriter, r *site.Request) error {
	h.leave(w, r)
	return site.Redirect(w, r, dataDeleted)
}
