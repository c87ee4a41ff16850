package hazard

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/wildcard"
	"github.com/planschool/planschool/plan/model"
)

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
		return !e.Before.IsBlank() && !all.counted().arrives[e.shape] && !all.counted().hidden[e.shape] && !s.keepsAny(e.shape)
	},
	"widens": func(_ *rule, _ subject, e *edit, all *tally) bool {
		return strings.Contains(e.After.Text, "*") && all.net(e.shape, e.After) > 0 &&
			slices.ContainsFunc(all.counted().gone, func(old string) bool { return wildcard.Match(e.After.Text, old) })
	},
	"removed": func(_ *rule, s subject, e *edit, _ *tally) bool {
		return s.Action == model.Update && !e.Before.IsBlank() && e.After.IsBlank() && e.After.Kind != model.Unknown
	},
	"adds": func(r *rule, _ subject, e *edit, all *tally) bool {
		return all.net(e.shape, e.After) > 0 && !r.spares(e.After) && r.isBelow(e.After)
	},
	"drops": func(r *rule, _ subject, e *edit, all *tally) bool {
		return all.net(e.shape, e.Before) < 0 && !r.spares(e.Before) && !all.counted().hidden[e.shape] && !all.takesIn(e.Before.Text)
	},
	"moves": func(r *rule, s subject, e *edit, all *tally) bool {
		return all.net(e.shape, e.Before) < 0 && !r.spares(e.Before) && (s.Action == model.Update || !all.counted().hidden[e.shape])
	},
	"loosens": func(_ *rule, s subject, e *edit, all *tally) bool { // a filter goes or gets shorter, in a block that stays
		narrows := !e.After.IsBlank() && strings.HasPrefix(e.After.Text, e.Before.Text)
		return all.net(e.shape, e.Before) < 0 && !all.counted().hidden[e.shape] && !narrows && s.keepsBlockOf(e.holder)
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
	rule  *rule
	edits []edit

	values   map[knownSetting]int
	matches  map[string]int  // of the rule's Gains or Loses
	hidden   map[string]bool // a value arrives that the plan does not show
	arrives  map[string]bool
	gone     []string // the first few old values
	patterns []string // and the first few new ones that may be a pattern or a range
}

// counted does the counting on first use, since most rules are decided without it.
func (t *tally) counted() *tally {
	const mostCompared = 50
	if t.values != nil {
		return t
	}
	t.values, t.matches, t.hidden, t.arrives = map[knownSetting]int{}, map[string]int{}, map[string]bool{}, map[string]bool{}
	for i := range t.edits {
		e := &t.edits[i]
		t.hidden[e.shape] = t.hidden[e.shape] || isHidden(e.After)
		t.arrives[e.shape] = t.arrives[e.shape] || !e.After.IsBlank()
		if e.Before.Text != "" && e.Before != e.After && len(t.gone) < mostCompared {
			t.gone = append(t.gone, e.Before.Text)
		}
		if strings.ContainsAny(e.After.Text, "*/") && len(t.patterns) < mostCompared {
			t.patterns = append(t.patterns, e.After.Text)
		}
		for n, value := range []model.Value{e.Before, e.After} {
			if step := 2*n - 1; t.rule.lists(value) {
				t.matches[e.shape] += step
			} else if value.Text != "" && !value.IsBlank() {
				t.values[knownSetting{e.shape, strings.ToLower(value.Text)}] += step
			}
		}
	}
	return t
}

func (t *tally) net(shape string, v model.Value) int {
	return t.counted().values[knownSetting{shape, strings.ToLower(v.Text)}]
}

// takesIn reports a new pattern or range of addresses that covers an old value.
func (t *tally) takesIn(old string) bool {
	inner, err := netip.ParsePrefix(old)
	if address, notBare := netip.ParseAddr(old); notBare == nil {
		inner, err = address.Prefix(address.BitLen())
	}
	return slices.ContainsFunc(t.counted().patterns, func(pattern string) bool {
		outer, notRange := netip.ParsePrefix(pattern)
		return wildcard.Match(pattern, old) || err == nil && notRange == nil && outer.Bits() <= inner.Bits() && outer.Contains(inner.Addr())
	})
}
