package site

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/planschool/planschool/school"
)

// admit applies a route's rule. If it has not admitted the visitor and gives no error, it has asked them to sign in.
func (s *Site) admit(w http.ResponseWriter, r *Request, route Route) (admitted bool, err error) {
	switch {
	case route.Access == 0:
		return false, errors.New("the route has no access rule")
	case route.Access == Anyone, route.Access == Themselves && r.Offline:
		return true, nil
	case r.Offline:
		return false, ErrOffline
	case r.Sender() != 0 && (r.Sender() != r.Person.ID || !r.SignedIn()):
		if signedIn, err := s.SignInAgain(w, r, route); !signedIn {
			return false, err
		}
		s.findActor(r, "")
		return s.admit(w, r, route)
	case route.Access == Themselves, route.Access == SignedIn && r.SignedIn(), route.Access == Instructors && r.Teaches():
		return true, nil
	case r.SignedIn():
		return false, school.ErrNotInstructor
	case r.WantsFragment():
		// Leaving the page would lose what is typed on it.
		return false, Errorf(http.StatusUnauthorized, "You are not signed in. Sign in from another tab, then send this again.")
	default:
		return false, Redirect(w, r, "/sign-in?next="+url.QueryEscape(r.ReturnAddress()))
	}
}

// ReturnAddress is the page that was asked for, or the one that held the form or the link to a download.
func (r *Request) ReturnAddress() string {
	if r.Method != http.MethodPost && !r.download {
		return r.URL.RequestURI()
	}
	if from, err := url.Parse(r.Referer()); err == nil {
		return from.RequestURI()
	}
	return "/"
}

// Absolute is the whole address of a path, for a link that will be passed on.
func (r *Request) Absolute(path string) string {
	if r.TLS != nil {
		return "https://" + r.Host + path
	}
	return "http://" + r.Host + path
}

// wayBack is where the header's sign-in link should lead: to this page, or on to where this page leads.
func (r *Request) wayBack() string {
	switch {
	case r.URL.Path == "/sign-in" || r.URL.Path == "/register":
		return r.URL.Query().Get("next")
	case r.Method == http.MethodPost || strings.HasPrefix(r.URL.Path, "/reset/"):
		return ""
	default:
		return r.URL.Path
	}
}
