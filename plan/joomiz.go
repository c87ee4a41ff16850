package plan

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"
)

// The text after a status is the provisioner's own, so no pattern reads it, or the dash before it.
var (
	joomizTitle    = lazy.Delayed(`^plan for .+? in environment (\S+)`)
	joomizBlock    = lazy.Delayed(`^([\w-]{1,100}/[\w./-]{1,100}): (\w+)(?: |$)`)
	joomizResource = lazy.Delayed(`^(\S+) \((\w+)\): (\w+)(?: |$)`)
	joomizTotals   = lazy.Delayed(`^\d+ resource types?, (\d{1,9}) resources?\b`)
	joomizVerdict  = lazy.Delayed(`^plan (succeeded, but incomplete|succeeded|failed)(?: \(revision|$)`)
)

var joomizActions = map[string]Action{"created": Create, "updated": Update, "removed": Delete}

func looksLikeJoomiz(lines []string) bool {
	margin := commonMargin(lines)
	return slices.ContainsFunc(lines, func(line string) bool {
		line = line[min(margin, len(line)):]
		return strings.HasPrefix(line, "plan ") &&
			(joomizTitle.MatchString(line) || joomizVerdict.MatchString(line) && strings.Contains(line, "(revision"))
	})
}

// readJoomiz reads the text of joomiz plan, as one plan for each title line.
func readJoomiz(lines []string) []*Plan {
	var plans []*Plan
	run := newJoomizRun()
	for _, line := range lines {
		if run.started && joomizTitle.MatchString(strings.TrimSpace(line)) {
			plans = append(plans, run.finish())
			run = newJoomizRun()
		}
		run.read(line)
	}
	return append(plans, run.finish())
}

type joomizRun struct {
	plan    *Plan
	started bool

	blockType      string
	resourceIndent int // -1 outside a resource
	driftIndent    int // -1 outside a drift block

	verdict            string
	total              int
	failed, incomplete bool
}

func newJoomizRun() *joomizRun {
	return &joomizRun{plan: &Plan{Format: Joomiz}, resourceIndent: -1, driftIndent: -1}
}

func (r *joomizRun) read(raw string) {
	r.plan.Lines = append(r.plan.Lines, Line{Text: raw})
	line := &r.plan.Lines[len(r.plan.Lines)-1]
	text := strings.TrimSpace(raw)
	if text == "" {
		return
	}
	indent := strings.Index(raw, text)
	if r.readSummary(line, text) {
		r.resourceIndent, r.driftIndent = -1, -1
		return
	}
	if r.driftIndent >= 0 && indent > r.driftIndent {
		line.Role, line.Drift = ValueLine, true
		return
	}
	if r.resourceIndent >= 0 && indent > r.resourceIndent {
		r.readAttribute(line, text)
		return
	}
	if !r.readRemark(line, text, indent) && !r.readHeading(line, text, indent) {
		switch {
		case r.driftIndent >= 0:
			line.Role, line.Drift = ValueLine, true
		case r.resourceIndent == indent: // a paste that lost its indentation
			r.readAttribute(line, text)
		}
	}
}

func (r *joomizRun) readSummary(line *Line, text string) bool {
	if m := joomizTitle.FindStringSubmatch(text); m != nil {
		r.plan.Label = m[1]
	} else if m := joomizVerdict.FindStringSubmatch(text); m != nil {
		line.Role, r.verdict = SummaryLine, m[1]
	} else if m := joomizTotals.FindStringSubmatch(text); m != nil {
		line.Role = SummaryLine
		r.total, _ = strconv.Atoi(m[1]) // the pattern admits nine digits at most
	} else {
		return false
	}
	r.started = true
	return true
}

func (r *joomizRun) readRemark(line *Line, text string, indent int) bool {
	kind := ToolWarning
	switch {
	case !r.started:
		return false
	case strings.HasPrefix(text, "Drift detected"):
		line.Role, line.Drift = HeaderLine, true
		r.driftIndent, r.resourceIndent, r.blockType = indent, -1, ""
		r.notice(ToolWarning, text)
		return true
	case strings.HasPrefix(text, "incomplete: "):
		kind, r.incomplete = Unchecked, true
	case strings.HasPrefix(text, "error: "):
		kind = ToolError
	case !strings.HasPrefix(text, "warning: "):
		return false
	}
	line.Role = NoticeLine
	r.notice(kind, text)
	return true
}

// readHeading reads the line that opens a block or a resource.
func (r *joomizRun) readHeading(line *Line, text string, indent int) bool {
	var status string
	if m := joomizBlock.FindStringSubmatch(text); m != nil {
		line.Role, status = HeaderLine, m[2]
		r.started, r.blockType, r.resourceIndent, r.driftIndent = true, m[1], -1, -1
	} else if m := joomizResource.FindStringSubmatch(text); m != nil && r.blockType != "" {
		status = m[3]
		action, known := joomizActions[m[2]]
		if !known {
			action, r.incomplete = Update, true
			r.notice(Unchecked, fmt.Sprintf("%s is marked (%s), which is not created, updated or removed. It is counted as a change.", m[1], m[2]))
		}
		number := len(r.plan.Lines)
		c := Change{Address: r.blockType + "." + m[1], Type: r.blockType, Name: m[1], Action: action, FirstLine: number, LastLine: number}
		r.plan.Changes = append(r.plan.Changes, c)
		line.Role, line.Action, line.Address, r.resourceIndent = ResourceLine, action, c.Address, indent
	} else {
		return false
	}
	if status == "failed" {
		r.failed = true
		r.notice(ToolError, text)
	}
	return true
}

func (r *joomizRun) readAttribute(line *Line, text string) {
	c := &r.plan.Changes[len(r.plan.Changes)-1]
	c.LastLine = len(r.plan.Lines)
	line.Role, line.Address = ValueLine, c.Address
	name, value, ok := strings.Cut(text, ": ")
	if !ok {
		return
	}
	a := Attribute{Path: name, Action: c.Action, After: Value{String, value}, Line: c.LastLine}
	if value == "(known after apply)" {
		a.After = Value{Kind: Unknown}
	}
	if c.Action == Delete {
		a.Before, a.After = a.After, Value{}
	}
	c.Attributes = append(c.Attributes, a)
	line.Role, line.Path = AttributeLine, name
}

func (r *joomizRun) notice(kind NoticeKind, message string) {
	r.plan.Notices = append(r.plan.Notices, Notice{kind, message, len(r.plan.Lines)})
}

func (r *joomizRun) finish() *Plan {
	p := r.plan
	p.Counts = countChanges(p.Changes)
	switch {
	case r.verdict == "":
		r.notice(CutShort, "The text ends before its verdict line, so later changes may be missing.")
	case r.total > len(p.Changes):
		r.notice(CutShort, fmt.Sprintf("The totals line counts %s, but the text shows %d.", countedNoun(r.total, "resource"), len(p.Changes)))
	}
	switch {
	case r.verdict == "failed" || r.failed && r.verdict == "":
		p.Status = Failed
	case r.verdict != "succeeded" || r.incomplete || r.total > len(p.Changes):
		p.Status = Incomplete
	case len(p.Changes) > 0:
		p.Status = HasChanges
	default:
		p.Status = NoChanges
	}
	return p
}
