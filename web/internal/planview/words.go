package planview

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/web/internal/ui"
)

// headline puts a plan's status in a sentence.
func headline(p *plan.Plan) string {
	invoked := model.CountChanges(p.Changes).Invoke
	switch {
	case p.Status == model.Failed && p.Tool().RunsTasks:
		return "This run failed, so it shows only part of the work"
	case p.Status == model.Failed:
		return "Planning failed, so this cannot be applied"
	case p.Status == model.Incomplete:
		return "This plan is incomplete: it may leave changes out"
	case p.Status == model.NoChanges:
		return "No changes"
	case len(p.Changes) == 0 && len(p.Outputs) > 0:
		return "Only outputs change"
	case len(p.Changes) == 0:
		return "Only the state changes"
	case p.Tool().RunsTasks:
		return ui.Count(len(p.Changes), "change", "changes") + ", counting each task on each host"
	case invoked == len(p.Changes):
		return ui.Count(invoked, "action", "actions") + " in this plan"
	case invoked > 0:
		return ui.Count(len(p.Changes)-invoked, "resource", "resources") + " and " + ui.Count(invoked, "action", "actions") + " in this plan"
	default:
		return ui.Count(len(p.Changes), "resource", "resources") + " in this plan"
	}
}

var noticeTitles = map[model.NoticeKind]string{
	model.Targeted: "Targeted", model.CutShort: "Cut short", model.Unchecked: "Not checked", model.Fragment: "A fragment",
	model.ToolWarning: "Warning", model.ToolError: "Error", model.ApplyDiffers: "The apply differs",
}

// gist is the few words beside a resource's address.
func (r *resource) gist(tool *model.Tool) string {
	switch r.Action {
	case model.Move:
		return "from " + r.MovedFrom
	case model.Invoke:
		return r.When()
	case model.Replace:
		forcing := slices.DeleteFunc(byWeight(r.Attributes), func(a model.Attribute) bool { return !a.ForcesReplacement })
		if len(forcing) > 0 {
			return "forced by " + namePaths(forcing)
		}
	case model.Update:
		changed := changedAttributes(r.Change)
		if len(changed) == 1 && changed[0].Before.IsQuotable() && changed[0].After.IsQuotable() && !tool.RunsTasks {
			return changed[0].Path + ": " + changed[0].Before.Text + " → " + changed[0].After.Text
		}
		return namePaths(changed)
	}
	return ""
}

// verb names what happens, or with drift what has happened.
func (r *resource) verb() string {
	if r.drift {
		return capital(r.Action.Past())
	}
	return looks[rankOf(r.Action)].name
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// columns says which sides of its attributes a table shows.
type columns struct{ before, after bool }

func columnsFor(action model.Action, tool *model.Tool) columns {
	switch {
	case action == model.Delete:
		return columns{before: true}
	case action == model.Create, action == model.Read, action == model.Invoke, action == model.NoOp, tool.ShowsAfterOnly:
		return columns{after: true}
	default:
		return columns{before: true, after: true}
	}
}

// sortAttributes parts what changes from what stays. A new object's many unknown
// values, which would bury the rest, are set aside too; an update's are news.
func (r *resource) sortAttributes() (changed, unknown, same []model.Attribute) {
	const mostUnknownShown = 4
	changed = byWeight(r.Attributes)
	first := slices.IndexFunc(changed, func(a model.Attribute) bool { return a.After.Kind == model.Unknown && !a.ForcesReplacement })
	if r.Action != model.Update && first >= 0 && len(changed)-first > mostUnknownShown {
		changed, unknown = changed[:first], changed[first:]
	}
	return changed, unknown, slices.DeleteFunc(slices.Clone(r.Attributes), func(a model.Attribute) bool { return a.Action != model.NoOp })
}

// valueRun is some lines of a long value, which the other side has too or lacks.
type valueRun struct {
	text    string
	differs bool
}

// valueRuns lays out a script or a policy, and marks the lines that the other side lacks. It is nil for a short value.
func valueRuns(v, other model.Value) (runs []valueRun) {
	text := longValue(v)
	if !strings.Contains(text, "\n") {
		return nil
	}
	bare := func(line string) string { return strings.TrimRight(line, ",\n") }
	left := map[string]int{}
	for line := range strings.Lines(longValue(other)) {
		left[bare(line)]++
	}
	start, end, differs := 0, 0, false
	for line := range strings.Lines(text) {
		left[bare(line)]--
		if lacking := other.Kind == model.String && left[bare(line)] < 0; lacking != differs {
			if end > start {
				runs = append(runs, valueRun{text[start:end], differs})
			}
			start, differs = end, lacking
		}
		end += len(line)
	}
	return append(runs, valueRun{text[start:], differs})
}

func longValue(v model.Value) string {
	if v.Kind == model.String && strings.HasPrefix(v.Text, "{") {
		return indentJSON([]byte(v.Text))
	}
	return v.Text
}

// indentJSON lays out JSON to be read, unless that would make it far longer.
func indentJSON(compact []byte) string {
	const mostBrackets = 2000 // the size grows with the square of the depth
	var indented bytes.Buffer
	if bytes.Count(compact, []byte("{"))+bytes.Count(compact, []byte("[")) > mostBrackets ||
		json.Indent(&indented, compact, "", "  ") != nil || indented.Len() > 8*len(compact) {
		return string(compact)
	}
	return indented.String()
}
