package plan

import (
	"cmp"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"
)

var (
	ansibleBanner = lazy.Delayed(`^(?:(PLAY RECAP)|(PLAY|TASK|RUNNING HANDLER)(?::| \d+/\d+)? \[(.*?)\](?: \[CHECK MODE\])?)[\s*]*(?:\d\d?:\d\d:\d\d(?: [AP]M)?)?$`)
	// Where cowsay is installed, a banner is in a speech bubble. Of a long one, this is the first line.
	cowsayBanner    = lazy.Delayed(`^< (.*?) +>\s*$|^/ (.*?)\]? +\\\s*$`)
	ansibleResult   = lazy.Delayed(`^(\w+): (?:\d+/\d+ )?\[([^\]]*)\]`)
	ansibleRecapRow = lazy.Delayed(`^\s*(\S+)\s*:\s+ok=(\d{1,9})\s+changed=(\d{1,9})\s+unreachable=(\d{1,9})\s+failed=(\d{1,9})`)
)

// readAnsibleBanner returns the kind of a banner, such as TASK, and the name in its brackets.
func readAnsibleBanner(line string) (kind, name string) {
	if strings.HasPrefix(line, "- Play recap -") { // the unixy callback
		return "PLAY RECAP", ""
	}
	if hasAnyPrefix(line, "< ", "/ ") {
		if m := cowsayBanner.FindStringSubmatch(line); m != nil {
			line = cmp.Or(m[1], m[2]+"]")
		}
	}
	if !hasAnyPrefix(line, "PLAY ", "TASK", "RUNNING ") {
		return "", ""
	}
	if m := ansibleBanner.FindStringSubmatch(line); m != nil {
		return m[1] + m[2], m[3]
	}
	return "", ""
}

// looksLikeAnsible wants a banner at the margin: an indented one is inside another tool's value.
func looksLikeAnsible(lines []string) bool {
	margin := commonMargin(lines)
	for _, line := range lines {
		line = line[min(margin, len(line)):]
		if kind, _ := readAnsibleBanner(line); kind != "" || isBareRecapRow(line) {
			return true
		}
	}
	return false
}

// isBareRecapRow spots a recap that was copied without its banner.
func isBareRecapRow(line string) bool {
	return indentOf(line) == 0 && strings.Contains(line, " unreachable=") && ansibleRecapRow.MatchString(line)
}

// commonMargin is the indentation that all lines share, as when a log is pasted into a list.
func commonMargin(lines []string) int {
	margin := -1
	for _, line := range lines {
		if text := strings.TrimLeft(line, " \t"); text != "" && (margin < 0 || len(line)-len(text) < margin) {
			if margin = len(line) - len(text); margin == 0 {
				break
			}
		}
	}
	return max(margin, 0)
}

// readAnsible reads the log of ansible-playbook --check --diff, as one plan for each run.
func readAnsible(lines []string) []*Plan {
	var plans []*Plan
	margin := commonMargin(lines)
	run := newAnsibleRun()
	for _, line := range lines {
		line = line[min(margin, len(line)):]
		if run.endsBefore(line) {
			plans = append(plans, run.finish())
			run = newAnsibleRun()
		}
		run.read(line)
	}
	if run.started || len(plans) == 0 {
		plans = append(plans, run.finish())
	} else {
		last := plans[len(plans)-1]
		last.Lines = append(last.Lines, run.plan.Lines...)
	}
	return plans
}
