// Package hazard says what goes wrong if a plan is applied, and on which line. What it knows is in rules/.
package hazard

import "slices"

// Severity says how much a finding should worry a reviewer.
type Severity string

// The severities.
const (
	Critical Severity = "critical"
	High     Severity = "high"
	Medium   Severity = "medium"
	Low      Severity = "low"
)

// Severities lists them, the worst first.
func Severities() []Severity { return []Severity{Critical, High, Medium, Low} }

// Outranks reports whether s is worse than other.
func (s Severity) Outranks(other Severity) bool { return s.order() < other.order() }

func (s Severity) order() int { return slices.Index(Severities(), s) }

func (s Severity) atMost(limit Severity) Severity {
	if s.Outranks(limit) {
		return limit
	}
	return s
}

// Stake is what a hazard puts at risk.
type Stake string

// Stakes lists them.
func Stakes() []Stake {
	return []Stake{"data", "availability", "access", "permissions", "safeguards", "knowledge"}
}

// Direction says which way a stake moves.
type Direction string

// The directions.
const (
	Lost    Direction = "lost"
	Widened Direction = "widened"
)

// Hazard is one way in which an apply goes wrong. The rules and a plan's author describe it alike.
type Hazard struct {
	Stake       Stake     `json:"stake,omitempty"`
	Direction   Direction `json:"direction,omitempty"`
	Outcome     string    `json:"outcome"`
	Misreadings []string  `json:"misreadings,omitempty"` // what people wrongly expect in its place
	Cure        string    `json:"cure,omitempty"`
}

// Finding is a hazard in one place of a plan.
type Finding struct {
	Kind      Kind     `json:"kind"`
	Severity  Severity `json:"severity"`
	Address   string   `json:"address"`
	Attribute string   `json:"attribute,omitempty"`
	Message   string   `json:"message"`
	// Related lists the other resources involved, such as the rest of a mass delete.
	Related []string `json:"related,omitempty"`
	// Line is the guilty one in the plan's Lines, from 1. It is 0 if the plan has none.
	Line int `json:"line,omitempty"`
	Hazard

	// Lines are those that its author picked. A finding of the rules has none.
	Lines []int `json:"-"`
	// Clue picks the guilty line out of a value that spans several.
	Clue Clue `json:"-"`
}

// Blocks reports whether the finding is reason enough to hold up a merge.
func (f Finding) Blocks() bool { return f.Severity != Low }
