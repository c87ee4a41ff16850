package hazard

import (
	"slices"

	"github.com/planschool/planschool/plan/model"
)

// Doubt is a change that no rule finds a hazard in, and that is not known to be harmless either.
type Doubt struct {
	Address   string `json:"address"`
	Attribute string `json:"attribute,omitempty"` // empty for the whole resource
	// What says what happens, as a sentence without its full stop.
	What string `json:"-"`
}

// Doubts lists what only a person can judge, given the plan's findings. A plan is
// known to be harmless only if it has no doubt and no finding that blocks.
func Doubts(p *model.Plan, findings []Finding) (doubts []Doubt) {
	blocked, blamed := map[string]bool{}, map[[2]string]bool{}
	for _, f := range findings {
		if f.Blocks() {
			blocked[f.Address], blamed[[2]string{f.Address, f.Attribute}] = true, true
			for _, address := range f.Related {
				blocked[address] = true
			}
		}
	}
	r := newReview()
	for i := range p.Changes {
		s := r.subject(&p.Changes[i])
		whole := Doubt{Address: s.Address, What: "The " + s.named() + " is " + s.Action.Past()}
		switch s.Action {
		case model.Read, model.Move, model.Import, model.NoOp:
		case model.Update:
			r.edits = s.edits(r.edits[:0])
			if !slices.ContainsFunc(s.Attributes, func(a model.Attribute) bool { return a.Action != model.NoOp }) && !blocked[s.Address] {
				doubts = append(doubts, whole) // the plan does not say what changes
			}
			for _, e := range s.unexcused(r.edits) {
				if at := [2]string{s.Address, e.holder}; !blamed[at] {
					blamed[at] = true
					doubts = append(doubts, Doubt{s.Address, e.holder, "On the " + s.named() + ", " + describeEdit(&e.Attribute)})
				}
			}
		default:
			if !blocked[s.Address] && !slices.ContainsFunc(s.harmless, func(r *rule) bool { return r.Paths == nil && r.appliesTo(s) }) {
				doubts = append(doubts, whole)
			}
		}
	}
	return doubts
}

// unexcused gives the edits that no rule of rules/harmless.yaml covers.
func (s subject) unexcused(edits []edit) []edit {
	rules, covered := groupByRule(edits, func(p *pathRules) []*rule { return p.harmless }, s)
	excused := map[model.Attribute]bool{}
	for _, rule := range rules {
		all := &tally{rule: rule, edits: covered[rule]}
		for i := range covered[rule] {
			if e := &covered[rule][i]; rule.passes(s, e, all) {
				excused[e.Attribute] = true
			}
		}
	}
	return slices.DeleteFunc(edits, func(e edit) bool {
		return excused[e.Attribute] || e.Before.IsBlank() && e.After.IsBlank() && e.After.Kind != model.Unknown
	})
}
