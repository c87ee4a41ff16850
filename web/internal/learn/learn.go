// Package learn is a learner's pages: the course, its lessons, drills, progress and the reference.
package learn

import (
	"net/http"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/web/internal/exercise"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

type handlers struct{ *site.Site }

// Routes are the pages of the course.
func Routes(s *site.Site) []site.Route {
	h := handlers{s}
	return []site.Route{
		site.Get("/", site.Anyone, h.course),
		site.Lesson("/lessons/{slug}", h.lesson),
		site.Get("/lessons/{slug}/exercises/{name}", site.Anyone, backToExercise),
		site.Post("/lessons/{slug}/exercises/{name}", site.Themselves, h.answer),
		site.Get("/lessons/{slug}/exercises/{name}/answers", site.Themselves, h.history).Costing(site.Drawn),

		site.Get("/practice", site.Anyone, h.practice),
		site.Post("/practice", site.Anyone, h.deal),
		site.Get("/practice/{seed}", site.Anyone, h.drill).Costing(site.Drawn),
		site.Get("/practice/{seed}/{name}", site.Anyone, h.downloadDrill).Costing(site.Drawn),
		site.Post("/practice/{seed}/{name}", site.Themselves, h.answerDrill).Costing(site.Drawn),

		site.Get("/progress", site.Themselves, h.skills),
		site.Get("/progress/record", site.Themselves, h.record),
		site.Get("/reference", site.Anyone, reference),
	}
}

func (h handlers) course(w http.ResponseWriter, r *site.Request) error {
	standings, err := h.School.Standings(r.Context(), r.Actor)
	if err != nil {
		h.Degrade(r, "reading progress", err)
	}
	return site.Render(w, r, ui.Page{Title: "Learn to review infrastructure plans"}, coursePage(newOverview(r.Course, standings)))
}

func (h handlers) lesson(w http.ResponseWriter, r *site.Request) error {
	lesson, ok := r.Course.Lesson(r.Param("slug"))
	if !ok {
		return school.ErrNotFound
	}
	return h.lessonView(r, lesson).render(w, r, http.StatusOK)
}

// backToExercise serves the address that a refused form leaves in the browser's bar.
func backToExercise(w http.ResponseWriter, r *site.Request) error {
	lesson, asked, err := findExercise(r)
	if err != nil {
		return err
	}
	return site.Redirect(w, r, exerciseURL(lesson, asked))
}

func (h handlers) answer(w http.ResponseWriter, r *site.Request) error {
	lesson, asked, err := findExercise(r)
	if err != nil {
		return err
	}
	var anchor string
	var refusal *exercise.Refusal
	if r.PostForm.Has("reset") {
		refusal = &exercise.Refusal{Status: http.StatusOK, Answer: asked.Form.Starter}
	} else {
		anchor, refusal = exercise.Submit(h.Site, w, r, asked, 0)
	}
	if refusal == nil && !r.WantsFragment() {
		return site.Redirect(w, r, ui.LessonURL(lesson.Slug)+"#"+anchor)
	}

	view := h.lessonView(r, lesson)
	if view.cards[asked], err = view.cards[asked].Read(); err != nil {
		return err
	}
	page := func(card exercise.Card, status int) error {
		view.cards[asked] = card
		return view.render(w, r, status)
	}
	return exercise.Respond(w, r, refusal, view.cards[asked], page, progressUpdate(view))
}

func findExercise(r *site.Request) (*lessons.Lesson, *lessons.Exercise, error) {
	if lesson, ok := r.Course.Lesson(r.Param("slug")); ok {
		if found, ok := lesson.Exercise(r.Param("name")); ok {
			return lesson, found, nil
		}
	}
	return nil, nil, school.ErrNotFound
}

func exerciseURL(lesson *lessons.Lesson, of *lessons.Exercise) string {
	return ui.LessonURL(lesson.Slug) + "#" + exercise.Anchor(of)
}
