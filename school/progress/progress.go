// Package progress derives how far a learner has come from their attempts.
package progress

import (
	"time"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/store"
)

// Lesson is how far one learner is through one lesson.
type Lesson struct {
	Passed, Graded int
	FirstOpen      *lessons.Exercise // the first graded exercise still to do
	LastActive     time.Time
}

// Of reads a lesson's progress from standings by exercise key.
func Of(lesson *lessons.Lesson, standings map[string]store.Standing) Lesson {
	var p Lesson
	for _, exercise := range lesson.Exercises {
		standing := standings[exercise.Key]
		if standing.LastAt.After(p.LastActive) {
			p.LastActive = standing.LastAt
		}
		if exercise.Form.Ungraded {
			continue
		}
		p.Graded++
		if Finished(lesson, standing) {
			p.Passed++
		} else if p.FirstOpen == nil {
			p.FirstOpen = exercise
		}
	}
	return p
}

// Finished reports whether an exercise of the lesson needs no more work. A placement round only measures, so there any answer will do.
func Finished(lesson *lessons.Lesson, standing store.Standing) bool {
	return standing.Passed || lesson.Measures == lessons.Before && standing.Tries > 0
}

// Started reports whether anything in the lesson has been tried.
func (p Lesson) Started() bool { return !p.LastActive.IsZero() }

// Done reports whether every graded exercise is passed.
func (p Lesson) Done() bool { return p.Started() && p.Passed == p.Graded }
