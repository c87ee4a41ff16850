// Package classes is an instructor's home, their classes and reports, and how a learner joins one.
package classes

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

type handlers struct{ *site.Site }

// Routes are the pages about classes.
func Routes(s *site.Site) []site.Route {
	h := handlers{s}
	const at = "/teach/classes/{class}"
	return []site.Route{
		site.Get("/teach", site.Instructors, h.home),
		site.Post("/teach/classes", site.Instructors, h.create),

		site.Get(at, site.Instructors, h.owned(h.grid)),
		site.Get(at+"/hazards", site.Instructors, h.owned(h.hazards)),
		site.Get(at+"/exercises", site.Instructors, h.owned(h.exercises)),
		site.Get(at+"/exercises/{slug}/{name}", site.Instructors, h.owned(h.checks)),
		site.Download(at+"/gradebook.csv", site.Instructors, h.owned(h.gradebook)),
		site.Get(at+"/learners/{person}", site.Instructors, h.owned(h.learner)),
		site.Post(at+"/learners/{person}/reset", site.Instructors, h.owned(h.issueReset)),
		site.Post(at+"/learners/{person}/remove", site.Instructors, h.owned(h.remove)),
		site.Get(at+"/settings", site.Instructors, h.owned(h.settings)),
		site.Post(at+"/name", site.Instructors, h.owned(h.rename)),
		site.Post(at+"/code", site.Instructors, h.owned(h.rotateCode)),
		site.Post(at+"/delete", site.Instructors, h.delete),

		site.Get("/classes", site.SignedIn, h.joined),
		site.Post("/classes/{class}/leave", site.SignedIn, h.leave),
		site.Get("/join", site.Anyone, h.enterCode),
		site.Get("/join/{code}", site.Anyone, h.joinForm),
		site.Post("/join/{code}", site.SignedIn, h.join),
	}
}

// class is a class as its owner sees it.
type class struct {
	store.Class
	size     int
	joinLink string
	// lessons are the public course and those published to this class. No report looks beyond them.
	lessons []*lessons.Lesson
	own     map[string]bool // the slugs of those that its instructor made
}

// ownFirst puts the instructor's own lessons before the course, which fills a screen.
func (c class) ownFirst() class {
	own := slices.DeleteFunc(slices.Clone(c.lessons), func(l *lessons.Lesson) bool { return !c.own[l.Slug] })
	rest := slices.DeleteFunc(slices.Clone(c.lessons), func(l *lessons.Lesson) bool { return c.own[l.Slug] })
	c.lessons = slices.Concat(own, rest)
	return c
}

// owned serves a page of the visitor's own class. Anyone else's is not found.
func (h handlers) owned(handle func(http.ResponseWriter, *site.Request, class) error) func(http.ResponseWriter, *site.Request) error {
	return func(w http.ResponseWriter, r *site.Request) error {
		found, err := h.Store.Class(r.Context(), form.ID(r, "class"))
		if err != nil {
			return err
		}
		if found.OwnerID != r.Person.ID {
			return site.ErrNotFound
		}
		size, sizeErr := h.Store.CountMembers(r.Context(), found.ID)
		published, err := h.Store.PublishedLessons(r.Context())
		if err := errors.Join(sizeErr, err); err != nil {
			return err
		}
		forOthers, own := map[string]bool{}, map[string]bool{}
		for _, lesson := range published {
			own[lesson.Slug] = lesson.OwnerID == found.OwnerID
			forOthers[lesson.Slug] = !lesson.Audience.Everyone && !slices.Contains(lesson.Audience.Classes, found.ID)
		}
		return handle(w, r, class{
			Class: found, size: size, own: own, joinLink: r.Absolute("/join/" + found.Code),
			lessons: slices.DeleteFunc(slices.Clone(r.Course.Lessons), func(l *lessons.Lesson) bool {
				return forOthers[l.Slug] || len(graded(l)) == 0
			}),
		})
	}
}

func graded(lesson *lessons.Lesson) []*lessons.Exercise {
	return slices.DeleteFunc(slices.Clone(lesson.Exercises), func(e *lessons.Exercise) bool { return e.Form.Ungraded })
}

// exercises are the graded exercises of the class's lessons, by key.
func (c class) exercises() map[string]*lessons.Exercise {
	all := map[string]*lessons.Exercise{}
	for _, lesson := range c.lessons {
		for _, exercise := range graded(lesson) {
			all[exercise.Key] = exercise
		}
	}
	return all
}

// exercise finds a graded exercise of the class's lessons by its id. Both results are nil if there is none.
func (c class) exercise(id string) (*lessons.Lesson, *lessons.Exercise) {
	for _, lesson := range c.lessons {
		for _, exercise := range graded(lesson) {
			if exercise.ID == id {
				return lesson, exercise
			}
		}
	}
	return nil, nil
}

// required counts the lessons that are not optional, and their graded exercises. Totals are of those.
func (c class) required() (lessonCount, exercises int) {
	for _, lesson := range c.lessons {
		if !lesson.Optional {
			lessonCount, exercises = lessonCount+1, exercises+len(graded(lesson))
		}
	}
	return lessonCount, exercises
}

func classURL(id int64) string { return fmt.Sprintf("/teach/classes/%d", id) }

func (c class) url(rest string) string { return classURL(c.ID) + rest }

func (c class) learnerURL(personID int64) string { return c.url(fmt.Sprint("/learners/", personID)) }

func (c class) exerciseURL(lesson *lessons.Lesson, exercise *lessons.Exercise) string {
	return c.url("/exercises/" + url.PathEscape(lesson.Slug) + "/" + url.PathEscape(exercise.Name))
}

// spokenCode is the join code in groups that can be read aloud.
func (c class) spokenCode() string { return c.Code[:4] + "-" + c.Code[4:8] + "-" + c.Code[8:] }

func (c class) render(w http.ResponseWriter, r *site.Request, title string, status int, body templ.Component) error {
	return site.Render(w, r, ui.Page{Title: title + " · " + c.Name, Status: status, Scripts: []string{"copy.js"}}, body)
}

// percent never rounds a few to none, or nearly all to all.
func percent(part, whole int) string {
	if whole == 0 {
		return "0%"
	}
	rounded := (200*part + whole) / (2 * whole)
	if part > 0 && part < whole {
		rounded = min(max(rounded, 1), 99)
	}
	return fmt.Sprint(rounded, "%")
}
