package terraform

import (
	"cmp"
	"strings"

	"github.com/planschool/planschool/plan/internal/phrase"
	"github.com/planschool/planschool/plan/model"
)

const subject = model.Subject

func explain(line model.Line, c *model.Change, a *model.Attribute) []string {
	switch {
	case line.Role == model.HeaderLine && strings.HasPrefix(line.Text, "# ("):
		return []string{remarks.Match(line.Text, strings.Contains, "The tool’s reason for what it does to "+subject+".")}
	case (line.Role == model.HeaderLine || line.Role == model.ResourceLine) && c != nil:
		return explainResource(line, c)
	case line.Role == model.AttributeLine:
		return explainAttribute(line, c, a)
	case line.Role == model.ValueLine:
		return []string{explainValueLine(line.Action)}
	case line.Role == model.HiddenLine && strings.Contains(line.Text, "unchanged"):
		return []string{"These stay as they are, so the text leaves them out. They are still set, and the JSON has them all."}
	case line.Role == model.HiddenLine:
		return []string{"Something in this block is sensitive, so the tool shows none of it. Read the code to see what changes."}
	case line.Role == model.ClosingLine:
		return explainClosing(line)
	case line.Role == model.SummaryLine:
		return []string{summaries.Match(line.Text, strings.Contains,
			"The plan’s totals. A replacement counts twice, as one add and one destroy. Moves, reads and outputs are not counted. The totals say how many, never which.")}
	case line.Role == model.NoticeLine:
		return []string{diagnostics.Match(line.Text, strings.Contains, "Part of a warning or an error. Its first line says which.")}
	}
	if action, ok := legendAction(line.Text); ok {
		return []string{"This is the key to the symbols, not a change.", symbolMeaning(action, strings.HasPrefix(line.Text, "+/-"))}
	}
	return []string{toolProse.Match(line.Text, strings.Contains, "The tool’s or the pipeline’s own words. This line plans no change.")}
}

func explainResource(line model.Line, c *model.Change) []string {
	if line.Drift && c.Action != model.Move {
		return []string{"Drift: something other than this tool has " + c.Action.Past() + " " + subject + " since the last apply.",
			"That has happened already. What the plan does about it comes further down."}
	}
	sentences := []string{subject + " " + fate(c)}
	if c.Action == model.Invoke {
		return sentences
	}
	if line.Role == model.ResourceLine {
		sentences = append(sentences, symbolMeaning(c.Action, c.CreateFirst), "The two quoted words are its type and its name in the code.")
	} else if reason := replacementReasons[c.Reason]; reason != "" {
		sentences = append(sentences, reason)
	}
	if c.Deposed != "" {
		sentences = append(sentences, "A deposed object is the old half of a replacement that did not finish.")
	}
	return sentences
}

func describe(c *model.Change, drift bool) string {
	if drift {
		return "This was " + c.Action.Past() + " outside the tool since the last apply."
	}
	sentences := []string{"It " + fate(c)}
	if reason := replacementReasons[c.Reason]; reason != "" && c.Reason != "replace_because_cannot_update" {
		sentences = append(sentences, reason)
	}
	if c.MovedFrom != "" {
		sentences = append(sentences, "Its address was `"+c.MovedFrom+"`.")
	}
	if c.Importing && c.Action != model.Import {
		sentences = append(sentences, "It is imported first.")
	}
	if c.Deposed != "" {
		sentences = append(sentences, "This is the deposed object `"+c.Deposed+"`, left by a replacement that did not finish.")
	}
	return strings.Join(sentences, " ")
}

// fate says what becomes of a resource, after its address.
func fate(c *model.Change) string {
	switch c.Action {
	case model.Create:
		return "will be created: the tool knows of no such object today."
	case model.Update:
		return "is kept, and some of its settings change. The plan does not say whether that interrupts it."
	case model.Delete:
		return "will be destroyed, along with anything that it holds."
	case model.Replace:
		if c.CreateFirst {
			return "will be replaced: a new one is created, then the old one is destroyed."
		}
		return "will be replaced: the old one is destroyed, then a new one is created."
	case model.Read:
		return "is only looked up, and not until the apply. Whatever uses it is unknown until then."
	case model.Move:
		return "gets this address in the state. The real object is not touched."
	case model.Import:
		return "exists already, and will be managed by this code from now on."
	case model.Forget:
		return "leaves the state. The real object lives on, and this code no longer manages it."
	case model.Invoke:
		return "is an action, which the apply runs " + cmp.Or(c.When(), "once") + ". It can do anything to a real object, and no count of resources includes it."
	default:
		return "stays as it is."
	}
}

func symbolMeaning(action model.Action, createFirst bool) string {
	switch {
	case createFirst:
		return "`+/-` means create, then destroy, so for a while there are two."
	case action == model.Replace:
		return "`-/+` means destroy, then create, so for a while there is none."
	case action == model.Move, action == model.Import:
		return "It has no symbol, since nothing in it changes."
	default:
		return "`" + action.Symbol() + "` means " + cmp.Or(symbolMeanings[action], "no change") + "."
	}
}

var symbolMeanings = map[model.Action]string{
	model.Create: "create", model.Update: "update in place", model.Delete: "destroy",
	model.Read: "read a data source", model.Forget: "forget, without destroying",
}

func legendAction(text string) (model.Action, bool) {
	for prefix, action := range map[string]model.Action{
		"+ create": model.Create, "~ update": model.Update, "- destroy": model.Delete, "-/+ destroy": model.Replace,
		"+/- create": model.Replace, "<= read": model.Read, ". forget": model.Forget,
	} {
		if strings.HasPrefix(text, prefix) {
			return action, true
		}
	}
	return "", false
}

func explainAttribute(line model.Line, c *model.Change, a *model.Attribute) []string {
	sentences := []string{attributeFate(line, c, a)}
	if c == nil {
		sentences = append(sentences, "This is an output: a value for people and other code to read, not a resource.")
	}
	switch {
	case a == nil:
	case a.After.Kind == model.Unknown:
		sentences = append(sentences, phrase.Unknown)
	case a.Before.Kind == model.Sensitive || a.After.Kind == model.Sensitive:
		sentences = append(sentences, "The value is sensitive, so the text hides it. The saved plan and the state can still hold it in the clear.")
	case strings.HasSuffix(line.Text, "-> null"):
		sentences = append(sentences, "`null` means no value.")
	}
	if strings.HasSuffix(line.Text, "jsonencode(") {
		sentences = append(sentences, "It is a string of JSON, which the tool lays out to be read.")
	}
	if strings.HasSuffix(line.Text, forcesRemark) {
		sentences = append(sentences, forcesMeaning)
	}
	return sentences
}

const (
	forcesRemark  = "# forces replacement"
	forcesMeaning = "`# forces replacement` marks the cause: this cannot be changed on the object that exists, so the whole resource is destroyed and made anew."
)

func attributeFate(line model.Line, c *model.Change, a *model.Attribute) string {
	switch {
	case c != nil && c.Action == model.Invoke:
		return "This is part of what the action is run with."
	case line.Action == "" || line.Action == model.NoOp:
		return subject + " has no symbol, so it stays as it is. It is shown to help you find your place."
	case line.Drift:
		return subject + " was " + line.Action.Past() + " outside the tool. This is what it found, not what it will do."
	case c != nil && c.Action == model.Read:
		return subject + " is part of what the lookup asks or returns. Here `+` creates nothing."
	case line.Action == model.Create && c != nil && c.Action == model.Create:
		return "`+` The new resource starts with " + subject + " set."
	case line.Action == model.Create:
		return "`+` " + subject + " is added."
	case line.Action == model.Delete && c != nil && c.Action == model.Delete:
		return "`-` " + subject + " goes with the resource. The line shows what it is today."
	case line.Action == model.Delete:
		return "`-` " + subject + " is removed. This symbol is about the one value, not the whole resource."
	case a == nil || !strings.Contains(line.Text, " -> ") && a.After.Kind != model.Sensitive:
		return "`~` Something inside " + subject + " changes. The marked lines below say what."
	case a.Before.IsQuotable() && a.After.IsQuotable():
		return "`~` " + subject + " changes from `" + a.Before.Text + "` to `" + a.After.Text + "`."
	case a.After.Kind == model.Sensitive:
		return "`~` " + subject + " changes."
	default:
		return "`~` " + subject + " changes. Today’s value is before the arrow, and the planned one after it."
	}
}

func explainValueLine(action model.Action) string {
	switch action {
	case model.Create:
		return "`+` This line is added to the text of " + subject + "."
	case model.Delete:
		return "`-` This line is removed from the text of " + subject + "."
	default:
		return "A line of the text of " + subject + ". It is part of a value, whatever it looks like."
	}
}

func explainClosing(line model.Line) []string {
	sentences := []string{"This ends " + subject + "."}
	switch {
	case strings.Contains(line.Text, "-> null"):
		sentences = append(sentences, "`-> null` says that all of it goes.")
	case strings.Contains(line.Text, "-> (known after apply)"):
		sentences = append(sentences, "All of it gives way to a new value.", phrase.Unknown)
	}
	if strings.HasSuffix(line.Text, forcesRemark) {
		sentences = append(sentences, forcesMeaning)
	}
	return sentences
}

var replacementReasons = map[string]string{
	"replace_because_cannot_update": "One of its changes cannot be made in place. Look for `# forces replacement`.",
	"replace_because_tainted":       "It is tainted: an earlier apply left it half made, or someone marked it so.",
	"replace_by_request":            "Someone asked for that with `-replace`.",
	"replace_by_triggers":           "Something named in its `replace_triggered_by` has changed.",
}

var remarks = phrase.Clues{
	{"was moved to", "A `moved` block sends " + subject + " to an address that the code does not declare."},
	{"not in configuration", "The state has " + subject + ", but the code no longer declares that address."},
	{"out of range for count", "`count` no longer reaches this index, so " + subject + " has no place in the code."},
	{"not in for_each", "This key has left `for_each`, so " + subject + " has no place in the code."},
	{"(because resource ", "The resource has gained or lost `count` or `for_each`, which changes its address."},
	{"(moved from", "This is the same object under a new address. The move alone does not touch it."},
	{"import", subject + " exists already, and is taken into the state first."},
	{"not yet known", "The lookup needs a value that only the apply will give."},
	{"changes pending", "The lookup depends on something that this plan changes, so it waits for the apply."},
}

var summaries = phrase.Clues{
	{"No changes", "The tool found nothing to do. It compares only what the code manages, so anything else may still have changed."},
	{"complete!", "What the apply really did. Hold these numbers against the plan’s totals."},
}

var diagnostics = phrase.Clues{
	{"targeting is in effect", "This plan was limited with `-target` or `-exclude`, so changes to anything else are left out."},
	{"Error:", "An error. The tool stopped here, so whatever it printed above may not be the whole story."},
	{"partial plan", "Some changes are not in this plan, so it is not the whole story."},
	{"Planning failed", "The tool could not finish the plan, so there is nothing to approve."},
	{"Warning:", "A warning. It does not stop the plan from being applied."},
}

var toolProse = phrase.Clues{
	{"Refreshing state", "The tool asks the provider what this object is like now. Refreshing changes nothing."},
	{"Reading...", "The tool looks up a data source. That should change nothing, but an `external` one runs a program."},
	{"Read complete", "The tool has looked up a data source. That should change nothing, but an `external` one runs a program."},
	{"ing...", "Progress of a step that is under way. In an apply, this is the change really being made."},
	{" complete after ", "This step of the apply is done."},
	{"changed outside of", "What follows is drift: changes made since the last apply, by something other than this tool."},
	{"will perform the following", "The planned changes start here, one block for each resource."},
	{"to be invoked", "The apply also runs the actions below, as part of the change above."},
	{"will invoke the following", "The apply runs the actions below, which someone asked for with `-invoke`."},
	{"planned the following actions, but", "The changes below are only those that were planned before an error."},
	{"Changes to Outputs", "Outputs are values for people and other code to read. The totals do not count them."},
	{"refresh-only plan", "Applying this plan updates the state to match what exists, and touches no real object."},
	{"Saved the plan to", "The plan is in a file. Applying that file does these changes and no others."},
	{"use the -out option", "This plan was not saved, so an apply will plan again, and may do something else."},
}
