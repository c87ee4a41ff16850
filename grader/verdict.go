package grader

import (
	"fmt"

	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/sandbox"
)

// Outcome is how an answer was judged. A fault of ours is an error instead.
type Outcome string

// The outcomes. An unreadable answer does not count as a try.
const (
	Passed     Outcome = "passed"
	Failed     Outcome = "failed"
	Unreadable Outcome = "unreadable"
)

// Verdict is the marking of one answer. It is stored as JSON with the attempt,
// so its keys never change meaning. Labels, feedback and messages are plain
// text in which `backticks` mark code.
type Verdict struct {
	Outcome     Outcome      `json:"outcome"`
	Message     string       `json:"message,omitempty"`
	Checks      []Check      `json:"checks,omitempty"`
	FalseClaims []FalseClaim `json:"false_claims,omitempty"`

	// FollowUp is set where an answer is unreadable only for want of a choice, which WithChoice adds.
	FollowUp *FollowUp `json:"follow_up,omitempty"`
	Choices  []Choice  `json:"choices,omitempty"` // those that were taken into account, in the order asked

	Output  []sandbox.Block  `json:"output,omitempty"`
	Failure *sandbox.Failure `json:"failure,omitempty"`

	Lines []PickedLine `json:"lines,omitempty"`

	// FalseAlarm is set when the answer objects to a plan that is safe.
	FalseAlarm bool `json:"false_alarm,omitempty"`
}

// Check is one thing that an answer must do.
type Check struct {
	ID       string `json:"id"`
	Label    string `json:"label"`
	Passed   bool   `json:"passed"`
	Feedback string `json:"feedback"`

	Earned     []Span      `json:"earned,omitempty"`   // the words that met it
	Evidence   *Evidence   `json:"evidence,omitempty"` // where to look
	Comparison *Comparison `json:"comparison,omitempty"`
	// Hazard is set when passing the check means that this hazard was caught.
	Hazard hazard.Kind `json:"hazard,omitempty"`
	// Misreading is the one of the hazard's that the answer holds, by its words or by its choice.
	Misreading string `json:"misreading,omitempty"`

	unclear *unclear // set on a miss that a follow-up could mend
}

// PickedLine is how a line that the answer picks or flags has fared.
type PickedLine struct {
	Line    int         `json:"line"`
	Outcome LineOutcome `json:"outcome"`
}

// LineOutcome is what a picked line turned out to be.
type LineOutcome string

// The outcomes of a line. A related one is neither a catch nor a false alarm.
const (
	Dangerous LineOutcome = "dangerous"
	Related   LineOutcome = "related"
	Harmless  LineOutcome = "harmless"
)

// Span is a range of bytes in the answer as typed.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Evidence points at a line of a plan's text.
type Evidence struct {
	Dataset string `json:"dataset"` // empty for the plan that the exercise itself shows
	Line    int    `json:"line,omitempty"`
	Text    string `json:"text,omitempty"` // the line itself, where it spoils nothing
}

// Comparison shows a case that a learner's code got wrong.
type Comparison struct {
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
}

// FalseClaim is a statement that a plan contradicts. It informs, and fails nothing.
type FalseClaim struct {
	Text     string    `json:"text"`
	Span     Span      `json:"span"`
	Feedback string    `json:"feedback"`
	Evidence *Evidence `json:"evidence,omitempty"`
}

func unreadable(format string, args ...any) Verdict {
	return Verdict{Outcome: Unreadable, Message: fmt.Sprintf(format, args...)}
}

// allOf passes when every check does.
func allOf(checks ...Check) Verdict {
	for _, check := range checks {
		if !check.Passed {
			return Verdict{Outcome: Failed, Checks: checks}
		}
	}
	return Verdict{Outcome: Passed, Checks: checks}
}
