// Package plan reads the output of Terraform, OpenTofu, Ansible and Joomiz into one
// model, says what is dangerous in it, and masks its secrets.
package plan

import (
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// Plan is one run of a tool.
type Plan model.Plan

// Findings lists what deserves a reviewer's attention, worst first, with at
// most one finding of each kind for a resource. It is a teaching aid: an empty
// list does not make a plan safe.
func (p *Plan) Findings() []hazard.Finding { return hazard.Find((*model.Plan)(p)) }

// FindingsIn is Findings, with the lines that they have in the same plan's text.
func (p *Plan) FindingsIn(text *Plan) []hazard.Finding {
	findings := p.Findings()
	if text != nil && text != p {
		hazard.Locate((*model.Plan)(text), findings)
	}
	return findings
}

// Doubts lists the changes that none of its findings speaks for, and that are not known to be harmless.
func (p *Plan) Doubts(findings []hazard.Finding) []hazard.Doubt {
	return hazard.Doubts((*model.Plan)(p), findings)
}

// Printed returns the plan with Lines: itself if it was read from text, or else a copy with text of our own.
func (p *Plan) Printed() *Plan {
	if len(p.Lines) > 0 {
		return p
	}
	return (*Plan)(p.Tool().Print((*model.Plan)(p)))
}

// Models gives the same plans as the packages below this one take them.
func Models(plans []*Plan) []*model.Plan {
	models := make([]*model.Plan, len(plans))
	for i, p := range plans {
		models[i] = (*model.Plan)(p)
	}
	return models
}

func fromModels(models []*model.Plan) (plans []*Plan) {
	for _, m := range models {
		plans = append(plans, (*Plan)(m))
	}
	return plans
}
