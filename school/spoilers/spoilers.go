// Package spoilers says what of a plan is held back from a learner until they have answered.
package spoilers

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/store"
)

// TriesBeforeModel is how many wrong answers unlock the model answer, and the plans that would give it away.
const TriesBeforeModel = 3

// Part is a part of a dataset that can spoil an exercise. To hold one back is to hold back those listed before it too.
type Part int

// The parts.
const (
	nothing Part = iota
	FindingsPart
	CountsPart // every number that we derive from the plan
	PlanPart   // the plan in any form, and its description
	CodePart   // the change to the code, and its title
)

// Lock is an exercise that a dataset would spoil.
type Lock struct {
	Lesson   *lessons.Lesson
	Exercise *lessons.Exercise
	holds    Part
}

// Holding picks the locks that hold a part back.
func Holding(locks []Lock, part Part) []Lock {
	return slices.DeleteFunc(slices.Clone(locks), func(lock Lock) bool { return lock.holds < part })
}

// Held reports whether any of the locks holds a part back.
func Held(locks []Lock, part Part) bool { return len(Holding(locks, part)) > 0 }

// Locks lists the exercises for which some of a dataset is held back from a visitor.
type Locks func(*datasets.Dataset) []Lock

// In finds the locks of some lessons. It asks for the standings only once it needs them.
func In(all []*lessons.Lesson, standings func() map[string]store.Standing) Locks {
	return func(dataset *datasets.Dataset) (locks []Lock) {
		for _, lesson := range all {
			for _, exercise := range lesson.Exercises {
				part := spoiler(lesson, exercise, dataset)
				if part != nothing {
					part = stillHeld(part, standings()[exercise.Key])
				}
				if part != nothing {
					locks = append(locks, Lock{lesson, exercise, part})
				}
			}
		}
		return locks
	}
}

// stillHeld lets a key out with the model answer. The findings on a plan that the learner is given wait for a pass.
func stillHeld(part Part, standing store.Standing) Part {
	switch {
	case standing.Passed:
		return nothing
	case standing.Tries < TriesBeforeModel:
		return part
	case part <= CountsPart:
		return FindingsPart
	default:
		return nothing
	}
}

// spoiler is how much of a dataset would give an exercise away.
func spoiler(lesson *lessons.Lesson, exercise *lessons.Exercise, dataset *datasets.Dataset) Part {
	given, revealed := among(exercise.Sources, dataset), exercise.Reveal != nil && exercise.Reveal.ID == dataset.ID
	isProgram := exercise.Form.Input.Runs()
	switch {
	case exercise.Waiting != nil:
		return nothing
	case given && exercise.Kind == "number":
		return CountsPart
	case given && isProgram: // findings do not help to write one
		return nothing
	case given:
		return FindingsPart
	case revealed && exercise.Form.Input == grader.PredictionInput: // a prediction starts from the code
		return PlanPart
	case revealed, among(exercise.Hidden, dataset) && onlyForTests(lesson, dataset):
		return CodePart
	default:
		return nothing
	}
}

// onlyForTests leaves out a plan that learners are meant to have: a built-in one, or one that another exercise gives them.
func onlyForTests(lesson *lessons.Lesson, dataset *datasets.Dataset) bool {
	gives := func(exercise *lessons.Exercise) bool { return among(exercise.Sources, dataset) }
	return strings.HasPrefix(dataset.ID, lesson.Slug+"/") && !slices.ContainsFunc(lesson.Exercises, gives)
}

func among(sources []*datasets.Dataset, dataset *datasets.Dataset) bool {
	return slices.ContainsFunc(sources, func(source *datasets.Dataset) bool { return source.ID == dataset.ID })
}
