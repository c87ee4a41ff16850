package hazard

import (
	"slices"

	"github.com/planschool/planschool/plan/model"
)

// paired joins a value that goes with the one that comes at its path, as a set shows an edit to one of its blocks.
func paired(edits []edit) []edit {
	if len(edits) != 2 || edits[0].shape != edits[1].shape {
		return edits
	}
	gone, come := edits[0], edits[1]
	if gone.Action == model.Create {
		gone, come = come, gone
	}
	switch {
	case gone.Action != model.Delete || come.Action != model.Create:
		return edits
	case gone.Before == come.After:
		return nil
	}
	come.Action, come.Before = model.Update, gone.Before
	return []edit{come}
}

// groupByRule gives the edits that each of some rules covers, and those rules in the order first met.
func groupByRule(edits []edit, rulesOf func(*pathRules) []*rule, s subject) (rules []*rule, covered map[*rule][]edit) {
	for _, e := range edits {
		for _, r := range rulesOf(e.pathRules) {
			if covered == nil {
				covered = map[*rule][]edit{}
			}
			if covered[r] == nil {
				rules = append(rules, r)
			}
			covered[r] = append(covered[r], e)
		}
	}
	return slices.DeleteFunc(rules, func(r *rule) bool { return !r.appliesTo(s) }), covered
}

func (r *rule) turn() int {
	if r.Fallback {
		return 1
	}
	return 0
}

// findEdits reports the hazards that a change's values bring about.
func (r *review) findEdits(s subject) {
	r.edits = s.edits(r.edits[:0])
	rules, covered := groupByRule(r.edits, func(p *pathRules) []*rule { return p.rules }, s)
	slices.SortStableFunc(rules, func(a, b *rule) int { return a.turn() - b.turn() })
	faulted := false
	for _, rule := range rules {
		if rule.Fallback && faulted {
			break
		}
		edits := paired(covered[rule])
		all := &tally{rule: rule, edits: edits}
		for i := range edits {
			if e := &edits[i]; rule.passes(s, e, all) {
				f := rule.raises.finding(rule.Severity, s.Address, "On the "+s.named()+", "+describeEdit(&e.Attribute))
				f.Attribute, f.Clue = e.holder, Clue{Key: e.key, Value: e.After.Text}
				if e.Action == model.Delete || rule.blamesOld() {
					f.Clue.Value, f.Clue.Goes = e.Before.Text, true
				}
				r.report(f)
				faulted = faulted || f.Blocks() && !rule.Fallback
				break
			}
		}
	}
}

// findWhole reports the hazards that lie in creating or invoking something at all.
func (r *review) findWhole(s subject, done string) {
	for _, rule := range s.rules {
		if rule.Paths == nil && rule.appliesTo(s) {
			f := rule.raises.finding(rule.Severity, s.Address, "The "+s.named()+" is "+done)
			f.Attribute = rule.Blames
			r.report(f)
		}
	}
}
