// Package facts holds statements against what a plan does. One comparison serves checks, hazards and false claims.
package facts

import (
	"slices"

	"github.com/planschool/planschool/grader/internal/statements"
)

// Bearing is how a statement stands to a fact.
type Bearing string

// The bearings.
const (
	Silent   Bearing = ""
	Supports Bearing = "supports"
	Opposes  Bearing = "opposes"
)

// claims is a set of them.
type claims []statements.Claim

func (cs claims) has(c statements.Claim) bool { return slices.Contains(cs, c) }

func (cs claims) without(unwanted ...statements.Claim) claims {
	return slices.DeleteFunc(slices.Clone(cs), claims(unwanted).has)
}

// test says whether a statement is about something. A nil one passes all.
type test = func(*statements.Statement) bool

func both(a, b test) test {
	return func(s *statements.Statement) bool { return (a == nil || a(s)) && b(s) }
}

// fact is one thing that is so of a plan.
type fact struct {
	holds   claims // what can truly be said
	refutes claims // and what cannot
	cures   claims // what it would be right to ask for

	about     test
	attribute []string // the meanings of the setting that it is about, if it is about one
	values    []string // any other value is wrong

	// excusedBy is a claim whose writer, in also opposing this fact, has more likely been misread than mistaken.
	excusedBy statements.Claim

	because string // what the plan does, for one who said otherwise
	line    Line
}

// compare holds a statement against a fact. To predict the fact, or ask for its cure,
// supports it. To predict otherwise, ask for it, or wave it away, opposes it.
func compare(s *statements.Statement, f *fact) Bearing {
	holds, refuted, cured := f.holds.has(s.Claim), f.refutes.has(s.Claim), f.cures.has(s.Claim)
	if !holds && !refuted && !cured || f.attribute != nil && !slices.Contains(f.attribute, s.Attribute) || f.about != nil && !f.about(s) {
		return Silent
	}
	requests := isRequest(s)
	switch {
	case requests && holds:
		return Opposes
	case cured && (requests || s.Proposes):
		return Supports
	case requests:
		return Silent
	case holds && (f.values == nil || s.Value == "" || slices.Contains(f.values, s.Value)):
		return Supports
	case holds || refuted:
		return Opposes
	}
	return Silent
}
