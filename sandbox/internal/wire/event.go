package wire

import (
	"bufio"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
)

// MaxOutput caps what a job prints, and each value that it returns, in bytes.
const MaxOutput = 64 << 10

// Event is one step of a job. The last has Done set.
type Event struct {
	Text    string          `json:",omitempty"`
	Columns []string        `json:",omitempty"`
	Rows    [][]string      `json:",omitempty"`
	Value   json.RawMessage `json:",omitempty"` // the result for the next document
	Failure *Failure        `json:",omitempty"` // the job's if Done, otherwise the next document's
	Fault   string          `json:",omitempty"` // an error that is not the code's
	Done    bool            `json:",omitempty"`
	Ready   bool            `json:",omitempty"` // with Done: the child will take another job
}

// Failure is a mistake in the code, or a cap that it hit.
type Failure struct {
	Line    int
	Message string
	Advice  string
}

func (f *Failure) Error() string { return f.Message }

// At returns a copy of f that blames a line.
func (f Failure) At(line int) *Failure {
	f.Line = line
	return &f
}

// brief keeps a failure short when it quotes a large value.
func (f Failure) brief() *Failure {
	f.Message, f.Advice = shorten(f.Message, 600), shorten(f.Advice, 1200)
	return &f
}

// shorten cuts text to about limit bytes, and marks the cut.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

// The failures of the caps.
var (
	ErrTime = &Failure{
		Message: "Your code ran for too long, so it was stopped.",
		Advice:  "Look for a loop or a recursion that never ends.",
	}
	ErrTimeWhenBusy = &Failure{
		Message: ErrTime.Message,
		Advice:  ErrTime.Advice + " If there is none, run it again: the site is busy, so it had less time than usual.",
	}
	ErrMemory = &Failure{
		Message: "Your code used too much memory, so it was stopped.",
		Advice:  "Look for a value that is huge or keeps growing, or a recursion that never ends.",
	}
	ErrDepth = &Failure{
		Message: "Your code's recursion went too deep, so it was stopped.",
		Advice:  "Look for a function that calls itself with no way out, or a value that holds itself.",
	}
	ErrOutput = &Failure{
		Message: "Your code produced too much output, so it was stopped at 64 KB.",
		Advice:  "Show less: a few keys of each resource, or the first few resources.",
	}
)

func (f *Failure) isCap() bool {
	return f != nil && slices.ContainsFunc([]*Failure{ErrTime, ErrMemory, ErrDepth, ErrOutput}, func(c *Failure) bool { return c.Message == f.Message })
}

// Writer sends a job's events. It is safe for concurrent use.
type Writer struct {
	mu      sync.Mutex
	buffer  *bufio.Writer
	printed int
	capped  bool
	done    bool
}

// NewWriter returns a Writer that sends to w.
func NewWriter(w *bufio.Writer) *Writer { return &Writer{buffer: w} }

// Text prints as much of text as the cap allows, and returns ErrOutput if that is not all.
func (w *Writer) Text(text string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	room := max(MaxOutput-w.printed, 0)
	w.printed += len(text)
	if text != "" && room > 0 {
		w.send(Event{Text: shorten(text, room)})
	}
	return w.overflow()
}

// Table prints as many rows as the cap allows, and returns ErrOutput if that is not all.
func (w *Writer) Table(columns []string, rows [][]string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	fits := func(cells []string) bool {
		for _, cell := range cells {
			w.printed += len(cell) + 1
		}
		return w.printed <= MaxOutput
	}
	if len(columns) > 0 && fits(columns) {
		shown := 0
		for shown < len(rows) && fits(rows[shown]) {
			shown++
		}
		w.send(Event{Columns: columns, Rows: rows[:shown]})
	}
	return w.overflow()
}

func (w *Writer) overflow() error {
	if w.printed > MaxOutput {
		return ErrOutput
	}
	return nil
}

// Return sends the next document's result, or why it has none.
func (w *Writer) Return(value []byte, failure *Failure) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case failure != nil:
		w.send(Event{Failure: failure.brief()})
	case len(value) > MaxOutput:
		w.send(Event{Failure: ErrOutput})
	default:
		w.send(Event{Value: value})
	}
}

// Finish sends the last event, and drops whatever is written after it. It reports
// whether the child must retire: if it is spent, or the job met a cap or a fault.
func (w *Writer) Finish(err error, spent bool) (retire bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	last := Event{Done: true}
	if failure, ok := errors.AsType[*Failure](err); ok {
		last.Failure = failure.brief()
	} else if err != nil {
		last.Fault = err.Error()
	}
	last.Ready = !spent && !w.capped && !last.Failure.isCap() && last.Fault == ""
	w.send(last)
	w.done = true
	return !last.Ready
}

// send flushes all but text, which a loop may print a character at a time. It
// drops errors, since they mean that nobody is listening.
func (w *Writer) send(event Event) {
	if w.done {
		return
	}
	w.capped = w.capped || event.Failure.isCap()
	_ = json.NewEncoder(w.buffer).Encode(event)
	if event.Text == "" {
		_ = w.buffer.Flush()
	}
}
