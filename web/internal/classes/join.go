package classes

import (
	"errors"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

// maxCode leaves room for a whole link, pasted in place of its code.
const maxCode = 300

const noSuchCode = "No class has this code. Check it against your instructor’s, who may have replaced it."

func (h handlers) joined(w http.ResponseWriter, r *site.Request) error {
	joined, err := h.Store.JoinedClasses(r.Context(), r.Person.ID)
	if err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Your classes"}, joinedPage(joined, confirmation(r)))
}

func (h handlers) enterCode(w http.ResponseWriter, r *site.Request) error {
	f, status := form.Form{Values: r.URL.Query()}, http.StatusOK
	if f.Values.Has("code") {
		typed := f.Line("code", maxCode, "Give the code that your instructor shared.")
		found, err := h.classByCode(r, path.Base(typed))
		if err == nil {
			return site.Redirect(w, r, "/join/"+found.Code)
		} else if !errors.Is(err, errNoSuchCode) {
			return err
		}
		f.Refuse("code", noSuchCode)
		status = http.StatusNotFound
	}
	return site.Render(w, r, ui.Page{Title: "Join a class", Status: status}, codePage(f))
}

var errNoSuchCode = site.Errorf(http.StatusNotFound, noSuchCode)

func (h handlers) classByCode(r *site.Request, code string) (store.Class, error) {
	// A link at the end of a sentence is often copied with its full stop.
	found, err := h.Store.ClassByCode(r.Context(), strings.TrimRight(code, ".,)>"))
	if errors.Is(err, store.ErrNotFound) {
		err = errNoSuchCode
	}
	return found, err
}

func (h handlers) joinForm(w http.ResponseWriter, r *site.Request) error {
	found, err := h.classByCode(r, r.Param("code"))
	if err != nil {
		return err
	}
	owner, ownerErr := h.Store.Person(r.Context(), found.OwnerID)
	joined, err := h.Store.JoinedClasses(r.Context(), r.Person.ID)
	if err := errors.Join(ownerErr, err); err != nil {
		return err
	}
	member := slices.ContainsFunc(joined, func(c store.Class) bool { return c.ID == found.ID })
	return site.Render(w, r, ui.Page{Title: "Join " + found.Name}, joinPage(found, owner, r.Person, member))
}

func (h handlers) join(w http.ResponseWriter, r *site.Request) error {
	found, err := h.classByCode(r, r.Param("code"))
	if err != nil {
		return err
	}
	if _, err := h.Store.AddMember(r.Context(), r.Token, found.Code); err != nil {
		return err
	}
	return site.Redirect(w, r, "/classes?done=joined")
}

func (h handlers) leave(w http.ResponseWriter, r *site.Request) error {
	if err := h.Store.RemoveMember(r.Context(), form.ID(r, "class"), r.Person.ID); err != nil {
		return err
	}
	return site.Redirect(w, r, "/classes?done=left")
}
