package ansible

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/planschool/planschool/plan/model"
)

// runReader reads one run. A change is one task on one host, as the recap counts them.
type runReader struct {
	plan    *model.Plan
	started bool

	task      string
	taskUses  map[string]int
	changeOf  map[string]int // for the current task: host to index in plan.Changes
	hosts     map[string]bool
	diff      diffReader
	inResult  string // the address whose result spans several lines
	inRecap   bool
	recapped  map[string]bool
	stopped   bool                    // a host failed or was unreachable, or Ansible itself gave up
	failures  map[string]model.Notice // each host's latest
	tolerated int                     // ignored failures, which the recap may count as changed
	unchecked string                  // the last task reported as skipped by check mode
}

func newRunReader() *runReader {
	return &runReader{plan: &model.Plan{Format: Log}, taskUses: map[string]int{}, changeOf: map[string]int{},
		hosts: map[string]bool{}, recapped: map[string]bool{}, failures: map[string]model.Notice{}}
}

func (r *runReader) endsBefore(line string) bool {
	if r.inRecap {
		kind, _ := readBanner(line)
		return kind != "" || r.plan.Recap != nil && strings.TrimSpace(line) != "" && !recapRow.MatchString(line)
	}
	return r.started && (strings.HasPrefix(line, "PLAYBOOK: ") || strings.HasPrefix(line, "Using ") && strings.Contains(line, " as config file"))
}

func (r *runReader) read(text string) {
	r.plan.Lines = append(r.plan.Lines, model.Line{Text: text})
	number := len(r.plan.Lines)
	line := &r.plan.Lines[number-1]
	if r.diff.read(line, number) {
		r.inResult = ""
		return
	}
	if r.inResult != "" && (text == "" || text[0] == ' ' || text[0] == '}') {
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
	} else if !r.readResult(line) {
		r.readRemark(line)
	}
}

func (r *runReader) startSection(line *model.Line, kind, name string) {
	r.started, r.diff, r.changeOf = true, diffReader{}, map[string]int{}
	switch kind {
	case "PLAY RECAP":
		r.inRecap, line.Role = true, model.SummaryLine
	case "PLAY":
		if r.plan.Label == "" {
			r.plan.Label = name
		}
	default:
		r.task, line.Role = name, model.HeaderLine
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
		verb := "fails on"
		if strings.Contains(rest, "UNREACHABLE!") {
			verb = "cannot reach"
		}
		r.failures[host] = model.Notice{Kind: model.ToolError, Message: fmt.Sprintf("The task %q %s %s.", address[len(host)+2:], verb, host), Line: len(r.plan.Lines)}
	default:
		return false
	}
	line.Address, r.hosts[host], r.diff = address, true, diffReader{}
	if end := strings.TrimSpace(rest); strings.HasSuffix(end, "{") || strings.HasSuffix(end, "=>") {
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

// noteUnchecked catches the reasons for a skip that -v prints. Without -v, a
// task skipped by check mode looks like one skipped by its condition.
func (r *runReader) noteUnchecked(text string) {
	if r.unchecked == r.task {
		return
	}
	for _, reason := range []string{"would have run if not in check mode", "does not support check mode", "running in check mode", "heck mode is not supported"} {
		if strings.Contains(text, reason) {
			r.unchecked = r.task
			r.notice(model.Unchecked, fmt.Sprintf("Check mode skips the task %q, but a real run will not.", r.task))
			return
		}
	}
}

func (r *runReader) readRemark(line *model.Line) {
	switch text := strings.TrimSpace(line.Text); {
	case strings.HasPrefix(text, "[WARNING]"), strings.HasPrefix(text, "[DEPRECATION WARNING]"):
		line.Role = model.NoticeLine
		r.notice(model.ToolWarning, text)
	case strings.HasPrefix(line.Text, "ERROR! "):
		line.Role, r.stopped = model.NoticeLine, true
		r.notice(model.ToolError, text)
	case strings.HasPrefix(text, "[ERROR]"):
		line.Role = model.NoticeLine
	case text == "...ignoring":
		line.Role = model.NoticeLine
		r.tolerated++
	case text == "skipping: no hosts matched":
		line.Role = model.NoticeLine
		r.notice(model.ToolWarning, "A play matches no hosts, so none of its tasks was checked.")
	}
}

func (r *runReader) readRecapRow(line *model.Line) {
	m := recapRow.FindStringSubmatch(line.Text)
	if m == nil {
		return
	}
	count := func(group int) int {
		n, _ := strconv.Atoi(m[group]) // the pattern admits nine digits at most
		return n
	}
	if r.plan.Recap == nil {
		r.plan.Recap = &model.Recap{}
	}
	host := m[1]
	line.Role, r.recapped[host] = model.SummaryLine, true
	r.plan.Recap.OK += count(2)
	r.plan.Recap.Changed += count(3)
	r.plan.Recap.Failed += count(5)
	if count(4)+count(5) == 0 {
		return
	}
	r.stopped = true
	if failure, ok := r.failures[host]; ok {
		r.plan.Notices = append(r.plan.Notices, failure)
	} else {
		r.notice(model.ToolError, fmt.Sprintf("The run stops early on %s.", host))
	}
}

func (r *runReader) notice(kind model.NoticeKind, message string) {
	r.plan.Notices = append(r.plan.Notices, model.Notice{Kind: kind, Message: message, Line: len(r.plan.Lines)})
}

// missing says what a log that was cut short lacks, or nothing if it is whole.
func (r *runReader) missing() string {
	if !r.inRecap {
		return "The log ends before its PLAY RECAP, so later tasks may be missing."
	}
	for host := range r.hosts {
		if !r.recapped[host] {
			return "The PLAY RECAP stops before it has listed every host."
		}
	}
	if recap := r.plan.Recap; recap != nil && recap.Changed > len(r.plan.Changes)+r.tolerated {
		return fmt.Sprintf("The recap counts %d changed, but the log shows only %d.", recap.Changed, len(r.plan.Changes))
	}
	return ""
}

func (r *runReader) finish() *model.Plan {
	p := r.plan
	missing := r.missing()
	p.Counts.Change = len(p.Changes)
	if p.Recap != nil && (missing == "" || p.Recap.Changed > p.Counts.Change) {
		p.Counts.Change = p.Recap.Changed
	}
	if missing != "" {
		r.notice(model.CutShort, missing)
	} else if p.Recap == nil {
		p.Recap = &model.Recap{} // no host matched
	}
	switch {
	case r.stopped:
		p.Status = model.Failed
	case missing != "":
		p.Status = model.Incomplete
	case p.Counts.Change > 0:
		p.Status = model.HasChanges
	default:
		p.Status = model.NoChanges
	}
	return p
}
