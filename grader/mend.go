package grader

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/planschool/planschool/grader/internal/hclcode"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/sandbox"
)

// mendSpec asks for an edit to some HCL.
type mendSpec struct {
	Common   `yaml:",inline"`
	Starter  string        `yaml:"starter"`
	Mended   string        `yaml:"mended"`
	Moved    []moveEdit    `yaml:"moved"`
	Import   []importEdit  `yaml:"import"`
	Removed  []removeEdit  `yaml:"removed"`
	Settings []settingEdit `yaml:"settings"`
}

// edit is one thing that the mended code must do.
type edit interface {
	// prepare checks the edit against the starter and the plan, which may be nil.
	prepare(starter *hclcode.Block, before *plan.Plan) error
	check(file *hclcode.Block) Check
	// strip takes out of a file whatever the edit may change.
	strip(file *hclcode.Block)
	// write makes the edit, for the model answer.
	write(file *hclwrite.Body)
}

type mendTask struct {
	edits []edit
	rest  *hclcode.Block // what no edit may change
}

func (s *mendSpec) build(b *builder) (task, error) {
	starter, mistake := hclcode.Parse(s.Starter)
	if mistake != nil {
		return nil, fieldErrorf("starter", "%v", mistake)
	}
	if strings.TrimSpace(s.Starter) == "" {
		return nil, fieldErrorf("starter", "give the code that the learner starts from")
	}
	var before *plan.Plan
	if len(b.exercise.Sources) > 0 {
		before = b.exercise.Sources[0].Plan
	}
	if len(s.Moved)+len(s.Import)+len(s.Removed)+len(s.Settings) == 0 {
		b.judged = b.exercise.Sources // its moves are the plan's renames
	}
	edits, err := s.edits(starter, before)
	if err != nil {
		return nil, err
	}
	if s.Mended != "" {
		if b.exercise.Reveal, err = b.source("mended", s.Mended); err != nil {
			return nil, err
		}
	}

	model, diagnostics := hclwrite.ParseConfig([]byte(hclcode.Unfold(s.Starter)), "", hcl.InitialPos)
	if diagnostics.HasErrors() {
		return nil, fieldErrorf("starter", "%v", diagnostics)
	}
	for _, e := range edits {
		e.write(model.Body())
	}
	// The model has every edit made, so stripping it cannot mistake one of the starter's own blocks for an attempt.
	code := strings.TrimSpace(string(hclwrite.Format(model.Bytes()))) + "\n"
	t := &mendTask{edits: edits}
	if t.rest, mistake = hclcode.Parse(code); mistake != nil {
		return nil, fieldErrorf("starter", "the edits cannot be made to it: %v", mistake)
	}
	if len(t.checkEdits(t.rest)) == 0 {
		return nil, fieldErrorf("settings", "these ask for nothing; give one that is not `free`")
	}
	b.exercise.Model = cmp.Or(b.exercise.Model, code)
	b.exercise.Form = Form{Language: HCL, Starter: s.Starter}
	return t, nil
}

func (s *mendSpec) edits(starter *hclcode.Block, before *plan.Plan) (edits []edit, err error) {
	add := func(key string, i int, e edit) {
		if problem := e.prepare(starter, before); problem != nil && err == nil {
			err = fieldErrorf(fmt.Sprintf("%s[%d]", key, i), "%v", problem)
		}
		edits = append(edits, e)
	}
	moves := s.Moved
	if len(moves)+len(s.Import)+len(s.Removed)+len(s.Settings) == 0 {
		if moves = renames(before); moves == nil {
			return nil, fieldErrorf("kind", "say what to mend under moved, import, removed or settings, or name a dataset whose plan has a rename finding")
		}
	}
	for i, e := range moves {
		e.all = moves
		add("moved", i, &e)
	}
	for i, e := range s.Import {
		add("import", i, &e)
	}
	for i, e := range s.Removed {
		add("removed", i, &e)
	}
	for i, e := range s.Settings {
		add("settings", i, &e)
	}
	return edits, err
}

func renames(p *plan.Plan) (moves []moveEdit) {
	if p == nil {
		return nil
	}
	for _, f := range p.Findings() {
		if f.Kind == hazard.LooksLikeRename && len(f.Related) > 0 {
			moves = append(moves, moveEdit{From: f.Address, To: f.Related[0]})
		}
	}
	return moves
}

func (t *mendTask) grade(_ context.Context, _ Runner, answer string) (Verdict, error) {
	file, mistake := hclcode.Parse(answer)
	if mistake != nil {
		verdict := unreadable("That is not valid HCL yet, so Terraform would stop before it planned anything.")
		verdict.Failure = &sandbox.Failure{Line: mistake.Line, Message: mistake.Summary + ".", Advice: mistake.Detail}
		return verdict, nil
	}
	checks := t.checkEdits(file)
	file.DropHarmlessAdditions(t.rest)
	rest := Check{ID: "rest", Label: "The rest of the code is as it was", Passed: true}
	if difference := hclcode.Difference(t.rest, file); difference != "" {
		rest.Passed, rest.Feedback = false, fmt.Sprintf("Besides the mend, %s. That would need a review of its own, so put it back as it was.", difference)
		if allOf(checks...).Outcome == Failed { // the difference may be a try at the mend
			rest.Feedback = fmt.Sprintf("Compared with the code that you were given, %s. Once the mend is right, nothing else should differ.", difference)
		}
	}
	return allOf(append(checks, rest)...), nil
}

// checkEdits marks each edit, and leaves in file only what none of them may change.
func (t *mendTask) checkEdits(file *hclcode.Block) []Check {
	var checks []Check
	for _, e := range t.edits {
		if check := e.check(file); check.Label != "" {
			check.ID = fmt.Sprintf("edit-%d", len(checks)+1)
			checks = append(checks, check)
		}
	}
	for _, e := range t.edits {
		e.strip(file)
	}
	file.DropRemarks()
	return checks
}

// appendCode adds text, which must be valid HCL, to the end of a file.
func appendCode(file *hclwrite.Body, format string, args ...any) {
	file.AppendUnstructuredTokens(rawCode("\n" + fmt.Sprintf(format, args...) + "\n"))
}

func rawCode(text string) hclwrite.Tokens { return hclwrite.Tokens{{Bytes: []byte(text)}} }
