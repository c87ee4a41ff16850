package drill

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/lessons"
)

var builtin = sync.OnceValues(lessons.Builtin)

func testDeck(t testing.TB) *Deck {
	t.Helper()
	course, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	deck, err := NewDeck(course)
	if err != nil {
		t.Fatal(err)
	}
	return deck
}

func (d *Deck) cards() hand {
	all := slices.Clone(d.harmless)
	for _, kind := range slices.Sorted(maps.Keys(d.dangerous)) {
		all = append(all, d.dangerous[kind]...)
	}
	return all
}

func TestEveryHazardComesInMoreThanOneWay(t *testing.T) {
	deck := testDeck(t)
	for _, kind := range Kinds() {
		if n := len(deck.dangerous[kind]); n < 2 {
			t.Errorf("%s has %d cards", kind, n)
		}
	}
	if got, want := len(deck.dangerous), len(Kinds()); got != want {
		t.Errorf("the cards name %d hazards, and there are %d", got, want)
	}
}

func TestNoResourceTypeIsAlwaysDangerous(t *testing.T) {
	deck := testDeck(t)
	harmless, _ := hand(deck.harmless).blocks()
	all, _ := deck.cards().blocks()
	for i, b := range all {
		if !slices.ContainsFunc(harmless, func(other *block) bool { return other.Type == b.Type }) {
			t.Errorf("no harmless card has the type of %s", b.Address)
		}
		if i > 0 && all[i-1].Address == b.Address || b.Module != "" {
			t.Errorf("%s is on two cards, or in a module", b.Address)
		}
	}
}

func TestEachCardAloneMeansWhatItSays(t *testing.T) {
	for _, c := range testDeck(t).cards() {
		if c.Hazard != "" && c.Note == "" {
			t.Errorf("%s has no note", c.Resources)
		}
		file, err := hand{c}.json()
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(slices.Sorted(slices.Values(c.kinds())), slices.Compact(kindsIn(read(t, file)))); diff != "" {
			t.Errorf("%s, as listed (-) and as found (+):\n%s", c.Resources, diff)
		}
	}
}

// This holds the splicer's order, legend, spacing and summary line to Terraform's own.
func TestAllOfARecordingsCardsSpliceBackIntoIt(t *testing.T) {
	course, _ := builtin()
	hands := map[*recording]hand{}
	for _, c := range testDeck(t).cards() {
		hands[c.from] = append(hands[c.from], c)
	}
	spliced := map[string]hand{} // by first address
	for from, cards := range hands {
		spliced[from.changes[0].Address] = cards
	}
	progress := regexp.MustCompile(`(?m)^.*: (Refreshing state|Preparing import)\.\.\..*\n`)
	for _, dataset := range course.Datasets() {
		if !strings.HasPrefix(dataset.ID, "terraform/drill-") {
			continue
		}
		cards := spliced[dataset.Printed.Changes[0].Address]
		if !dataset.Unlisted || cards == nil {
			t.Fatalf("%s is listed, or has no cards", dataset.ID)
		}
		file, err := cards.json()
		if err != nil {
			t.Fatal(err)
		}
		text := cards.text(read(t, file).Counts)
		if diff := cmp.Diff(progress.ReplaceAllString(string(dataset.Text), ""), string(text)); diff != "" {
			t.Errorf("%s, as recorded (-) and as spliced (+):\n%s", dataset.ID, diff)
		}
		if diff := cmp.Diff(dataset.Plan.Changes, read(t, file).Changes); diff != "" {
			t.Errorf("%s, its JSON as recorded (-) and as spliced (+):\n%s", dataset.ID, diff)
		}
	}
}
