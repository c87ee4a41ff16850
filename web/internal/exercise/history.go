package exercise

import (
	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/store"
)

var (
	markedBy = [...]string{store.Answered: "When it was given", store.Regraded: "After the exercise changed", store.Overridden: "By an instructor"}

	verdictWords = map[string]string{string(grader.Passed): "passed", string(grader.Failed): "not yet", string(grader.Unreadable): "not marked"}
)

func verdictWord(marking school.Marking) string {
	if marking.Verdict.FollowUp != nil {
		return "asked"
	}
	return verdictWords[marking.Outcome]
}

// explanation says why a verdict is not the one first given, or does not go with the badge above it.
func (c Card) explanation() string {
	passes := c.Verdict.Outcome == grader.Passed
	switch {
	case c.origin == store.Regraded && c.Standing.Passed && !passes:
		return "The exercise has changed since you answered, so your answer was marked again. You had passed, and you keep that pass."
	case c.origin == store.Regraded:
		return "The exercise has changed since you answered, so your answer was marked again."
	case c.Standing.Passed && !passes:
		return "An earlier answer of yours passed, and you keep that pass."
	case c.origin == store.Overridden:
		return "An instructor gave this verdict."
	default:
		return ""
	}
}
