package jq

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/itchyny/gojq"

	"github.com/planschool/planschool/sandbox/internal/wire"
)

func lineAt(code string, offset int) int {
	return 1 + strings.Count(code[:min(max(offset, 0), len(code))], "\n")
}

var commandLine = lazy.Delayed(`^\s*(\$ )?(jq|cat|terraform|tofu)\s`)

func explainSyntax(code string, err error) error {
	failure := &wire.Failure{Line: 1, Message: fmt.Sprintf("This line cannot be read: %v.", err)}
	unread, ok := errors.AsType[*gojq.ParseError](err)
	if !ok {
		return failure
	}
	failure.Line = lineAt(code, min(unread.Offset, len(strings.TrimRight(code, " \t\n")))-1)
	switch {
	case commandLine.MatchString(code):
		failure.Advice = "Write only the filter, without `jq`, its flags, the quotes around it or a file's name."
	case unread.Token == "'":
		failure.Advice = "jq's strings take double quotes."
	case strings.Contains(err.Error(), "unexpected EOF"):
		failure.Message = "The program ends too soon."
		failure.Advice = "Look for a bracket that is never closed, an `if` with no `end`, or a `|` with nothing after it."
	}
	return failure
}

func explainCompile(code string, err error) error {
	message := err.Error()
	if strings.Contains(message, "module") {
		return &wire.Failure{Line: lineAt(code, max(strings.Index(code, "import"), strings.Index(code, "include"))),
			Message: "There are no modules here.", Advice: "Write the functions that you need with `def`."}
	}
	failure := &wire.Failure{Line: 1, Message: fmt.Sprintf("jq cannot compile this: %s.", message)}
	name, _, _ := strings.Cut(message[strings.LastIndex(message, " ")+1:], "/")
	if place := regexp.MustCompile(`(?m)^[^#\n]*?(^|[^.\w"])` + regexp.QuoteMeta(name) + `\b`).FindStringIndex(code); place != nil {
		failure.Line = lineAt(code, place[1])
	}
	switch {
	case name == "keys_unsorted":
		failure.Advice = "Write `keys`: objects here keep their keys sorted."
	case strings.HasPrefix(message, "function not defined"):
		failure.Advice = fmt.Sprintf("For a key, write `.%s`; for a string, `%q`. A function's arguments are separated by `;`.", name, name)
	}
	return failure
}

// explainRun is given the inputs as they stood before the document that failed.
func explainRun(ctx context.Context, code string, in inputs, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if failure, ok := errors.AsType[*wire.Failure](err); ok {
		return failure
	}
	if halt, ok := errors.AsType[*gojq.HaltError](err); ok && halt.Value() == nil {
		return nil
	}
	message := err.Error()
	failure := &wire.Failure{Line: failingLine(ctx, code, in), Message: fmt.Sprintf("In `%s`: %s.", in.documents[0].Name, message)}
	switch {
	case strings.Contains(message, "cannot iterate over: null"):
		failure.Advice = "The key before `[]` is missing or null. Check its spelling with `keys`, or write `[]?` to skip it."
	case strings.Contains(message, "expected an object but got: array"):
		failure.Advice = "This is an array. Put `[]` before the key to take each item, as in `.resource_changes[].address`."
	case strings.Contains(message, "@tsv"), strings.Contains(message, "@csv"):
		failure.Advice = "A row is an array of strings and numbers. Turn an inner array into a string with `join(\",\")`."
	}
	return failure
}

// failingLine finds where a program fails, since gojq does not say. It runs the
// program again, with a marker before each step.
func failingLine(ctx context.Context, code string, in inputs) int {
	query, err := gojq.Parse(markSteps(code, "|(:"))
	if err != nil { // a marker has landed in a pattern or a list of parameters
		query, err = gojq.Parse(markSteps(code, "|"))
	}
	line := lineAt(code, len(code)-len(skipBlanks(code)))
	if err != nil {
		return line
	}
	program, err := gojq.Compile(query, append(in.options(func(any) {}),
		gojq.WithIterFunction("_line", 1, 1, func(value any, args []any) gojq.Iter {
			at, _ := gojq.ToInt(args[0])
			return &marker{value: value, line: at, current: &line}
		}))...)
	if err != nil {
		return line
	}
	document, _ := in.Next()
	_ = drain(program.RunWithContext(ctx, document), func(any) error { return nil })
	return line
}

// marker passes one value on and sets the current line. When the program comes
// back for another value, it puts the earlier line back.
type marker struct {
	value   any
	line    int
	current *int
	passed  bool
}

func (m *marker) Next() (any, bool) {
	*m.current, m.line = m.line, *m.current
	m.passed = !m.passed
	return m.value, m.passed
}

var lexeme = lazy.Delayed(`#.*|"(?:\\\((?:[^()"]|"[^"]*"|\([^()]*\))*\)|\\.|[^"\\])*"|def\s+\w+\s*\([^)]*\)|\[[^\[\]{}"|]*:[^\[\]{}"|]*\]|\|=|[|(:]`)

// markSteps puts a marker after each of the given characters, outside strings, comments and slices.
func markSteps(code, after string) string {
	var marked strings.Builder
	done := 0
	for _, match := range lexeme.FindAllStringIndex(code, -1) {
		if end := match[1]; end-match[0] == 1 && strings.Contains(after, code[match[0]:end]) {
			fmt.Fprintf(&marked, "%s _line(%d) | ", code[done:end], lineAt(code, len(code)-len(skipBlanks(code[end:]))))
			done = end
		}
	}
	return marked.String() + code[done:]
}

// skipBlanks drops leading space and comments.
func skipBlanks(code string) string {
	for {
		if code = strings.TrimLeft(code, " \t\n"); !strings.HasPrefix(code, "#") {
			return code
		}
		_, code, _ = strings.Cut(code, "\n")
	}
}
