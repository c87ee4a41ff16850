package site

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"

	"github.com/a-h/templ"

	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/assets"
	"github.com/planschool/planschool/web/internal/parts"
	"github.com/planschool/planschool/web/internal/ui"
)

// userError is an error whose message is for the visitor. Any other is only for the log.
type userError struct {
	status  int
	message string
}

func (e *userError) Error() string { return e.message }

// Errorf is an error that the visitor is shown.
func Errorf(status int, format string, args ...any) error {
	return &userError{status: status, message: fmt.Sprintf(format, args...)}
}

// Errors that any handler may return.
var (
	ErrNotFound = Errorf(http.StatusNotFound, "There is nothing at this address. It may have been mistyped, or the page may have moved.")
	ErrOffline  = Errorf(http.StatusServiceUnavailable, "The site cannot reach its database just now. Nothing that was saved is lost. Try again in a moment.")

	errOurFault = &userError{http.StatusInternalServerError, "Something went wrong on our side, and it has been logged. Try again in a moment."}
)

func (s *Site) showError(w http.ResponseWriter, r *Request, err error) {
	if errors.Is(err, store.ErrNotFound) {
		err = ErrNotFound
	}
	shown, ok := errors.AsType[*userError](err)
	if !ok {
		s.LogFault(r, "serving a request", err)
		shown = errOurFault
	}
	if r.WantsFragment() {
		err = Fragment(w, r, shown.status, ui.Alert(shown.message))
	} else {
		err = Render(w, r, ui.Page{Title: ui.ErrorTitle(shown.status), Status: shown.status}, ui.ErrorPage(shown.status, shown.message))
	}
	if err != nil {
		http.Error(w, shown.message, shown.status)
	}
}

// Render sends body inside the site's layout.
func Render(w http.ResponseWriter, r *Request, page ui.Page, body templ.Component) error {
	if page.Status == 0 {
		page.Status = http.StatusOK
	}
	visitor := ui.Visitor{Person: r.Person, Offline: r.Offline, Ended: r.SessionEnded(), Path: r.URL.Path, Return: r.wayBack()}
	return Fragment(w, r, page.Status, ui.Layout(page, visitor, body))
}

var pages = sync.Pool{New: func() any { return new(parts.Page) }}

// Fragment sends a component alone. It renders first, so that a failure can still become an error page.
func Fragment(w http.ResponseWriter, r *Request, status int, component templ.Component) error {
	page := pages.Get().(*parts.Page)
	defer pages.Put(page)
	defer page.Reset()
	if err := component.Render(ui.ForPerson(r.Context(), r.Person), page); err != nil {
		return err
	}
	var body []byte
	if page.Reuses() && assets.AcceptsGzip(r.Request) { // middleware compresses any other page
		body = page.Gzip()
		w.Header().Set("Content-Encoding", "gzip")
	} else {
		body = page.HTML()
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write(body) // the visitor has left
	return nil
}

// Redirect sends the browser on after a form, so that a reload does not send it again.
func Redirect(w http.ResponseWriter, r *Request, address string) error {
	http.Redirect(w, r.Request, address, http.StatusSeeOther)
	return nil
}
