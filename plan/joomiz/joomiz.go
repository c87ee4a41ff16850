// Package joomiz reads and explains the text of joomiz plan.
package joomiz

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/halt"
	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/internal/logtext"
	"github.com/planschool/planschool/plan/internal/phrase"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
)

// Text is the format.
const Text model.Format = "joomiz"

// Tool is Joomiz.
var Tool = model.Tool{
	Names:  []string{"Joomiz"},
	Detect: detect, Read: read, Unprefix: unprefix, Explain: explain,
	GroupsByType: true, ShowsAfterOnly: true, DeleteMark: "(removed)",
}

// The text after a status is the provisioner's own, so no pattern reads it, or the dash before it.
var (
	titleLine    = lazy.Delayed(`^plan for .+? in environment (\S+)`)
	blockLine    = lazy.Delayed(`^([\w-]{1,100}/[\w./-]{1,100}): (\w+)(?: |$)`)
	resourceLine = lazy.Delayed(`^(\S+) \((\w+)\): (\w+)(?: |$)`)
	totalsLine   = lazy.Delayed(`^([\d*]{1,9}) resource types?, ([\d*]{1,9}) resources?\b`)
	verdictLine  = lazy.Delayed(`^plan (succeeded, but incomplete|succeeded|failed)(?: \(revision|$)`)
)

var actions = map[string]model.Action{"created": model.Create, "updated": model.Update, "removed": model.Delete}

// IsTitle reports whether a trimmed line starts a plan.
func IsTitle(line string) bool { return titleLine.MatchString(line) }

// detect wants a title or a verdict at the margin.
func detect(lines []string) bool {
	margin := lex.Margin(lines)
	return slices.ContainsFunc(lines, func(line string) bool {
		line = line[min(margin, len(line)):]
		return strings.HasPrefix(line, "plan ") &&
			(titleLine.MatchString(line) || verdictLine.MatchString(line) && strings.Contains(line, "(revision"))
	})
}

var landmark = lazy.Delayed(`plan for \S+ in environment `)

func unprefix(lines []string, sample string) ([]string, bool) {
	if !strings.Contains(sample, "plan for ") || !landmark.MatchString(sample) {
		return nil, false
	}
	return logtext.WithoutPrefix(lines, sample[:landmark.FindStringIndex(sample)[0]]), true
}

// read reads the text of joomiz plan, as one plan for each title line.
func read(lines []string, stop halt.Signal) []*model.Plan {
	var plans []*model.Plan
	run := newRunReader()
	for _, line := range lines {
		if stop.Given() {
			return nil
		}
		if run.started && titleLine.MatchString(strings.TrimSpace(line)) {
			plans = append(plans, run.finish())
			run = newRunReader()
		}
		run.read(line)
	}
	return append(plans, run.finish())
}

type runReader struct {
	plan    *model.Plan
	started bool

	blockType      string
	resourceIndent int // -1 outside a resource
	driftIndent    int // -1 outside a drift block

	verdict            string
	blocks             int
	total              int
	failed, incomplete bool
	strays             unread.Strays
}

func newRunReader() *runReader {
	return &runReader{plan: &model.Plan{Format: Text}, resourceIndent: -1, driftIndent: -1}
}

func (r *runReader) read(raw string) {
	r.plan.Lines = append(r.plan.Lines, model.Line{Text: raw})
	line := &r.plan.Lines[len(r.plan.Lines)-1]
	text := strings.TrimSpace(raw)
	if text == "" {
		return
	}
	indent := strings.Index(raw, text)
	if r.readSummary(line, text) {
		r.strays.Confirm(r.plan.Lines)
		r.resourceIndent, r.driftIndent = -1, -1
		return
	}
	if r.driftIndent >= 0 && indent > r.driftIndent {
		line.Role, line.Drift = model.ValueLine, true
		return
	}
	if r.resourceIndent >= 0 && indent > r.resourceIndent {
		r.readAttribute(line, text)
		return
	}
	if !r.readRemark(line, text, indent) && !r.readHeading(line, text, indent) {
		switch {
		case r.driftIndent >= 0:
			line.Role, line.Drift = model.ValueLine, true
		case r.resourceIndent == 0 && indent == 0: // a paste that lost its indentation
			r.readAttribute(line, text)
		case r.started && !logtext.IsNoise(text) && (r.verdict == "" || indent > 0 && strings.Contains(text, "): ")):
			r.strays = append(r.strays, len(r.plan.Lines))
		}
	}
}

func (r *runReader) readSummary(line *model.Line, text string) bool {
	if m := titleLine.FindStringSubmatch(text); m != nil {
		r.plan.Label = m[1]
	} else if m := verdictLine.FindStringSubmatch(text); m != nil {
		line.Role, r.verdict = model.SummaryLine, m[1]
	} else if m := totalsLine.FindStringSubmatch(text); m != nil {
		line.Role = model.SummaryLine
		types, _ := strconv.Atoi(m[1]) // a masked total checks nothing
		r.total, _ = strconv.Atoi(m[2])
		line.Unread = types > r.blocks && r.total == len(r.plan.Changes) && r.total >= types // some are under the wrong type
	} else {
		return false
	}
	r.started = true
	return true
}

func (r *runReader) readRemark(line *model.Line, text string, indent int) bool {
	kind := model.ToolWarning
	switch {
	case !r.started:
		return false
	case strings.HasPrefix(text, "Drift detected"):
		line.Role, line.Drift = model.HeaderLine, true
		r.driftIndent, r.resourceIndent, r.blockType = indent, -1, ""
		r.notice(model.ToolWarning, text)
		return true
	case strings.HasPrefix(text, "incomplete: "):
		kind, r.incomplete = model.Unchecked, true
	case strings.HasPrefix(text, "error: "):
		kind = model.ToolError
	case !strings.HasPrefix(text, "warning: "):
		return false
	}
	line.Role = model.NoticeLine
	r.notice(kind, text)
	return true
}

// readHeading reads the line that opens a block or a resource.
func (r *runReader) readHeading(line *model.Line, text string, indent int) bool {
	var status string
	if m := blockLine.FindStringSubmatch(text); m != nil {
		line.Role, status = model.HeaderLine, m[2]
		r.blocks++
		r.started, r.blockType, r.resourceIndent, r.driftIndent = true, m[1], -1, -1
	} else if m := resourceLine.FindStringSubmatch(text); m != nil && r.blockType != "" {
		status = m[3]
		action, known := actions[m[2]]
		if !known {
			action, r.incomplete = model.Update, true
			r.notice(model.Unchecked, fmt.Sprintf("%s is marked (%s), which is not created, updated or removed. It is counted as a change.", m[1], m[2]))
		}
		number := len(r.plan.Lines)
		c := model.Change{Address: r.blockType + "." + m[1], Type: r.blockType, Name: m[1], Action: action, FirstLine: number, LastLine: number}
		r.plan.Changes = append(r.plan.Changes, c)
		line.Role, line.Action, line.Address, r.resourceIndent = model.ResourceLine, action, c.Address, indent
	} else {
		return false
	}
	if status == "failed" {
		r.failed = true
		r.notice(model.ToolError, text)
	}
	r.strays.Confirm(r.plan.Lines)
	line.Unread = status != "failed" && status != "succeeded"
	return true
}

func (r *runReader) readAttribute(line *model.Line, text string) {
	c := &r.plan.Changes[len(r.plan.Changes)-1]
	c.LastLine = len(r.plan.Lines)
	line.Role, line.Address = model.ValueLine, c.Address
	name, value, ok := strings.Cut(text, ": ")
	if !ok {
		line.Unread = len(c.Attributes) == 0 && !strings.HasSuffix(text, ":") // otherwise it goes on from the value above
		return
	}
	a := model.Attribute{Path: name, Action: c.Action, After: model.Value{Kind: model.String, Text: value}, Line: c.LastLine}
	if value == "(known after apply)" {
		a.After = model.Value{Kind: model.Unknown}
	}
	if c.Action == model.Delete {
		a.Before, a.After = a.After, model.Value{}
	}
	c.Attributes = append(c.Attributes, a)
	line.Role, line.Path = model.AttributeLine, name
}

func (r *runReader) notice(kind model.NoticeKind, message string) {
	r.plan.Notices = append(r.plan.Notices, model.Notice{Kind: kind, Message: message, Line: len(r.plan.Lines)})
}

func (r *runReader) finish() *model.Plan {
	p := r.plan
	p.Counts = model.CountChanges(p.Changes)
	switch {
	case r.verdict == "":
		r.notice(model.CutShort, "The text ends before its verdict line, so later changes may be missing.")
	case r.total > len(p.Changes):
		r.notice(model.CutShort, fmt.Sprintf("The totals line counts %s, but the text shows %d.", phrase.Count(r.total, "resource"), len(p.Changes)))
	}
	switch {
	case r.verdict == "failed" || r.failed && r.verdict == "":
		p.Status = model.Failed
	case r.verdict != "succeeded" || r.incomplete || r.total > len(p.Changes):
		p.Status = model.Incomplete
	case len(p.Changes) > 0:
		p.Status = model.HasChanges
	default:
		p.Status = model.NoChanges
	}
	unread.ReportLines(p)
	return p
}
