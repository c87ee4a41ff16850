package drill

import (
	"math/rand/v2"
	"slices"

	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

const (
	// mostDestroyed is how many resources can go before the plan is a mass delete.
	mostDestroyed = 3
	// leastHarmless keeps a long hazard from filling a short drill.
	leastHarmless = 2
)

// hand is the cards of one drill.
type hand []*card

func (d *Deck) draw(seed uint64) (h hand) {
	o, random := outlineOf(seed), rand.New(rand.NewPCG(seed, cardStream))
	for _, kind := range o.hazards {
		if len(h) == o.wanted {
			break
		}
		cards := shuffled(random, d.dangerous[kind])
		if i := slices.IndexFunc(cards, h.admits); i >= 0 {
			h = append(h, cards[i])
		}
	}
	for _, c := range shuffled(random, d.harmless) {
		if h.lines() >= o.size.Lines && len(h) >= o.wanted+leastHarmless {
			break
		}
		if h.admits(c) {
			h = append(h, c)
		}
	}
	return h
}

func (h hand) lines() (n int) {
	for _, c := range h {
		n += c.lines
	}
	return n
}

// admits reports whether c can join the hand with every card still meaning what it did alone.
func (h hand) admits(c *card) bool {
	destroyed := 0
	for _, held := range h {
		sameKind := slices.ContainsFunc(c.kinds(), func(kind hazard.Kind) bool { return slices.Contains(held.kinds(), kind) })
		if sameKind || held.from.hasNotice && c.from.hasNotice || mayLookRenamed(held, c) || mayLookRenamed(c, held) {
			return false
		}
		destroyed += held.destroys()
	}
	return destroyed == 0 || c.destroys() == 0 || destroyed+c.destroys() <= mostDestroyed
}

// mayLookRenamed reports that one card deletes a type of resource which the other creates.
func mayLookRenamed(from, to *card) bool {
	return slices.ContainsFunc(from.changes, func(old *block) bool {
		return old.Action == model.Delete &&
			slices.ContainsFunc(to.changes, func(b *block) bool { return b.Action == model.Create && b.Type == old.Type })
	})
}

// hazards lists what a learner must find.
func (h hand) hazards() (kinds []hazard.Kind) {
	for _, c := range h {
		if c.Hazard != "" {
			kinds = append(kinds, c.Hazard)
		}
	}
	return kinds
}
