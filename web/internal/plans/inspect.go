package plans

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/web/internal/planview"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

const (
	inspectTitle = "Inspect a plan"

	maxSize     = 32 << 20
	formMargin  = 64 << 10 // for the form's own boundaries and headers
	largeSize   = 256 << 10
	largeAtOnce = 2
	smallAtOnce = 8
)

// inspector shows anyone's plan in the viewer. It has no school and no log, so it cannot keep what it is given.
type inspector struct {
	large, small *semaphore.Weighted // a place for each plan being read
	patience     time.Duration       // how long a plan waits for a place
}

func newInspector() inspector {
	return inspector{semaphore.NewWeighted(largeAtOnce), semaphore.NewWeighted(smallAtOnce), 15 * time.Second}
}

func (h inspector) routes() []site.Route {
	submit := site.Post("/inspect", site.Anyone, h.submit)
	submit.MaxBody = maxSize + formMargin
	return []site.Route{site.Get("/inspect", site.Anyone, blank), submit, site.Post("/inspect/resource", site.Anyone, h.resource)}
}

func blank(w http.ResponseWriter, r *site.Request) error {
	return showForm(w, r, http.StatusOK, "", "")
}

func showForm(w http.ResponseWriter, r *site.Request, status int, pasted, problem string) error {
	return site.Render(w, r, ui.Page{Title: inspectTitle, Status: status, Scripts: []string{"inspect.js"}}, formPage(pasted, problem))
}

const busy = "The site is reading other plans just now. Send yours again in a moment."

func (h inspector) submit(w http.ResponseWriter, r *site.Request) error {
	pasted := r.PostFormValue("plan")
	data, name, err := chosenFile(r)
	switch {
	case err != nil:
		return err
	case name == "" && strings.TrimSpace(pasted) == "":
		return showForm(w, r, http.StatusUnprocessableEntity, pasted, "Paste a plan into the box, or choose its file.")
	case name == "":
		data = []byte(pasted)
	}
	leave, ok := h.enter(r.Context(), len(data))
	if !ok {
		w.Header().Set("Retry-After", "10")
		return showForm(w, r, http.StatusServiceUnavailable, pasted, busy)
	}
	defer leave()

	masked, err := plan.Redact(data)
	if err == nil {
		err = checkSize(masked.Plans)
	}
	if err != nil {
		return showForm(w, r, http.StatusUnprocessableEntity, pasted, refusal(name, err))
	}
	return site.Render(w, r, ui.Page{Title: inspectTitle}, resultPage(masked.Mask(name), masked.Masked, planview.OfFile(masked)))
}

// chosenFile gives no name if no file was chosen.
func chosenFile(r *site.Request) (data []byte, name string, err error) {
	file, header, err := r.FormFile("file")
	if errors.Is(err, http.ErrMissingFile) || errors.Is(err, http.ErrNotMultipart) {
		return nil, "", nil
	}
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	data = make([]byte, header.Size)
	_, err = io.ReadFull(file, data)
	return data, header.Filename, err
}

func refusal(name string, err error) string {
	reason := err.Error()
	reason = strings.ToUpper(reason[:1]) + reason[1:] + "."
	if name == "" {
		return reason
	}
	return name + " cannot be shown. " + reason
}

// enter waits for a place. Small plans have their own, so that large ones never hold them up.
func (h inspector) enter(ctx context.Context, size int) (leave func(), ok bool) {
	places := h.small
	if size > largeSize {
		places = h.large
	}
	ctx, cancel := context.WithTimeout(ctx, h.patience)
	defer cancel()
	return func() { places.Release(1) }, places.Acquire(ctx, 1) == nil
}

// resource draws one resource of a long plan from its text, which the page sends back as it is opened.
func (h inspector) resource(w http.ResponseWriter, r *site.Request) error {
	text := r.PostFormValue("text")
	leave, ok := h.enter(r.Context(), len(text))
	if !ok {
		return site.Errorf(http.StatusServiceUnavailable, busy)
	}
	defer leave()

	first, _ := strconv.Atoi(r.PostFormValue("first"))
	if plans, err := plan.Parse([]byte(text)); err == nil && len(plans[0].Lines) > 0 {
		if drawn := planview.OneResource(plans[0], max(first, 1), r.PostForm.Has("ours")); drawn != nil {
			return site.Fragment(w, r, http.StatusOK, drawn)
		}
	}
	return site.Errorf(http.StatusUnprocessableEntity, "That is not the text of one resource, or it is too long to draw.")
}
