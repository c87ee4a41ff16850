package terraform

import (
	"strings"

	"github.com/planschool/planschool/plan/internal/budget"
	"github.com/planschool/planschool/plan/internal/lex"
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
	r.inDrift = false
}

// startRunIf begins another run where a line cannot belong to the current one.
func (r *textReader) startRunIf(over bool, number int) {
	if over {
		r.startRun(number)
	}
}

func (r *textReader) readLine(line *model.Line, number int) {
	text := strings.TrimSpace(line.Text)
	if r.body != nil && r.readBodyLine(line, text, number) {
		return
	}
	switch {
	case text == "":
	case r.readResourceLine(line, text, number):
	case r.legacy && r.readLegacyLine(line, text, number):
	case r.blockFollows(number): // the rest of a wrapped header, or another process's line
	default:
		r.endBlock()
		if !r.readDiagnostic(line, text, number) {
			r.readProse(line, text, number)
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
	} else if !interruptsBlock(text) {
		if b.read(line, number) {
			r.extendBlock(number)
			if b.closed() {
				r.endBlock()
			}
			return true
		}
		// The outputs have no closing bracket. Inside brackets, a stray line is another process's.
		if text == "" || r.header != nil || len(b.open) > 1 {
			return true
		}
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
	if r.header != nil {
		r.header.change.LastLine = number
	}
}

// readResourceLine reads a header, a remark under it, or the opening of a block.
func (r *textReader) readResourceLine(line *model.Line, text string, number int) bool {
	if h, ok := r.headerAt(number); ok {
		r.startBlock(h, number)
		line.Role, line.Action = model.HeaderLine, h.change.Action
		return true
	}
	if r.header != nil && strings.HasPrefix(text, "#") && !r.legacy {
		r.header.readRemark(text)
		r.extendBlock(number)
		line.Role, line.Action = model.HeaderLine, r.header.change.Action
		return true
	}
	o, ok := r.openingAt(number)
	if !ok || r.header == nil && o.action == "" {
		return false
	}
	if r.header == nil {
		h := header{change: model.NewChange(r.addressAbove(number, o.address))}
		h.change.Action = o.action
		r.startBlock(h, number)
	}
	c := &r.header.change
	c.CreateFirst = o.symbol == "+/-"
	if o.action == model.Create && o.symbol != "+" {
		c.Action, r.header.forgets = model.Create, true
	}
	r.extendBlock(number)
	line.Text, line.Role, line.Action = restoreSymbol(line.Text), model.ResourceLine, c.Action
	r.body = newBodyReader()
	if o.empty {
		r.body.open = nil
		r.endBlock()
	}
	return true
}

// addressAbove takes a block's full address from a header whose wording is unknown.
func (r *textReader) addressAbove(number int, short string) string {
	comment, ok := strings.CutPrefix(strings.TrimSpace(r.lines[max(number-2, 0)].Text), "# ")
	if address, _, _ := lex.CutUnquoted(comment, " "); ok && strings.Contains(address, short) {
		return address
	}
	return short
}

func (r *textReader) startBlock(h header, number int) {
	r.endBlock()
	r.startRunIf(r.run.over() && h.change.Action != model.NoOp, number)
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
			b.endHeredoc()
			r.run.unclosed = true
		}
		r.run.unclosed = r.run.unclosed || len(b.open) > 1 || h != nil && !b.closed()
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
	case c.Action != model.Delete || !strings.HasPrefix(strings.TrimPrefix(c.Address, c.Module+"."), "data."):
		p.Changes = appendChange(p.Changes, c, h.forgets)
	}
}

// mostWrappedLines is how many lines a narrow window may make of one.
const mostWrappedLines = 4

// readWrapped reads a line as it stands or, failing that, joined to the next
// few. A terminal breaks a line anywhere, and an editor in place of a space.
func readWrapped[T any](lines []model.Line, read func(string) (T, bool)) (found T, ok bool) {
	const longest = 512
	for _, gap := range []string{"", " "} {
		joined := ""
		for _, line := range lines[:min(len(lines), mostWrappedLines)] {
			if joined != "" && (len(joined) > longest || len(line.Text) > longest) {
				break
			}
			joined += gap + line.Text
			if found, ok = read(strings.TrimSpace(joined)); ok {
				return found, true
			}
		}
	}
	return found, false
}

func (r *textReader) headerAt(number int) (header, bool) {
	text := strings.Trim(r.lines[number-1].Text, "\t@+-!~ ")
	if !strings.HasPrefix(text, "#") || strings.HasPrefix(text, "# (") {
		return header{}, false
	}
	return readWrapped(r.lines[number-1:], readHeader)
}

func (r *textReader) openingAt(number int) (blockStart, bool) {
	if _, rest := cutSymbol(strings.TrimSpace(r.lines[number-1].Text)); !lex.HasAnyPrefix(rest, "resource", "data", "ephemeral") {
		return blockStart{}, false
	}
	return readWrapped(r.lines[number-1:], readOpening)
}

// blockFollows reports whether the header being read has its block just below a line.
func (r *textReader) blockFollows(number int) bool {
	if r.header == nil || r.body != nil || interruptsBlock(strings.TrimSpace(r.lines[number-1].Text)) {
		return false
	}
	c := &r.header.change
	for next := number + 1; next <= min(number+mostWrappedLines, len(r.lines)); next++ {
		if _, ok := r.headerAt(next); ok {
			break
		}
		if o, ok := r.openingAt(next); ok {
			return strings.HasSuffix(o.address, c.Type+"."+c.Name)
		}
	}
	return false
}
