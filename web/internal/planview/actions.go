package planview

import (
	"slices"
	"strconv"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
)

// look is how an action is named.
type look struct {
	action model.Action
	name   string
}

// looks are in the order in which resources are listed: what is hardest to undo comes first.
var looks = []look{
	{model.Delete, "Destroy"}, {model.Replace, "Replace"}, {model.Invoke, "Invoke"}, {model.Forget, "Forget"}, {model.Update, "Update"}, {model.Create, "Create"},
	{model.Import, "Import"}, {model.Move, "Move"}, {model.Read, "Read"}, {model.NoOp, "Unchanged"},
}

func rankOf(action model.Action) int {
	if i := slices.IndexFunc(looks, func(l look) bool { return l.action == action }); i >= 0 {
		return i
	}
	return len(looks) - 1
}

// tally is how many resources have one action.
type tally struct {
	look
	count int
}

// tallies counts by each resource's main action, or by all that actionsOf gives it.
func tallies(changes []model.Change, mainOnly bool) []tally {
	counts := map[model.Action]int{}
	for i := range changes {
		for _, action := range actionsOf(&changes[i]) {
			if counts[action]++; mainOnly {
				break
			}
		}
	}
	var all []tally
	for _, l := range looks {
		if counts[l.action] > 0 {
			all = append(all, tally{l, counts[l.action]})
		}
	}
	return all
}

// actionsOf lists the filters that show a change, its main action first.
func actionsOf(c *model.Change) []model.Action {
	actions := []model.Action{c.Action}
	if c.MovedFrom != "" && c.Action != model.Move {
		actions = append(actions, model.Move)
	}
	if c.Importing && c.Action != model.Import {
		actions = append(actions, model.Import)
	}
	return actions
}

// total is one number of the tool's summary line.
type total struct {
	action model.Action
	count  int
	label  string
}

func totalsOf(p *plan.Plan) []total {
	if p.Tool().RunsTasks {
		if p.Recap == nil {
			return []total{{model.Update, p.Counts.Change, "changed"}}
		}
		return []total{{model.NoOp, p.Recap.OK, "ok"}, {model.Update, p.Recap.Changed, "changed"}, {model.Delete, p.Recap.Failed, "failed"}}
	}
	n := p.Counts
	totals := []total{{model.Create, n.Add, "to add"}, {model.Update, n.Change, "to change"}, {model.Delete, n.Destroy, "to destroy"}}
	for _, rare := range []total{{model.Import, n.Import, "to import"}, {model.Move, n.Move, "to move"}, {model.Forget, n.Forget, "to forget"}, {model.Invoke, n.Invoke, "to invoke"}} {
		if rare.count > 0 {
			totals = append(totals, rare)
		}
	}
	return totals
}

func (t total) tone() string {
	if t.count == 0 {
		return "tone-no-op"
	}
	return "tone-" + string(t.action)
}

// segment is one action's part of a bar, in per cent.
type segment struct{ tone, x, width string }

// segments gives every action a sliver at least, so that one delete among thousands still shows.
func segments(all []tally) []segment {
	const sliver = 1.5
	sum := 0
	for _, t := range all {
		sum += t.count
	}
	percent := func(f float64) string { return strconv.FormatFloat(f, 'f', 2, 64) + "%" }
	var parts []segment
	x := 0.0
	for _, t := range all {
		width := sliver + (100-sliver*float64(len(all)))*float64(t.count)/float64(sum)
		parts = append(parts, segment{"tone-" + string(t.action), percent(x), percent(width)})
		x += width
	}
	return parts
}
