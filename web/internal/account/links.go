package account

import (
	"errors"
	"net/http"
	"slices"

	"github.com/planschool/planschool/internal/invite"
	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

var errSpentLink = site.Errorf(http.StatusNotFound,
	"This link has been used, has expired, or was not copied whole. If it was you who used it, sign in. Otherwise ask whoever sent it for a new one.")

// link looks at the link in the address. Only a form uses it up, since chat programs open links to preview them.
func (h handlers) link(r *site.Request, purposes ...store.Purpose) (store.Link, error) {
	link, err := h.Store.Link(r.Context(), r.Param("token"))
	if errors.Is(err, store.ErrNotFound) || err == nil && !slices.Contains(purposes, link.Purpose) {
		return link, errSpentLink
	}
	return link, err
}

func (h handlers) invite(w http.ResponseWriter, r *site.Request) error {
	path, err := invite.Instructor(r.Context(), h.Store, r.Person.ID)
	if err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Invite an instructor", Scripts: []string{"copy.js"}}, form.IssuedLink("Invite an instructor",
		"This link makes one person an instructor, with classes and lessons of their own. It lasts for 7 days.", r.Absolute(path), "/teach"))
}

func (h handlers) invitationForm(w http.ResponseWriter, r *site.Request) error {
	if _, err := h.link(r, store.FirstInstructor, store.Invitation); err != nil {
		return err
	}
	return h.showInvitation(w, r, form.Form{}, http.StatusOK)
}

func (h handlers) showInvitation(w http.ResponseWriter, r *site.Request, f form.Form, status int) error {
	return site.Render(w, r, ui.Page{Title: "Become an instructor", Status: status}, invitationPage(f, r.Person, h.guestWork(r, r.Token), r.URL.Path))
}

func (h handlers) acceptInvitation(w http.ResponseWriter, r *site.Request) error {
	if r.ShownTo() != 0 && r.ShownTo() != r.Person.ID {
		return sendToSignIn(w, r)
	}
	if r.Person.Role == store.Instructor {
		return site.Redirect(w, r, "/teach") // and a link that is still good stays so, for someone who needs it
	}
	f, e := form.From(r), newcomer(r)
	var account store.Account
	_, err := h.link(r, store.FirstInstructor, store.Invitation)
	if err == nil && !r.SignedIn() {
		account, err = h.readAccount(r, &f)
	}
	if err == nil {
		e.passwordHash = account.PasswordHash
		e.person, err = h.Store.AcceptInvitation(r.Context(), r.Param("token"), e.Browser, account)
	}
	switch {
	case err == nil && r.SignedIn():
		return site.Redirect(w, r, "/teach")
	case err == nil:
		return h.welcome(w, r, e, "/teach")
	case errors.Is(err, store.ErrNotFound), errors.Is(err, errSpentLink):
		return h.afterSpentInvitation(w, r)
	}
	status := h.explain(w, r, &f, err)
	return h.showInvitation(w, r, f, status)
}

// afterSpentInvitation lets in someone who spent the link themselves, with the first half of a double click.
func (h handlers) afterSpentInvitation(w http.ResponseWriter, r *site.Request) error {
	if r.SignedIn() {
		if now, err := h.Store.Person(r.Context(), r.Person.ID); err == nil && now.Role == store.Instructor {
			return site.Redirect(w, r, "/teach")
		}
	} else if e, ok := h.signInInstead(r); ok {
		if e.person.Role == store.Instructor {
			return h.welcome(w, r, e, "/teach")
		}
		h.enter(w, r, e)
	}
	return errSpentLink
}

// resetOwner finds whose password the link sets, if its issuer may still do that.
func (h handlers) resetOwner(r *site.Request) (store.Person, error) {
	link, err := h.link(r, store.Reset)
	if err == nil {
		err = invite.CheckReset(r.Context(), h.Store, link.IssuerID, link.PersonID)
	}
	if errors.Is(err, invite.ErrNotYours) {
		err = errSpentLink
	}
	if err != nil {
		return store.Person{}, err
	}
	return h.Store.Person(r.Context(), link.PersonID)
}

func (h handlers) resetForm(w http.ResponseWriter, r *site.Request) error {
	owner, err := h.resetOwner(r)
	if err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Choose a new password"}, resetPage(form.Form{}, owner, r.URL.Path))
}

func (h handlers) reset(w http.ResponseWriter, r *site.Request) error {
	f, e := form.From(r), newEntry(r)
	owner, err := h.resetOwner(r)
	if err == nil {
		if e.passwordHash, err = h.hashNewPassword(r, &f, owner.Email); err == nil {
			e.person, err = h.Store.ResetPassword(r.Context(), r.Param("token"), e.Browser, e.passwordHash)
		}
	}
	switch {
	case err == nil:
		return h.welcome(w, r, e, passwordChanged)
	case errors.Is(err, store.ErrNotFound), errors.Is(err, errSpentLink):
		if e, ok := h.signInInstead(r); ok {
			return h.welcome(w, r, e, "/account?done=has-password")
		}
		return errSpentLink
	case owner.ID == 0:
		return err
	}
	status := h.explain(w, r, &f, err)
	return site.Render(w, r, ui.Page{Title: "Choose a new password", Status: status}, resetPage(f, owner, r.URL.Path))
}
