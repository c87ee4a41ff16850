package plans

import (
	"bytes"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/school/spoilers"
	"github.com/planschool/planschool/web/internal/planview"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

func (h handlers) list(w http.ResponseWriter, r *site.Request) error {
	locks := h.Locks(r)
	return site.Render(w, r, ui.Page{Title: "Datasets"}, listPage(shelve(r.Course, locks), locks))
}

func find(r *site.Request, name string) (*datasets.Dataset, error) {
	dataset, ok := r.Course.Dataset(r.Param("group") + "/" + name)
	if !ok || dataset.Unlisted {
		return nil, school.ErrNotFound
	}
	return dataset, nil
}

func (h handlers) show(w http.ResponseWriter, r *site.Request) error {
	name := r.Param("name")
	extension := path.Ext(name)
	dataset, err := find(r, strings.TrimSuffix(name, extension))
	if err != nil {
		return err
	}
	locks := h.Locks(r)(dataset)
	switch {
	case extension == "" && spoilers.Held(locks, spoilers.PlanPart):
		title := dataset.Title
		if spoilers.Held(locks, spoilers.CodePart) {
			title = "A plan for later"
		}
		return site.Render(w, r, ui.Page{Title: title}, heldPage(title, locks))
	case extension == "":
		view := planview.OfDataset(dataset, locks)
		return site.Render(w, r, ui.Page{Title: dataset.Title}, datasetPage(dataset, view, lessonsUsing(r.Course, dataset), fetchCommand(r, dataset)))
	case extension == ".json" && dataset.JSON != nil:
		return sendFile(w, r, dataset.JSON, "application/json", locks)
	case extension == ".txt" && dataset.Text != nil:
		return sendFile(w, r, dataset.Text, "text/plain; charset=utf-8", locks)
	default:
		return school.ErrNotFound
	}
}

func sendFile(w http.ResponseWriter, r *site.Request, file []byte, contentType string, locks []spoilers.Lock) error {
	if holding := spoilers.Holding(locks, spoilers.PlanPart); len(holding) > 0 {
		return site.Errorf(http.StatusForbidden, "This plan stays hidden until you pass “%s” in %s, or are offered its model answer.",
			holding[0].Exercise.Title, holding[0].Lesson.Title)
	}
	if err := r.StartDownload(); err != nil {
		return err
	}
	w.Header().Set("Content-Type", contentType)
	http.ServeContent(w, r.Request, "", time.Time{}, bytes.NewReader(file))
	return nil
}

func (h handlers) panel(w http.ResponseWriter, r *site.Request) error {
	dataset, err := find(r, r.Param("name"))
	if err != nil {
		return err
	}
	return site.Fragment(w, r, http.StatusOK, planview.Panel(dataset, h.Locks(r)(dataset)))
}

// fetchCommand is a shell line that prints a dataset's actions, or its text if it has no JSON.
func fetchCommand(r *site.Request, dataset *datasets.Dataset) string {
	address := url.URL{Scheme: "http", Host: r.Host, Path: "/datasets/" + dataset.ID}
	if r.TLS != nil {
		address.Scheme = "https"
	}
	curl := "curl -fsS '" + strings.ReplaceAll(address.String(), "'", "%27")
	if dataset.JSON == nil {
		return curl + ".txt'"
	}
	return curl + `.json' |
  jq -r '.resource_changes[]? | select(.change.actions != ["no-op"]) | "\(.change.actions | join(",")) \(.address)"'`
}
