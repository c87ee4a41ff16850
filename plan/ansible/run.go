package ansible

import (
	"fmt"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/internal/logtext"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
)

// runReader reads one run. A change is one task on one host, as the recap counts them.
type runReader struct {
	plan    *model.Plan
	started bool

	task      string
	taskUses  map[string]int
	changeOf  map[string]int  // for the current task: host to index in plan.Changes
	finished  map[string]bool // the hosts that the current task is done with
	hosts     map[string]bool
	diff      diffReader
	inResult  string // the address whose result spans several lines
	inRecap   bool
	recapped  map[string]bool
	stopped   bool                    // a host failed or was unreachable, or Ansible itself gave up
	failures  map[string]model.Notice // each host's latest
	tolerated int                     // ignored failures, which the recap may count as changed
	unchecked string                  // the last task reported as skipped by check mode
	skipped   bool                    // the latest result is a skip

	gaveUp      bool
	unexplained []model.Notice // errors that no host's failure has followed
	lastFailed  string
	unreached   map[string]int // the line at which each host first could not be reached
	changesOn   map[string]int
	recapMasked bool
	strays      unread.Strays
}

func newRunReader() *runReader {
	return &runReader{plan: &model.Plan{Format: Log}, taskUses: map[string]int{}, changeOf: map[string]int{},
		hosts: map[string]bool{}, recapped: map[string]bool{}, failures: map[string]model.Notice{},
		finished: map[string]bool{}, unreached: map[string]int{}, changesOn: map[string]int{}}
}

func (r *runReader) endsBefore(line string) bool {
	if r.inRecap {
		kind, _ := readBanner(line)
		return kind != "" || r.plan.Recap != nil && strings.TrimSpace(line) != "" && !lex.ContainsAny(line, " changed=", " unreachable=")
	}
	if kind, _ := readBanner(line); kind == "PLAY" {
		return r.hasGivenUp()
	}
	return (r.started || r.hasGivenUp()) && (lex.HasAnyPrefix(line, "PLAYBOOK: ", "No config file found", "$ ansible-playbook ") ||
		strings.HasPrefix(line, "Using ") && strings.Contains(line, " as config file"))
}

func (r *runReader) read(text string) {
	r.plan.Lines = append(r.plan.Lines, model.Line{Text: text})
	number := len(r.plan.Lines)
	line := &r.plan.Lines[number-1]
	if r.diff.read(line, number) {
		r.inResult = ""
		return
	}
	if r.inResult != "" && (text == "" || text[0] == ' ' || text[0] == '}' || strings.TrimSpace(text) == unread.Mask) {
		if text != "" {
			line.Role, line.Address = model.ValueLine, r.inResult
			r.noteUnchecked(text)
		}
		return
	}
	r.inResult = ""
	if kind, name := readBanner(text); kind != "" {
		r.startSection(line, kind, name)
	} else if r.inRecap || !r.started && isBareRecapRow(text) {
		r.started, r.inRecap = true, true
		r.readRecapRow(line)
		line.Unread = line.Role == model.Prose && strings.Contains(text, "changed=")
	} else if !r.readResult(line) && !r.readRemark(line) {
		r.noteStray(text, number)
	}
}

func (r *runReader) startSection(line *model.Line, kind, name string) {
	r.endDiff(false)
	r.goOn()
	r.started, r.changeOf, r.finished = true, map[string]int{}, map[string]bool{}
	switch kind {
	case "PLAY RECAP":
		r.inRecap, line.Role = true, model.SummaryLine
	case "PLAY":
		if r.task = ""; r.plan.Label == "" {
			r.plan.Label = name
		}
	default:
		r.task, line.Role, line.Unread = name, model.HeaderLine, lex.ContainsAny(line.Text, "]"+unread.Mask+" ", unread.Mask+"CHECK MODE]")
		if r.taskUses[name]++; r.taskUses[name] > 1 {
			r.task = fmt.Sprintf("%s (%d)", name, r.taskUses[name])
		}
	}
}

// readResult reads a line such as "changed: [web1 -> localhost] => (item=logs)".
func (r *runReader) readResult(line *model.Line) bool {
	m := result.FindStringSubmatch(line.Text)
	if m == nil {
		return false
	}
	status, rest := m[1], line.Text[len(m[0]):]
	host, _, _ := strings.Cut(m[2], " -> ")
	const longestName = 200 // every host's address repeats it
	address := host + ": " + strings.ToValidUTF8(r.task[max(0, len(r.task)-longestName):], "")
	switch status {
	case "changed":
		line.Role, line.Action = model.ResourceLine, model.Update
		r.addChange(host, address)
	case "ok":
		line.Role, line.Action = model.ResourceLine, model.NoOp
	case "skipping":
		line.Role = model.ResourceLine
	case "fatal", "failed":
		line.Role = model.NoticeLine
		r.readFailure(host, address[len(host)+2:], rest)
	default:
		return false
	}
	r.endDiff(true)
	if !strings.Contains(rest, "(item=") { // a host has one such result for each task, so a second means a lost banner
		line.Unread, r.finished[host] = status == "changed" && (r.finished[host] || r.task == "" && r.started), true
	}
	line.Address, r.hosts[host], r.skipped = address, true, status == "skipping"
	if end := strings.TrimSpace(rest); strings.HasSuffix(end, "{") || strings.HasSuffix(end, "=> "+unread.Mask) || strings.HasSuffix(end, "=>") {
		r.inResult = address
	}
	r.noteUnchecked(rest)
	return true
}

func (r *runReader) addChange(host, address string) {
	number := len(r.plan.Lines)
	first := number
	if r.diff.firstLine > 0 {
		first = r.diff.firstLine
	}
	i, ok := r.changeOf[host]
	if !ok {
		i, r.changeOf[host] = len(r.plan.Changes), len(r.plan.Changes)
		r.changesOn[host]++
		r.plan.Changes = append(r.plan.Changes, model.Change{Address: address, Module: host, Type: "task", Name: address[len(host)+2:], Action: model.Update, FirstLine: first})
	}
	c := &r.plan.Changes[i]
	c.LastLine = number
	c.Attributes = append(c.Attributes, r.diff.attributes(r.plan.Lines)...)
	for n := first; n < number; n++ {
		if line := &r.plan.Lines[n-1]; line.Role == model.AttributeLine || line.Role == model.ValueLine {
			line.Address = address
		}
	}
}

func (r *runReader) notice(kind model.NoticeKind, message string) {
	r.plan.AddNotice(kind, len(r.plan.Lines), message)
}

// runPart matches what looks like a result, a banner or part of a diff. Tasks
// and callbacks print all manner of other lines, which report no change.
var (
	runPart      = lazy.Delayed(`^[\w* -]{1,24}: (?:\d+/\d+ )?(?:\[|\*\*\*)|^[\w*]+:? ?\[[^\]]*\](?: =>|$)|^(?:changed|fatal|failed|skipping|ok|TASK|RUNNING HANDLER)\b|^(?:---|\+\+\+) |^@@| \*{5,}\s*$`)
	harmlessPart = lazy.Delayed(`^(?:FAILED - RETRYING|included|ASYNC \w+|Origin|task path|META|NO MORE HOSTS LEFT|DRY RUN|CUSTOM STATS|PLAYBOOK|\w+ RECAP|[a-z_]+: \[['"(\]])|\(\d+:\d\d:\d\d`)
)

// noteStray takes a line that nothing has claimed. Below a diff, only its result is due.
func (r *runReader) noteStray(text string, number int) {
	head := text[:min(len(text), 512)]
	switch trimmed := strings.TrimSpace(head); {
	case !r.started || trimmed == "" || logtext.IsNoise(trimmed) || strings.HasPrefix(trimmed, "diff skipped: "):
	case r.diff.firstLine > 0 && r.diff.files[len(r.diff.files)-1].last == number-1, runPart.MatchString(head) && !harmlessPart.MatchString(head):
		r.strays = append(r.strays, number)
	}
}

// endDiff is for a line that shows the run to go on: a result or a banner.
func (r *runReader) endDiff(claimed bool) {
	if r.diff.firstLine > 0 && (!claimed || r.diff.isCut()) {
		r.strays = append(r.strays, r.diff.firstLine)
	}
	r.strays.Confirm(r.plan.Lines)
	r.diff = diffReader{}
}
