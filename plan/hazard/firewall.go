package hazard

import (
	"fmt"
	"net/netip"
	"slices"
	"strconv"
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

// opening is a range of ports that one rule opens to everyone.
type opening struct {
	ports        portRange
	source, path string
}

type portRange struct{ first, last int }

var (
	everyPort   = portRange{0, 65535}
	hiddenPorts = portRange{-1, -1}
	pingOnly    = portRange{-2, -2}
)

func (p portRange) routine() bool {
	return p == portRange{80, 80} || p == portRange{443, 443} || p == pingOnly
}

func (p portRange) String() string {
	switch {
	case p == everyPort:
		return "every port"
	case p == hiddenPorts:
		return "its ports"
	case p == pingOnly:
		return "ICMP"
	case p.first == p.last:
		return fmt.Sprintf("port %d", p.first)
	}
	return fmt.Sprintf("ports %d to %d", p.first, p.last)
}

func (r *review) findOpenPorts(c *model.Change) {
	rule := r.rules(c).firewall
	if rule == nil {
		return
	}
	opened := rule.openings(c, afterSide)
	if len(opened) == 0 {
		return
	}
	wasOpen := coverage(rule.openings(c, beforeSide))
	opened = slices.DeleteFunc(opened, func(o opening) bool { return wasOpen(o.ports) })
	severity := Low
	if slices.ContainsFunc(opened, func(o opening) bool { return !o.ports.routine() }) {
		severity = High
		opened = slices.DeleteFunc(opened, func(o opening) bool { return o.ports.routine() })
	}
	if len(opened) == 0 {
		return
	}
	var ports []string
	listed := map[portRange]bool{}
	for _, o := range opened {
		if !listed[o.ports] {
			listed[o.ports] = true
			ports = append(ports, o.ports.String())
		}
	}
	r.report(Finding{Kind: OpenToWorld, Severity: severity, Address: c.Address, Attribute: opened[0].path,
		Message: fmt.Sprintf("The %s opens %s to %s, which is anyone on the internet.", r.named(c), phrase.List(ports), opened[0].source)})
}

// coverage returns a test of whether one of the openings spans a range.
func coverage(openings []opening) func(portRange) bool {
	slices.SortFunc(openings, func(a, b opening) int { return a.ports.first - b.ports.first })
	reach := make([]int, len(openings)) // the highest port open in openings[:i+1]
	for i, o := range openings {
		reach[i] = o.ports.last
		if i > 0 {
			reach[i] = max(reach[i], reach[i-1])
		}
	}
	return func(p portRange) bool {
		n, _ := slices.BinarySearchFunc(openings, p.first+1, func(o opening, first int) int { return o.ports.first - first })
		return n > 0 && reach[n-1] >= p.last
	}
}

// openings lists what one side of a change admits from everyone.
func (rule *firewallRule) openings(c *model.Change, side func(*model.Attribute) model.Value) []opening {
	if !slices.ContainsFunc(c.Attributes, func(a model.Attribute) bool { return a.After.Text != "" && isEveryone(a.After.Text) }) {
		return nil
	}
	var open []opening
	for _, block := range splitBlocks(c.Attributes, rule.Block, side) {
		i := slices.IndexFunc(block, func(f blockField) bool { return slices.Contains(rule.Sources, f.name) && isEveryone(f.value) })
		if i < 0 || rule.admitsNothing(c, block) {
			continue
		}
		for _, ports := range rule.portsOf(block) {
			open = append(open, opening{ports, block[i].value, block[i].path})
		}
	}
	return open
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

func (rule *firewallRule) portsOf(block blockFields) (ranges []portRange) {
	hasPorts := map[string]bool{} // by the path of the block that holds them
	parent := func(f blockField) string { return f.path[:strings.LastIndexByte(f.path, '.')+1] }
	for _, f := range block {
		if slices.Contains(rule.Ports, f.name) {
			hasPorts[parent(f)] = true
			for ports := range strings.SplitSeq(f.value, ",") {
				ranges = append(ranges, readPorts(ports))
			}
		}
	}
	for _, f := range block {
		switch protocol := strings.ToLower(f.value); {
		case f.name != rule.Protocol:
		case strings.HasPrefix(protocol, "icmp") && hasPorts[parent(f)]: // Azure wants a port even so
			return []portRange{pingOnly}
		case strings.HasPrefix(protocol, "icmp"):
			ranges = append(ranges, pingOnly)
		case protocol == "-1", protocol == "all", rule.Range == nil && !hasPorts[parent(f)]:
			ranges = append(ranges, everyPort)
		}
	}
	if ranges == nil && rule.Range != nil {
		return []portRange{readPorts(strings.Trim(block.value(rule.Range[0])+"-"+block.value(rule.Range[1]), "-"))}
	}
	if ranges == nil {
		return []portRange{hiddenPorts}
	}
	return ranges
}

var namedPorts = map[string]portRange{"*": everyPort, "ssh": {22, 22}, "http": {80, 80}, "https": {443, 443}}

func readPorts(text string) portRange {
	text = strings.TrimSpace(text)
	if ports, ok := namedPorts[text]; ok {
		return ports
	}
	from, to, isRange := strings.Cut(strings.ReplaceAll(text, ":", "-"), "-")
	if !isRange {
		to = from
	}
	first, firstErr := strconv.ParseUint(from, 10, 16)
	last, lastErr := strconv.ParseUint(to, 10, 16)
	if firstErr != nil || lastErr != nil {
		return hiddenPorts
	}
	return portRange{int(first), int(last)}
}

// isEveryone also knows 0.0.0.0/1, which is half of the usual way round a ban on /0.
func isEveryone(source string) bool {
	if strings.HasSuffix(source, "/0") || strings.HasSuffix(source, "/1") {
		_, err := netip.ParsePrefix(source)
		return err == nil
	}
	return source == "*" || strings.EqualFold(source, "internet") || strings.EqualFold(source, "any")
}

// blockField is a known value in a block, named by its path there without indexes.
type blockField struct{ name, value, path string }

type blockFields []blockField

func (b blockFields) value(name string) string {
	for _, f := range b {
		if f.name == name {
			return f.value
		}
	}
	return ""
}

// splitBlocks groups one side's known values by the item of the named block
// that they are in. With no name, the whole resource is one block.
func splitBlocks(attributes []model.Attribute, name string, side func(*model.Attribute) model.Value) []blockFields {
	var blocks []blockFields
	var lastItem, lastField string
	removed := false // all of the current item so far
	for i := range attributes {
		a := &attributes[i]
		item, field := "", a.Path
		if name != "" {
			if item, field, _ = strings.Cut(a.Path, "."); model.WithoutIndexes(item) != name {
				continue
			}
		}
		// A removed item shares its index with the one that moves up. The fields' order starts again there.
		movedUp := name != "" && removed && model.FirstStep(field) < model.FirstStep(lastField)
		if blocks == nil || item != lastItem || movedUp {
			blocks, removed = append(blocks, nil), true
		}
		lastItem, lastField, removed = item, field, removed && a.Action == model.Delete
		if value := side(a); value.Text != "" && !value.IsBlank() {
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], blockField{model.WithoutIndexes(field), value.Text, a.Path})
		}
	}
	return blocks
}
