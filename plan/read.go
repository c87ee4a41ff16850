package plan

import (
	"bytes"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/ansible"
	"github.com/planschool/planschool/plan/internal/budget"
	"github.com/planschool/planschool/plan/internal/logtext"
	"github.com/planschool/planschool/plan/internal/refusal"
	"github.com/planschool/planschool/plan/joomiz"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

// readAnyFormat hands decoded text to the reader for its format.
func readAnyFormat(text []byte) ([]*model.Plan, error) {
	if bytes.IndexByte(text[:min(len(text), 1024)], 0) >= 0 {
		return nil, refusal.ErrBinary
	}
	if plans, whole, err := terraform.ReadJSON(text); whole {
		return plans, err
	}
	limit := budget.New(len(text))
	if err := limit.AdmitLines(text); err != nil {
		return nil, err
	}
	lines := logtext.Lines(string(text))
	plans, err := readLog(lines, otherTools, limit)
	if len(plans) == 0 {
		if bare := withoutOtherToolsPrefix(lines); bare != nil {
			plans, err = readLog(bare, otherTools, limit)
		}
	}
	if err == nil && len(plans) == 0 {
		err = refusal.Text(lines)
	}
	return plans, err
}

// otherTool reads the text of a tool other than Terraform.
type otherTool struct {
	recognises func(lines []string) bool
	read       func(lines []string) []*model.Plan
}

// otherTools are tried in order, and before Terraform: a task may print any tool's plan.
var otherTools = []otherTool{{ansible.Detect, ansible.Read}, {joomiz.Detect, joomiz.Read}}

// readLog reads the runs of the first tool that it recognises, and any later
// tool's plans that a pipeline printed before or after them.
func readLog(lines []string, tools []otherTool, limit *budget.Budget) (plans []*model.Plan, err error) {
	if len(tools) == 0 {
		return terraform.ReadLog(lines, limit)
	}
	if !tools[0].recognises(lines) {
		return readLog(lines, tools[1:], limit)
	}
	between := func(lines []model.Line) []*model.Plan {
		found, _ := readLog(model.Texts(lines), tools[1:], limit) // an error means that they are the log's noise
		return found
	}
	for _, run := range tools[0].read(lines) {
		first, end := 0, len(run.Lines)
		for first < end && run.Lines[first].Role == model.Prose {
			first++
		}
		for end > first && run.Lines[end-1].Role == model.Prose {
			end--
		}
		plans = append(append(plans, between(run.Lines[:first])...), run)
		plans = append(plans, between(run.Lines[end:])...)
	}
	if limit.Spent() {
		return nil, budget.ErrTooDense
	}
	return plans, nil
}

var (
	otherToolsLandmark = lazy.Delayed(`(?:PLAY|TASK) \[.*\] \*|PLAY RECAP \*|plan for \S+ in environment `)
	// What Ansible's own log file puts between the time and a message.
	ansibleLogPrefix = lazy.Delayed(`^p=\d+ u=\S+ (?:n=\S+ )?\w* ?\|(?: |$)`)
)

// withoutOtherToolsPrefix removes whatever stands before the first line that is
// plainly Ansible's or Joomiz's, such as a reply's "> ". It returns nil if nothing does.
func withoutOtherToolsPrefix(lines []string) []string {
	for _, line := range lines {
		head := line[:min(len(line), 512)]
		if !strings.Contains(head, " *") && !strings.Contains(head, "plan for ") {
			continue
		}
		at := otherToolsLandmark.FindStringIndex(head)
		if at == nil {
			continue
		}
		if !ansibleLogPrefix.MatchString(head) {
			return logtext.WithoutPrefix(lines, head[:at[0]])
		}
		bare := make([]string, len(lines))
		for i, line := range lines {
			bare[i] = line[len(ansibleLogPrefix.FindString(line)):]
		}
		return bare
	}
	return nil
}
