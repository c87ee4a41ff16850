package terraform

import (
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/model"
)

// Terraform 0.11 and earlier print a symbol and an address, then flat attributes:
//
//	-/+ aws_instance.web (new resource required)
//	      ami: "ami-1" => "ami-2" (forces new resource)
var (
	legacyAddress   = lazy.Delayed(`^((?:module\.[\w-]+\.)*(?:data\.[\w-]+|[a-z0-9]+_[\w-]+)\.[\w-]+(?:\.\d+|\[\d+\])?)((?: \([a-z #0-9]+\))*)$`)
	legacyAttribute = lazy.Delayed(`^([^\s"][^"]*?): +((?:"|<computed>|<sensitive>).*?)(?: \((forces new resource|attribute changed)\))?$`)
)

func (r *textReader) readLegacyLine(line *model.Line, text string, number int) bool {
	if action, rest := cutSymbol(text); action != "" {
		m := legacyAddress.FindStringSubmatch(rest)
		// With no word from the tool before it, "- a_b.c" is as likely a Markdown list.
		if m == nil || action == model.Delete && !r.run.opened && r.header == nil && !r.planFollows(number) {
			return false
		}
		c := model.NewChange(m[1])
		c.Action = action
		if strings.Contains(m[2], "(tainted)") {
			c.Reason = "replace_because_tainted"
		}
		if strings.Contains(m[2], "(deposed") {
			c.Deposed = "deposed" // these versions print no key
		}
		r.startBlock(header{change: c}, number)
		line.Text, line.Role, line.Action = restoreSymbol(line.Text), model.ResourceLine, action
		return true
	}
	if r.header == nil {
		return false
	}
	m := legacyAttribute.FindStringSubmatch(text)
	if m == nil {
		return false
	}
	a := legacyValues(m[2], m[3])
	a.Path, a.Line = legacyPath(m[1]), number
	line.Role, line.Path = model.AttributeLine, a.Path
	if a.Action != model.NoOp {
		line.Action = a.Action
	}
	r.extendBlock(number)
	// A collection's length says nothing that its items don't, unless it is the cause or is unknown.
	if isLength := strings.HasSuffix(m[1], ".#") || strings.HasSuffix(m[1], ".%"); !isLength || a.ForcesReplacement || a.After.Kind == model.Unknown {
		r.header.change.Attributes = append(r.header.change.Attributes, a)
	}
	return true
}

// planFollows reports whether a later line is plainly a plan's: its summary, or an attribute.
func (r *textReader) planFollows(number int) bool {
	if r.lastOfPlan == 0 {
		r.lastOfPlan = -1
		for i, line := range r.lines {
			if text := strings.TrimSpace(line.Text); strings.HasPrefix(text, "Plan: ") || strings.HasSuffix(text, "<computed>") || strings.Contains(text, `" => "`) {
				r.lastOfPlan = i + 1
			}
		}
	}
	return r.lastOfPlan > number
}

func legacyValues(text, remark string) model.Attribute {
	a := model.Attribute{Action: model.Update, ForcesReplacement: remark == "forces new resource"}
	before, after, arrow := lex.CutUnquoted(text, " => ")
	if !arrow {
		before, after = `""`, before
	}
	a.Before, a.After = textValue(before), textValue(after)
	switch {
	case arrow && before == after && remark == "" && a.After.Kind != model.Unknown:
		a.Action = model.NoOp
	case before == `""`:
		a.Action, a.Before = model.Create, model.Value{}
	case after == `""`:
		a.Action, a.After = model.Delete, model.Value{Kind: model.Null}
	}
	return a
}

// legacyPath respells ingress.0.cidr_blocks.1. A set's items keep their hash as an index.
func legacyPath(flat string) string {
	var path []byte
	for step := range strings.SplitSeq(flat, ".") {
		index := strings.TrimPrefix(step, "~")
		switch {
		case step == "#" || step == "%":
		case index != "" && strings.Trim(index, "0123456789") == "":
			path = append(path, "["+index+"]"...)
		default:
			path = model.AppendKey(path, step)
		}
	}
	return string(path)
}
