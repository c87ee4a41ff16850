package classes

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/planschool/planschool/internal/invite"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/web/internal/exercise"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
)

const (
	answersPerPage = 20
	// batchesPerPage bounds the search past answers that are not this class's to see.
	batchesPerPage = 25
)

const resetRule = "You can reset only a learner whose classes are all yours. Whoever runs the site can reset anyone, with `planschool invite --reset`."

type learnerView struct {
	class
	learner   row
	exercises map[string]*lessons.Exercise
	only      *lessons.Exercise // nil for the answers to every exercise
	answers   []exercise.Answer
	older     int64 // where the next page starts, or 0
	mayReset  bool
}

func (v learnerView) answersURL(only *lessons.Exercise, before int64) string {
	query := url.Values{}
	if only != nil {
		query.Set("exercise", only.ID)
	}
	if before != 0 {
		query.Set("before", strconv.FormatInt(before, 10))
	}
	return (&url.URL{Path: v.learnerURL(v.learner.ID), RawQuery: query.Encode(), Fragment: "answers"}).String()
}

func (h handlers) learner(w http.ResponseWriter, r *site.Request, c class) error {
	member, err := h.Store.Member(r.Context(), c.ID, form.ID(r, "person"))
	if err != nil {
		return err
	}
	if member.Progress, err = h.Store.Progress(r.Context(), member.ID); err != nil {
		return err
	}
	view := learnerView{class: c, learner: c.row(member), exercises: c.exercises()}
	only := r.URL.Query().Get("exercise")
	if _, view.only = c.exercise(only); view.only != nil {
		only = view.only.Key
	} else if only != "" {
		return site.ErrNotFound
	}
	before, _ := strconv.ParseInt(r.URL.Query().Get("before"), 10, 64) // anything else is the first page
	if err := h.readAnswers(r.Context(), &view, only, before); err != nil {
		return err
	}
	err = invite.CheckReset(r.Context(), h.Store, r.Person.ID, member.ID)
	if view.mayReset = err == nil; err != nil && !errors.Is(err, invite.ErrNotYours) {
		return err
	}
	return c.render(w, r, member.Name, http.StatusOK, learnerPage(view))
}

func (h handlers) readAnswers(ctx context.Context, view *learnerView, only string, before int64) error {
	for range batchesPerPage {
		batch, err := h.Store.Attempts(ctx, view.learner.ID, only, before, answersPerPage+1)
		if err != nil {
			return err
		}
		for _, answer := range batch {
			if view.exercises[answer.Exercise] != nil {
				if len(view.answers) == answersPerPage {
					view.older = before
					return nil
				}
				marked, err := exercise.WithHistory(ctx, h.Store, answer)
				if err != nil {
					return err
				}
				view.answers = append(view.answers, marked...)
			}
			before = answer.ID
		}
		if len(batch) <= answersPerPage {
			return nil
		}
	}
	view.older = before
	return nil
}

func (h handlers) issueReset(w http.ResponseWriter, r *site.Request, c class) error {
	member, err := h.Store.Member(r.Context(), c.ID, form.ID(r, "person"))
	if err != nil {
		return err
	}
	path, err := invite.Reset(r.Context(), h.Store, r.Person.ID, member.ID)
	if errors.Is(err, invite.ErrNotYours) {
		return site.Errorf(http.StatusForbidden, resetRule)
	} else if err != nil {
		return err
	}
	return c.render(w, r, "A reset link", http.StatusOK, form.IssuedLink("A reset link for "+member.Name,
		"It lets them choose a new password, within 24 hours. Their old one works until they do.", r.Absolute(path), c.learnerURL(member.ID)))
}

func (h handlers) remove(w http.ResponseWriter, r *site.Request, c class) error {
	if err := h.Store.RemoveMember(r.Context(), c.ID, form.ID(r, "person")); err != nil {
		return err
	}
	return site.Redirect(w, r, c.url("?done=removed"))
}
