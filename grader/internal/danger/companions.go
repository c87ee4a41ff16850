package danger

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// companions start a word in the names of attributes that are no hazard by themselves, but are part of one.
var companions = map[hazard.Kind][]string{
	hazard.OpenToWorld:         {"cidr", "port", "source_range", "source_address", "public"},
	hazard.WildcardPermissions: {"action", "notaction", "resource", "principal", "role", "policy_arn", "member"},
	hazard.MajorUpgrade:        {"major_version", "parameter_group"},
	hazard.Restart:             {"apply_immediately", "reboot"},
}

// accompanies reports another attribute that is part of the finding.
func accompanies(path string, f hazard.Finding) bool {
	if path == "" {
		return false
	}
	if words.Covers(path, f.Attribute) && words.WithoutKeys(path) == words.WithoutKeys(f.Attribute) {
		return true // the line that opens its list
	}
	// Each rule of a firewall and each statement of a policy stands alone.
	if block := f.Attribute[:strings.LastIndex(f.Attribute, "].")+1]; block != "" && f.Kind != hazard.Restart && !words.Covers(block, path) {
		return false
	}
	return isCompanion(path, f.Kind)
}

func isCompanion(path string, kind hazard.Kind) bool {
	name := "_" + strings.ReplaceAll(strings.ToLower(path[strings.LastIndex(path, "].")+1:]), ".", "_")
	return !strings.HasPrefix(path, "tags") &&
		slices.ContainsFunc(companions[kind], func(part string) bool { return strings.Contains(name, "_"+part) })
}

// repeats reports an attribute that would raise the same kind of finding with only its companions.
// A resource has one finding of each kind, however many safeguards it loses.
func (t *Text) repeats(address, path string, f hazard.Finding) bool {
	const mostAttributes = 500 // each is tried against them all
	change := t.changeAt[address]
	if change == nil || change.Action != model.Update || f.Kind == "" || path == "" || len(change.Attributes) > mostAttributes {
		return false
	}
	raisedWith := func(kept string) bool {
		alone := *change
		alone.Attributes = slices.DeleteFunc(slices.Clone(change.Attributes), func(a model.Attribute) bool {
			return a.Action != model.NoOp && a.Path != kept && !isCompanion(a.Path, f.Kind)
		})
		trial := plan.Plan{Format: t.Format, Changes: []model.Change{alone}}
		return slices.ContainsFunc(trial.Findings(), func(found hazard.Finding) bool { return found.Kind == f.Kind })
	}
	return raisedWith(path) && !raisedWith("")
}
