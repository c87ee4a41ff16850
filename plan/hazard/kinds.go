package hazard

import (
	"cmp"
	"slices"
)

// Kind is a family of hazards. Attempts are stored by it, and rules/kinds.yaml lists them.
type Kind string

// The kinds that code has to name.
const (
	DataDestroyed       Kind = "data-destroyed"
	LooksLikeRename     Kind = "rename"
	Replacement         Kind = "replacement"
	MassDelete          Kind = "mass-delete"
	ServiceRemoved      Kind = "service-removed"
	OpenToWorld         Kind = "open-to-world"
	WildcardPermissions Kind = "wildcard-permissions"
	ProtectionOff       Kind = "protection-off"
	MajorUpgrade        Kind = "major-upgrade"
	Restart             Kind = "restart"
	DiskShrink          Kind = "disk-shrink"
	DriftReverted       Kind = "drift-reverted"
	IncompletePlan      Kind = "incomplete-plan"
	Described           Kind = "described" // by a plan's author, where no rule sees it
)

// kindEntry is an entry of rules/kinds.yaml.
type kindEntry struct {
	ID                           Kind
	Stake                        Stake
	Direction                    Direction
	Title, Question, Say, Advice string
}

// Kinds lists every kind of finding, the gravest first.
func Kinds() []Kind {
	kinds := make([]Kind, len(kindEntries()))
	for i, entry := range kindEntries() {
		kinds[i] = entry.ID
	}
	return kinds
}

// Title names the kind in a few words, for a heading.
func (k Kind) Title() string { return cmp.Or(k.entry().Title, string(k)) }

// Advice says in one sentence what a reviewer should do about any hazard of the kind.
func (k Kind) Advice() string { return k.entry().Advice }

// Question sends a learner back to the plan without naming a line.
func (k Kind) Question() string { return k.entry().Question }

// ToSay tells a learner what a comment on such a hazard must hold.
func (k Kind) ToSay() string {
	return cmp.Or(k.entry().Say, "Name the resource, and what happens to it.")
}

// Stake is what hazards of the kind put at risk, and which way it moves.
func (k Kind) Stake() (Stake, Direction) { return k.entry().Stake, k.entry().Direction }

func (k Kind) entry() kindEntry {
	if i := k.order(); i >= 0 {
		return kindEntries()[i]
	}
	return kindEntry{}
}

func (k Kind) order() int {
	return slices.IndexFunc(kindEntries(), func(entry kindEntry) bool { return entry.ID == k })
}
