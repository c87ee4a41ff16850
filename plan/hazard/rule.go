package hazard

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/wildcard"
	"github.com/planschool/planschool/plan/model"
)

// rule says when a hazard is found, or in rules/harmless.yaml when a change is known to do no harm.
// One with no Paths is about a whole resource.
type rule struct {
	Severity Severity
	Actions  []model.Action // by default, an update or a replacement
	New      bool           // a create too

	Types, Is, Except []string // Is lists nouns of rules/types.yaml
	Paths             []string
	NotPaths          []string `yaml:"not_paths"`

	Named  []string // addresses that make a delete routine, unless its loss is critical
	Blames string   // the attribute to point at, where the rule is about a whole resource

	Gains, Loses []string // values that it takes on, or gives up
	Test         string   // otherwise, a key of tests
	From         []string // the old value must be one of these
	Sparing      []string // values that do not count
	By           float64  // how many times smaller a number must get
	Below        float64  // what a new number must be under
	Unlimited    []string // values that stand for no limit

	With       []string            // one of these attributes must change too
	If, Unless map[string][]string // values of other attributes: all of If, and none of Unless

	Fallback bool // it speaks only of a resource that no other rule finds a fault in

	raises *entry
}

func fits(patterns []string, v model.Value) bool {
	return patterns != nil && v.Text != "" && !v.IsBlank() && wildcard.Any(patterns, strings.ToLower(v.Text))
}

func (r *rule) spares(v model.Value) bool { return fits(r.Sparing, v) }

func (r *rule) lists(v model.Value) bool {
	return (fits(r.Gains, v) || fits(r.Loses, v)) && !r.spares(v)
}

func (r *rule) appliesTo(s subject) bool {
	switch {
	case r.Actions != nil && !slices.Contains(r.Actions, s.Action):
		return false
	case r.Actions == nil && s.Action != model.Update && (s.Action != model.Replace || r.raises != nil && r.raises.Kind == Restart) && (s.Action != model.Create || !r.New):
		return false
	case r.With != nil && !slices.ContainsFunc(s.Attributes, func(a model.Attribute) bool {
		return a.Action != model.NoOp && wildcard.Any(r.With, s.at(a.Path).shape)
	}):
		return false
	}
	return r.holds(s, shown)
}

// holds tries the rule's If and Unless on one side of a change.
func (r *rule) holds(s subject, side func(model.Attribute) model.Value) bool {
	has := func(path string, values []string) bool {
		for i, shape := range s.shapes() {
			if wildcard.Match(path, shape) && fits(values, side(s.Attributes[i])) {
				return true
			}
		}
		return false
	}
	for path, values := range r.If {
		if !has(path, values) {
			return false
		}
	}
	for path, values := range r.Unless {
		if has(path, values) {
			return false
		}
	}
	return true
}

func (r *rule) passes(s subject, e *edit, all *tally) bool {
	switch {
	case r.From != nil && !fits(r.From, e.Before):
		return false
	case r.Gains != nil:
		return r.lists(e.After) && !r.lists(e.Before) && !isHidden(e.Before) && all.counted().matches[e.shape] > 0
	case r.Loses != nil:
		return r.lists(e.Before) && !r.lists(e.After) && !isHidden(e.After) && all.counted().matches[e.shape] < 0
	}
	return tests[r.Test](r, s, e, all)
}

// blamesOld reports a rule whose guilty value is the one that goes.
func (r *rule) blamesOld() bool {
	return r.Loses != nil || slices.Contains([]string{"drops", "moves", "removed", "emptied", "loosens"}, r.Test)
}
