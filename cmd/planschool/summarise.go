package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

type summariseCommand struct {
	JSON  bool     `help:"Print one JSON object for each plan, one a line."`
	Files []string `arg:"" name:"file" help:"Plans or logs, as JSON or text; - is standard input."`
}

func (c *summariseCommand) Run(std streams) error {
	go hazard.Prepare()
	out := bufio.NewWriter(std.out)
	var failures []string
	first := true
	for _, name := range c.Files {
		plans, err := readPlanFile(name, std.in)
		if err != nil {
			failures = append(failures, oneLine(name+": "+err.Error()))
		}
		for _, p := range plans {
			if !c.JSON {
				writeTable(out, name, p, first)
			} else if err := writeSummaryJSON(out, name, p); err != nil {
				return err
			}
			first = false
		}
	}
	if err := out.Flush(); err != nil {
		return err
	}
	if len(failures) > 0 {
		return errors.New(strings.Join(failures, "\nplanschool: "))
	}
	return nil
}

// readPlanFile's errors leave out the file's name.
func readPlanFile(name string, in io.Reader) (plans []*plan.Plan, err error) {
	defer func() {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
	}()
	if name == "-" {
		return plan.ParseReader(in)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return plan.ParseReader(file)
}

// summary is the JSON for one plan.
type summary struct {
	File   string       `json:"file"`
	Label  string       `json:"label,omitempty"`
	Format model.Format `json:"format"`
	Status model.Status `json:"status"`
	model.Counts
	*model.Recap
	Changes  []changeSummary  `json:"changes"`
	Drift    []changeSummary  `json:"drift"`
	Findings []hazard.Finding `json:"findings"`
	Unjudged []hazard.Doubt   `json:"unjudged"`
	Notices  []noticeSummary  `json:"notices"`
	Applied  *model.Counts    `json:"applied,omitempty"`
}

type changeSummary struct {
	Address     string       `json:"address"`
	Action      model.Action `json:"action"`
	MovedFrom   string       `json:"previous_address,omitempty"`
	Importing   bool         `json:"importing,omitempty"`
	Deposed     string       `json:"deposed,omitempty"`
	TriggeredBy string       `json:"triggered_by,omitempty"`
}

type noticeSummary struct {
	Kind    model.NoticeKind `json:"kind"`
	Message string           `json:"message"`
}

func summariseChanges(changes []model.Change) []changeSummary {
	list := make([]changeSummary, len(changes))
	for i, c := range changes {
		list[i] = changeSummary{c.Address, c.Action, c.MovedFrom, c.Importing, c.Deposed, c.TriggeredBy}
	}
	return list
}

func writeSummaryJSON(w io.Writer, name string, p *plan.Plan) error {
	findings := p.Findings()
	s := summary{
		File: name, Label: p.Label, Format: p.Format, Status: p.Status,
		Counts: p.Counts, Recap: p.Recap, Applied: p.Applied,
		Changes: summariseChanges(p.Changes), Drift: summariseChanges(p.Drift),
		Findings: append([]hazard.Finding{}, findings...),
		Unjudged: append([]hazard.Doubt{}, p.Doubts(findings)...),
		Notices:  make([]noticeSummary, len(p.Notices)),
	}
	for i, n := range p.Notices {
		s.Notices[i] = noticeSummary{n.Kind, n.Message}
	}
	return json.NewEncoder(w).Encode(s)
}
