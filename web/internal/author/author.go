// Package author is where an instructor turns plans into a lesson, edits it, publishes it and regrades it.
package author

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/lessons/draft"
	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

const home = "/teach/lessons"

type handlers struct {
	*site.Site
	// Redaction and regrading each keep a core busy, so each runs one at a time.
	redacting, regrading turn
}

// Routes are the pages of an instructor's own lessons.
func Routes(s *site.Site) []site.Route {
	h := handlers{Site: s, redacting: make(turn, 1), regrading: make(turn, 1)}
	get := func(rest string, handle lessonHandler) site.Route {
		return site.Get(home+"/{slug}"+rest, site.Instructors, h.owned(handle))
	}
	post := func(rest string, handle lessonHandler) site.Route {
		return site.Post(home+"/{slug}"+rest, site.Instructors, h.owned(handle))
	}
	large := func(route site.Route) site.Route {
		route.MaxBody, route.Secret = maxUploadForm, []string{"pasted", "mask"}
		return route
	}
	return []site.Route{
		site.Get(home, site.Instructors, h.list),
		site.Get(home+"/new", site.Instructors, func(w http.ResponseWriter, r *site.Request) error { return uploadForm(w, r, lesson{}) }),
		large(site.Post(home+"/new", site.Instructors, func(w http.ResponseWriter, r *site.Request) error { return h.upload(w, r, lesson{}) })),
		get("", h.overview),
		get("/plans", uploadForm), large(post("/plans", h.upload)),
		get("/plans/{plan}", planForm), post("/plans/{plan}", h.savePlan), post("/plans/{plan}/remove", h.removePlan),
		get("/text", textForm), post("/text", h.saveText),
		get("/file", fileForm), post("/file", h.saveFile),
		get("/exercises/{name}", h.exerciseForm), post("/exercises/{name}", h.saveExercise),
		post("/exercises", h.addExercise), post("/exercises/{name}/remove", h.removeExercise),
		get("/preview", h.preview), post("/preview/{name}", h.previewAnswer),
		post("/publish", h.publish), post("/unpublish", h.unpublish),
		site.Post(home+"/{slug}/delete", site.Instructors, h.delete),
		site.Download(home+"/{slug}/export.zip", site.Instructors, h.owned(export)),
		get("/regrade", h.previewRegrade), post("/regrade", h.applyRegrade),
	}
}

// turn admits one request at a time.
type turn chan struct{}

func (t turn) take(r *site.Request) (release func(), err error) {
	select {
	case t <- struct{}{}:
		return func() { <-t }, nil
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
}

// lesson is a draft, as its author has it.
type lesson struct {
	store.Lesson
	files store.Files
}

type lessonHandler func(http.ResponseWriter, *site.Request, lesson) error

// owned serves a page of the visitor's own lesson. Anyone else's is not found.
func (h handlers) owned(handle lessonHandler) func(http.ResponseWriter, *site.Request) error {
	return func(w http.ResponseWriter, r *site.Request) error {
		found, files, err := h.Store.DraftLesson(r.Context(), r.Param("slug"))
		if err != nil {
			return err
		}
		if found.OwnerID != r.Person.ID {
			return site.ErrNotFound
		}
		return handle(w, r, lesson{found, draft.Masked(files)})
	}
}

func lessonURL(slug string) string { return home + "/" + url.PathEscape(slug) }

func (l lesson) url(rest string) string { return lessonURL(l.Slug) + rest }

func (l lesson) fileURL(path string) string { return l.url("/file?path=" + url.QueryEscape(path)) }

// isCurrent reports whether a form was opened on the draft as it now is.
func (l lesson) isCurrent(r *site.Request) bool { return openedOn(r) == l.Edit }

// followsOneSave reports whether the draft has been saved once since, as it has for the second half of a double click.
func (l lesson) followsOneSave(r *site.Request) bool { return openedOn(r) == l.Edit-1 }

// openedOn is the edit of the draft that a form was opened on.
func openedOn(r *site.Request) int {
	edit, err := strconv.Atoi(r.PostFormValue("edit"))
	if err != nil {
		return -1
	}
	return edit
}

// refusal is why a form was not saved. The zero refusal is none.
type refusal struct {
	status   int
	messages []string
}

var stale = refusal{http.StatusConflict, []string{"This lesson has been saved from elsewhere since you opened this page, so nothing was changed. " +
	"What you typed is still here. Compare it with the lesson in another tab; sending it again replaces what is there."}}

func mistaken(messages ...string) refusal { return refusal{http.StatusUnprocessableEntity, messages} }

// mistakes lists the errors that err joins.
func mistakes(err error) (list []string) {
	var joined interface{ Unwrap() []error }
	if errors.As(err, &joined) {
		for _, each := range joined.Unwrap() {
			list = append(list, mistakes(each)...)
		}
	} else if err != nil {
		list = []string{sampleKey.ReplaceAllStringFunc(err.Error(), sampleBox)}
	}
	return list
}

var (
	sampleKey    = lazy.Delayed(`samples\.(pass|fail)\[(\d+)\]`)
	sampleLabels = map[string]string{"pass": "Right answer", "fail": "Wrong answer"}
)

// sampleBox is the label of the box that holds a sample, as in "Wrong answer 1" for samples.fail[0].
func sampleBox(key string) string {
	parts := sampleKey.FindStringSubmatch(key)
	index, _ := strconv.Atoi(parts[2]) // the pattern has only digits there
	return fmt.Sprint(sampleLabels[parts[1]], " ", index+1)
}

func render(w http.ResponseWriter, r *site.Request, title string, refused refusal, body templ.Component) error {
	return site.Render(w, r, ui.Page{Title: title, Status: refused.status}, body)
}

// with is a copy of the lesson's files, changed.
func (l lesson) with(change func(store.Files)) store.Files {
	files := maps.Clone(l.files)
	change(files)
	return files
}

// save refuses files that would stop a sound draft from loading. Samples that
// get the wrong verdict are saved, since they are what a rubric is tuned by.
func (h handlers) save(r *site.Request, l lesson, files store.Files) refusal {
	title := l.Title
	if loaded, err := h.Catalog.Load(l.Slug, files); err == nil {
		title = loaded.Title
	} else if _, before := h.Catalog.Load(l.Slug, l.files); before == nil && l.isCurrent(r) {
		return mistaken(mistakes(err)...)
	}
	err := h.Store.SaveLesson(r.Context(), l.ID, openedOn(r), title, files)
	if errors.Is(err, store.ErrStale) {
		return stale
	}
	return h.unsaved(r, err)
}

// unsaved turns a failed write into a refusal, so that the form comes back as typed.
func (h handlers) unsaved(r *site.Request, err error) refusal {
	if err == nil {
		return refusal{}
	}
	h.LogFault(r, "saving a lesson", err)
	return refusal{http.StatusServiceUnavailable, []string{"The lesson could not be saved, through a fault of ours. Your work is still here; send it again in a moment."}}
}

// check loads a draft and marks its samples. The lesson is nil if it does not load.
func (h handlers) check(r *site.Request, l lesson) (*lessons.Lesson, []string) {
	loaded, err := h.Catalog.Load(l.Slug, l.files)
	if err == nil {
		_, err = loaded.Check(r.Context(), h.Runner)
	}
	return loaded, mistakes(err)
}

// typed is a field's text, without the space around it.
func typed(text string) string {
	return strings.TrimSpace(site.Typed(text))
}

func exerciseTitle(l lesson, name string) string {
	if form, err := draft.ReadExercise(l.files[draft.ExerciseFile(name)]); err == nil && form.Title != "" {
		return form.Title
	}
	return name
}
