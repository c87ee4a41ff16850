// Package unread gives a notice for whatever a reader could not place, so that nothing is dropped in silence.
package unread

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/planschool/planschool/plan/internal/phrase"
	"github.com/planschool/planschool/plan/model"
)

// Parts gathers what one plan's reader could not place. However many there are, they make one notice.
type Parts struct {
	names []string
	seen  map[string]bool
}

// Add names a part as a sentence would: `the key "x"`.
func (u *Parts) Add(name string) {
	if u.seen == nil {
		u.seen = map[string]bool{}
	}
	if !u.seen[name] {
		u.seen[name], u.names = true, append(u.names, name)
	}
}

// Any reports whether a part has been added.
func (u *Parts) Any() bool { return len(u.names) > 0 }

// opening stops short of any value, which could be a secret.
func opening(text string) string {
	const longest = 48
	text = strings.TrimSpace(text)
	if end := strings.IndexAny(text, `="`); end >= 0 {
		text = text[:end+1]
	}
	return strings.ToValidUTF8(text[:min(len(text), longest)], "")
}

// Report adds the notice to a plan that has its status, which is then at best incomplete.
func (u *Parts) Report(p *model.Plan) {
	if u.notify(p, 0) && p.Status != model.Failed {
		p.Status = model.Incomplete
	}
}

// ReportLines adds the notice for the lines that are marked Unread. A text's own
// totals show whether a whole change is missing, so only "no changes" becomes incomplete.
func ReportLines(p *model.Plan) {
	var u Parts
	first := 0
	for i, line := range p.Lines {
		if !line.Unread {
			continue
		}
		if first = cmp.Or(first, i+1); line.Address != "" {
			u.Add("part of " + line.Address)
		} else {
			u.Add(fmt.Sprintf("the line that starts %q", opening(line.Text)))
		}
	}
	if u.notify(p, first) && p.Status == model.NoChanges {
		p.Status = model.Incomplete
	}
}

func (u *Parts) notify(p *model.Plan, line int) bool {
	if u.Any() {
		p.AddNotice(model.Unchecked, line, "The plan may do more than is listed here, since this could not be read: "+phrase.List(u.names)+".")
	}
	return u.Any()
}

// Strays holds the numbers of lines that are inside a plan only if more of the plan follows them.
type Strays []int

// Confirm marks them Unread, now that more has followed.
func (s *Strays) Confirm(lines []model.Line) {
	for _, number := range *s {
		lines[number-1].Unread = true
	}
	*s = nil
}
