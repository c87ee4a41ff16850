package classes

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/planschool/planschool/internal/progress"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/site"
)

// rounds is how a class fared in the placement round, in the capstone, and in all its lessons.
type rounds struct{ before, after, overall progress.Tally }

func (r *rounds) add(t store.HazardTally) {
	count := func(sum *progress.Tally) { sum.Caught, sum.Missed = sum.Caught+t.Caught, sum.Missed+t.Missed }
	count(&r.overall)
	switch progress.RoundOf(t.Exercise, t.Opening) {
	case progress.Before:
		count(&r.before)
	case progress.After:
		count(&r.after)
	}
}

type hazardRow struct {
	plan.Hazard
	rounds
}

// mostMissedFirst orders by the share that was missed, and then by the number.
func mostMissedFirst(a, b progress.Tally) int {
	return cmp.Or(cmp.Compare(b.Missed*a.Seen(), a.Missed*b.Seen()), cmp.Compare(b.Missed, a.Missed))
}

func (h handlers) hazards(w http.ResponseWriter, r *site.Request, c class) error {
	tallies, err := h.Store.HazardTallies(r.Context(), c.ID)
	if err != nil {
		return err
	}
	var total rounds
	byKind, exercises := map[string]hazardRow{}, c.exercises()
	for _, tally := range tallies {
		if exercises[tally.Exercise] != nil {
			row := byKind[tally.Kind]
			row.Hazard = plan.Hazard(tally.Kind)
			row.add(tally)
			total.add(tally)
			byKind[tally.Kind] = row
		}
	}
	rows := slices.SortedFunc(maps.Values(byKind), func(a, b hazardRow) int {
		return cmp.Or(mostMissedFirst(a.overall, b.overall), cmp.Compare(a.Hazard, b.Hazard))
	})
	return c.render(w, r, "Hazards", http.StatusOK, hazardsPage(c, r.Course, total, rows))
}

// exercises reports on one lesson at a time, which keeps the page quick for a large class.
func (h handlers) exercises(w http.ResponseWriter, r *site.Request, c class) error {
	c = c.ownFirst()
	slug := r.URL.Query().Get("lesson")
	chosen := slices.IndexFunc(c.lessons, func(l *lessons.Lesson) bool { return slug == "" || l.Slug == slug })
	if chosen < 0 {
		return site.ErrNotFound
	}
	lesson := c.lessons[chosen]
	tallies, err := h.Store.ExerciseTallies(r.Context(), c.ID, lesson.Keys()...)
	if err != nil {
		return err
	}
	return c.render(w, r, "Exercises", http.StatusOK, exercisesPage(c, lesson, tallies))
}

// wrongAnswers is the mean number for each learner who has tried.
func wrongAnswers(t store.ExerciseTally) string {
	return fmt.Sprintf("%.1f", float64(t.Tries)/float64(max(t.Learners, 1)))
}

type checkRow struct {
	label  string
	hazard plan.Hazard
	progress.Tally
}

func (h handlers) checks(w http.ResponseWriter, r *site.Request, c class) error {
	lesson, exercise := c.exercise(r.Param("slug") + "/" + r.Param("name"))
	if exercise == nil {
		return site.ErrNotFound
	}
	tallies, err := h.Store.ExerciseTallies(r.Context(), c.ID, exercise.Key)
	if err != nil {
		return err
	}
	verdicts, err := h.Store.FirstVerdicts(r.Context(), c.ID, exercise.Key)
	if err != nil {
		return err
	}
	rows, err := tallyChecks(verdicts)
	if err != nil {
		return fmt.Errorf("reading a verdict on %s: %w", exercise.ID, err)
	}
	return c.render(w, r, strings.ReplaceAll(exercise.Title, "`", ""), http.StatusOK, checksPage(c, lesson, exercise, tallies[exercise.Key], rows))
}

func tallyChecks(verdicts [][]byte) ([]checkRow, error) {
	var rows []checkRow
	places := map[string]int{}
	for _, stored := range verdicts {
		// Feedback and evidence are most of a verdict, and are not wanted here.
		var verdict struct {
			Checks []struct {
				ID, Label string
				Passed    bool
				Hazard    plan.Hazard
			}
		}
		if err := json.Unmarshal(stored, &verdict); err != nil {
			return nil, err
		}
		for _, check := range verdict.Checks {
			if _, seen := places[check.ID]; !seen {
				places[check.ID], rows = len(rows), append(rows, checkRow{})
			}
			row := &rows[places[check.ID]]
			// The label of a check that is missed may be vague, so as not to give the answer away.
			if check.Passed || row.Caught == 0 {
				row.label, row.hazard = check.Label, check.Hazard
			}
			if check.Passed {
				row.Caught++
			} else {
				row.Missed++
			}
		}
	}
	slices.SortStableFunc(rows, func(a, b checkRow) int { return mostMissedFirst(a.Tally, b.Tally) })
	return rows, nil
}
