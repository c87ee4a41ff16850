package hazard

import (
	"strings"

	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/model"
)

// describeEdit words an attribute's change, with its values where they fit in a sentence.
func describeEdit(a *model.Attribute) string {
	before, after := quotable(a.Before), quotable(a.After)
	if secrets.NamesCredential(model.WithoutIndexes(a.Path)) {
		before, after = "", ""
	}
	switch {
	case before != "" && after != "":
		return a.Path + " goes from " + before + " to " + after
	case a.After.Kind == model.Unknown:
		return a.Path + " is not known until apply"
	case after != "":
		return a.Path + " is set to " + after
	case a.After.Kind != model.Absent && a.After.Kind != model.Null:
		return a.Path + " changes"
	case before != "":
		return a.Path + " (" + before + ") is removed"
	}
	return a.Path + " is removed"
}

func quotable(v model.Value) string {
	const longest = 80
	if len(v.Text) > longest || strings.Contains(v.Text, "\n") || secrets.HoldsCredential(v.Text) {
		return ""
	}
	return v.Text
}
