// Package planview shows plans, diffs and pull requests.
package planview

import (
	"strconv"
	"strings"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/plan/model"
)

// Name is what a dataset is called in a small space.
func Name(number int, title string) string {
	if number != 0 {
		return "#" + strconv.Itoa(number)
	}
	return title
}

// LineClass colours a line of a plan. Its own symbol says the same without colour.
func LineClass(line model.Line) string {
	switch {
	case line.Unread:
		return "line line-notice"
	case line.Role == model.HeaderLine:
		return "line line-header"
	case line.Role == model.SummaryLine:
		return "line line-summary"
	case line.Role == model.NoticeLine:
		return "line line-notice"
	case line.Role == model.HiddenLine:
		return "line line-quiet"
	case line.Action == "" || line.Action == model.NoOp:
		return "line"
	default:
		return "line line-" + string(line.Action)
	}
}

func diffLines(diff string) []string { return strings.Split(strings.TrimRight(diff, "\n"), "\n") }

func diffClass(line string) string {
	switch {
	case strings.HasPrefix(line, "+++ "), strings.HasPrefix(line, "--- "), strings.HasPrefix(line, "diff "):
		return "line line-header"
	case strings.HasPrefix(line, "@@"):
		return "line line-quiet"
	case strings.HasPrefix(line, "+"):
		return "line line-create"
	case strings.HasPrefix(line, "-"):
		return "line line-delete"
	default:
		return "line"
	}
}

// Provenance says how far a dataset can be trusted to be real.
func Provenance(dataset *datasets.Dataset) string {
	text := origin(dataset)
	if dataset.MadeUpSecrets {
		text += " Its secrets are made up for teaching."
	}
	if dataset.Text == nil {
		text += " " + ourText
	}
	return text
}

const ourText = "We printed this text from the plan’s JSON; the tool’s own is laid out a little differently."

func origin(dataset *datasets.Dataset) string {
	switch dataset.Origin {
	case datasets.Recorded:
		return "Recorded from a real run of " + dataset.Tool + "."
	case datasets.Offline:
		return "Recorded from " + dataset.Tool + ". The plan is the provider’s own; the state that it starts from is invented."
	case datasets.Written:
		return "Written by us in the tool’s layout, not recorded from a run."
	default:
		return "Added by an instructor."
	}
}
