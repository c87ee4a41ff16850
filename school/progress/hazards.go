package progress

import (
	"path"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/store"
)

// RoundOf places an answer to the exercise of a key. It is "before" only if no other lesson or drill came first.
func RoundOf(course *lessons.Course, key string, opening bool) lessons.Round {
	lesson, _ := course.Answered(key)
	if lesson == nil { // the exercise is gone, but its lesson may not be
		lesson, _ = course.Lesson(path.Dir(key))
	}
	if lesson == nil || lesson.Measures == lessons.Before && !opening {
		return ""
	}
	return lesson.Measures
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
	ByHazard      map[hazard.Kind]Tally
	Before, After Tally // in the placement round, and in the capstone
}

// SkillsOf sums up a history, oldest first.
func SkillsOf(course *lessons.Course, history []store.Encounter) Skills {
	skills := Skills{ByHazard: map[hazard.Kind]Tally{}}
	for _, encounter := range FirstEncounters(history) {
		for _, sighting := range encounter.Hazards {
			kind := hazard.Kind(sighting.Kind)
			skills.ByHazard[kind] = skills.ByHazard[kind].with(sighting.Caught)
			switch RoundOf(course, encounter.Exercise, encounter.Opening) {
			case lessons.Before:
				skills.Before = skills.Before.with(sighting.Caught)
			case lessons.After:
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
	ByHazard            map[hazard.Kind]Tally
	MissedIn            map[hazard.Kind][]*lessons.Exercise
	FalseAlarms         []*lessons.Exercise
}

// FirstAnswer is what a scorecard counts of the first answer to an exercise.
type FirstAnswer struct {
	Hazards    []store.Sighting
	FalseAlarm bool
}

// ScorecardOf scores a lesson from first answers by exercise key.
func ScorecardOf(lesson *lessons.Lesson, first map[string]FirstAnswer) Scorecard {
	card := Scorecard{ByHazard: map[hazard.Kind]Tally{}, MissedIn: map[hazard.Kind][]*lessons.Exercise{}}
	for _, exercise := range lesson.Exercises {
		if exercise.Form.Ungraded {
			continue
		}
		card.Exercises++
		answer, ok := first[exercise.Key]
		if !ok {
			continue
		}
		card.Answered++
		if answer.FalseAlarm {
			card.FalseAlarms = append(card.FalseAlarms, exercise)
		}
		for _, sighting := range answer.Hazards {
			kind := hazard.Kind(sighting.Kind)
			card.Total, card.ByHazard[kind] = card.Total.with(sighting.Caught), card.ByHazard[kind].with(sighting.Caught)
			if !sighting.Caught {
				card.MissedIn[kind] = append(card.MissedIn[kind], exercise)
			}
		}
	}
	return card
}
