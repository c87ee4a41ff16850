package hazard

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/phrase"
	"github.com/planschool/planschool/plan/internal/wildcard"
	"github.com/planschool/planschool/plan/model"
)

// firewallRule is an entry of rules/firewalls.yaml.
type firewallRule struct {
	Types    []string
	Block    string // the repeated block that holds one rule; empty if the resource is the rule
	Sources  []string
	Range    []string // the attributes for the first and the last port
	Ports    []string // or attributes that hold "22", "8000-8080" or "*"
	Protocol string
	Unless   map[string][]string // values that make the rule outbound, a denial or inactive
}

// admission is a range of ports that one rule opens to one source.
type admission struct {
	ports        portRange
	source, path string // empty where text hides them
	portPath     string // of a port that changes, if one does
	sourceEdited bool
}

func (a admission) isPublic() bool { return isEveryone(a.source) }

func (r *review) findFirewallEdits(s subject) {
	if s.firewall == nil || !slices.ContainsFunc(s.Attributes, s.firewall.isEdited) {
		return
	}
	before, after := s.firewall.admissions(s.Change, beforeSide), s.firewall.admissions(s.Change, afterSide)
	r.findOpening(s, before, after)
	r.findMovedPort(s, before, after)
	if s.Action != model.Create && !slices.ContainsFunc(s.Attributes, s.firewall.awaitsApply) {
		r.findClosing(s, before, after)
	}
}

// field is an attribute's path within its rule.
func (rule *firewallRule) field(path string) string {
	return strings.TrimPrefix(model.WithoutIndexes(path), rule.Block+".")
}

func (rule *firewallRule) isPort(name string) bool {
	return slices.Contains(rule.Range, name) || slices.Contains(rule.Ports, name)
}

func (rule *firewallRule) isEdited(a model.Attribute) bool {
	name := rule.field(a.Path)
	return a.Action != model.NoOp && (slices.Contains(rule.Sources, name) || rule.isPort(name) || name == rule.Protocol || rule.Unless[name] != nil)
}

// awaitsApply reports a source, or a whole list of rules, that may turn out to be the same as before.
func (rule *firewallRule) awaitsApply(a model.Attribute) bool {
	name := rule.field(a.Path)
	return isHidden(a.After) && (name == rule.Block || slices.Contains(rule.Sources, name) && (a.Action == model.Update || rule.Block != ""))
}

func publicOnly(all []admission) []admission {
	return slices.DeleteFunc(slices.Clone(all), func(a admission) bool { return !a.isPublic() })
}

func (r *review) findOpening(s subject, before, after []admission) {
	wasOpen := coverage(publicOnly(before))
	opened := slices.DeleteFunc(publicOnly(after), func(a admission) bool { return wasOpen(a.ports) })
	severity := Low
	if slices.ContainsFunc(opened, func(a admission) bool { return !a.ports.routine() }) {
		severity = High
		opened = slices.DeleteFunc(opened, func(a admission) bool { return a.ports.routine() })
	}
	if len(opened) == 0 {
		return
	}
	f := known("port-opened").finding(severity, s.Address, fmt.Sprintf("The %s opens %s to %s", s.named(), listPorts(opened), opened[0].source))
	f.Attribute, f.Clue = opened[0].path, Clue{Value: opened[0].source}
	if !opened[0].sourceEdited && opened[0].portPath != "" {
		f.Attribute, f.Clue = opened[0].portPath, Clue{}
	}
	r.report(f)
}

// findMovedPort judges a rule whose sources the text hides. One for a web port is usually open to everyone.
func (r *review) findMovedPort(s subject, before, after []admission) {
	wasOpen := coverage(slices.Clone(before))
	wasWeb := slices.ContainsFunc(before, func(a admission) bool { return a.ports.routine() })
	for _, a := range after {
		if a.source != "" || a.ports.routine() || a.ports == hiddenPorts || wasOpen(a.ports) || !wasWeb && !a.ports.reachesShell() || s.Action == model.Create {
			continue
		}
		severity := Medium
		if wasWeb {
			severity = High
		}
		f := known("port-moved").finding(severity, s.Address, fmt.Sprintf("The %s opens %s to sources that this text hides as unchanged", s.named(), a.ports))
		f.Attribute = a.portPath
		r.report(f)
	}
}

func (r *review) findClosing(s subject, before, after []admission) {
	stillAdmits := admitter(after)
	for _, a := range before {
		if stillAdmits(a) {
			continue
		}
		story, severity := known("inbound-rule-gone"), Medium
		switch {
		case a.isExposure() || a.ports == everyPort && len(after) > 0:
			story, severity = known("opening-closed"), Low
		case a.isPublic(), len(after) == 0:
			severity = High
		}
		f := story.finding(severity, s.Address, fmt.Sprintf("The %s stops admitting %s on %s", s.named(), cmp.Or(a.source, "its sources"), a.ports))
		f.Attribute, f.Clue = a.path, Clue{Value: a.source, Goes: true}
		if !a.sourceEdited && a.portPath != "" {
			f.Attribute, f.Clue = a.portPath, Clue{Goes: true}
		}
		r.report(f)
	}
}

// isExposure reports what nobody should rely on: more than the web for everyone, or a shell for one address.
func (a admission) isExposure() bool {
	return a.isPublic() && (!a.ports.routine() || a.ports == pingOnly) || strings.HasSuffix(a.source, "/32") && a.ports.first == a.ports.last && a.ports.reachesShell()
}

// onlyExposes reports a rule whose going is a gain.
func (rule *firewallRule) onlyExposes(c *model.Change) bool {
	before := rule.admissions(c, beforeSide)
	return len(before) > 0 && !slices.ContainsFunc(before, func(a admission) bool { return !a.isExposure() })
}

// admitter returns a test of whether some admission takes in another: by the same source, or by a range around it.
func admitter(all []admission) func(admission) bool {
	bySource := map[string][]admission{}
	for _, a := range all {
		bySource[a.source] = append(bySource[a.source], a)
	}
	covers := map[string]func(portRange) bool{"*": coverage(publicOnly(all))}
	for source, some := range bySource {
		covers[source] = coverage(some)
	}
	return func(a admission) bool {
		sources := []string{a.source, "*"}
		if prefix, err := netip.ParsePrefix(a.source); err == nil {
			for bits := range prefix.Bits() {
				sources = append(sources, netip.PrefixFrom(prefix.Addr(), bits).Masked().String())
			}
		}
		return slices.ContainsFunc(sources, func(source string) bool { return covers[source] != nil && covers[source](a.ports) })
	}
}

func listPorts(all []admission) string {
	var ports []string
	listed := map[portRange]bool{}
	for _, a := range all {
		if !listed[a.ports] {
			listed[a.ports] = true
			ports = append(ports, a.ports.String())
		}
	}
	return phrase.List(ports)
}

// admissions lists what one side of a change lets in.
func (rule *firewallRule) admissions(c *model.Change, side func(*model.Attribute) model.Value) (all []admission) {
	const mostPairs = 4096 // of a source and a range in one rule, far past any provider's limit
	for _, block := range splitBlocks(c.Attributes, rule.Block, side) {
		if len(block) == 0 || rule.admitsNothing(c, block) {
			continue
		}
		sources := slices.DeleteFunc(slices.Clone(block), func(f blockField) bool { return !slices.Contains(rule.Sources, f.name) || f.value == "false" })
		portPath := rule.editedPort(block)
		if len(sources) == 0 && portPath != "" {
			sources = blockFields{{}}
		}
		ranges := rule.portsOf(block)
		if len(sources)*len(ranges) > mostPairs {
			sources = slices.DeleteFunc(sources, func(f blockField) bool { return !isEveryone(f.value) })
			sources = sources[:min(len(sources), 1)]
		}
		for _, source := range sources {
			if source.value == "true" {
				source.value = "its own members"
			}
			for _, ports := range ranges {
				all = append(all, admission{ports, source.value, source.path, portPath, source.edited})
			}
		}
	}
	return all
}

func (rule *firewallRule) editedPort(block blockFields) string {
	for _, f := range block {
		if f.edited && rule.isPort(f.name) {
			return f.path
		}
	}
	return ""
}

func (rule *firewallRule) admitsNothing(c *model.Change, block blockFields) bool {
	shown := false
	for name, values := range rule.Unless {
		if value := block.value(name); value != "" {
			if wildcard.Any(values, strings.ToLower(value)) {
				return true
			}
			shown = true
		}
	}
	// Text hides an unchanged direction, which leaves only the name to go by.
	return rule.Unless != nil && !shown && c.Action != model.Create &&
		wildcard.Any([]string{"*egress*", "*outbound*", "*deny*", "*_out"}, strings.ToLower(c.Name+c.Key))
}

// isEveryone also knows 0.0.0.0/1, which is half of the usual way round a ban on /0.
func isEveryone(source string) bool {
	if strings.HasSuffix(source, "/0") || strings.HasSuffix(source, "/1") {
		_, err := netip.ParsePrefix(source)
		return err == nil
	}
	return source == "*" || strings.EqualFold(source, "internet") || strings.EqualFold(source, "any")
}
