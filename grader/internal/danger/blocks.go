package danger

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/model"
)

// block is the lines of a resource or a task, or of a rule, statement or list inside one.
type block struct {
	openers []int // the lines that name it
	body    []int
	whole   bool // it is a resource or a task
}

// blocksAround lists the blocks that hold any of these lines, each once.
func (t *Text) blocksAround(numbers []int) (blocks []block) {
	wanted := map[int]bool{}
	for _, number := range numbers {
		wanted[number] = true
	}
	add := func(b block) {
		if len(b.body) > 0 && slices.ContainsFunc(slices.Concat(b.openers, b.body), func(n int) bool { return wanted[n] }) {
			blocks = append(blocks, b)
		}
	}
	for _, run := range t.runs() {
		inside := slices.IndexFunc(run, func(n int) bool { return t.line(n).Role != model.HeaderLine && t.line(n).Role != model.ResourceLine })
		if inside < 0 {
			continue
		}
		if t.line(run[0]).Address != "" {
			add(block{openers: slices.Concat(t.heading(run[0]), run[:inside]), body: run[inside:], whole: true})
		}
		for i := inside; i < len(run); i++ {
			end := i + 1
			for end < len(run) && depth(t.line(run[end])) > depth(t.line(run[i])) {
				end++
			}
			if end > i+1 && end < len(run) && closes(t.line(run[end])) {
				end++
			}
			add(block{openers: run[i : i+1], body: run[i+1 : end]})
		}
	}
	return blocks
}

// runs splits the lines of resources, tasks and outputs wherever another starts.
func (t *Text) runs() (runs [][]int) {
	var last *model.Line
	for _, number := range t.where(func(*model.Line) bool { return true }) {
		line := t.line(number)
		if line.Address == "" && line.Path == "" {
			last = nil
			continue
		}
		if last == nil || last.Address != line.Address || last.Drift != line.Drift {
			runs = append(runs, nil)
		}
		runs[len(runs)-1], last = append(runs[len(runs)-1], number), line
	}
	return runs
}

// depth is the column at which a line's own text starts, after its symbol.
func depth(line *model.Line) int {
	return len(line.Text) - len(strings.TrimLeft(line.Text, " +-~"))
}

// closes reports a closing bracket, which may be inside a heredoc.
func closes(line *model.Line) bool {
	return line.Role == model.ClosingLine || strings.Trim(line.Text, " +-~}]),") == ""
}

// takes reports picks that have a block's opening line and all that changes in it.
// The inside is enough where the block comes or goes as one.
func (t *Text) takes(b block, picked func(int) bool) bool {
	opens := func(n int) bool {
		return picked(n) || t.line(n).Action == model.Create || t.line(n).Action == model.Delete
	}
	passedOver := func(n int) bool { return changes(t.line(n)) && !closes(t.line(n)) && !picked(n) }
	return (len(b.openers) == 0 || slices.ContainsFunc(b.openers, opens)) && slices.ContainsFunc(b.body, picked) && !slices.ContainsFunc(b.body, passedOver)
}
