package grader

// Statement is one thing that the marker took an answer to say.
type Statement struct {
	Text    string `json:"text"`              // the learner's words
	Subject string `json:"subject,omitempty"` // what they are about
	Claim   string `json:"claim"`             // such as "data is lost"
	Stance  string `json:"stance"`            // such as "predicts" or "requests"
	Bearing string `json:"bearing,omitempty"` // "supports" or "opposes", if it does either
}

// statementReader is a task that marks free text.
type statementReader interface {
	statements(answer string) []Statement
}

// Statements shows how an answer is read. They reveal the key, so they are for authors. It is nil for a kind with no free text.
func (e *Exercise) Statements(answer string) []Statement {
	reader, ok := e.task.(statementReader)
	if _, refused := Refuse(answer); refused || !ok {
		return nil
	}
	return reader.statements(e.WithoutChoices(answer))
}

// ReadsWords reports an exercise that marks free text.
func (e *Exercise) ReadsWords() bool {
	_, ok := e.task.(statementReader)
	return ok
}

func (r *rubric) statements(answer string) (all []Statement) {
	for _, said := range r.read(answer).said {
		for _, c := range said.Claims {
			all = append(all, Statement{Text: answer[c.Words.Start:c.Words.End], Subject: "database", Claim: string(c.Action) + string(c.Idea), Stance: "predicts", Bearing: "supports"})
		}
	}
	return all
}

func (t *reviewTask) statements(answer string) []Statement {
	review, _ := ReadReview(answer, len(t.source.Printed.Lines))
	return t.rubric.statements(review.Comment)
}
