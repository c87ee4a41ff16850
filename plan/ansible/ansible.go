// Package ansible reads and explains the log of ansible-playbook --check --diff.
package ansible

import (
	"cmp"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/halt"
	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/internal/logtext"
	"github.com/planschool/planschool/plan/model"
)

// Log is the format.
const Log model.Format = "ansible"

// Tool is Ansible.
var Tool = model.Tool{
	Names:  []string{"Ansible"},
	Detect: detect, Read: read, Unprefix: unprefix, Explain: explain,
	RunsTasks: true,
}

var (
	banner = lazy.Delayed(`^(?:(PLAY RECAP)|(PLAY|TASK|RUNNING HANDLER)(?::| \d+/\d+)? \[(.*?)\](?: \[CHECK MODE\])?)[\s*]*(?:\d\d?:\d\d:\d\d(?: [AP]M)?)?$`)
	// Where cowsay is installed, a banner is in a speech bubble. Of a long one, this is the first line.
	cowsayBanner = lazy.Delayed(`^< (.*?) +>\s*$|^/ (.*?)\]? +\\\s*$`)
	result       = lazy.Delayed(`^(\w+): (?:\d+/\d+ )?\[([^\]]*)\]`)
	recapRow     = lazy.Delayed(`^\s*(\S+)\s*:\s+ok=([\d*]{1,9})\s+changed=([\d*]{1,9})\s+unreachable=([\d*]{1,9})\s+failed=([\d*]{1,9})`)
)

// readBanner returns the kind of a banner, such as TASK, and the name in its brackets.
func readBanner(line string) (kind, name string) {
	if strings.HasPrefix(line, "- Play recap -") { // the unixy callback
		return "PLAY RECAP", ""
	}
	if lex.HasAnyPrefix(line, "< ", "/ ") {
		if m := cowsayBanner.FindStringSubmatch(line); m != nil {
			line = cmp.Or(m[1], m[2]+"]")
		}
	}
	if !lex.HasAnyPrefix(line, "PLAY ", "TASK", "RUNNING ") {
		return "", ""
	}
	if m := banner.FindStringSubmatch(line); m != nil {
		return m[1] + m[2], m[3]
	}
	return "", ""
}

// IsBanner reports whether a line starts a play, a task or the recap.
func IsBanner(line string) bool {
	kind, _ := readBanner(line)
	return kind != ""
}

// detect wants a banner at the margin: an indented one is inside another tool's value.
// A run that cannot start prints none, only its error.
func detect(lines []string) bool {
	margin := lex.Margin(lines)
	erred, onlyRemarks := false, true
	for _, line := range lines {
		line = line[min(margin, len(line)):]
		isError := lex.HasAnyPrefix(line, "ERROR! ", "[ERROR]: ")
		if IsBanner(line) || isBareRecapRow(line) || isError && lex.ContainsAny(line, "the playbook", "module/action") {
			return true
		}
		erred, onlyRemarks = erred || isError, onlyRemarks && (isError || line == "" || lex.HasAnyPrefix(line, "[WARNING]: ", "[DEPRECATION WARNING]: "))
	}
	return erred && onlyRemarks
}

var (
	landmark = lazy.Delayed(`(?:PLAY|TASK) \[.*\] \*|PLAY RECAP \*`)
	// What Ansible's own log file puts between the time and a message.
	logFilePrefix = lazy.Delayed(`^p=\d+ u=\S+ (?:n=\S+ )?\w* ?\|(?: |$)`)
)

func unprefix(lines []string, sample string) ([]string, bool) {
	if !strings.Contains(sample, " *") || !landmark.MatchString(sample) {
		return nil, false
	}
	if !logFilePrefix.MatchString(sample) {
		return logtext.WithoutPrefix(lines, sample[:landmark.FindStringIndex(sample)[0]]), true
	}
	bare := make([]string, len(lines))
	for i, line := range lines {
		bare[i] = line[len(logFilePrefix.FindString(line)):]
	}
	return bare, true
}

// isBareRecapRow spots a recap that was copied without its banner.
func isBareRecapRow(line string) bool {
	return lex.Indent(line) == 0 && strings.Contains(line, " unreachable=") && recapRow.MatchString(line)
}

// read reads the log of ansible-playbook --check --diff, as one plan for each run.
func read(lines []string, stop halt.Signal) []*model.Plan {
	var plans []*model.Plan
	margin := lex.Margin(lines)
	run := newRunReader()
	for _, line := range lines {
		if stop.Given() {
			return nil
		}
		line = line[min(margin, len(line)):]
		if run.endsBefore(line) {
			plans = append(plans, run.finish())
			run = newRunReader()
		}
		run.read(line)
	}
	if run.started || run.hasGivenUp() || len(plans) == 0 {
		plans = append(plans, run.finish())
	} else {
		last := plans[len(plans)-1]
		last.Lines = append(last.Lines, run.plan.Lines...)
	}
	return plans
}
