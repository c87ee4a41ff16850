package hazard

import (
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/phrase"
	"github.com/planschool/planschool/plan/internal/wildcard"
	"github.com/planschool/planschool/plan/model"
)

// mostRoutineDeletes is how many resources a plan may destroy before it is a mass delete.
const mostRoutineDeletes = 3

// findLoss reports the data or the protection that goes with a destroyed resource.
func (r *review) findLoss(c *model.Change, renamed bool) {
	kind := r.rules(c)
	if kind.Guards && c.Action == model.Delete && !renamed {
		r.report(Finding{Kind: ProtectionOff, Severity: Medium, Address: c.Address,
			Message: fmt.Sprintf("The %s is deleted, and the protection that it gives goes with it.", r.named(c))})
	}
	if kind.Holds == "" || dataSurvives(c) {
		return
	}
	f := Finding{Kind: DataDestroyed, Severity: kind.Holds, Address: c.Address}
	f.Message = fmt.Sprintf("The %s is destroyed, and the data in it is lost.", r.named(c))
	if c.Action == model.Replace {
		f.Message = fmt.Sprintf("The %s is destroyed and made anew, and the data in it is lost.", r.named(c))
		if causes := replacementCauses(c); len(causes) > 0 {
			f.Attribute = causes[0].Path
		}
	}
	if attributeAt(c, "deletion_protection").Before.Text == "false" {
		f.Message += " Deletion protection is off."
	}
	if attributeAt(c, "skip_final_snapshot").Before.Text == "true" {
		f.Message += " No final snapshot is taken."
	}
	r.report(f)
}

// survivalRule is an entry of rules/survivals.yaml.
type survivalRule struct{ Paths, Values []string }

func dataSurvives(c *model.Change) bool {
	for _, rule := range survivalRules() {
		for _, path := range rule.Paths {
			if was := attributeAt(c, path).Before.Text; was != "" && wildcard.Any(rule.Values, strings.ToLower(was)) {
				return true
			}
		}
	}
	return false
}

var replacementReasons = map[string]string{
	"replace_because_tainted": "it is tainted",
	"replace_by_request":      "-replace asks for it",
	"replace_by_triggers":     "something in its replace_triggered_by changes",
}

func (r *review) findReplacement(c *model.Change) {
	f := Finding{Kind: Replacement, Severity: Medium, Address: c.Address}
	switch kind := r.rules(c); {
	case kind.Disposable:
		f.Severity = Low
	case kind.Holds != "", kind.Serves && !c.CreateFirst:
		f.Severity = High
	}
	f.Message = "The " + r.named(c) + " is destroyed and then created again"
	if c.CreateFirst {
		f.Message = "The " + r.named(c) + " is destroyed once its replacement exists"
	}
	if causes := replacementCauses(c); len(causes) > 0 {
		f.Attribute = causes[0].Path
		edits := make([]string, len(causes))
		for i, a := range causes {
			edits[i] = describeEdit(a)
		}
		f.Message += ", because " + phrase.List(edits)
	} else if reason := replacementReasons[c.Reason]; reason != "" {
		f.Message += ", because " + reason
	}
	f.Message += "."
	r.report(f)
}

func replacementCauses(c *model.Change) (causes []*model.Attribute) {
	for i := range c.Attributes {
		// Terraform 0.11 marks the id of everything that it replaces.
		if a := &c.Attributes[i]; a.ForcesReplacement && a.Action != model.NoOp && a.Path != "id" {
			causes = append(causes, a)
		}
	}
	return causes
}

func (r *review) findMassDelete(changes []model.Change) {
	var addresses, nouns []string
	perNoun := map[string]int{}
	severity, replaced := Medium, 0
	for i := range changes {
		c := &changes[i]
		if c.Action != model.Delete && c.Action != model.Replace {
			continue
		}
		kind := r.rules(c)
		if c.Action == model.Replace {
			if kind.Disposable {
				continue
			}
			replaced++
		}
		if !kind.Disposable {
			severity = High
		}
		addresses = append(addresses, c.Address)
		if perNoun[kind.Noun]++; perNoun[kind.Noun] == 1 {
			nouns = append(nouns, kind.Noun)
		}
	}
	if len(addresses) <= mostRoutineDeletes {
		return
	}
	slices.SortStableFunc(nouns, func(a, b string) int { return perNoun[b] - perNoun[a] })
	for i, noun := range nouns {
		nouns[i] = phrase.Count(perNoun[noun], noun)
	}
	message := fmt.Sprintf("One apply destroys %s: %s.", phrase.List(nouns), phrase.List(addresses))
	if replaced > 0 {
		message += fmt.Sprintf(" It creates %d of them again.", replaced)
	}
	r.report(Finding{Kind: MassDelete, Severity: severity, Address: addresses[0], Related: addresses[1:], Message: message})
}
