package ansible

import (
	"fmt"
	"strings"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/model"
)

// From 2.19, "[ERROR]" both explains a host's failure, which may be ignored or
// rescued, and says that Ansible gives up. Only what follows it tells which.

// readRemark reads a warning or an error, and reports whether the line is one.
func (r *runReader) readRemark(line *model.Line) bool {
	switch text := strings.TrimSpace(line.Text); {
	case strings.HasPrefix(text, "[WARNING]"), strings.HasPrefix(text, "[DEPRECATION WARNING]"):
		r.notice(model.ToolWarning, text)
	case strings.HasPrefix(line.Text, "ERROR! "):
		r.stopped, r.gaveUp = true, true
		r.notice(model.ToolError, text)
	case strings.HasPrefix(text, "[ERROR]"):
		// The log's other programs say "[ERROR] " too, without the colon.
		if strings.HasPrefix(text, "[ERROR]: ") && !strings.HasPrefix(text, "[ERROR]: Task failed") {
			r.unexplained = append(r.unexplained, model.Notice{Kind: model.ToolError, Message: text, Line: len(r.plan.Lines)})
		}
	case text == "...ignoring":
		r.tolerated++
		delete(r.failures, r.lastFailed)
	case text == "skipping: no hosts matched":
		r.notice(model.ToolWarning, "A play matches no hosts, so none of its tasks was checked.")
	default:
		return false
	}
	line.Role = model.NoticeLine
	return true
}

// hasGivenUp reports whether, as far as the log has been read, Ansible itself has stopped.
func (r *runReader) hasGivenUp() bool { return r.gaveUp || len(r.unexplained) > 0 && !r.inRecap }

// goOn keeps, as mere notices, the errors that the run has outlived.
func (r *runReader) goOn() {
	r.plan.Notices, r.unexplained = append(r.plan.Notices, r.unexplained...), nil
}

func (r *runReader) readFailure(host, task, result string) {
	verb := "fails on"
	if lex.ContainsAny(result, "UNREACHABLE!", `"unreachable": true`) {
		verb = "cannot reach"
		if _, known := r.unreached[host]; !known {
			r.unreached[host] = len(r.plan.Lines)
		}
	}
	r.unexplained, r.lastFailed = nil, host
	r.failures[host] = model.Notice{Kind: model.ToolError, Message: fmt.Sprintf("The task %q %s %s.", task, verb, host), Line: len(r.plan.Lines)}
}

// noteUnchecked catches the reasons for a skip that -v prints. Without -v, a
// task skipped by check mode looks like one skipped by its condition.
func (r *runReader) noteUnchecked(result string) {
	if r.unchecked == r.task {
		return
	}
	// Each module has its own words for it, so in a skipped task's result any mention will do.
	if r.skipped && lex.ContainsAny(strings.ToLower(result), "check mode", "check-mode", "support check_mode", "in check_mode") ||
		lex.ContainsAny(result, "would have run if not in check mode", "does not support check mode", "running in check mode", "heck mode is not supported") {
		r.unchecked = r.task
		r.notice(model.Unchecked, fmt.Sprintf("Check mode skips the task %q, but a real run will not.", r.task))
	}
}
