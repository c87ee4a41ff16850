package exercise

import (
	"slices"
	"strconv"

	"github.com/a-h/templ"
	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/plan/model"
)

// outcomeWords are what a picked line is labelled once it is marked.
var outcomeWords = map[grader.LineOutcome]string{
	grader.Dangerous: "Dangerous",
	grader.Related:   "Related",
	grader.Harmless:  "Harmless",
}

// showsPlan reports a card whose form has its plan's lines in it.
func (c Card) showsPlan() bool {
	return c.Exercise != nil && c.control().showsPlan
}

// lines are those of the plan that the card shows.
func (c Card) lines() []model.Line { return c.Sources[0].Printed.Lines }

func (c Card) lineID(number int) string { return c.id("L" + strconv.Itoa(number)) }

// hasPage reports a dataset that a link can lead to. Away from a card, any is taken to have one.
func (c Card) hasPage(id string) bool {
	if c.Exercise == nil {
		return id != ""
	}
	return slices.ContainsFunc(slices.Concat(c.Sources, c.Hidden, []*datasets.Dataset{c.Reveal}), func(d *datasets.Dataset) bool {
		return d != nil && d.ID == id && !d.Unlisted
	})
}

// plansInReach sorts the plans that the form does not show by whether they have a page.
func (c Card) plansInReach() (linked, pageless []*datasets.Dataset) {
	if c.showsPlan() {
		return nil, nil
	}
	for _, source := range c.Sources {
		if c.hasPage(source.ID) {
			linked = append(linked, source)
		} else {
			pageless = append(pageless, source)
		}
	}
	return linked, pageless
}

// pickStates gives each picked line its outcome, which is empty until it is marked.
func (c Card) pickStates(picked []int) map[int]grader.LineOutcome {
	states := map[int]grader.LineOutcome{}
	for _, line := range picked {
		states[line] = ""
	}
	if c.Verdict != nil {
		for _, marked := range c.Verdict.Lines {
			states[marked.Line] = marked.Outcome
		}
	}
	return states
}

func unmarked(lines []int) []grader.PickedLine {
	picks := make([]grader.PickedLine, len(lines))
	for i, line := range lines {
		picks[i].Line = line
	}
	return picks
}

// PlanPicker is a plan whose lines can be ticked away from any exercise. Its link skips to the id that comes with it.
func PlanPicker(dataset *datasets.Dataset, instruction string, picked []int) (control templ.Component, afterID string) {
	card := Card{Exercise: &lessons.Exercise{Name: "key", Exercise: &grader.Exercise{Sources: []*datasets.Dataset{dataset}}}}
	return picker(card, instruction, card.pickStates(picked)), card.id("after-plan")
}
