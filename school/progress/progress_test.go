package progress

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/store"
)

func lessonWithACell(measures lessons.Round) *lessons.Lesson {
	return &lessons.Lesson{Measures: measures, Exercises: []*lessons.Exercise{
		{Exercise: &grader.Exercise{Form: grader.Form{Ungraded: true}}, Key: "cell"},
		{Exercise: &grader.Exercise{}, Key: "graded"},
	}}
}

func TestLessonIsDoneWhenItsGradedExercisesArePassed(t *testing.T) {
	passed, failed := store.Standing{Passed: true, LastAt: time.Unix(1, 0)}, store.Standing{Tries: 1, LastAt: time.Unix(1, 0)}
	for _, test := range []struct {
		measures      lessons.Round
		standings     map[string]store.Standing
		started, done bool
	}{
		{"", nil, false, false},
		{"", map[string]store.Standing{"cell": passed}, true, false},
		{"", map[string]store.Standing{"graded": failed}, true, false},
		{"", map[string]store.Standing{"graded": passed, "cell": failed}, true, true},
		{lessons.Before, map[string]store.Standing{"graded": failed}, true, true},
	} {
		if got := Of(lessonWithACell(test.measures), test.standings); got.Started() != test.started || got.Done() != test.done {
			t.Errorf("%s with %v: got %+v", test.measures, test.standings, got)
		}
	}
}

func TestSkillsCountFirstAnswersOnly(t *testing.T) {
	course, err := lessons.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	before, _ := course.Measuring(lessons.Before)
	after, _ := course.Measuring(lessons.After)
	first, late, last := before.StorageKeys()[0], before.StorageKeys()[1], after.StorageKeys()[0]
	met := func(exercise string, seed uint64, caught bool) store.Encounter {
		return store.Encounter{Exercise: exercise, Seed: seed, Opening: exercise == first, Hazards: []store.Sighting{{Kind: string(hazard.Restart), Caught: caught}}}
	}
	got := SkillsOf(course, []store.Encounter{
		met(first, 0, false), met(first, 0, true),
		met("practice/spot", 1, false), met("practice/spot", 1, true), met("practice/spot", 2, true),
		met(last, 0, true), met(late, 0, true),
	})
	want := Skills{ByHazard: map[hazard.Kind]Tally{hazard.Restart: {Caught: 3, Missed: 2}}, Before: Tally{Missed: 1}, After: Tally{Caught: 1}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
