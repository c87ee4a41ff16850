package terraform

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/plan/internal/budget"
	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/model"
)

// withLines returns a copy of a plan that was read from JSON, with the same changes and
// Lines in Terraform's layout. That text is ours: without the provider's schema, a
// nested block is drawn as a list of objects.
func withLines(p *model.Plan) *model.Plan {
	printed := *p
	printed.Drift, printed.Changes = slices.Clone(p.Drift), slices.Clone(p.Changes)
	printed.Outputs, printed.Notices = slices.Clone(p.Outputs), slices.Clone(p.Notices)

	w := printer{lines: make([]model.Line, 0, likelyLines(p))}
	if len(p.Drift) > 0 {
		w.drift = true
		w.paragraph(model.Prose, "Note: Objects have changed outside of Terraform")
		w.resources(printed.Drift)
		w.drift = false
	}
	w.verdict(&printed)
	if len(p.Outputs) > 0 {
		w.add(model.Prose, "", "Changes to Outputs:")
		w.children(attributeTree(printed.Outputs), 4)
		w.add(model.Prose, "", "")
	}
	for i := range printed.Notices {
		w.notice(&printed.Notices[i])
	}
	printed.Lines = w.lines[:len(w.lines)-1] // every part ends with a blank line
	return &printed
}

// likelyLines spares a long plan's lines from being copied as they grow.
func likelyLines(p *model.Plan) int {
	const aroundEach = 5
	lines := aroundEach
	for _, c := range p.Changes {
		changed := 0
		for _, a := range c.Attributes {
			if a.Action != model.NoOp {
				changed++
			}
		}
		lines += aroundEach + 2*changed // a nested one has brackets too
	}
	return lines
}

type printer struct {
	lines   []model.Line
	address string
	drift   bool
	bare    bool // values have no symbols, as in an action
}

// add returns the new line's number.
func (w *printer) add(role model.Role, action model.Action, text string) int {
	w.lines = append(w.lines, model.Line{Text: text, Role: role, Action: action, Address: w.address, Drift: w.drift && text != ""})
	return len(w.lines)
}

func (w *printer) paragraph(role model.Role, text string) {
	w.add(role, "", text)
	w.add(model.Prose, "", "")
}

func (w *printer) verdict(p *model.Plan) {
	switch {
	case len(p.Changes) > 0:
		if p.Status == model.Failed {
			w.paragraph(model.Prose, "Terraform planned the following actions, but then encountered a problem:")
		} else {
			w.paragraph(model.Prose, "Terraform will perform the following actions:")
		}
		w.resources(p.Changes)
		w.paragraph(model.SummaryLine, summaryLine(p.Counts))
	case p.Status == model.Failed:
		w.paragraph(model.NoticeLine, planningFailed)
	case len(p.Outputs) > 0:
	case p.Status == model.HasChanges && len(p.Drift) > 0:
		w.paragraph(model.Prose, "This is a refresh-only plan: applying it changes only the state.")
	case p.Status == model.HasChanges, p.Status == model.Incomplete && p.Counts != model.Counts{}:
		w.paragraph(model.SummaryLine, summaryLine(p.Counts))
	case p.Status == model.Incomplete && !slices.ContainsFunc(p.Notices, isTargeted):
	default:
		w.add(model.SummaryLine, model.NoOp, "No changes. Your infrastructure matches the configuration.")
		w.add(model.Prose, "", "")
	}
}

func summaryLine(counts model.Counts) string {
	actions := ""
	if counts.Invoke > 0 {
		actions = fmt.Sprintf(" Actions: %d to invoke.", counts.Invoke)
	}
	counts.Move, counts.Forget, counts.Invoke = 0, 0, 0 // the tool leaves them out of its first sentence
	return "Plan: " + counts.String() + "." + actions
}

func (w *printer) notice(n *model.Notice) {
	text := "Warning: " + n.Message
	switch n.Kind {
	case model.Targeted:
		text = "Warning: Resource targeting is in effect"
	case model.Unchecked:
		text = partialPlan + ". " + n.Message
	case model.ToolError:
		text = "Error: " + n.Message
	}
	n.Line = len(w.lines) + 1
	w.paragraph(model.NoticeLine, strings.ReplaceAll(text, "\n", " "))
}

func (w *printer) resources(changes []model.Change) {
	for i := range changes {
		c := &changes[i]
		w.address, c.FirstLine = c.Address, len(w.lines)+1
		for _, text := range headerOf(c, w.drift) {
			w.add(model.HeaderLine, c.Action, "  # "+text)
		}
		mode := cmp.Or(blockKinds[c.Action], "resource")
		symbol := actionSymbols[c.Action]
		if c.CreateFirst {
			symbol = "+/-"
		}
		w.add(model.ResourceLine, c.Action, fmt.Sprintf("%3s %s %q %q {", symbol, mode, c.Type, c.Name))
		c.Attributes = slices.Clone(c.Attributes)
		if c.Action == model.Invoke {
			w.config(attributeTree(c.Attributes))
		} else {
			w.body(attributeTree(c.Attributes), c.Action)
		}
		c.LastLine = w.add(model.ClosingLine, "", "    }")
		w.address = ""
		w.add(model.Prose, "", "")
	}
}

var blockKinds = map[model.Action]string{model.Read: "data", model.Invoke: "action"}

var actionSymbols = map[model.Action]string{model.Create: "+", model.Update: "~", model.Delete: "-", model.Replace: "-/+", model.Read: "<=", model.Forget: "."}

// headerOf words the comments above a resource's block.
func headerOf(c *model.Change, drift bool) []string {
	if c.Action == model.Move {
		return []string{c.MovedFrom + " has moved to " + c.Address}
	}
	subject := c.Address
	if c.Deposed != "" {
		subject += " (deposed object " + c.Deposed + ")"
	}
	lines := []string{subject + " " + wordingOf(c, drift)}
	if remark := remarkOf(c); remark != "" {
		lines = append(lines, "("+remark+")")
	}
	if c.MovedFrom != "" {
		lines = append(lines, "(moved from "+c.MovedFrom+")")
	}
	if c.Importing && c.Action != model.Import {
		lines = append(lines, "(will be imported first)")
	}
	return lines
}

func wordingOf(c *model.Change, drift bool) string {
	switch {
	case drift && c.Action == model.Delete:
		return "has been deleted"
	case drift:
		return "has changed"
	case c.Action == model.Replace:
		return cmp.Or(map[string]string{
			"replace_by_request":      "will be replaced, as requested",
			"replace_by_triggers":     "will be replaced due to changes in replace_triggered_by",
			"replace_because_tainted": "is tainted, so must be replaced",
		}[c.Reason], "must be replaced")
	}
	return actionWordings[c.Action]
}

var actionWordings = map[model.Action]string{
	model.Create: "will be created", model.Update: "will be updated in-place", model.Delete: "will be destroyed", model.Read: "will be read during apply",
	model.Import: "will be imported", model.Invoke: "will be invoked", model.Forget: "will no longer be managed by Terraform",
}

func remarkOf(c *model.Change) string {
	if c.Action == model.Invoke {
		return c.When()
	}
	switch c.Reason {
	case "delete_because_no_resource_config":
		return "because " + c.Type + "." + c.Name + " is not in configuration"
	case "delete_because_no_module":
		return "because " + c.Module + " is not in configuration"
	case "delete_because_count_index":
		return "because index " + c.Key + " is out of range for count"
	case "delete_because_each_key":
		return "because key " + c.Key + " is not in for_each map"
	case "delete_because_wrong_repetition":
		return "because resource has changed its use of count or for_each"
	case "delete_because_no_move_target":
		return "because " + c.MovedFrom + " was moved to " + c.Address + ", which is not in configuration"
	case "read_because_config_unknown":
		return "config refers to values not yet known"
	case "read_because_dependency_pending":
		return "depends on a resource or a module with changes pending"
	case "read_because_check_nested":
		return "config will be reloaded to verify a check block"
	}
	return ""
}

// branch is an object, a list or a leaf, rebuilt from attributes' paths.
type branch struct {
	path   string
	key    string // its name in an object
	item   bool   // it is in a list
	action model.Action
	leaf   *model.Attribute
	kids   []*branch
}

// attributeTree nests attributes, which come in the order of their keys.
func attributeTree(attributes []model.Attribute) *branch {
	root := &branch{}
	var steps []branch
	for i := range attributes {
		a := &attributes[i]
		steps = appendSteps(steps[:0], a.Path)
		parent := root
		for depth, shared := 0, root.shares(steps); depth < len(steps); depth++ {
			if depth >= shared {
				step := steps[depth]
				step.action = a.Action
				parent.kids = append(parent.kids, &step)
			}
			if parent = parent.kids[len(parent.kids)-1]; parent.action != a.Action {
				parent.action = model.Update
			}
		}
		parent.leaf = a
	}
	return root
}

// shares counts the steps that lead through the branches added last. A removed
// item and its successor have one index, and only a key out of order parts them.
func (b *branch) shares(steps []branch) int {
	lastItem := -1
	for depth, step := range steps {
		if len(b.kids) == 0 {
			return depth
		}
		last := b.kids[len(b.kids)-1]
		if lastItem >= 0 && !step.item && step.key < last.key {
			return lastItem
		}
		if last.path != step.path || last.leaf != nil || depth == len(steps)-1 || last.kids[0].item != steps[depth+1].item {
			return depth
		}
		if b = last; step.item {
			lastItem = depth
		}
	}
	return 0
}

// appendSteps undoes model.AppendKey and model.AppendIndex.
func appendSteps(steps []branch, path string) []branch {
	for rest := path; rest != ""; {
		var step branch
		if inside, ok := strings.CutPrefix(rest, "["); ok {
			inside, rest, _ = lex.CutUnquoted(inside, "]")
			step.key, step.item = lex.Unquote(inside), !strings.HasPrefix(inside, `"`)
		} else {
			rest = strings.TrimPrefix(rest, ".")
			end := strings.IndexAny(rest, ".[")
			if end < 0 {
				end = len(rest)
			}
			step.key, rest = rest[:end], rest[end:]
		}
		step.path = path[:len(path)-len(rest)]
		steps = append(steps, step)
	}
	return steps
}

func (b *branch) label() string {
	if model.IsIdentifier(b.key) {
		return b.key
	}
	return strconv.Quote(b.key)
}

// setLine gives one line to every attribute under b.
func (b *branch) setLine(number int) {
	if b.leaf != nil {
		b.leaf.Line = number
	}
	for _, kid := range b.kids {
		kid.setLine(number)
	}
}

// body prints a resource's attributes. As the tool does, it hides those that
// stay the same, but for the ones that tell the resource from others.
func (w *printer) body(root *branch, action model.Action) {
	var shown, hidden branch
	for _, kid := range root.kids {
		if kid.action == model.NoOp && action != model.Import && !slices.Contains([]string{"id", "name", "tags"}, kid.key) {
			hidden.kids = append(hidden.kids, kid)
		} else {
			shown.kids = append(shown.kids, kid)
		}
	}
	w.children(&shown, 8)
	if n := len(hidden.kids); n > 0 {
		noun := "attributes"
		if n == 1 {
			noun = "attribute"
		}
		hidden.setLine(w.add(model.HiddenLine, "", fmt.Sprintf("        # (%d unchanged %s hidden)", n, noun)))
	}
}

// config prints an action's settings.
func (w *printer) config(root *branch) {
	if len(root.kids) == 0 {
		return
	}
	w.bare = true
	w.add(model.AttributeLine, "", "        config {")
	w.children(root, 12)
	w.add(model.ClosingLine, "", "        }")
	w.bare = false
}

// children prints what b holds, with the names starting at a column.
func (w *printer) children(b *branch, column int) {
	const widestAligned = 60
	width := 0
	for _, kid := range b.kids {
		width = max(width, min(len(kid.label()), widestAligned))
	}
	for _, kid := range b.kids {
		first := len(w.lines)
		name, comma := fmt.Sprintf("%-*s = ", width, kid.label()), ""
		if kid.item {
			name, comma = "", ","
		}
		if kid.leaf != nil {
			kid.leaf.Line = first + 1
			w.leaf(kid, column, name, comma)
		} else {
			opening, closing := "{", "}"
			if kid.kids[0].item {
				opening, closing = "[", "]"
			}
			w.entry(model.AttributeLine, kid.action, column, name+opening)
			w.children(kid, column+4)
			w.entry(model.ClosingLine, model.NoOp, column, closing+removal(kid, column)+comma)
		}
		for i := first; i < len(w.lines); i++ {
			if w.lines[i].Path == "" {
				w.lines[i].Path = kid.path
			}
		}
	}
}

func (w *printer) entry(role model.Role, action model.Action, column int, text string) {
	if action == model.NoOp || w.bare {
		action = ""
	}
	w.add(role, action, fmt.Sprintf("%*s %s", column-1, actionSymbols[action], text))
}

func removal(b *branch, column int) string {
	if b.action == model.Delete && !b.item && (b.leaf != nil || column <= 8) {
		return " -> null"
	}
	return ""
}

func (w *printer) leaf(b *branch, column int, name, comma string) {
	a, remark := b.leaf, ""
	if a.ForcesReplacement {
		remark = " # forces replacement"
	}
	before, after := longText(a.Before), longText(a.After)
	if before != nil && (after != nil || a.Action == model.Delete) || after != nil && a.Action == model.Create {
		marker := "EOT"
		for slices.ContainsFunc(slices.Concat(before, after), func(line string) bool { return strings.TrimSpace(line) == marker }) {
			marker += "_" + marker
		}
		w.entry(model.AttributeLine, a.Action, column, name+"<<-"+marker+remark)
		w.heredoc(before, after, a.Action, column+4)
		w.entry(model.ClosingLine, model.NoOp, column, marker+removal(b, column)+comma)
		return
	}
	text := printValue(a.After)
	switch {
	case a.Action == model.Delete:
		text = printValue(a.Before) + removal(b, column)
	case a.Action == model.Update && a.Before != a.After:
		text = printValue(a.Before) + " -> " + text
	}
	w.entry(model.AttributeLine, a.Action, column, name+text+comma+remark)
}

// heredoc marks, in an update, the lines between a common start and a common end.
func (w *printer) heredoc(before, after []string, action model.Action, column int) {
	lines := func(texts []string, as model.Action) {
		if action != model.Update {
			as = model.NoOp
		}
		for _, text := range texts {
			w.entry(model.ValueLine, as, column, text)
		}
	}
	start, end, most := 0, 0, min(len(before), len(after))
	for start < most && before[start] == after[start] {
		start++
	}
	for start+end < most && before[len(before)-1-end] == after[len(after)-1-end] {
		end++
	}
	lines(before[:start], model.NoOp)
	lines(before[start:len(before)-end], model.Delete)
	lines(after[start:len(after)-end], model.Create)
	lines(after[len(after)-end:], model.NoOp)
}

// longText returns the lines of a string that reads better on several, such as a script or a policy.
func longText(v model.Value) []string {
	const longestIndented = 32 << 10 // indenting can square a text's size
	if v.Kind != model.String {
		return nil
	}
	var indented bytes.Buffer
	if strings.HasPrefix(v.Text, `{"`) && len(v.Text) <= longestIndented && strings.Count(v.Text, "[")+strings.Count(v.Text, "{") <= budget.MaxDepth &&
		json.Indent(&indented, []byte(v.Text), "", "  ") == nil {
		return strings.Split(strings.TrimSpace(indented.String()), "\n")
	}
	if text, ok := strings.CutSuffix(v.Text, "\n"); ok && !strings.Contains(text, "\r") {
		return strings.Split(text, "\n")
	}
	return nil
}

func printValue(v model.Value) string {
	switch v.Kind {
	case model.Unknown:
		return unknownText
	case model.Sensitive:
		return "(sensitive value)"
	case model.String:
		return strconv.Quote(v.Text)
	case model.Literal:
		return v.Text
	}
	return "null"
}
