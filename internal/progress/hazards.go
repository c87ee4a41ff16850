package progress

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/store"
)

// The lessons that measure a learner before the course and after it.
const (
	Placement = "placement"
	Capstone  = "review-queue"
)

// Round is the measurement that a first answer belongs to.
type Round int

// The rounds. Most answers are in neither.
const (
	Before Round = iota + 1
	After
)

// RoundOf places an answer. One to the placement round is "before" only if no other lesson or drill came first.
func RoundOf(exercise string, opening bool) Round {
	switch slug, _, _ := strings.Cut(exercise, "/"); {
	case slug == Placement && opening:
		return Before
	case slug == Capstone:
		return After
	default:
		return 0
	}
}

// Tally counts hazards by whether they were caught.
type Tally struct{ Caught, Missed int }

// Seen is how many there were.
func (t Tally) Seen() int { return t.Caught + t.Missed }

func (t Tally) with(caught bool) Tally {
	if caught {
		t.Caught++
	} else {
		t.Missed++
	}
	return t
}

// FirstEncounters keeps, of a history that is oldest first, the first answer to
// each exercise or drill. Later ones have had feedback to go on.
func FirstEncounters(history []store.Encounter) []store.Encounter {
	type question struct {
		exercise string
		seed     uint64
	}
	var first []store.Encounter
	answered := map[question]bool{}
	for _, encounter := range history {
		if asked := (question{encounter.Exercise, encounter.Seed}); !answered[asked] {
			answered[asked] = true
			first = append(first, encounter)
		}
	}
	return first
}

// Skills is a learner's record on each kind of hazard, by their first answers.
type Skills struct {
	ByHazard      map[plan.Hazard]Tally
	Before, After Tally // in the placement round, and in the capstone
}

// SkillsOf sums up a history, oldest first.
func SkillsOf(history []store.Encounter) Skills {
	skills := Skills{ByHazard: map[plan.Hazard]Tally{}}
	for _, encounter := range FirstEncounters(history) {
		for _, sighting := range encounter.Hazards {
			hazard := plan.Hazard(sighting.Kind)
			skills.ByHazard[hazard] = skills.ByHazard[hazard].with(sighting.Caught)
			switch RoundOf(encounter.Exercise, encounter.Opening) {
			case Before:
				skills.Before = skills.Before.with(sighting.Caught)
			case After:
				skills.After = skills.After.with(sighting.Caught)
			}
		}
	}
	return skills
}

// Scorecard is how a learner's first answers fared in one lesson.
type Scorecard struct {
	Answered, Exercises int
	Total               Tally
	ByHazard            map[plan.Hazard]Tally
	MissedIn            map[plan.Hazard][]*lessons.Exercise
	FalseAlarms         []*lessons.Exercise
}

// ScorecardOf scores a lesson from first answers by exercise key.
func ScorecardOf(lesson *lessons.Lesson, first map[string]store.Attempt) (Scorecard, error) {
	card := Scorecard{ByHazard: map[plan.Hazard]Tally{}, MissedIn: map[plan.Hazard][]*lessons.Exercise{}}
	for _, exercise := range lesson.Exercises {
		if exercise.Form.Ungraded {
			continue
		}
		card.Exercises++
		attempt, ok := first[exercise.Key]
		if !ok {
			continue
		}
		card.Answered++
		var verdict grader.Verdict
		if err := json.Unmarshal(attempt.Verdict, &verdict); err != nil {
			return card, fmt.Errorf("reading the verdict on %s: %w", exercise.ID, err)
		}
		if verdict.FalseAlarm {
			card.FalseAlarms = append(card.FalseAlarms, exercise)
		}
		for _, sighting := range attempt.Hazards {
			hazard := plan.Hazard(sighting.Kind)
			card.Total, card.ByHazard[hazard] = card.Total.with(sighting.Caught), card.ByHazard[hazard].with(sighting.Caught)
			if !sighting.Caught {
				card.MissedIn[hazard] = append(card.MissedIn[hazard], exercise)
			}
		}
	}
	return card, nil
}
