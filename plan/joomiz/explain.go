package joomiz

import (
	"strings"

	"github.com/planschool/planschool/plan/internal/phrase"
	"github.com/planschool/planschool/plan/model"
)

func explain(line model.Line, _ *model.Change, _ *model.Attribute) []string {
	return []string{meaning(line)}
}

func meaning(line model.Line) string {
	switch {
	case line.Drift:
		return "Drift: something has changed outside Joomiz. It is a report, not a planned change."
	case line.Role == model.ResourceLine:
		return model.Subject + " will be " + line.Action.Past() + ". The word in brackets is the change; the status after it only says whether planning worked."
	case line.Role == model.HeaderLine:
		return "A type of resource starts. `succeeded` or `failed` says whether it could be planned, not whether its changes are safe."
	case line.Role == model.AttributeLine && strings.HasSuffix(line.Text, "(known after apply)"):
		return model.Subject + " has no value yet. " + phrase.Unknown
	case line.Role == model.AttributeLine:
		return model.Subject + " is a value of the resource above. Joomiz prints one value, with no before and after."
	case line.Role == model.SummaryLine && !strings.HasPrefix(line.Text, "plan "):
		return "How many resources the plan lists. It does not say how many of them are removed."
	}
	return openings.Match(line.Text, strings.HasPrefix, "The provisioner’s or the pipeline’s own words.")
}

var openings = phrase.Clues{
	{"plan for ", "The file that was planned, and the environment. Check that it is the environment you expect."},
	{"plan succeeded, but", "Planning ran, but could not look at everything, so changes may be missing."},
	{"plan succeeded", "Planning worked. That says nothing about whether the changes are safe."},
	{"plan failed", "Planning did not finish, so there is nothing to approve."},
	{"incomplete:", "What Joomiz could not check. A change there would not show in this plan."},
	{"warning:", "A warning. Read the verdict line to see whether it left the plan incomplete."},
	{"error:", "An error that stopped part of the planning."},
}
