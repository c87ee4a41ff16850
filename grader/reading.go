package grader

import (
	"cmp"
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/facts"
	"github.com/planschool/planschool/grader/internal/statements"
)

// Statement is one thing that the marker took an answer to say.
type Statement struct {
	Text    string `json:"text"`              // the learner's words
	Subject string `json:"subject,omitempty"` // what they are about
	Claim   string `json:"claim"`             // such as "data lost"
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

func (r *rubric) statements(answer string) []Statement { return r.describe(r.read(answer), nil) }

// describe lists what was read, with its bearing on the rubric's checks and on these hazards.
func (r *rubric) describe(answer *reading, hazards []askable) (all []Statement) {
	for source := range answer.said {
		said := &answer.said[source]
		falseClaims := r.inventories[source].FalseClaims(said, answer.text)
		for i := range said.Statements {
			s := &said.Statements[i]
			bearing := r.bearing(s, source, hazards)
			if slices.ContainsFunc(falseClaims, func(c facts.FalseClaim) bool { return c.Statement == s }) {
				bearing = facts.Opposes
			}
			if s.Stance != statements.Mentions && s.Claim != statements.Named && s.Claim != statements.Counted || bearing != facts.Silent {
				all = append(all, r.inWords(answer.text, s, source, bearing))
			}
		}
	}
	return all
}

func (r *rubric) bearing(s *statements.Statement, source int, hazards []askable) (bearing facts.Bearing) {
	for _, h := range hazards {
		bearing = cmp.Or(bearing, h.Bearing(s))
	}
	for _, fact := range r.wanted {
		if fact.question != nil {
			bearing = cmp.Or(bearing, fact.Hazard.Bearing(s))
		} else if fact.source == source {
			bearing = cmp.Or(bearing, fact.Bearing(s))
		}
	}
	return bearing
}

func (r *rubric) inWords(text string, s *statements.Statement, source int, bearing facts.Bearing) Statement {
	var subject []string
	if len(r.sources) > 1 {
		subject = append(subject, called(r.sources[source]))
	}
	if s.Subject != nil {
		subject = append(subject, text[s.Subject.Span.Start:s.Subject.Span.End])
	}
	return Statement{Text: text[s.Span.Start:s.Span.End], Subject: strings.Join(subject, ": "),
		Claim: strings.TrimSpace(string(s.Claim) + " " + s.Value), Stance: string(s.Stance), Bearing: string(bearing)}
}

func (t *reviewTask) statements(answer string) []Statement {
	review, _ := ReadReview(answer, len(t.source.Printed.Lines))
	return t.rubric.describe(t.rubric.read(review.Comment), t.hazards)
}
