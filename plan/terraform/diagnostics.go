package terraform

import (
	"slices"
	"strings"
	"unicode"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/model"
)

var sourceLocation = lazy.Delayed(`^(?:on \S.* line \d+|with \S+\.\S.*,$)`)

// toolFailed is how GitHub's wrapper tells of an error. Code 2 only means changes.
var toolFailed = lazy.Delayed(`^(?:Error: |##\[error\]|::error::)(?:Terraform|OpenTofu) exited with code 1\.`)

// ownErrors are parts of the errors that only the tool gives, and that point at no source.
var ownErrors = []string{
	"the state lock", "error(s) occurred", "Backend initialization required", "Backend configuration changed", "No configuration files",
	"Inconsistent dependency lock file", "Required plugins are not installed", "Failed to query available provider", "Failed to install provider",
	"Failed to get existing workspaces", "Failed to load state", "Failed to load plugin schemas", "Failed to read variables file",
	"No valid credential sources found", "No value for required variable", "Module not installed", "Unsupported Terraform Core version",
	"error configuring S3 Backend", "Error refreshing state", "Error loading state", "Cycle: ",
}

const targeted = "This plan was made with -target or -exclude, so other changes may be waiting."

func isTargeted(n model.Notice) bool { return n.Kind == model.Targeted }

// readDiagnostic reads a line of a warning or an error.
func (r *textReader) readDiagnostic(line *model.Line, text string, number int) bool {
	text, boxed := r.cutBox(text, number)
	if boxed {
		line.Role = model.NoticeLine
	}
	run := r.run
	switch {
	case lex.HasAnyPrefix(text, "Warning: Resource targeting is in effect", "- Resource targeting is in effect"):
		run.plan.AddNotice(model.Targeted, number, targeted)
	case lex.ContainsAny(text, "You are creating a plan with", "a plan with the -target", "a plan with either the -target") && !slices.ContainsFunc(run.plan.Notices, isTargeted): // the line above it is damaged
		run.plan.AddNotice(model.Targeted, number, targeted)
	case strings.HasPrefix(text, "Warning: "):
		run.plan.AddNotice(model.ToolWarning, number, text[len("Warning: "):])
	case strings.HasPrefix(text, "Error: ") && !isExitReport(text):
		// Other programs in a log say "Error:" too, so it takes more than that to fail a plan.
		certain := boxed || r.pointsAtSource(number) || lex.ContainsAny(text, ownErrors...)
		// A plan that an error stops says so above its list, so an error below a whole plan is the next one's.
		whole := run.finished || run.unchanged || run.plan.Label == "" && !run.failed && (run.outputs && !run.opened || run.performs && run.summary != nil)
		if certain && whole && !run.applying {
			r.startRun(number)
			run = r.run
		}
		run.plan.AddNotice(model.ToolError, number, text[len("Error: "):])
		run.erred = true
		run.failed = run.failed || !run.applying && (certain || !run.over() && (run.fromTool || run.opened || r.namesTool(number)))
	case !run.failed && !run.applying && toolFailed.MatchString(text[:min(len(text), 64)]):
		r.startRunIf(run.over(), number)
		r.run.plan.AddNotice(model.ToolError, number, "The tool exited with an error.")
		r.run.erred, r.run.failed = true, true
	default:
		return boxed
	}
	line.Role = model.NoticeLine
	return true
}

// cutBox removes the side of a diagnostic's box. Windows often garbles it, so
// any odd characters that the next line starts with too will do.
func (r *textReader) cutBox(text string, number int) (rest string, boxed bool) {
	rest = strings.TrimLeftFunc(text, func(c rune) bool { return c > unicode.MaxASCII || c == '?' })
	side := text[:len(text)-len(rest)]
	if side == "│" || side == "╷" || side == "╵" ||
		side != "" && lex.HasAnyPrefix(rest, " Error: ", " Warning: ") && number < len(r.lines) && strings.HasPrefix(r.lines[number].Text, side) {
		return strings.TrimSpace(rest), true
	}
	return text, false
}

// isExitReport spots a CI runner's remark, which -detailed-exitcode provokes from a sound plan.
func isExitReport(text string) bool {
	return strings.Contains(text, "with exit code") || strings.Contains(text, "exited with code")
}

// below returns the first few lines of the diagnostic that starts at a line.
func (r *textReader) below(number int) []model.Line {
	return r.lines[number-1 : min(number+5, len(r.lines))]
}

func (r *textReader) pointsAtSource(number int) bool {
	return slices.ContainsFunc(r.below(number), func(l model.Line) bool { return sourceLocation.MatchString(strings.TrimSpace(l.Text)) })
}

func (r *textReader) namesTool(number int) bool {
	return slices.ContainsFunc(r.below(number), func(l model.Line) bool {
		text := strings.ToLower(l.Text)
		return strings.Contains(text, "terraform") || strings.Contains(text, "tofu")
	})
}
