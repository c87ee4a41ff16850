package progress

import (
	"math/rand/v2"
	"testing"

	"github.com/planschool/planschool/lessons/drill"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/store"
)

func met(exercise string, seed uint64, caught ...bool) store.Encounter {
	encounter := store.Encounter{Exercise: exercise, Seed: seed}
	for _, each := range caught {
		encounter.Hazards = append(encounter.Hazards, store.Sighting{Kind: string(hazard.Restart), Caught: each})
	}
	return encounter
}

// drilled is a history of drills: c for a restart that was caught, m for one that was missed.
func drilled(results string) (history []store.Encounter) {
	for i, result := range results {
		history = append(history, met(drill.SpotID, uint64(i+1), result == 'c'))
	}
	return history
}

func TestWeightAndStageFollowTheFirstAnswers(t *testing.T) {
	for name, test := range map[string]struct {
		history []store.Encounter
		weight  int
		stage   Stage
	}{
		"never met":                  {nil, 8, Unmet},
		"missed":                     {drilled("m"), 64, Shaky},
		"missed, then caught twice":  {drilled("mcc"), 16, Shaky},
		"missed, then caught thrice": {drilled("mccc"), 8, Steady},
		"caught":                     {drilled("c"), 4, Steady},
		"caught thrice":              {drilled("ccc"), 1, Mastered},
		"never dropped":              {drilled("cccccccccc"), 1, Mastered},
		"mastered, then missed":      {drilled("ccccm"), 64, Shaky},
		"missed in a lesson":         {append(drilled("ccc"), met("a-lesson/spot", 0, false)), 64, Shaky},
		"put right on a second try":  {append(drilled("m"), met(drill.SpotID, 1, true)), 64, Shaky},
		"spoilt on a second try":     {append(drilled("c"), met(drill.SpotID, 1, false)), 4, Steady},
		"one exercise passed thrice": {[]store.Encounter{met("a/b", 0, true), met("a/b", 0, true), met("a/b", 0, true)}, 4, Steady},
		"two exercises passed":       {[]store.Encounter{met("a/b", 0, true), met("a/c", 0, true)}, 2, Steady},
		"three caught in one plan":   {[]store.Encounter{met("a/b", 0, true, true, true)}, 4, Steady},
		"one of two missed":          {[]store.Encounter{met("a/b", 0, false, true)}, 64, Shaky},
	} {
		s := NewMastery(test.history)
		if weight, stage := s.weight(hazard.Restart), s.Stage(hazard.Restart); weight != test.weight || stage != test.stage {
			t.Errorf("%s: weight %d and stage %d, want %d and %d", name, weight, stage, test.weight, test.stage)
		}
		if s.Stage(hazard.DiskShrink) != Unmet {
			t.Errorf("%s: another hazard has moved", name)
		}
	}
}

func TestMissedHazardsComeSoonerAndMasteredOnesLater(t *testing.T) {
	const draws = 6000
	// The mean number of drills from one restart to the next.
	for results, want := range map[string]float64{"m": 3, "": 15, "ccc": 111} {
		s, random := NewMastery(drilled(results)), rand.New(rand.NewPCG(1, 2))
		dealt := map[hazard.Kind]float64{}
		for range draws {
			dealt[s.Next(random)]++
		}
		if gap := draws / dealt[hazard.Restart]; gap < 0.7*want || gap > 1.4*want {
			t.Errorf("after %q, a restart comes every %.1f drills, want about %g", results, gap, want)
		}
		if safe := dealt[""] / draws; safe < 0.18 || safe > 0.22 || len(dealt) != len(drill.Kinds())+1 {
			t.Errorf("after %q, the drills are %v", results, dealt)
		}
	}
}
