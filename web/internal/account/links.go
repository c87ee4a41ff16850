package account

import (
	"errors"
	"net/http"

	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

func (h handlers) invite(w http.ResponseWriter, r *site.Request) error {
	path, err := h.School.Invite(r.Context(), r.Actor)
	if err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Invite an instructor", Scripts: []string{"copy.js"}}, form.IssuedLink("Invite an instructor",
		"This link makes one person an instructor, with classes and lessons of their own. It lasts for 7 days.", r.Absolute(path), "/teach"))
}

func (h handlers) invitationForm(w http.ResponseWriter, r *site.Request) error {
	if err := h.School.CheckInvitation(r.Context(), r.Param("token")); err != nil {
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
	session, err := h.School.AcceptInvitation(r.Context(), r.Actor, client(r), r.Param("token"), details(r))
	switch {
	case err == nil && r.SignedIn():
		return site.Redirect(w, r, "/teach")
	case err == nil:
		return h.welcome(w, r, session, "/teach")
	case errors.Is(err, school.ErrSpentLink):
		if session.Token != "" {
			h.enter(w, r, session)
		}
		return err
	}
	f := form.From(r)
	status := f.Explain(h.Site, w, r, err)
	return h.showInvitation(w, r, f, status)
}

func (h handlers) resetForm(w http.ResponseWriter, r *site.Request) error {
	return h.showReset(w, r, form.Form{}, http.StatusOK)
}

func (h handlers) showReset(w http.ResponseWriter, r *site.Request, f form.Form, status int) error {
	owner, err := h.School.ResetOwner(r.Context(), r.Param("token"))
	if err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Choose a new password", Status: status}, resetPage(f, owner, r.URL.Path))
}

func (h handlers) reset(w http.ResponseWriter, r *site.Request) error {
	session, err := h.School.ResetPassword(r.Context(), r.Actor, client(r), r.Param("token"), details(r))
	switch {
	case err != nil:
		f := form.From(r)
		status := f.Explain(h.Site, w, r, err)
		return h.showReset(w, r, f, status)
	case session.Repeated:
		return h.welcome(w, r, session, "/account?done=has-password")
	default:
		return h.welcome(w, r, session, passwordChanged)
	}
}
