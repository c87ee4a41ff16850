package drill

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

func read(t *testing.T, file []byte) *plan.Plan {
	t.Helper()
	p, err := readOne(file)
	if err != nil {
		t.Fatalf("%v:\n%s", err, file)
	}
	return p
}

func deal(t testing.TB, deck *Deck, seed uint64) *Drill {
	t.Helper()
	drill, err := deck.Deal(seed)
	if err != nil {
		t.Fatal(err)
	}
	return drill
}

// kindsIn lists the kinds of a plan's findings, without the low ones, which no reviewer stops a merge for.
func kindsIn(p *plan.Plan) (kinds []hazard.Kind) {
	for _, finding := range p.Findings() {
		if finding.Severity != hazard.Low {
			kinds = append(kinds, finding.Kind)
		}
	}
	slices.Sort(kinds)
	return kinds
}

func mark(t *testing.T, exercise *lessons.Exercise, answer string, want grader.Outcome) grader.Verdict {
	t.Helper()
	verdict, err := exercise.Grade(t.Context(), nil, answer)
	if err != nil || verdict.Outcome != want {
		t.Errorf("%s: %q is marked %+v, %v; want %s", exercise.ID, answer, verdict, err, want)
	}
	return verdict
}

func TestEveryDrillReadsBackAndCanBeAnswered(t *testing.T) {
	deck := testDeck(t)
	const shards = 8
	for first := uint64(1); first <= shards; first++ {
		t.Run(fmt.Sprint("shard ", first), func(t *testing.T) {
			t.Parallel()
			for seed := first; seed <= seeds; seed += shards {
				drill, cards := deal(t, deck, seed), deck.draw(seed)
				checkCounts(t, drill)
				checkHazards(t, drill, cards)
				checkAnswers(t, drill, cards)
				if t.Failed() {
					t.Fatalf("seed %d:\n%s", seed, drill.Text)
				}
			}
		})
	}
}

// checkCounts holds both readings to the summary line, and that to a count of the raw JSON.
func checkCounts(t *testing.T, drill *Drill) {
	var raw struct {
		Changes []struct {
			Change struct{ Actions []string }
		} `json:"resource_changes"`
	}
	if err := json.Unmarshal(drill.JSON, &raw); err != nil {
		t.Fatal(err)
	}
	n := map[string]int{}
	for _, entry := range raw.Changes {
		for _, action := range entry.Change.Actions {
			n[action]++
		}
	}
	summary := fmt.Sprintf(" %d to add, %d to change, %d to destroy.\n", n["create"], n["update"], n["delete"])
	if !bytes.Contains(drill.Text, []byte(summary)) {
		t.Errorf("the summary line does not say%s", summary)
	}

	gist := func(p *plan.Plan) string {
		text := fmt.Sprintln(p.Status, p.Counts, len(p.Drift))
		for _, c := range slices.Concat(p.Drift, p.Changes) {
			text += fmt.Sprintln(c.Address, c.Action, c.CreateFirst, c.MovedFrom, c.Importing)
		}
		return text
	}
	source := drill.Spot.Sources[0]
	if fromJSON, fromText := gist(source.Plan), gist(source.Printed); fromJSON != fromText {
		t.Errorf("the JSON (-) and the text (+) differ:\n%s", cmp.Diff(fromJSON, fromText))
	}
	if lines := len(source.Printed.Lines); lines < drill.Size.Lines || lines > drill.Size.Lines+150 {
		t.Errorf("a %s drill has %d lines", drill.Size.Name, lines)
	}
}

func checkHazards(t *testing.T, drill *Drill, cards hand) {
	var want []hazard.Kind
	for _, c := range cards {
		want = append(want, c.kinds()...)
	}
	slices.Sort(want)
	source := drill.Spot.Sources[0]
	for _, reading := range []*plan.Plan{source.Plan, source.Printed} {
		if got := slices.Compact(kindsIn(reading)); !slices.Equal(got, want) {
			t.Errorf("%s has %v, want %v", reading.Format, got, want)
		}
	}
	o, hazards := outlineOf(drill.Seed), cards.hazards()
	if len(hazards) != o.wanted || o.wanted > 2 || o.wanted > 0 && hazards[0] != o.lead() {
		t.Errorf("it holds %v; want %d, led by %q", hazards, o.wanted, o.lead())
	}
}

func checkAnswers(t *testing.T, drill *Drill, cards hand) {
	var caught []hazard.Kind
	for _, check := range mark(t, drill.Spot, drill.Spot.Model, grader.Passed).Checks {
		if check.Hazard != "" {
			caught = append(caught, check.Hazard)
		}
	}
	if slices.Sort(caught); !slices.Equal(caught, slices.Sorted(slices.Values(cards.hazards()))) {
		t.Errorf("the model answer catches %v, want %v", caught, cards.hazards())
	}
	mark(t, drill.Spot, "1-"+strconv.Itoa(len(drill.Spot.Sources[0].Printed.Lines)), grader.Failed)
	if len(caught) > 0 {
		mark(t, drill.Spot, "none", grader.Failed)
	}

	// The last hint says which headers to count, and following it must pass.
	quoted := strings.Split(drill.Count.Hints[len(drill.Count.Hints)-1], "`")
	start, end, n := "  # ", quoted[len(quoted)-2]+"\n", 0
	if len(quoted) > 3 {
		start += quoted[1] + "."
	}
	for line := range strings.Lines(string(drill.Text)) {
		if strings.HasPrefix(line, start) && strings.HasSuffix(line, end) {
			n++
		}
	}
	mark(t, drill.Count, strconv.Itoa(n), grader.Passed)
	mark(t, drill.Count, strconv.Itoa(n+1), grader.Failed)
}

func TestEveryCardIsDealt(t *testing.T) {
	deck := testDeck(t)
	dealt := map[*card]bool{}
	for seed := range uint64(2000) {
		for _, c := range deck.draw(seed) {
			dealt[c] = true
		}
	}
	for _, c := range deck.cards() {
		if !dealt[c] {
			t.Errorf("%s is never dealt", c.Resources)
		}
	}
}

func TestASeedAloneGivesTheSameDrillAgain(t *testing.T) {
	one, another := testDeck(t), testDeck(t)
	for _, seed := range []uint64{1, 123456789, math.MaxUint64} {
		a, b := deal(t, one, seed), deal(t, another, seed)
		if !bytes.Equal(a.Text, b.Text) || !bytes.Equal(a.JSON, b.JSON) || a.Spot.Version != b.Spot.Version || a.Count.Version != b.Count.Version {
			t.Errorf("seed %d gives two drills", seed)
		}
		if a.Spot.Version == deal(t, one, seed-2).Spot.Version {
			t.Errorf("seeds %d and %d share a version", seed, seed-2)
		}
	}
}

// Stored attempts rely on this. Only a deliberate change to the deck may alter it.
func TestASeedKeepsItsMeaningBetweenReleases(t *testing.T) {
	const want = "1 to import, 3 to add, 7 to change, 1 to destroy; 35; How many resources does the plan destroy, leaving out replacements?"
	drill := deal(t, testDeck(t), 123456789)
	if got := fmt.Sprintf("%s; %s; %s", drill.Spot.Sources[0].Plan.Counts, drill.Spot.Model, drill.Count.Prompt); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFindSeedGivesTheSizeAndHazardAskedFor(t *testing.T) {
	deck, random := testDeck(t), rand.New(rand.NewPCG(1, 2))
	for _, size := range Sizes() {
		for _, kind := range append(Kinds(), "") {
			drill := deal(t, deck, FindSeed(random, size, kind))
			found := kindsIn(read(t, drill.JSON))
			if drill.Size != size || kind == "" && found != nil || kind != "" && !slices.Contains(found, kind) {
				t.Errorf("asked for %s and %q; seed %d is %s, with %v", size.Name, kind, drill.Seed, drill.Size.Name, found)
			}
		}
	}
}

func TestTheDebriefExplainsEachNotedCardOnce(t *testing.T) {
	deck := testDeck(t)
	for seed := uint64(1); seed <= 50; seed++ {
		debrief, noted := deal(t, deck, seed).Spot.Debrief, 0
		dangers, nearMisses, _ := strings.Cut(debrief, "and safe**")
		for _, c := range deck.draw(seed) {
			if c.Note == "" {
				continue
			}
			if noted++; c.Hazard != "" && !strings.Contains(dangers, c.Note) || c.Hazard == "" && !strings.Contains(nearMisses, c.Note) {
				t.Errorf("seed %d: the note on %s is missing or misplaced:\n%s", seed, c.Resources, debrief)
			}
		}
		if got := strings.Count(debrief, "- Line "); got != noted {
			t.Errorf("seed %d: %d notes, want %d", seed, got, noted)
		}
	}
}

func TestTheCountIsOneThatTheSummaryLineLeavesOpen(t *testing.T) {
	queue, table := model.Change{Type: "queue", Action: model.Update}, model.Change{Type: "table", Action: model.Update}
	for name, test := range map[string]struct {
		plan plan.Plan
		want []tally
	}{
		"adds and destroys": {plan.Plan{Counts: model.Counts{Add: 2, Destroy: 1}}, []tally{{model.Replace, ""}, {model.Create, ""}, {model.Delete, ""}}},
		"a repeated type":   {plan.Plan{Changes: []model.Change{queue, table, table}}, []tally{{model.Update, "table"}}},
		"one and a move":    {plan.Plan{Changes: []model.Change{queue, {Type: "table", Action: model.Move}}}, []tally{{model.Update, "queue"}}},
	} {
		if got := openTallies(&test.plan); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	deck := testDeck(b)
	for seed := uint64(1); b.Loop(); seed++ {
		deal(b, deck, seed)
	}
}
