// Package hazard says what goes wrong if a plan is applied. Its rules are the files in rules/.
package hazard

import (
	"slices"
)

// Kind is a kind of finding.
type Kind string

// The hazards.
const (
	DataDestroyed       Kind = "data-destroyed"
	LooksLikeRename     Kind = "rename"
	Replacement         Kind = "replacement"
	MassDelete          Kind = "mass-delete"
	OpenToWorld         Kind = "open-to-world"
	WildcardPermissions Kind = "wildcard-permissions"
	ProtectionOff       Kind = "protection-off"
	MajorUpgrade        Kind = "major-upgrade"
	Restart             Kind = "restart"
	DiskShrink          Kind = "disk-shrink"
	DriftReverted       Kind = "drift-reverted"
	IncompletePlan      Kind = "incomplete-plan"
)

// Severity says how much a finding should worry a reviewer.
type Severity string

// The severities.
const (
	Critical Severity = "critical"
	High     Severity = "high"
	Medium   Severity = "medium"
	Low      Severity = "low"
)

// Finding is one thing in a plan that deserves a reviewer's attention.
type Finding struct {
	Kind      Kind     `json:"kind"`
	Severity  Severity `json:"severity"`
	Address   string   `json:"address"`
	Attribute string   `json:"attribute,omitempty"`
	Message   string   `json:"message"`
	// Related lists the other resources involved, such as the rest of a mass delete.
	Related []string `json:"related,omitempty"`
}

type hazardText struct {
	kind          Kind
	title, advice string
}

// hazardTexts is in the order in which findings of one severity are listed.
var hazardTexts = []hazardText{
	{DataDestroyed, "Data destroyed", "Ask whether the data is still needed, and who has restored its latest backup."},
	{OpenToWorld, "Open to the world", "Ask who needs to connect, and admit only their addresses or security group."},
	{WildcardPermissions, "Wildcard permissions", "Ask which actions are needed, and grant only those."},
	{LooksLikeRename, "Rename that destroys", "If it is meant to be the same object, record the move, as with a moved block, and plan again."},
	{MassDelete, "Many deletes at once", "Account for every delete, and ask what does their work while they go."},
	{MajorUpgrade, "Major version upgrade", "Ask for a rehearsal on a copy, a fresh backup and an agreed time."},
	{ProtectionOff, "Protection turned off", "Ask why the safeguard has to go, and when it comes back."},
	{DiskShrink, "Shrinking disk", "Keep the size, or copy the data to a new, smaller disk."},
	{Replacement, "Replacement", "Find what forces it, and ask what happens between the old one going and the new one working."},
	{Restart, "Restart or migration", "Ask how long it is down, and whether it can go one at a time or at a quiet hour."},
	{DriftReverted, "Drift reverted", "Find out who changed it and why, and put that in the code if it should stay."},
	{IncompletePlan, "Incomplete plan", "Ask for a whole plan before you approve: this one may leave changes out."},
}

// Kinds lists every kind of finding, the gravest first.
func Kinds() []Kind {
	kinds := make([]Kind, len(hazardTexts))
	for i, text := range hazardTexts {
		kinds[i] = text.kind
	}
	return kinds
}

// Title names the hazard in a few words, for a heading.
func (k Kind) Title() string {
	if i := k.order(); i >= 0 {
		return hazardTexts[i].title
	}
	return string(k)
}

// Advice says in one sentence what a reviewer should do about the hazard.
func (k Kind) Advice() string {
	if i := k.order(); i >= 0 {
		return hazardTexts[i].advice
	}
	return ""
}

func (k Kind) order() int {
	return slices.IndexFunc(hazardTexts, func(text hazardText) bool { return text.kind == k })
}

// order is 0 for the worst severity.
func (s Severity) order() int {
	return slices.Index([]Severity{Critical, High, Medium, Low}, s)
}
