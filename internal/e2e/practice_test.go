package e2e

import (
	"testing"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/lessons/drill"
)

// openDrill waits for the page of a drill other than the last, and deals the same one for its answers.
func (b *browser) openDrill(deck *drill.Deck, last uint64) *drill.Drill {
	b.t.Helper()
	const seed = `+location.pathname.split("/")[2]`
	b.await(seed+` > 0 && `+seed+` !== %s`, last)
	dealt, err := deck.Deal(eval[uint64](b, seed))
	b.must(err)
	return dealt
}

func TestPractice(t *testing.T) {
	deck, err := drill.NewDeck(sitetest.Course(t))
	if err != nil {
		t.Fatal(err)
	}
	b := openBrowser(t, startServer(t), true)
	b.visit("/")
	b.click(`.site-nav [href="/practice"]`)
	b.click(`[data-hazard="open-to-world"]`)
	first := b.openDrill(deck, 0)
	b.audit("drill")

	b.answer(first.Spot, "none", grader.Failed)
	b.see("#drill-record", "0 in a row")
	b.answer(first.Spot, first.Spot.Model, grader.Passed)
	b.audit("drill-passed")
	b.answer(first.Count, first.Count.Model, grader.Passed)
	b.reload()
	b.see(card(first.Spot)+" .verdict", "Open to the world")

	b.click(`[name=size][value=short]`)
	b.audit("drill-end")
	b.click("[data-deal] button")
	second := b.openDrill(deck, first.Seed)
	if picked := b.picked(card(second.Spot)); second.Size != drill.Sizes()[0] || len(picked) > 0 || eval[bool](b, `!!document.querySelector(".verdict")`) {
		t.Errorf("the next drill is %s, with lines %v picked, or has a verdict", second.Size.Name, picked)
	}
	b.answer(second.Spot, second.Spot.Model, grader.Passed)
	b.see("#drill-record", "1 in a row")

	b.visit("/practice")
	b.see(`[data-hazard="open-to-world"]`, "Back soon")
	b.audit("practice")
}
