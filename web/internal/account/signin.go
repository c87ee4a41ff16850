package account

import (
	"errors"
	"net/http"

	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

func (h handlers) signInForm(w http.ResponseWriter, r *site.Request) error {
	if r.SignedIn() {
		return site.Redirect(w, r, nextAddress(r))
	}
	var f form.Form
	if r.URL.Query().Has(undoneField) {
		f.Refuse(wholeForm, "You were no longer signed in, so nothing was done. Sign in, and do it again.")
	}
	return site.Render(w, r, ui.Page{Title: "Sign in"}, signInPage(f, nextAddress(r)))
}

func (h handlers) signIn(w http.ResponseWriter, r *site.Request) error {
	f := form.From(r)
	e, err := h.startSession(r, &f)
	if err == nil {
		return h.welcome(w, r, e, nextAddress(r))
	}
	status := h.explain(w, r, &f, err)
	return site.Render(w, r, ui.Page{Title: "Sign in", Status: status}, signInPage(f, nextAddress(r)))
}

// startSession signs in with the form's email and password, to the account that the form was shown to if there is one.
func (h handlers) startSession(r *site.Request, f *form.Form) (e entry, err error) {
	e, email := newEntry(r), readEmail(f)
	if f.Refused() {
		return e, errRefused
	}
	e.person, e.passwordHash, err = h.authenticate(r, email, f.Values.Get("password"))
	switch {
	case errors.Is(err, errWrongPassword):
		f.Refuse(wholeForm, "That email and password do not match an account.")
		return e, errRefused
	case err != nil:
		return e, err
	case r.ShownTo() != 0 && r.ShownTo() != e.person.ID:
		f.Refuse(wholeForm, "This was typed under another account. Sign in to that one to send it.")
		return e, errRefused
	}
	_, err = h.Store.StartSession(r.Context(), e.person.ID, e.Browser)
	return e, err
}

// signInInstead serves a form that would make an account or set its password, when that has been done: by the
// first half of a double click, or by someone who has forgotten. It reports whether the form's password is right.
func (h handlers) signInInstead(r *site.Request) (entry, bool) {
	f := form.From(r)
	e, err := h.startSession(r, &f)
	return e, err == nil
}

func (h handlers) signOut(w http.ResponseWriter, r *site.Request) error {
	if r.Offline {
		return site.ErrOffline
	}
	if r.Account != 0 { // a guest's token is their only key to their work
		if err := h.Store.EndSessionByToken(r.Context(), r.Token); err != nil {
			return err
		}
		h.leave(w, r)
	}
	return site.Redirect(w, r, nextAddress(r))
}

func (h handlers) registerForm(w http.ResponseWriter, r *site.Request) error {
	if r.SignedIn() {
		return site.Redirect(w, r, nextAddress(r))
	}
	return h.showRegister(w, r, form.Form{}, http.StatusOK)
}

func (h handlers) showRegister(w http.ResponseWriter, r *site.Request, f form.Form, status int) error {
	return site.Render(w, r, ui.Page{Title: "Create an account", Status: status}, registerPage(f, h.guestWork(r, r.Token), nextAddress(r)))
}

func (h handlers) register(w http.ResponseWriter, r *site.Request) error {
	if r.SignedIn() {
		return site.Redirect(w, r, nextAddress(r))
	}
	f, e := form.From(r), newcomer(r)
	account, err := h.readAccount(r, &f)
	if err == nil {
		e.passwordHash = account.PasswordHash
		e.person, err = h.Store.RegisterPerson(r.Context(), e.Browser, account)
	}
	if errors.Is(err, store.ErrTaken) {
		if again, ok := h.signInInstead(r); ok {
			r.PostForm.Del(claimField) // it was asked about a new account
			e, err = again, nil
		}
	}
	if err != nil {
		status := h.explain(w, r, &f, err)
		return h.showRegister(w, r, f, status)
	}
	return h.welcome(w, r, e, nextAddress(r))
}

func (h handlers) readAccount(r *site.Request, f *form.Form) (account store.Account, err error) {
	account.Name, account.Email = readName(f), readEmail(f)
	password := readNewPassword(f, account.Email)
	if f.Refused() {
		return account, errRefused
	}
	if err := h.spend(r.Context(), "registration "+network(r.RemoteAddr), registrations, sharedWindow); err != nil {
		return account, err
	}
	account.PasswordHash, err = h.hasher.hash(r.Context(), password)
	return account, err
}
