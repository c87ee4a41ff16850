package plan

import (
	"bytes"
	"context"

	"github.com/planschool/planschool/plan/internal/budget"
	"github.com/planschool/planschool/plan/internal/halt"
	"github.com/planschool/planschool/plan/internal/logtext"
	"github.com/planschool/planschool/plan/internal/refusal"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

// readJSON sees every file first. It is a variable so that a test can count parses.
var readJSON = terraform.ReadJSON

// readAnyFormat hands decoded text to the reader for its format.
func readAnyFormat(ctx context.Context, text []byte) ([]*model.Plan, error) {
	plans, err := readPlans(text, ctx.Done())
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if len(plans) > 0 && bytes.Contains(text, []byte(unread.Mask)) {
		for _, p := range plans {
			if !FormatOf(p.Format).RunsTasks { // a task's name and its file's may well hold a secret
				unread.ReportMasks(p)
			}
		}
	}
	return plans, err
}

func readPlans(text []byte, stop halt.Signal) ([]*model.Plan, error) {
	if err := refusal.Binary(text); err != nil {
		return nil, err
	}
	if plans, whole, err := readJSON(text, stop); whole || stop.Given() {
		return plans, err
	}
	limit := budget.New(len(text), stop)
	if err := limit.AdmitLines(text); err != nil {
		return nil, err
	}
	lines := logtext.Lines(string(text), stop)
	plans, err := readLog(lines, formats, limit)
	if len(plans) == 0 && !stop.Given() {
		if bare := unprefixed(lines); bare != nil {
			plans, err = readLog(bare, formats, limit)
		}
	}
	if err == nil && len(plans) == 0 && !stop.Given() {
		err = refusal.Text(lines)
	}
	return plans, err
}

// readLog reads the runs of the first tool that it recognises, and any later
// tool's plans that a pipeline printed before or after them.
func readLog(lines []string, tools []Format, limit *budget.Budget) (plans []*model.Plan, err error) {
	if len(tools) == 0 || limit.Halt().Given() {
		return terraform.ReadLog(lines, limit)
	}
	if tools[0].Detect == nil || !tools[0].Detect(lines) {
		return readLog(lines, tools[1:], limit)
	}
	between := func(lines []model.Line) []*model.Plan {
		found, _ := readLog(model.Texts(lines), tools[1:], limit) // an error means that they are the log's noise
		return found
	}
	for _, run := range tools[0].Read(lines, limit.Halt()) {
		first, end := 0, len(run.Lines)
		for first < end && isAround(run.Lines[first]) {
			first++
		}
		for end > first && isAround(run.Lines[end-1]) {
			end--
		}
		plans = append(append(plans, between(run.Lines[:first])...), run)
		plans = append(plans, between(run.Lines[end:])...)
	}
	if limit.Spent() {
		return nil, budget.ErrTooDense
	}
	return plans, nil
}

// isAround reports whether a line may stand before or after a run, as a warning can.
func isAround(line model.Line) bool {
	return line.Role == model.Prose || line.Role == model.NoticeLine && line.Address == ""
}

// unprefixed removes whatever stands before the first line that is plainly some tool's. It is nil if none is.
func unprefixed(lines []string) []string {
	for _, line := range lines {
		for _, f := range formats {
			if f.Unprefix == nil {
				continue
			}
			if bare, ok := f.Unprefix(lines, line[:min(len(line), 512)]); ok {
				return bare
			}
		}
	}
	return nil
}
