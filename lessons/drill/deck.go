package drill

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

//go:embed cards.yaml
var cardsFile []byte

// Deck is the recorded changes that drills are dealt from. It never changes once made.
type Deck struct {
	harmless  []*card
	dangerous map[hazard.Kind][]*card
}

// card is an entry of cards.yaml: changes that are dealt together or not at all.
type card struct {
	Resources []string
	Hazard    hazard.Kind
	Also      []hazard.Kind // findings that come with Hazard, and are not asked for
	Note      string        // Markdown: why it is dangerous, or why it only looks so

	from           *recording
	changes, drift []*block
	lines          int
}

// NewDeck cuts the course's drill datasets into cards.
func NewDeck(course *lessons.Course) (*Deck, error) {
	var byDataset map[string][]*card
	if err := yaml.UnmarshalWithOptions(cardsFile, &byDataset, yaml.Strict()); err != nil {
		return nil, fmt.Errorf("cards.yaml: %w", err)
	}
	deck := &Deck{dangerous: map[hazard.Kind][]*card{}}
	for _, id := range slices.Sorted(maps.Keys(byDataset)) {
		dataset, ok := course.Dataset(id)
		if !ok {
			return nil, fmt.Errorf("cards.yaml: there is no dataset %s", id)
		}
		recorded, err := cut(dataset)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", id, err)
		}
		for _, c := range byDataset[id] {
			if err := c.takeFrom(recorded); err != nil {
				return nil, fmt.Errorf("cards.yaml: %s: %w", id, err)
			}
			if c.Hazard == "" {
				deck.harmless = append(deck.harmless, c)
			} else {
				deck.dangerous[c.Hazard] = append(deck.dangerous[c.Hazard], c)
			}
		}
	}
	return deck, nil
}

func (c *card) takeFrom(recorded *recording) error {
	c.from = recorded
	for _, resource := range c.Resources {
		changes, drift := instancesOf(resource, recorded.changes), instancesOf(resource, recorded.drift)
		if len(changes)+len(drift) == 0 {
			return fmt.Errorf("the plan does not show %s", resource)
		}
		c.changes, c.drift = append(c.changes, changes...), append(c.drift, drift...)
	}
	for _, b := range slices.Concat(c.changes, c.drift) {
		c.lines += strings.Count(b.text, "\n") + 1
	}
	return nil
}

func instancesOf(resource string, blocks []*block) []*block {
	return slices.DeleteFunc(slices.Clone(blocks), func(b *block) bool { return resourceOf(b.Change) != resource })
}

// kinds lists the findings that the card is meant to have.
func (c *card) kinds() []hazard.Kind {
	if c.Hazard == "" {
		return nil
	}
	return append([]hazard.Kind{c.Hazard}, c.Also...)
}

// destroys counts as the summary line does.
func (c *card) destroys() (n int) {
	for _, b := range c.changes {
		if b.Action == model.Delete || b.Action == model.Replace {
			n++
		}
	}
	return n
}
