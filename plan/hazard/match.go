package hazard

import (
	"net/netip"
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

// tests judge one edit, given the others that the rule covers.
var tests = map[string]func(r *rule, s subject, e *edit, all *tally) bool{
	"": func(_ *rule, _ subject, e *edit, _ *tally) bool {
		return e.Action == model.Update && e.After.Kind != model.Unknown
	},
	"any":     func(_ *rule, _ subject, e *edit, _ *tally) bool { return e.After.Kind != model.Unknown },
	"unknown": func(_ *rule, _ subject, e *edit, _ *tally) bool { return e.After.Kind == model.Unknown },
	"differs": func(_ *rule, _ subject, e *edit, _ *tally) bool { return e.Action == model.Update },
	"exists": func(r *rule, _ subject, e *edit, _ *tally) bool {
		return e.Action == model.Create && !r.spares(e.After)
	},
	"set": func(r *rule, _ subject, e *edit, _ *tally) bool {
		return e.Before.IsBlank() && !e.After.IsBlank() && !r.spares(e.After)
	},
	"emptied": func(_ *rule, s subject, e *edit, all *tally) bool {
		return !e.Before.IsBlank() && !all.arrives[e.shape] && !all.hidden[e.shape] && !s.keepsAny(e.shape)
	},
	"widens": func(_ *rule, _ subject, e *edit, all *tally) bool {
		return strings.Contains(e.After.Text, "*") && all.net(e.shape, e.After) > 0 &&
			slices.ContainsFunc(all.gone, func(old string) bool { return wildcard.Match(e.After.Text, old) })
	},
	"removed": func(_ *rule, s subject, e *edit, _ *tally) bool {
		return s.Action == model.Update && !e.Before.IsBlank() && e.After.IsBlank() && e.After.Kind != model.Unknown
	},
	"adds": func(r *rule, _ subject, e *edit, all *tally) bool {
		return all.net(e.shape, e.After) > 0 && !r.spares(e.After) && r.isBelow(e.After)
	},
	"drops": func(r *rule, _ subject, e *edit, all *tally) bool {
		return all.net(e.shape, e.Before) < 0 && !r.spares(e.Before) && !all.hidden[e.shape] && !all.takesIn(e.Before.Text)
	},
	"moves": func(r *rule, s subject, e *edit, all *tally) bool {
		return all.net(e.shape, e.Before) < 0 && !r.spares(e.Before) && (s.Action == model.Update || !all.hidden[e.shape])
	},
	"loosens": func(_ *rule, s subject, e *edit, all *tally) bool { // a filter goes or gets shorter, in a block that stays
		narrows := !e.After.IsBlank() && strings.HasPrefix(e.After.Text, e.Before.Text)
		return all.net(e.shape, e.Before) < 0 && !all.hidden[e.shape] && !narrows && s.keepsBlockOf(e.holder)
	},
	"falls": func(r *rule, _ subject, e *edit, _ *tally) bool {
		before, after, ok := r.sizes(e)
		return ok && after < before && after*r.By <= before && r.isBelow(e.After)
	},
	"rises": func(r *rule, _ subject, e *edit, _ *tally) bool {
		before, after, ok := r.sizes(e)
		return ok && after > before && !r.spares(e.After)
	},
	"first-number":  func(_ *rule, _ subject, e *edit, _ *tally) bool { return versionRises(&e.Attribute, 1) },
	"second-number": func(_ *rule, _ subject, e *edit, _ *tally) bool { return versionRises(&e.Attribute, 2) },
	"sql-release": func(_ *rule, s subject, e *edit, _ *tally) bool {
		return versionRises(&e.Attribute, sqlReleaseLength(s.Change, &e.Attribute))
	},
}

// tally counts what arrives at each path less what leaves it, so that a value that only shifts along a list does neither.
type tally struct {
	values   map[knownSetting]int
	matches  map[string]int  // of the rule's Gains or Loses
	hidden   map[string]bool // a value arrives that the plan does not show
	arrives  map[string]bool
	gone     []string // the first few old values
	patterns []string // and the first few new ones that may be a pattern or a range
}

func (r *rule) tally(edits []edit) *tally {
	const mostCompared = 50
	t := &tally{values: map[knownSetting]int{}, matches: map[string]int{}, hidden: map[string]bool{}, arrives: map[string]bool{}}
	for i := range edits {
		e := &edits[i]
		t.hidden[e.shape] = t.hidden[e.shape] || isHidden(e.After)
		t.arrives[e.shape] = t.arrives[e.shape] || !e.After.IsBlank()
		if e.Before.Text != "" && e.Before != e.After && len(t.gone) < mostCompared {
			t.gone = append(t.gone, e.Before.Text)
		}
		if strings.ContainsAny(e.After.Text, "*/") && len(t.patterns) < mostCompared {
			t.patterns = append(t.patterns, e.After.Text)
		}
		for n, value := range []model.Value{e.Before, e.After} {
			if step := 2*n - 1; r.lists(value) {
				t.matches[e.shape] += step
			} else if value.Text != "" && !value.IsBlank() {
				t.values[knownSetting{e.shape, strings.ToLower(value.Text)}] += step
			}
		}
	}
	return t
}

func (t *tally) net(shape string, v model.Value) int {
	return t.values[knownSetting{shape, strings.ToLower(v.Text)}]
}

// takesIn reports a new pattern or range of addresses that covers an old value.
func (t *tally) takesIn(old string) bool {
	inner, err := netip.ParsePrefix(old)
	if address, notBare := netip.ParseAddr(old); notBare == nil {
		inner, err = address.Prefix(address.BitLen())
	}
	return slices.ContainsFunc(t.patterns, func(pattern string) bool {
		outer, notRange := netip.ParsePrefix(pattern)
		return wildcard.Match(pattern, old) || err == nil && notRange == nil && outer.Bits() <= inner.Bits() && outer.Contains(inner.Addr())
	})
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
		return slices.ContainsFunc(s.Attributes, func(a model.Attribute) bool {
			return wildcard.Match(path, s.at(a.Path).shape) && fits(values, side(a))
		})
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
		return r.lists(e.After) && !r.lists(e.Before) && !isHidden(e.Before) && all.matches[e.shape] > 0
	case r.Loses != nil:
		return r.lists(e.Before) && !r.lists(e.After) && !isHidden(e.After) && all.matches[e.shape] < 0
	}
	return tests[r.Test](r, s, e, all)
}

// blamesOld reports a rule whose guilty value is the one that goes.
func (r *rule) blamesOld() bool {
	return r.Loses != nil || slices.Contains([]string{"drops", "moves", "removed", "emptied", "loosens"}, r.Test)
}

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
		all := rule.tally(edits)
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
