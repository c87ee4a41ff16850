package site

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/store"
)

// Request is an HTTP request with its visitor.
type Request struct {
	*http.Request
	// Token is the browser's. A guest's row is made for it at the first write.
	Token string
	// Person is the zero Person until then.
	Person store.Person
	// Account is the id of the account that the cookie was given to, or 0.
	Account int64
	// Offline means that the database did not answer, so the visitor is unknown.
	Offline bool
	// Course is the content that this visitor may see.
	Course *lessons.Course

	download bool
}

// identify finds who is asking, and the course as they may see it.
func (s *Site) identify(w http.ResponseWriter, raw *http.Request) *Request {
	// Back must not show a page as it was for the last person, or before the last answer.
	w.Header().Set("Cache-Control", "no-store")
	r := s.findVisitor(w, raw)
	s.findCourse(r)
	return r
}

func (s *Site) findCourse(r *Request) {
	if r.Offline {
		return
	}
	var err error
	if r.Course, err = s.Catalog.For(r.Context(), r.Person.ID); err != nil {
		s.Degrade(r, "reading the published lessons", err)
	}
}

// Degrade logs a failed read, and lets the page go on with a notice and without progress.
func (s *Site) Degrade(r *Request, doing string, err error) {
	r.Offline = true
	s.LogFault(r, doing, err)
}

// LogFault logs by route, since an address can hold a one-time link.
func (s *Site) LogFault(r *Request, doing string, err error) {
	if r.Context().Err() == nil {
		s.Log.Error(doing, "method", r.Method, "route", chi.RouteContext(r.Context()).RoutePattern(), "error", err)
	}
}

// Param is a named part of the address.
func (r *Request) Param(name string) string {
	value := chi.URLParam(r.Request, name)
	if r.URL.RawPath == "" {
		return value // chi matched the decoded path
	}
	decoded, _ := url.PathUnescape(value) // the server has refused a malformed path
	return decoded
}

// Typed is a field's value as valid UTF-8, without the CRLF that browsers make of a text box's line ends.
func Typed(value string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(value, "\uFFFD"), "\r\n", "\n")
}

// SignedIn reports whether the visitor has an account.
func (r *Request) SignedIn() bool {
	return r.Person.Role == store.Learner || r.Person.Role == store.Instructor
}

// WantsFragment reports whether htmx is asking for part of a page.
func (r *Request) WantsFragment() bool { return r.Header.Get("HX-Request") == "true" }
