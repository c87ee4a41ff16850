package plan

import (
	"slices"

	"github.com/planschool/planschool/plan/ansible"
	"github.com/planschool/planschool/plan/joomiz"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

// Format is one kind of file, with the tool that writes it.
type Format struct {
	ID     model.Format
	Name   string
	IsJSON bool // or else it is text
	*model.Tool
}

// formats is the table of formats. Those that can Detect are tried in this
// order, and before Terraform's, since a task may print any tool's plan.
var formats = []Format{
	{ID: terraform.Text, Name: "Terraform or OpenTofu text", Tool: &terraform.Tool},
	{ID: terraform.JSON, Name: "Terraform or OpenTofu JSON", Tool: &terraform.Tool, IsJSON: true},
	{ID: ansible.Log, Name: "Ansible log", Tool: &ansible.Tool},
	{ID: joomiz.Text, Name: "Joomiz plan", Tool: &joomiz.Tool},
}

// FormatOf looks up a format. A plan that names none counts as Terraform's text.
func FormatOf(id model.Format) Format {
	return formats[max(0, slices.IndexFunc(formats, func(f Format) bool { return f.ID == id }))]
}

// Tool is the tool that made the plan.
func (p *Plan) Tool() *model.Tool { return FormatOf(p.Format).Tool }

// ToolNames lists every tool, and its forks.
func ToolNames() (names []string) {
	for _, f := range formats {
		if !slices.Contains(names, f.Names[0]) {
			names = append(names, f.Names...)
		}
	}
	return names
}
