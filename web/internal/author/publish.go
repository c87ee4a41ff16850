package author

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"mime"
	"net/http"
	"slices"
	"strconv"

	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/site"
)

var notices = map[string]string{
	"drafted":     "Drafted. Findings can be wrong, so read the exercises before you publish.",
	"saved":       "Saved to the draft.",
	"published":   "Published. If a rubric has changed, a regrade brings earlier answers up to date.",
	"unpublished": "Learners no longer see this lesson. Their answers are kept.",
	"deleted":     "The lesson is deleted.",
	"regraded":    "Regraded. The earlier verdicts are kept in each answer’s history.",
}

func (h handlers) list(w http.ResponseWriter, r *site.Request) error {
	owned, err := h.Store.OwnedLessons(r.Context(), r.Person.ID)
	if err != nil {
		return err
	}
	return render(w, r, "Your lessons", refusal{}, listPage(owned, notices[r.URL.Query().Get("done")]))
}

func (h handlers) overview(w http.ResponseWriter, r *site.Request, l lesson) error {
	return h.renderOverview(w, r, l, refusal{})
}

func (h handlers) renderOverview(w http.ResponseWriter, r *site.Request, l lesson, refused refusal) error {
	classes, err := h.Store.OwnedClasses(r.Context(), r.Person.ID)
	if err != nil {
		return err
	}
	_, mistakes := h.check(r, l)
	return render(w, r, l.Title, refused, overviewPage(l, classes, mistakes, refused, notices[r.URL.Query().Get("done")]))
}

func (h handlers) publish(w http.ResponseWriter, r *site.Request, l lesson) error {
	owned, err := h.Store.OwnedClasses(r.Context(), r.Person.ID)
	if err != nil {
		return err
	}
	audience := store.Audience{Everyone: r.PostForm.Has("everyone")}
	for _, class := range owned {
		if slices.Contains(r.PostForm["class"], strconv.FormatInt(class.ID, 10)) {
			audience.Classes = append(audience.Classes, class.ID)
		}
	}
	changed := refusal{http.StatusConflict, []string{"The draft has changed since you opened this page. Look it over, then publish again."}}
	switch _, mistakes := h.check(r, l); {
	case !l.isCurrent(r):
		return h.renderOverview(w, r, l, changed)
	case mistakes != nil:
		return h.renderOverview(w, r, l, mistaken("Mend the draft’s mistakes, then publish it."))
	case !audience.Everyone && audience.Classes == nil:
		return h.renderOverview(w, r, l, mistaken("Choose who may see the lesson: a class, or everyone."))
	}
	if err := h.Store.PublishLesson(r.Context(), l.ID, l.Edit, audience); errors.Is(err, store.ErrStale) {
		return h.renderOverview(w, r, l, changed)
	} else if err != nil {
		return err
	}
	return site.Redirect(w, r, l.url("?done=published"))
}

func (h handlers) unpublish(w http.ResponseWriter, r *site.Request, l lesson) error {
	if err := h.Store.UnpublishLesson(r.Context(), l.ID); err != nil {
		return err
	}
	return site.Redirect(w, r, l.url("?done=unpublished"))
}

// delete takes a lesson that is gone as deleted, since a double click sends this twice.
func (h handlers) delete(w http.ResponseWriter, r *site.Request) error {
	found, err := h.Store.Lesson(r.Context(), r.Param("slug"))
	if err == nil && found.OwnerID != r.Person.ID {
		return site.ErrNotFound
	} else if err == nil {
		err = h.Store.DeleteLesson(r.Context(), found.ID)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return site.Redirect(w, r, home+"?done=deleted")
}

func export(w http.ResponseWriter, _ *site.Request, l lesson) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(l.files)) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: l.Slug + "/" + name, Method: zip.Deflate, Modified: l.EditedAt})
		if err != nil {
			return err
		}
		if _, err := file.Write(l.files[name]); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/zip")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": l.Slug + ".zip"}))
	_, _ = packed.WriteTo(w) // the visitor has left
	return nil
}
