// Package grader marks answers. Every kind of exercise takes its answer as
// text, and derives its key from plans.
package grader

import (
	"context"
	"strings"
	"unicode/utf8"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/sandbox"
)

// MaxAnswer is the length of the longest answer, in characters.
const MaxAnswer = 20_000

// Exercise is one thing that a learner does.
type Exercise struct {
	ID   string // lesson-slug/name
	Kind string
	// Version changes with whatever decides a verdict. Before any dot it is a hash of the
	// file's keys, the plans and the word list; after one, of the findings and the marker.
	Version string
	// Formerly names an exercise that is gone, and whose answers this one takes over.
	Formerly string

	Title   string
	Prompt  string   // Markdown
	Hints   []string // Markdown, from the gentlest to the plainest
	Model   string   // an answer that passes
	Debrief string   // Markdown, shown with the model answer
	Samples Samples

	Sources []*datasets.Dataset // the plans that the learner is given
	Reveal  *datasets.Dataset   // a plan that is shown only with the model answer
	Hidden  []*datasets.Dataset // more plans that the learner's code is tried on
	Form    Form

	// Waiting, if set, is what its author must settle before it can mark anything.
	Waiting *FieldError
	// KeyInWords says which lines must be picked, in the kinds that derive that from findings.
	KeyInWords string

	task      task
	questions questions
}

// Samples are literal answers with known verdicts: an exercise's own tests.
type Samples struct {
	Pass       []string `yaml:"pass"`
	Fail       []string `yaml:"fail"`
	Unreadable []string `yaml:"unreadable"`
}

// Runner runs a learner's code. A *sandbox.Pool is one.
type Runner interface {
	Run(ctx context.Context, job sandbox.Job) (sandbox.Result, error)
}

// task is what a kind of exercise does with an answer that is neither empty
// nor too long. It is called from many goroutines at once.
type task interface {
	grade(ctx context.Context, runner Runner, answer string) (Verdict, error)
}

// Grade marks an answer. An error is a fault of ours, never of the answer.
func (e *Exercise) Grade(ctx context.Context, runner Runner, answer string) (Verdict, error) {
	if verdict, refused := Refuse(answer); refused {
		return verdict, nil
	}
	return e.task.grade(ctx, runner, answer)
}

// Refuse reports an answer that no exercise reads: an empty or oversized one.
func Refuse(answer string) (Verdict, bool) {
	if strings.TrimSpace(answer) == "" {
		return unreadable("Your answer is empty. Give one, then send it again."), true
	}
	if length := utf8.RuneCountInString(answer); length > MaxAnswer {
		return unreadable("Your answer is too long: it has %d characters, and the limit is %d. Shorten it, then send it again.",
			length, MaxAnswer), true
	}
	return Verdict{}, false
}
