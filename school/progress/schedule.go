package progress

import (
	"math/rand/v2"

	"github.com/planschool/planschool/lessons/drill"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/store"
)

// Each level is dealt half as often as the one below it.
const (
	missedLevel   = 0
	unmetLevel    = 3
	masteredLevel = 6
)

// Schedule is how well a learner knows each hazard that they have met.
type Schedule struct{ levels map[hazard.Kind]int }

// NewSchedule takes a learner's encounters, oldest first. A miss in a first
// answer sends a hazard to the lowest level, and a catch raises it by one.
func NewSchedule(history []store.Encounter) Schedule {
	s := Schedule{levels: map[hazard.Kind]int{}}
	for _, encounter := range FirstEncounters(history) {
		s.learnFrom(encounter.Hazards)
	}
	return s
}

// learnFrom moves each kind once, however many of it the plan held.
func (s Schedule) learnFrom(sightings []store.Sighting) {
	missed := map[hazard.Kind]bool{}
	for _, sighting := range sightings {
		kind := hazard.Kind(sighting.Kind)
		missed[kind] = missed[kind] || !sighting.Caught
	}
	for kind, wasMissed := range missed {
		if wasMissed {
			s.levels[kind] = missedLevel
		} else {
			s.levels[kind] = min(s.level(kind)+1, masteredLevel)
		}
	}
}

func (s Schedule) level(kind hazard.Kind) int {
	if level, met := s.levels[kind]; met {
		return level
	}
	return unmetLevel
}

func (s Schedule) weight(kind hazard.Kind) int { return 1 << (masteredLevel - s.level(kind)) }

// Next draws the hazard for a learner's next drill, or none for a safe one. It
// is a draw and not a queue, so that the learner cannot know what is coming.
func (s Schedule) Next(random *rand.Rand) hazard.Kind {
	if random.IntN(drill.SafeOneIn) == 0 {
		return ""
	}
	var tickets []hazard.Kind
	for _, kind := range drill.Kinds() {
		for range s.weight(kind) {
			tickets = append(tickets, kind)
		}
	}
	return tickets[random.IntN(len(tickets))]
}

// Stage is how far a learner has got with a hazard.
type Stage int

// The stages.
const (
	Unmet    Stage = iota
	Shaky          // missed lately, and so dealt more often
	Steady         // being caught
	Mastered       // dealt least often
)

// Stage says where a hazard stands.
func (s Schedule) Stage(kind hazard.Kind) Stage {
	switch level, met := s.levels[kind]; {
	case !met:
		return Unmet
	case level < unmetLevel:
		return Shaky
	case level < masteredLevel:
		return Steady
	default:
		return Mastered
	}
}
