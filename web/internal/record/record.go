// Package record shows a learner their skill by hazard, and the record of a finished course.
package record

import (
	"fmt"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/planschool/planschool/internal/progress"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

// maxName is the length of the longest name on a record, in characters.
const maxName = 200

type handlers struct{ *site.Site }

// Routes are the progress page and the record.
func Routes(s *site.Site) []site.Route {
	h := handlers{s}
	return []site.Route{
		site.Get("/progress", site.Themselves, h.progress),
		site.Get("/progress/record", site.Themselves, h.record),
	}
}

// summary is one learner's way through a course.
type summary struct {
	course      *lessons.Course
	done, left  []*lessons.Lesson
	toRecord    []*lessons.Lesson // those left that the record needs
	passed      int
	lastActive  time.Time
	skills      progress.Skills
	name        string
	nameProblem string
}

func (h handlers) summarise(r *site.Request, course *lessons.Course) (summary, error) {
	s := summary{course: course, name: r.Person.Name}
	if r.Offline {
		return s, site.ErrOffline
	}
	standings, err := h.Store.Progress(r.Context(), r.Person.ID)
	if err != nil {
		return s, err
	}
	for _, lesson := range course.Topics() {
		p := progress.Of(lesson, standings)
		if _, required := h.Course.Lesson(lesson.Slug); required && p.FirstOpen != nil {
			s.toRecord = append(s.toRecord, lesson)
		}
		s.passed += p.Passed
		if p.FirstOpen != nil {
			s.left = append(s.left, lesson)
			continue
		}
		s.done = append(s.done, lesson)
		if p.LastActive.After(s.lastActive) {
			s.lastActive = p.LastActive
		}
	}
	history, err := h.Store.HazardHistory(r.Context(), r.Person.ID)
	s.skills = progress.SkillsOf(history)
	return s, err
}

func (h handlers) progress(w http.ResponseWriter, r *site.Request) error {
	s, err := h.summarise(r, r.Course)
	if err != nil {
		return err
	}
	return site.Render(w, r, ui.Page{Title: "Your progress"}, progressPage(s))
}

func (h handlers) record(w http.ResponseWriter, r *site.Request) error {
	s, err := h.summarise(r, h.Course) // so that publishing a lesson takes nobody's record away
	if err != nil {
		return err
	}
	if len(s.left) > 0 {
		return site.Redirect(w, r, "/progress#record")
	}
	page := ui.Page{Title: "Course record", Scripts: []string{"print.js"}}
	if typed := strings.TrimSpace(r.URL.Query().Get("name")); typed != "" {
		s.name = typed
	}
	if utf8.RuneCountInString(s.name) > maxName {
		s.nameProblem, page.Status = fmt.Sprintf("That name is longer than the limit of %d characters.", maxName), http.StatusUnprocessableEntity
	}
	return site.Render(w, r, page, recordPage(s))
}

func caught(tally progress.Tally) string {
	if tally.Seen() == 0 {
		return "Not yet"
	}
	return fmt.Sprintf("%d of %d", tally.Caught, tally.Seen())
}
