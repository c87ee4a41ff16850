package grader

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/grader/internal/numeral"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
)

// NumberSpec asks for a count that the plan supplies.
type NumberSpec struct {
	Common `yaml:",inline"`
	Expect struct {
		Count string `yaml:"count"`
		Type  string `yaml:"type"` // counts only resources of this type
	} `yaml:"expect"`
	Wrong map[int]string `yaml:"wrong"` // what to say to a likely slip
}

// countedActions gives the actions that each count takes in.
var countedActions = map[string][]model.Action{
	"add":     {model.Create, model.Replace},
	"change":  {model.Update},
	"destroy": {model.Delete, model.Replace},
	"create":  {model.Create},
	"update":  {model.Update},
	"delete":  {model.Delete},
	"replace": {model.Replace},
	"read":    {model.Read},
	"forget":  {model.Forget},
}

// totals gives the counts that belong to a plan as a whole.
func totals(p *plan.Plan) map[string]int {
	totals := map[string]int{
		"add": p.Counts.Add, "change": p.Counts.Change, "destroy": p.Counts.Destroy,
		"import": p.Counts.Import, "move": p.Counts.Move, "drift": len(p.Drift),
	}
	if recap := p.Recap; recap != nil {
		totals["ok"], totals["changed"], totals["failed"] = recap.OK, recap.Changed, recap.Failed
	}
	if applied := p.Applied; applied != nil {
		totals["added"], totals["changed"], totals["destroyed"] = applied.Add, applied.Change, applied.Destroy
	}
	return totals
}

func (s *NumberSpec) build(b *builder) (task, error) {
	source, err := b.onlySource()
	if err != nil {
		return nil, err
	}
	key, err := s.key(source)
	if err != nil {
		return nil, err
	}
	if _, listed := s.Wrong[key]; listed {
		return nil, fieldErrorf("wrong", "%d is the right answer", key)
	}
	b.exercise.Form = Form{Placeholder: "A number"}
	if b.exercise.Model == "" {
		b.exercise.Model = strconv.Itoa(key)
	}
	return &numberTask{source: source, key: key, wrong: s.Wrong}, nil
}

func (s *NumberSpec) key(source *datasets.Dataset) (int, error) {
	count := strings.ToLower(s.Expect.Count)
	whole := totals(source.Printed) // only the text has the apply's last line
	maps.Copy(whole, totals(source.Plan))
	if total, ok := whole[count]; ok && s.Expect.Type == "" {
		return total, nil
	}
	actions, ok := countedActions[count]
	if !ok {
		known := slices.Collect(maps.Keys(countedActions))
		if s.Expect.Type == "" {
			known = slices.AppendSeq(known, maps.Keys(whole))
		}
		slices.Sort(known)
		return 0, fieldErrorf("expect.count", "%q is nothing to count here; use one of %s", s.Expect.Count, strings.Join(slices.Compact(known), ", "))
	}
	key, typeSeen := 0, s.Expect.Type == ""
	for _, change := range source.Plan.Changes {
		if s.Expect.Type == "" || change.Type == s.Expect.Type {
			typeSeen = true
			if slices.Contains(actions, change.Action) {
				key++
			}
		}
	}
	if !typeSeen {
		return 0, fieldErrorf("expect.type", "the plan changes no %s", s.Expect.Type)
	}
	return key, nil
}

type numberTask struct {
	source *datasets.Dataset
	key    int
	wrong  map[int]string
}

func (t *numberTask) grade(_ context.Context, _ Runner, answer string) (Verdict, error) {
	numbers := numeral.Find(answer)
	if len(numbers) > 1 {
		// "104 changes 19" names the pull request, and answers with the other number.
		numbers = slices.DeleteFunc(numbers, func(n float64) bool { return t.source.Number != 0 && n == float64(t.source.Number) })
	}
	switch {
	case len(numbers) == 0:
		return unreadable("There is no number in that. Answer with one, in digits or in words."), nil
	case len(numbers) > 1:
		return unreadable("That has more than one number in it: %g and %g. Give only the one that answers the question.", numbers[0], numbers[1]), nil
	case numeral.Qualified(answer):
		return unreadable("That is a bound or a denial. The plan gives an exact number, so answer with that."), nil
	}

	check := Check{ID: "number", Label: "The number matches the plan", Passed: numbers[0] == float64(t.key)}
	if check.Passed {
		check.Feedback = fmt.Sprintf("It is %d.", t.key)
	} else {
		check.Feedback = fmt.Sprintf("You answered %g, and the plan comes to a different number. Count again.", numbers[0])
		if slip := t.wrong[int(numbers[0])]; slip != "" && numbers[0] == math.Trunc(numbers[0]) {
			check.Feedback = fmt.Sprintf("You answered %g. %s", numbers[0], strings.TrimSpace(slip))
		}
		check.Evidence = &Evidence{Dataset: t.source.ID}
	}
	return allOf(check), nil
}
