// Package account is registering, signing in, one-time links, and a person's own settings and data.
package account

import (
	"net/http"

	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/web/internal/site"
)

const (
	passwordURL  = "/account/password"
	deleteURL    = "/account/delete"
	guestWorkURL = "/account/guest-work"
)

type handlers struct{ *site.Site }

// Routes are the account pages. It also gives s its way to sign someone in again.
func Routes(s *site.Site) []site.Route {
	h := handlers{s}
	s.SignInAgain = h.signInAgain
	return []site.Route{
		site.Get("/sign-in", site.Anyone, h.signInForm),
		site.Post("/sign-in", site.Anyone, h.signIn).Costing(site.Password),
		site.Post("/sign-out", site.Anyone, h.signOut),
		site.Get("/register", site.Anyone, h.registerForm),
		site.Post("/register", site.Anyone, h.register).Costing(site.Password),

		site.Post("/teach/invitations", site.Instructors, h.invite),
		site.Get("/invite/{token}", site.Anyone, h.invitationForm),
		site.Post("/invite/{token}", site.Anyone, h.acceptInvitation).Costing(site.Password),
		site.Get("/reset/{token}", site.Anyone, h.resetForm),
		site.Post("/reset/{token}", site.Anyone, h.reset).Costing(site.Password),

		site.Get("/account", site.Themselves, h.settings),
		site.Get(guestWorkURL, site.SignedIn, h.guestWorkForm),
		site.Post(guestWorkURL, site.SignedIn, h.settleGuestWork),
		site.Post("/account/name", site.SignedIn, h.rename),
		site.Post(passwordURL, site.SignedIn, h.changePassword).Costing(site.Password),
		site.Post("/account/sessions/end", site.SignedIn, h.endOtherSessions),
		site.Post("/account/sessions/{session}/end", site.SignedIn, h.endSession),
		site.Download("/account/export", site.Themselves, h.export),
		site.Get(deleteURL, site.Themselves, h.deleteForm),
		site.Post(deleteURL, site.Themselves, h.delete).Costing(site.Password),
	}
}

// enter hands the browser its new session. It reports whether a guest's work was set aside for that.
func (h handlers) enter(w http.ResponseWriter, r *site.Request, session school.Session) (setAside bool) {
	if setAside = h.guestWork(r, r.Token).Answers > 0; setAside {
		r.SetCookie(w, guestCookie, r.Token)
	}
	r.Become(w, session.Person, session.Token)
	rememberDevice(w, r, session.Proof)
	return setAside
}

// welcome is enter, and then sends the browser on, by way of asking whose a guest's work is.
func (h handlers) welcome(w http.ResponseWriter, r *site.Request, session school.Session, next string) error {
	if h.enter(w, r, session) && !r.PostForm.Has(claimField) {
		next = withNext(guestWorkURL, next)
	}
	return site.Redirect(w, r, next)
}
