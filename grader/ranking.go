package grader

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/grader/internal/outline"
	"github.com/planschool/planschool/plan/hazard"
)

// RankingSpec asks for several plans in order of risk, each with a reason.
type RankingSpec struct {
	Common `yaml:",inline"`
	Checks []CheckSpec `yaml:"checks"`
}

// RankSpec wants a plan among the first or the last so many.
type RankSpec struct {
	Dataset string `yaml:"dataset"`
	First   int    `yaml:"first"`
	Last    int    `yaml:"last"`
}

func (s *RankingSpec) build(b *builder) (task, error) {
	r, err := newRubric(b, "checks", s.Checks)
	if err != nil {
		return nil, err
	}
	b.exercise.Form = Form{Criteria: r.criteria(), Placeholder: "1. …\n2. …"}
	return r, nil
}

func (r *rubric) listsMarker(path string, check CheckSpec) (func(*reading) Check, error) {
	if !strings.EqualFold(check.Lists, "all") {
		return nil, fieldErrorf(path, "write `lists: all`")
	}
	r.asList = true
	return func(answer *reading) Check {
		if fault := r.listFault(answer.entries); fault != "" {
			return Check{Feedback: fault}
		}
		return Check{Passed: true, Feedback: "Each one has a numbered line of its own."}
	}, nil
}

// listFault says what keeps entries from being one numbered line for each plan, or returns "".
func (r *rubric) listFault(entries []outline.Entry) string {
	var missing, repeated []string
	times := map[int]int{}
	for _, entry := range entries {
		times[entry.Subject]++
	}
	for i, source := range r.sources {
		if times[i] == 0 {
			missing = append(missing, called(source))
		} else if times[i] > 1 {
			repeated = append(repeated, called(source))
		}
	}
	switch {
	case len(entries) == 0:
		return fmt.Sprintf("Your answer has no list. Give each one a numbered line that starts with its name, such as %s.", called(r.sources[0]))
	case len(missing) > 0 && len(repeated) > 0:
		return fmt.Sprintf("You list %s more than once, and leave out %s.", strings.Join(repeated, ", "), strings.Join(missing, ", "))
	case len(missing) > 0:
		return fmt.Sprintf("Your list has no line for %s.", strings.Join(missing, ", "))
	case len(repeated) > 0:
		return fmt.Sprintf("You list %s more than once. Give each one a single line.", strings.Join(repeated, ", "))
	case len(entries) != len(r.sources):
		return fmt.Sprintf("Your list has %d entries, and there are %d to rank.", len(entries), len(r.sources))
	case slices.ContainsFunc(entries, func(e outline.Entry) bool { return !e.Numbered }):
		return "They are all there, but not on numbered lines. Number them from 1, the riskiest."
	}
	return ""
}

func (r *rubric) ranksMarker(path string, check CheckSpec) (func(*reading) Check, error) {
	want := *check.Ranks
	source, err := r.sourceIndex(path, want.Dataset)
	if err != nil {
		return nil, err
	}
	if places := want.First + want.Last; min(want.First, want.Last) != 0 || places < 1 || places > len(r.sources) {
		return nil, fieldErrorf(path, "give either first or last: a number of places from 1 to %d", len(r.sources))
	}
	if want.Last > 0 && check.Why == "" {
		if err := r.unsafeEnd(path, r.sources[source]); err != nil {
			return nil, err
		}
	}
	r.asList = true
	return func(answer *reading) Check {
		places := answer.entries[:min(want.First, len(answer.entries))]
		if want.Last > 0 {
			// The end of a list that stops early is not the safe end. One plan may be missing from a long one.
			if len(answer.entries) < max(len(r.sources)-1, min(len(r.sources), want.Last+1)) {
				return Check{Feedback: "Your list stops too early to show which you think safest. Rank them all."}
			}
			places = answer.entries[len(answer.entries)-want.Last:]
		}
		if i := slices.IndexFunc(places, func(e outline.Entry) bool { return e.Subject == source }); i >= 0 {
			return Check{Passed: true, Earned: []Span{Span(places[i].Name)}, Feedback: "That is where its plan puts it."}
		}
		return Check{Feedback: r.placed(places, want) + cmp.Or(check.Hint, "Ask of each plan what it would take to undo it.")}
	}, nil
}

// placed tells the learner whom they put in the places at issue, without naming who belongs there.
func (r *rubric) placed(places []outline.Entry, want RankSpec) string {
	var names []string
	for _, entry := range places {
		if entry.Subject != outline.Nobody {
			names = append(names, called(r.sources[entry.Subject]))
		}
	}
	if len(names) == 0 {
		return ""
	}
	end := "first"
	if want.Last > 0 {
		end = "last"
	}
	return fmt.Sprintf("You put %s %s. ", strings.Join(names, " and "), end)
}

// unsafeEnd says why a plan cannot be keyed among the safest without a word from its author, or is nil.
func (r *rubric) unsafeEnd(path string, d *datasets.Dataset) error {
	if d.Key() == datasets.Undecided && d.Origin == datasets.Uploaded {
		return undecided(path, d)
	}
	worst, risky := d.Worst()
	if risky && slices.ContainsFunc(r.sources, func(other *datasets.Dataset) bool {
		milder, risky := other.Worst()
		return risky && worst.Severity.Outranks(milder.Severity) || other.Key() == datasets.Approve
	}) && worst.Severity.Outranks(hazard.Medium) {
		return openErrorf(path, "this puts %s among the safest, but it has a %s finding: %s Rank them again, or give the check a `why`", called(d), worst.Severity, worst.Message)
	}
	return nil
}
