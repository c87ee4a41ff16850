package grader

import "cmp"

func init() { kinds["explain"] = func() spec { return &explainSpec{} } }

// explainSpec asks what one plan or several do, in the learner's own words.
type explainSpec struct {
	Common `yaml:",inline"`
	Input  Input         `yaml:"input"`
	Checks []rubricCheck `yaml:"checks"`
}

func (s *explainSpec) build(b *builder) (task, error) {
	input := cmp.Or(s.Input, TextInput)
	if input != TextInput && input != LineInput {
		return nil, fieldErrorf("input", "write line for a one-line box, or leave it out")
	}
	r, err := newRubric(b, "checks", s.Checks)
	if err != nil {
		return nil, err
	}
	b.exercise.Form = Form{Input: input, Criteria: r.criteria()}
	return r, nil
}
