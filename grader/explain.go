package grader

// ExplainSpec asks what one plan or several do, in the learner's own words.
type ExplainSpec struct {
	Common `yaml:",inline"`
	Input  Input       `yaml:"input"`
	Checks []CheckSpec `yaml:"checks"`
}

func (s *ExplainSpec) build(b *builder) (task, error) {
	if s.Input != "" && s.Input != TextInput && s.Input != LineInput {
		return nil, fieldErrorf("input", "write line for a one-line box, or leave it out")
	}
	r, err := newRubric(b, "checks", s.Checks)
	if err != nil {
		return nil, err
	}
	b.exercise.questions = r.asks
	b.exercise.Form = Form{Input: s.Input, Criteria: r.criteria()}
	return r, nil
}
