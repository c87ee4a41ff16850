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

// Mastery is how well a learner knows each hazard that they have met.
type Mastery struct{ levels map[hazard.Kind]int }

// NewMastery takes a learner's encounters, oldest first. A miss in a first
// answer sends a hazard to the lowest level, and a catch raises it by one.
func NewMastery(history []store.Encounter) Mastery {
	m := Mastery{levels: map[hazard.Kind]int{}}
	for _, encounter := range FirstEncounters(history) {
		m.learnFrom(encounter.Hazards)
	}
	return m
}

// learnFrom moves each kind once, however many of it the plan held.
func (m Mastery) learnFrom(sightings []store.Sighting) {
	missed := map[hazard.Kind]bool{}
	for _, sighting := range sightings {
		kind := hazard.Kind(sighting.Kind)
		missed[kind] = missed[kind] || !sighting.Caught
	}
	for kind, wasMissed := range missed {
		if wasMissed {
			m.levels[kind] = missedLevel
		} else {
			m.levels[kind] = min(m.level(kind)+1, masteredLevel)
		}
	}
}

func (m Mastery) level(kind hazard.Kind) int {
	if level, met := m.levels[kind]; met {
		return level
	}
	return unmetLevel
}

func (m Mastery) weight(kind hazard.Kind) int { return 1 << (masteredLevel - m.level(kind)) }

// Next draws the hazard for a learner's next drill, or none for a safe one. It
// is a draw and not a queue, so that the learner cannot know what is coming.
func (m Mastery) Next(random *rand.Rand) hazard.Kind {
	if random.IntN(drill.SafeOneIn) == 0 {
		return ""
	}
	var tickets []hazard.Kind
	for _, kind := range drill.Kinds() {
		for range m.weight(kind) {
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
func (m Mastery) Stage(kind hazard.Kind) Stage {
	switch level, met := m.levels[kind]; {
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
