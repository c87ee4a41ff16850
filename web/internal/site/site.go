// Package site is what every handler shares: who is asking, what they may do,
// and how a result or an error becomes a page.
package site

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"

	"github.com/planschool/planschool/school"
)

// Site is what the handlers work with.
type Site struct {
	School *school.School
	Log    *slog.Logger
	// SignInAgain answers a request whose sender is no longer signed in, unless it can sign them in with it.
	SignInAgain func(http.ResponseWriter, *Request, Route) (signedIn bool, err error)
}

// Access says who may use a route. The zero value is no rule, and admits nobody.
type Access int

// The rules. Whether the thing asked for is the visitor's own is the school's to say.
const (
	Anyone Access = iota + 1
	// Themselves is for what a guest or an account does in their own name. Like the
	// rules below it, it admits nobody whose session has ended or has gone to another.
	Themselves
	SignedIn
	Instructors
)

// DefaultMaxBody is the size of the largest request body, in bytes, on a route
// that states no other. It is far above the longest answer, so that an answer
// which is too long can be handed back.
const DefaultMaxBody = 2 << 20

// Route is one address of the site.
type Route struct {
	Method  string
	Pattern string
	Access  Access
	Handle  func(http.ResponseWriter, *Request) error
	MaxBody int64
	// Secret lists the form's fields that are never sent back.
	Secret []string

	download bool
}

// Get is a route for reading.
func Get(pattern string, access Access, handle func(http.ResponseWriter, *Request) error) Route {
	return Route{Method: http.MethodGet, Pattern: pattern, Access: access, Handle: handle}
}

// Download is a route for a file. Signing in must not lead on to it, since a browser would keep showing the form.
func Download(pattern string, access Access, handle func(http.ResponseWriter, *Request) error) Route {
	return Route{Method: http.MethodGet, Pattern: pattern, Access: access, Handle: handle, download: true}
}

// Post is a route for a form, which is capped and parsed before handle sees it.
func Post(pattern string, access Access, handle func(http.ResponseWriter, *Request) error) Route {
	return Route{Method: http.MethodPost, Pattern: pattern, Access: access, Handle: handle, MaxBody: DefaultMaxBody}
}

// Handler serves a route, and turns its errors and panics into pages.
func (s *Site) Handler(route Route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, raw *http.Request) {
		r := s.identify(w, raw)
		r.download = route.download
		if err := s.serve(w, r, route); err != nil {
			s.showError(w, r, err)
		}
	})
}

// Refuse is a handler that shows err.
func (s *Site) Refuse(err error) http.HandlerFunc {
	return func(w http.ResponseWriter, raw *http.Request) {
		r := s.identify(w, raw)
		// A browser keeps its cookie out of a post from another site. A new one would replace it.
		w.Header().Del("Set-Cookie")
		s.showError(w, r, err)
	}
}

func (s *Site) serve(w http.ResponseWriter, r *Request, route Route) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	if r.Method == http.MethodPost {
		// The form is read first, since it says who sent it, but only the admitted may fill memory with an upload.
		if isUpload(r, route) {
			if admitted, err := s.admit(w, r, route); !admitted {
				return err
			}
			if err := awaitRoom(r); err != nil {
				return err
			}
			defer uploads.Release(1)
		}
		if err := parseForm(w, r.Request, route.MaxBody); err != nil {
			return err
		}
	}
	if admitted, err := s.admit(w, r, route); !admitted {
		return err
	}
	return route.Handle(w, r)
}

func parseForm(w http.ResponseWriter, r *http.Request, limit int64) error {
	tooLarge := func() error {
		return Errorf(http.StatusRequestEntityTooLarge,
			"That is too long: this form takes up to %d MiB. Shorten it, then send it again.", limit>>20)
	}
	if r.ContentLength > limit {
		return tooLarge()
	}
	r.Body = http.MaxBytesReader(w, r.Body, limit)
	err := r.ParseForm()
	if err == nil {
		// With the limit as its memory, no upload is ever written to disk.
		err = r.ParseMultipartForm(limit)
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge()
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return Errorf(http.StatusBadRequest, "That form did not arrive whole. Go back, and send it again.")
	}
	return nil
}
