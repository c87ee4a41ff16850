package hazard

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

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

// coverage returns a test of whether one of the openings spans a range.
func coverage(openings []admission) func(portRange) bool {
	slices.SortFunc(openings, func(a, b admission) int { return a.ports.first - b.ports.first })
	reach := make([]int, len(openings)) // the highest port open in openings[:i+1]
	for i, o := range openings {
		reach[i] = o.ports.last
		if i > 0 {
			reach[i] = max(reach[i], reach[i-1])
		}
	}
	return func(p portRange) bool {
		n, _ := slices.BinarySearchFunc(openings, p.first+1, func(o admission, first int) int { return o.ports.first - first })
		return n > 0 && reach[n-1] >= p.last
	}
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
		case isPing(protocol) && hasPorts[parent(f)]: // Azure wants a port even so
			return []portRange{pingOnly}
		case isPing(protocol):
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

// isPing also knows the protocol numbers of ICMP and ICMPv6.
func isPing(protocol string) bool {
	return strings.HasPrefix(protocol, "icmp") || protocol == "1" || protocol == "58"
}

// reachesShell reports a range with SSH or remote desktop in it.
func (p portRange) reachesShell() bool {
	return p.first <= 22 && 22 <= p.last || p.first <= 3389 && 3389 <= p.last
}
