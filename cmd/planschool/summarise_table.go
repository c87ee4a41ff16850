package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

var statusWords = map[model.Status]string{
	model.HasChanges: "has changes",
	model.NoChanges:  "no changes",
	model.Incomplete: "incomplete, so it may leave changes out",
	model.Failed:     "failed",
}

// writeTable describes one plan for people. Findings come last, where a long
// plan leaves them on the screen.
func writeTable(w io.Writer, name string, p *plan.Plan, first bool) {
	if !first {
		fmt.Fprintln(w)
	}
	if p.Label != "" {
		name += " [" + p.Label + "]"
	}
	fmt.Fprintf(w, "%s (%s): %s\n", oneLine(name), p.Format, statusWords[p.Status])
	if p.Recap != nil {
		fmt.Fprintf(w, "Recap: ok=%d changed=%d failed=%d\n", p.Recap.OK, p.Recap.Changed, p.Recap.Failed)
	} else {
		fmt.Fprintf(w, "Plan: %s.\n", p.Counts)
	}
	if a := p.Applied; a != nil {
		fmt.Fprintf(w, "Applied: %d added, %d changed, %d destroyed.\n", a.Add, a.Change, a.Destroy)
	}
	writeSection(w, "Changes", p.Changes, changeRow)
	writeSection(w, "Changed outside the tool", p.Drift, changeRow)
	writeSection(w, "Outputs", p.Outputs, func(a model.Attribute) (string, string) { return string(a.Action), a.Path })
	writeSection(w, "Notices", p.Notices, func(n model.Notice) (string, string) { return string(n.Kind), n.Message })
	findings := p.Findings()
	writeSection(w, "Not judged: no rule finds harm here, and none vouches for it", p.Doubts(findings), func(d hazard.Doubt) (string, string) { return "unknown", d.What + "." })
	writeSection(w, "Findings", findings, func(f hazard.Finding) (string, string) {
		if strings.Contains(f.Message, f.Address) {
			return string(f.Severity), f.Message
		}
		return string(f.Severity), f.Address + ": " + f.Message
	})
}

// writeSection prints a word and a text for each item that is more than context.
func writeSection[T any](w io.Writer, title string, items []T, row func(T) (word, text string)) {
	for _, item := range items {
		word, text := row(item)
		if word == string(model.NoOp) {
			continue
		}
		if title != "" {
			fmt.Fprintf(w, "\n%s\n", title)
			title = ""
		}
		fmt.Fprintf(w, "  %-9s  %s\n", word, oneLine(text))
	}
}

func changeRow(c model.Change) (action, text string) {
	text = c.Address
	if c.MovedFrom != "" {
		text += " (moved from " + c.MovedFrom + ")"
	}
	if c.Importing && c.Action != model.Import {
		text += " (imported first)"
	}
	if c.Deposed != "" {
		text += " (deposed)"
	}
	if c.CreateFirst {
		text += " (creates first)"
	}
	if when := c.When(); when != "" {
		text += " (" + when + ")"
	}
	return string(c.Action), text
}
