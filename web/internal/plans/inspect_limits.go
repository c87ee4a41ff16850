package plans

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
)

// A small file can hold more than any page could show, so what it holds is limited too.
const (
	maxPlans     = 500
	maxResources = 50_000
	maxNotices   = 10_000
	maxLines     = 2_000_000
)

func checkSize(plans []*plan.Plan) error {
	var resources, notices, lines int
	for _, p := range plans {
		resources += len(p.Changes) + len(p.Drift)
		notices += len(p.Notices)
		lines += linesOf(p)
	}
	for _, limit := range []struct {
		what        string
		found, most int
	}{{"plans", len(plans), maxPlans}, {"resources", resources, maxResources}, {"warnings", notices, maxNotices}, {"lines", lines, maxLines}} {
		if limit.found > limit.most {
			return errors.New(tooMuch(fmt.Sprintf("comes to more than %s %s, the most that this page shows", humanize.Comma(int64(limit.most)), limit.what)))
		}
	}
	return nil
}

func tooMuch(how string) string { return "this " + how + ": `planschool summarise` reads larger files" }

// linesOf counts a plan's lines, or estimates those that printing it would make.
func linesOf(p *plan.Plan) int {
	if len(p.Lines) > 0 {
		return len(p.Lines)
	}
	lines := 0
	for _, changes := range [][]model.Change{p.Changes, p.Drift, {{Attributes: p.Outputs}}} {
		for _, c := range changes {
			for _, a := range c.Attributes {
				depth := strings.Count(a.Path, ".") + strings.Count(a.Path, "[")
				lines += 1 + depth + strings.Count(a.Before.Text, "\n") + strings.Count(a.After.Text, "\n")
			}
		}
	}
	return lines
}
