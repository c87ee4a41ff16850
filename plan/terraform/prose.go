package terraform

import (
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
)

var (
	applyStep   = lazy.Delayed(`^\S.*: (?:Creating|Modifying|Destroying|Importing)\.\.\.`)
	leadingTags = lazy.Delayed(`^(?:</?[a-z0-9]+(?: [^<>]*)?> *)+`)
	// withoutStars keeps a mask apart from Markdown's bold.
	withoutStars = strings.NewReplacer(unread.Mask, maskedDigit, "**", "")
)

const (
	planningFailed = "Planning failed."
	partialPlan    = "Note: This is a partial plan"
)

// readProse reads the tool's own sentences, which say where a plan starts and ends. It reports whether the line is one.
func (r *textReader) readProse(line *model.Line, text string, number int) bool {
	text = text[:min(len(text), 2048)] // a line of JSON can run to megabytes
	if r.readProjectLine(line, text, number) {
		return true
	}
	if strings.HasPrefix(text, "<") {
		text = text[len(leadingTags.FindString(text)):]
	}
	text = strings.TrimLeft(withoutStars.Replace(text), "#>` ")
	sentence := strings.TrimPrefix(strings.TrimPrefix(text, "Terraform "), "OpenTofu ")
	run := r.run
	switch {
	case lex.HasAnyPrefix(sentence, "used the selected providers", "An execution plan has been generated"):
		r.startRunIf(run.over() || run.opened, number)
		r.run.opened, r.inDrift = true, false
	case lex.HasAnyPrefix(sentence, "will perform the following actions", "planned the following"):
		r.startRunIf(run.over() || len(run.plan.Changes) > 0, number)
		r.run.opened, r.inDrift, r.inList = true, false, true
		r.run.failed = strings.HasPrefix(sentence, "planned")
		r.run.performs = !r.run.failed
	case strings.HasPrefix(text, "Note: Objects have changed outside of"):
		r.startRunIf(run.hasPlan(), number)
		r.inDrift, line.Drift = true, true
	case lex.HasAnyPrefix(text, "Initializing the backend", "Initializing modules", "Refreshing Terraform state", "Running plan in "),
		strings.Contains(text, ": Refreshing state..."):
		r.startRunIf(run.over(), number)
		r.run.fromTool = true
	case strings.HasPrefix(text, "Plan: "):
		return r.readSummary(line, text, number)
	case lex.HasAnyPrefix(text, "No changes. Your infrastructure", "No changes. Infrastructure is up", "No changes. No objects need", "This plan does nothing."):
		r.startRunIf(run.over() || len(run.plan.Changes) > 0, number)
		r.run.unchanged, line.Role, line.Action = true, model.SummaryLine, model.NoOp
	case lex.HasAnyPrefix(sentence, "has compared your real", "has checked that the real", "This means that Terraform did not", "Either you have not created"):
		run.explained = true
	case text == "Changes to Outputs:":
		r.startRunIf(run.outputs || run.unchanged || run.finished, number)
		r.run.outputs, r.body, r.inList = true, newBodyReader(r.bracesMasked), false
	case strings.HasPrefix(text, "This is a refresh-only plan"):
		run.refreshOnly = true
	case lex.HasAnyPrefix(text, planningFailed, "Error running plan: ", "Error refreshing state: "):
		r.startRunIf(run.over() && !run.failed, number)
		r.run.failed, line.Role = true, model.NoticeLine
	case lex.HasAnyPrefix(text, partialPlan, "No current changes. This plan requires"):
		message, isOurs := strings.CutPrefix(strings.TrimSpace(line.Text), partialPlan+". ")
		if r.startRunIf(!isOurs && run.over(), number); !isOurs {
			message = "The tool put off some of its changes until a later plan."
		}
		if !r.run.partial {
			r.run.plan.AddNotice(model.Unchecked, number, message)
		}
		r.run.partial, line.Role = true, model.NoticeLine
	case lex.HasAnyPrefix(text, "Saved the plan to", "This plan was saved to"):
		run.finished, run.saved = true, true
	case lex.HasAnyPrefix(text, "Note: You didn't ", "You can apply this plan to save"):
		run.finished = true
	case lex.HasAnyPrefix(text, "Apply complete!", "Destroy complete!"):
		if counts, _, ok := readCounts(text); ok {
			r.startRunIf(run.applied != nil, number)
			r.run.applied, r.run.appliedLine, r.run.applying, line.Role = &counts, number, true, model.SummaryLine
		}
	case lex.HasAnyPrefix(text, "Do you want to perform these", "Do you really want to destroy", "Action started: "),
		strings.Contains(text, "ing...") && applyStep.MatchString(text):
		run.applying = true
	default:
		return false
	}
	return true
}

func (r *textReader) readSummary(line *model.Line, text string, number int) bool {
	counts, unknown, ok := readCounts(text)
	if ok {
		r.startRunIf(r.run.over(), number)
		r.strays.Confirm(r.lines)
		r.run.summary, r.run.summaryLine, r.inList = &counts, number, false
		line.Role, line.Unread = model.SummaryLine, unknown
	}
	return ok
}

// ownSentences open the prose that is the tool's account of its plan, and not the log's noise.
var ownSentences = []string{
	"used the selected providers", "An execution plan has", "Resource actions are indicated", "will perform the following",
	"planned the following actions", "Note: Objects have changed", "detected the following changes", "Unless you have made",
	"has compared your real", "has checked that the real", "This means that Terraform did not", "Either you have not created",
	"Changes to Outputs:", "This is a refresh-only plan", "Saved the plan to", "This plan was saved to", "Note: You didn't ",
	"You can apply this plan", "Do you want to perform", "Do you really want to destroy", "You are creating a plan with",
	"will invoke the following", actionsHeading,
}

var legendLine = lazy.Delayed(`^\s*(?:[-+~.]|-/\+|\+/-|<=) (?:create|update|destroy|read|forget)[a-z ()-]*$`)

// StartsOwnSentence reports whether a trimmed line starts one of the sentences that the tool puts around a plan.
func StartsOwnSentence(text string) bool {
	return lex.HasAnyPrefix(strings.TrimPrefix(strings.TrimPrefix(text, "Terraform "), "OpenTofu "), ownSentences...)
}

// IsLegendOrLocation reports whether a trimmed line is a key to a symbol, or says where in the code a diagnostic arose.
func IsLegendOrLocation(text string) bool {
	return legendLine.MatchString(text) || sourceLocation.MatchString(text)
}
