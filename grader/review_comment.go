package grader

import (
	"cmp"
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/words"
)

// checkComment wants the author's checks met, or else the worst hazard stated.
func (t *reviewTask) checkComment(comment string, said Verdict) []Check {
	const fewestWords = 3
	if t.authored > 0 {
		return said.Checks[:t.authored]
	}
	check := Check{ID: "comment", Label: "The comment says what goes wrong"}
	worst := t.required[0]
	for _, target := range t.required {
		at, ok := t.statedBy[target]
		asBad := target == worst || target.findings != nil && worst.findings != nil && target.findings[0].Severity == worst.findings[0].Severity
		if ok && asBad && said.Checks[at].Passed {
			check.Passed, check.Earned, check.Feedback = true, said.Checks[at].Earned, "The author can act on that."
			return []Check{check}
		}
	}
	at, statable := t.statedBy[worst]
	switch {
	case worst.findings != nil && worst.findings[0].Lines != nil && strings.Contains(comment, worst.findings[0].Outcome):
		check.Passed, check.Feedback = true, "The author can act on that."
	case len(strings.Fields(comment)) < fewestWords:
		check.Feedback = "The author needs to know why. Say in a sentence the worst thing that this plan does."
	case !statable && t.echoes(comment, worst):
		check.Passed, check.Feedback = true, "You write about the right thing. Only that much is marked here, so compare yours with the model answer."
	case !statable:
		check.Feedback = "Your comment is not yet about the danger. Name the step or the line, and say what would go wrong."
	case said.Checks[at].Feedback == t.nudge(worst):
		check.Feedback = "Your comment does not yet say the worst thing about this plan. " + worst.hazard.ToSay()
	default:
		check.Feedback = said.Checks[at].Feedback
	}
	return []Check{check}
}

// echoes reports a comment that has two words in common with a target's line, name or
// reason. It stands in for the claim reader where the plan holds no fact to state.
func (t *reviewTask) echoes(comment string, target *target) bool {
	const fewestShared = 2
	line := t.source.Printed.Lines[target.Line-1]
	own := t.topics(strings.Join([]string{line.Text, target.named.Address, target.why}, "\n"))
	shared := slices.DeleteFunc(t.topics(comment), func(topic string) bool { return !slices.Contains(own, topic) })
	return len(shared) >= min(fewestShared, len(own))
}

// topics lists what a text talks of, once each, so that "wipes" and "deleted" are one.
func (t *reviewTask) topics(text string) (topics []string) {
	for _, term := range t.rubric.list.Terms(text) {
		if term.Shape != words.Mark && term.Shape != words.Newline && (term.Part == "" || term.Part == words.Adjective) {
			topics = append(topics, cmp.Or(string(term.Action), string(term.Idea), strings.Join(term.Stems, " "), term.Text))
		}
	}
	slices.Sort(topics)
	return slices.Compact(topics)
}
