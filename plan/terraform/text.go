package terraform

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/budget"
	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
)

// textReader walks Terraform's text line by line, and cuts it into runs.
type textReader struct {
	budget *budget.Budget
	lines  []model.Line
	legacy bool // no line is in the style of 0.12 or later
	runs   []*textRun
	run    *textRun

	header  *header     // the resource being read
	body    *bodyReader // its block, or the outputs if there is no header
	inDrift bool

	bracesMasked bool
	lastResource string
	trigger      *trigger // what the actions being listed belong to

	inList       bool // between "will perform the following actions" and the summary line
	inDiagnostic bool // below a warning or an error, which may quote anything
	strays       unread.Strays
	placed       int // the last line of a header or an opening that was wrapped
	excused      int // how many runs are known to owe no plan

	lastOfPlan int // the last line that is plainly a plan's; 0 until looked for
}

// readText returns the plans in one process's output, and its lines with their roles.
func readText(texts []string, limit *budget.Budget) ([]*textRun, []model.Line, error) {
	r := &textReader{budget: limit, lines: make([]model.Line, len(texts)), legacy: true}
	for i, text := range texts {
		r.lines[i].Text = text
		if r.legacy {
			_, opens := readOpening(strings.TrimSpace(text))
			_, announces := readHeader(text)
			r.legacy = !announces && (!opens || lex.Indent(text) > 4)
		}
	}
	r.startRun(1)
	for number := 1; number <= len(texts); number++ {
		if limit.Halt().Given() {
			return nil, nil, budget.ErrTooDense
		}
		r.readLine(&r.lines[number-1], number)
		if r.body != nil && len(r.body.open) > budget.MaxDepth {
			return nil, nil, budget.ErrTooDeep
		}
	}
	r.endBlock()
	r.run.last = len(texts)
	if limit.Spent() {
		return nil, nil, budget.ErrTooDense
	}
	return r.runs, r.lines, nil
}

func (r *textReader) startRun(number int) {
	if r.run != nil {
		r.run.last = number - 1
	}
	r.run = &textRun{plan: &model.Plan{Format: Text}, first: number}
	r.runs = append(r.runs, r.run)
	r.inDrift, r.inList, r.trigger, r.strays = false, false, nil, nil
}

// startRunIf begins another run where a line cannot belong to the current one.
func (r *textReader) startRunIf(over bool, number int) {
	if over {
		r.startRun(number)
	}
}

func (r *textReader) readLine(line *model.Line, number int) {
	text := strings.TrimSpace(line.Text)
	if number <= r.placed {
		r.extendBlock(number)
		return
	}
	if r.body != nil && r.readBodyLine(line, text, number) {
		return
	}
	switch {
	case text == "":
	case r.readResourceLine(line, text, number):
	case r.legacy && r.readLegacyLine(line, text, number):
	case r.blockFollows(number):
		line.Unread = !r.endsHeader(number) && !isNoise(text)
	default:
		lacksBlock := r.header != nil && !r.legacy
		r.endBlock()
		if r.readDiagnostic(line, text, number) {
			r.inDiagnostic = true
		} else if r.readProse(line, text, number) {
			r.inDiagnostic = false
		} else if lacksBlock && lex.Indent(line.Text) > 0 && !isNoise(text) {
			line.Unread = true
		} else {
			r.noteStray(line, text, number)
		}
	}
}

// readBodyLine reports whether the open block takes the line.
func (r *textReader) readBodyLine(line *model.Line, text string, number int) bool {
	b := r.body
	if b.heredoc != nil {
		if lex.Indent(restoreSymbol(line.Text)) >= b.heredoc.column || !interruptsBlock(text) {
			b.readHeredoc(line, number)
			r.extendBlock(number)
			return true
		}
	} else if r.header == nil && len(b.open) == 1 && !isOutput(text) {
		// The outputs have no closing bracket, so they end at the first line that is none.
		if line.Unread = endsLikeOutput(line.Text); text == "" || line.Unread {
			return true
		}
	} else if !interruptsBlock(text) {
		if b.read(line, number, r.lines[min(number, len(r.lines)-1)].Text) {
			r.extendBlock(number)
			if b.closed() {
				r.endBlock()
			}
		} else if text != "" && !isNoise(text) {
			r.strays = append(r.strays, number)
		}
		return true
	}
	r.endBlock()
	return false
}

// interruptsBlock reports whether a line can only stand outside a block.
func interruptsBlock(text string) bool {
	if _, ok := readHeader(text); ok {
		return true
	}
	if _, ok := readOpening(text); ok {
		return true
	}
	return lex.HasAnyPrefix(text, "Plan: ", "No changes. ", "Changes to Outputs:", "Terraform will ", "OpenTofu will ", "Terraform used ", "OpenTofu used ", "Error: ", "╷")
}

func (r *textReader) extendBlock(number int) {
	r.strays.Confirm(r.lines)
	if r.header != nil {
		r.header.change.LastLine = number
	}
}

// readResourceLine reads a header, a remark under it, or the opening of a block.
func (r *textReader) readResourceLine(line *model.Line, text string, number int) bool {
	if h, length := r.headerAt(number); length > 0 {
		r.startBlock(h, number)
		line.Role, line.Action, r.placed = model.HeaderLine, h.change.Action, number+length-1
		return true
	}
	if r.readActionsHeading(line, text, number) {
		return true
	}
	if r.header != nil && strings.HasPrefix(text, "#") && !r.legacy {
		r.header.readRemark(text)
		line.Unread = isDamagedRemark(text)
		r.extendBlock(number)
		line.Role, line.Action = model.HeaderLine, r.header.change.Action
		return true
	}
	o, length := r.openingAt(number)
	if length == 0 {
		return false
	}
	if r.header != nil && !o.opens(&r.header.change) {
		r.lines[r.header.change.FirstLine-1].Unread = true
		r.endBlock()
	}
	if r.header == nil && !r.startHeadless(o, number) {
		return false
	}
	r.placed = number + length - 1
	c := &r.header.change
	c.CreateFirst = o.symbol == "+/-"
	if o.action == model.Create && o.symbol != "+" {
		c.Action, r.header.forgets = model.Create, true
	}
	r.extendBlock(number)
	line.Text, line.Role, line.Action = restoreSymbol(line.Text), model.ResourceLine, c.Action
	r.bracesMasked = r.bracesMasked || o.masked
	r.body = newBodyReader(r.bracesMasked)
	r.body.root.first, r.body.root.column = number, nameColumn(line.Text)
	if o.empty {
		r.body.open = nil
		r.endBlock()
	}
	return true
}

// startHeadless starts a block that has no header, or one whose wording is unknown.
func (r *textReader) startHeadless(o blockStart, number int) bool {
	if strings.HasPrefix(o.address, "action.") && r.trigger != nil {
		r.startBlock(header{change: r.trigger.invokeHere(o.address)}, number)
		return true
	}
	if o.action == "" {
		return false
	}
	address, first := o.address, number
	comment, ok := strings.CutPrefix(strings.TrimSpace(r.lines[max(number-2, 0)].Text), "# ")
	if full, _, _ := lex.CutUnquoted(comment, " "); ok && strings.Contains(full, address) && r.lines[number-2].Address == "" {
		address, first = full, number-1
		r.lines[first-1].Role, r.lines[first-1].Unread = model.HeaderLine, false
		r.strays = slices.DeleteFunc(r.strays, func(stray int) bool { return stray == first })
	}
	h := header{change: model.NewChange(address), drift: r.inDrift}
	h.change.Action = o.action
	r.startBlock(h, first)
	if first < number || r.run.opened || len(r.run.plan.Changes) > 0 { // a fragment may start below its header
		r.run.headless = append(r.run.headless, address)
	}
	return true
}

func (r *textReader) startBlock(h header, number int) {
	r.endBlock()
	switch h.change.Action {
	case model.NoOp:
	case model.Invoke: // those that -invoke names come after the summary line
		r.startRunIf(r.run.unchanged || r.run.applying, number)
	default:
		r.startRunIf(r.run.over(), number)
		r.lastResource, r.trigger = h.change.Address, nil
	}
	r.strays.Confirm(r.lines)
	r.inDiagnostic = false
	h.drift = h.drift || r.inDrift && h.change.Action == model.Move
	h.change.FirstLine, h.change.LastLine = number, number
	r.header = &h
}

// endBlock adds the resource or the outputs being read to the plan.
func (r *textReader) endBlock() {
	h, b, p := r.header, r.body, r.run.plan
	r.header, r.body = nil, nil
	f := flattener{budget: r.budget, lines: r.lines}
	if b != nil {
		if b.heredoc != nil {
			r.lines[b.heredoc.entry.first-1].Unread, r.run.unclosed = true, true
			b.endHeredoc()
		}
		if len(b.open) > 1 || h != nil && !b.closed() {
			r.run.unclosed = true
			r.lines[b.open[len(b.open)-1].first-1].Unread = true
		}
		if h != nil && h.change.Action == model.Invoke {
			asSettings(&b.root)
		}
		f.children(&b.root)
	}
	if h == nil {
		p.Outputs = append(p.Outputs, f.found...)
		return
	}
	c := h.change
	c.Attributes = append(c.Attributes, f.found...)
	for i := c.FirstLine - 1; i < c.LastLine; i++ {
		r.lines[i].Address, r.lines[i].Drift = c.Address, h.drift
	}
	switch {
	case h.drift:
		p.Drift = append(p.Drift, c)
	case c.Action == model.NoOp:
		p.AddNotice(model.Unchecked, c.FirstLine, "The tool put off "+c.Address+" until a later plan.")
		r.run.partial = true
	case c.Action != model.Delete || !strings.HasPrefix(strings.TrimPrefix(c.Address, c.Module+"."), "data."):
		p.Changes = appendChange(p.Changes, c, h.forgets)
	}
}
