// Package datasets holds the built-in plans, and loads any folder laid out as they are.
package datasets

import (
	"sync"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// Origin says how a dataset's plan came to be.
type Origin string

// The origins.
const (
	Recorded Origin = "recorded" // by a real tool, against what it had really applied
	Offline  Origin = "offline"  // by a real tool and provider, against an invented state
	Written  Origin = "written"  // by us, in the tool's layout
	Uploaded Origin = "uploaded" // by an instructor
	Dealt    Origin = "dealt"    // for a drill, from parts of recorded plans
)

// About is a dataset's dataset.yaml.
type About struct {
	Title       string `yaml:"title"`
	Description string `yaml:"description,omitempty"` // Markdown
	Number      int    `yaml:"number,omitempty"`      // the pull request's
	Origin      Origin `yaml:"origin,omitempty"`
	Tool        string `yaml:"tool,omitempty"`
	// Unlisted keeps a plan off the site, as a hidden test or an answer must be.
	Unlisted bool `yaml:"unlisted,omitempty"`
	// MadeUpSecrets shows the files as they are, since their secrets are there to be found.
	MadeUpSecrets bool `yaml:"made_up_secrets,omitempty"`

	// Decision and Hazards are its author's word, which stands over the rules'.
	Decision Decision `yaml:"decision,omitempty"`
	Hazards  []Story  `yaml:"hazards,omitempty"`
}

// Dataset is a plan with the pull request that it came from.
type Dataset struct {
	About
	ID     string // group/name
	Digest string // changes when the plan or its title does

	Diff string
	JSON []byte // nil if there is only text
	Text []byte // nil if there is only JSON

	Plan    *plan.Plan // read from the JSON if there is any
	Printed *plan.Plan // the reading that has Lines, which are ours if Text is nil

	// Leaks says where its files have secrets. All that is above has masks in their place.
	Leaks []error

	described                    []hazard.Finding
	found, foundInText, doubting sync.Once
	findings, findingsInText     []hazard.Finding
	doubts                       []hazard.Doubt

	redacting sync.Once
	redacted  *plan.Plan
	excerpts  model.Excerpts
}

// Findings gives the plan's hazards, its author's among them, worst first and with their lines in Printed. Callers share the slice.
func (d *Dataset) Findings() []hazard.Finding {
	d.found.Do(func() { d.findings = d.withStories(d.Plan.FindingsIn(d.Printed)) })
	return d.findings
}

// PrintedFindings gives the rules' findings on Printed alone, since a text leaves out some of what its JSON has.
func (d *Dataset) PrintedFindings() []hazard.Finding {
	if d.Printed == d.Plan && len(d.described) == 0 {
		return d.Findings()
	}
	d.foundInText.Do(func() { d.findingsInText = d.Printed.Findings() })
	return d.findingsInText
}

// Doubts lists the changes that nobody has judged. There are none once its author has spoken.
func (d *Dataset) Doubts() []hazard.Doubt {
	d.doubting.Do(func() {
		if d.Decision == Undecided && len(d.described) == 0 {
			d.doubts = d.Plan.Doubts(d.Findings())
		}
	})
	return d.doubts
}

// Redacted gives the plan and its resources' JSON as a page shows them, with even
// made-up secrets masked. It gives Plan alone if there is no JSON that can be masked.
func (d *Dataset) Redacted() (*plan.Plan, model.Excerpts) {
	d.redacting.Do(func() {
		d.redacted = d.Plan
		if r, err := plan.Redact(d.JSON); err == nil {
			d.redacted, d.excerpts = r.Plans[0], r.Excerpts()[0]
		}
	})
	return d.redacted, d.excerpts
}
