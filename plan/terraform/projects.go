package terraform

import (
	"cmp"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/model"
)

// The lines with which other programs announce one project of several, in Markdown or as a browser shows it.
var (
	atlantisHeading  = lazy.Delayed("^(?:Ran Plan for |(?:#+ )?\\d+\\. )?(?:project: `?([^`]+?)`? )?dir: (?:`([^`]+)`|(\\S.*?) workspace: (\\S+)$)(?: workspace: `([^`]+)`)?")
	atlantisTotals   = lazy.Delayed(`^\d+ projects?, \d+ with changes`)
	tfcmtHeading     = lazy.Delayed(`^(?:#+ )?(?::x: |❌ )?Plan (?:Result|Failed) \((.+)\)$`)
	terramateHeading = lazy.Delayed(`^terramate: Entering stack in (\S.*)`)
	failedHeading    = lazy.Delayed(`^(?:#+ )?(?::x: |❌ )?(?:\*\*)?Plan (?:Error|Failed)(?:\*\*)?(?:$|:| \()`)
)

// readProjectLine reads what a program that runs the tool says of a project.
func (r *textReader) readProjectLine(line *model.Line, text string, number int) bool {
	if !lex.ContainsAny(text, "dir: ", "Plan ", "terramate: ", " with changes") {
		return false
	}
	failed := failedHeading.MatchString(text)
	if m := atlantisHeading.FindStringSubmatch(text); m != nil && (m[4]+m[5] != "" || !strings.HasPrefix(text, "dir: ")) {
		r.startProject(projectLabel(m[1], m[2]+m[3], m[4]+m[5]), number)
		r.run.expected = true
	} else if m := tfcmtHeading.FindStringSubmatch(text); m != nil {
		r.startProject(m[1], number)
		r.run.expected = true
	} else if m := terramateHeading.FindStringSubmatch(text); m != nil {
		r.startProject(m[1], number)
	} else if strings.HasPrefix(text, "terramate: Executing command") {
		r.run.expected = r.run.expected || strings.Contains(text, " plan")
	} else if atlantisTotals.MatchString(text) {
		// The comment is whole, so a project without a section is one that it hides as unchanged.
		for _, run := range r.runs[r.excused:] {
			run.expected = false
		}
		r.excused = len(r.runs) - 1
	} else if !failed {
		return false
	}
	if failed {
		r.startRunIf(r.run.plan.Label == "" && r.run.over(), number)
		r.run.plan.AddNotice(model.ToolError, number, strings.TrimLeft(strings.ReplaceAll(text, "**", ""), "# "))
		r.run.failed, line.Role = true, model.NoticeLine
	}
	return true
}

func (r *textReader) startProject(label string, number int) {
	r.startRunIf(r.run.hasPlan() || cmp.Or(r.run.plan.Label, label) != label, number)
	r.run.plan.Label = label
}

func projectLabel(project, dir, workspace string) string {
	switch {
	case project != "":
		return project
	case workspace != "" && workspace != "default":
		return dir + " (" + workspace + ")"
	}
	return dir
}

// missingPlans gives a plan for each project that is announced but never planned, and for lines that no plan took.
func missingPlans(runs []*textRun, lines []model.Line) (plans []*model.Plan) {
	accounted := map[string]bool{}
	for _, r := range runs {
		if r.hasPlan() || r.applying {
			accounted[r.plan.Label] = true
		}
	}
	for _, r := range runs {
		label := r.plan.Label
		if r.hasPlan() || r.absorbed || !r.hasStrays && (accounted[label] || label == "" || !r.expected && !r.erred) {
			continue
		}
		accounted[label] = true
		p := &model.Plan{Format: Text, Label: label, Status: model.Incomplete, Notices: r.plan.Notices, Lines: r.ownLines(lines)}
		shiftLines(p, r.first-1)
		if r.erred {
			markFailed(p)
		} else {
			addPartialNote(p, "This part of the log holds no plan that could be read.")
		}
		plans = append(plans, p)
	}
	return plans
}

// The next two add a line that reads as what they record, so that a copy of the plan's text says the same.

func markFailed(p *model.Plan) {
	p.Status, p.Lines = model.Failed, append(p.Lines, model.Line{Text: planningFailed, Role: model.NoticeLine})
}

func addPartialNote(p *model.Plan, message string) {
	p.Lines = append(p.Lines, model.Line{Text: partialPlan + ". " + message, Role: model.NoticeLine})
	if p.AddNotice(model.Unchecked, len(p.Lines), message); p.Status != model.Failed {
		p.Status = model.Incomplete
	}
}
