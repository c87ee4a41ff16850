package grader

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/grader/internal/facts"
	"github.com/planschool/planschool/grader/internal/outline"
	"github.com/planschool/planschool/grader/internal/statements"
)

// CheckSpec is the YAML of one check on free text.
type CheckSpec struct {
	ID        string `yaml:"id"`
	Label     string `yaml:"label"`
	Criterion string `yaml:"criterion"`
	Hint      string `yaml:"hint"`
	Why       string `yaml:"why"`

	Lists  string    `yaml:"lists"`
	Ranks  *RankSpec `yaml:"ranks"`
	States factSpecs `yaml:"states"`
}

// FactSpec names a fact of one of the exercise's plans.
type FactSpec struct {
	Dataset    string `yaml:"dataset"`
	facts.Spec `yaml:",inline"`
}

// factSpecs is one fact, or a list of which any will do.
type factSpecs []FactSpec

// UnmarshalYAML takes a mapping as a list of one.
func (f *factSpecs) UnmarshalYAML(unmarshal func(any) error) error {
	var shape any
	if err := unmarshal(&shape); err != nil {
		return err
	}
	if _, isList := shape.([]any); isList {
		return unmarshal((*[]FactSpec)(f))
	}
	*f = make(factSpecs, 1)
	return unmarshal(&(*f)[0])
}

// rubric marks free text about an exercise's plans.
type rubric struct {
	sources     []*datasets.Dataset
	library     Library
	reader      *statements.Reader
	outliner    *outline.Reader
	inventories []*facts.Inventory
	checks      []CheckSpec
	markers     []func(*reading) Check // one for each check
	wanted      []sourcedFact          // by all the checks
	asks        questions
	isRanking   bool
	asList      bool // read entries even where there is one plan
}

// reading is an answer as the rubric has read it.
type reading struct {
	text    string
	entries []outline.Entry
	said    []statements.Reading // of each source
}

// newRubric holds the checks under the key at path against the exercise's plans.
func newRubric(b *builder, path string, checks []CheckSpec) (*rubric, error) {
	r := &rubric{sources: b.exercise.Sources, library: b.library, checks: checks, isRanking: b.exercise.Kind == "ranking"}
	if len(r.sources) == 0 {
		return nil, fieldErrorf("dataset", "name the dataset that the answer is about")
	}
	if len(checks) == 0 && b.exercise.Kind != "review" { // an approval is read only for false claims
		return nil, fieldErrorf(path, "give at least one check")
	}
	var err error
	if r.reader, err = statements.NewReader(b.library.Words); err != nil {
		return nil, fieldErrorf(path, "the lesson's words.yaml has a mistake: %v", err)
	}
	b.inputs, b.judged = append(b.inputs, frozenWords, string(b.library.Words)), r.sources

	var plans []facts.Plan
	var subjects []outline.Subject
	for _, source := range r.sources {
		plans = append(plans, facts.Plan{Name: called(source), Dataset: source})
		subjects = append(subjects, outline.Subject{Number: source.Number, Title: source.Title})
		b.inputs = append(b.inputs, fmt.Sprint(source.Number, source.Title))
	}
	r.inventories = facts.Take(r.reader, plans)
	r.outliner = outline.NewReader(r.reader.List, subjects)

	var problems []error
	for i := range checks {
		marker, err := r.newMarker(fmt.Sprintf("%s[%d]", path, i), i)
		r.markers, problems = append(r.markers, marker), append(problems, err)
	}
	return r, errors.Join(problems...)
}

func (r *rubric) newMarker(path string, i int) (func(*reading) Check, error) {
	check := r.checks[i]
	switch {
	case check.ID == "" || slices.ContainsFunc(r.checks[:i], func(c CheckSpec) bool { return c.ID == check.ID }):
		return nil, fieldErrorf(path+".id", "give each check an id of its own")
	case strings.TrimSpace(check.Label) == "":
		return nil, fieldErrorf(path+".label", "give the check a label, to show with its verdict")
	case check.Lists != "" && check.Ranks == nil && check.States == nil:
		return r.listsMarker(path+".lists", check)
	case check.Lists == "" && check.Ranks != nil && check.States == nil:
		return r.ranksMarker(path+".ranks", check)
	case check.Lists == "" && check.Ranks == nil && len(check.States) > 0:
		return r.statesMarker(path+".states", check)
	}
	return nil, fieldErrorf(path, "give exactly one of lists, ranks and states")
}

// sourceIndex finds a dataset among the exercise's own, by any name that its datasets key takes.
func (r *rubric) sourceIndex(path, id string) (int, error) {
	if id == "" && len(r.sources) == 1 {
		return 0, nil
	}
	if source, ok := r.library.Dataset(id); ok {
		id = source.ID
	}
	i := slices.IndexFunc(r.sources, func(s *datasets.Dataset) bool { return s.ID == id })
	if i < 0 {
		return 0, fieldErrorf(path+".dataset", "name one of the exercise's datasets, such as %s", r.sources[0].ID)
	}
	return i, nil
}

// criteria says what will be checked, for Form.Criteria.
func (r *rubric) criteria() []string {
	var criteria []string
	for _, check := range r.checks {
		if check.Criterion != "" && !slices.Contains(criteria, check.Criterion) {
			criteria = append(criteria, check.Criterion)
		}
	}
	return criteria
}

// withoutCheckIDs blanks the checks' ids where several are pasted back, since
// one such as db-destroyed reads as a claim.
func (r *rubric) withoutCheckIDs(text string) string {
	const several = 3
	blanked, found := []byte(text), 0
	lower := bytes.Clone(blanked)
	for i, c := range lower { // only ASCII, so that no byte moves
		if 'A' <= c && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	for _, check := range r.checks {
		if i := bytes.Index(lower, []byte(check.ID)); i >= 0 && strings.Contains(check.ID, "-") {
			copy(blanked[i:], strings.Repeat(" ", len(check.ID)))
			found++
		}
	}
	if found < several {
		return text
	}
	return string(blanked)
}

func (r *rubric) read(text string) *reading {
	read := r.outliner.Read
	if r.isOfOnePlan() {
		read = r.outliner.Whole
	}
	shape := read(r.reader.List.Terms(r.withoutCheckIDs(text)))
	answer := &reading{text: text, entries: shape.Entries, said: make([]statements.Reading, len(r.sources))}
	for _, passage := range shape.Passages {
		said := r.reader.Read(passage.Terms)
		if passage.Doubtful {
			said.Hedge()
		}
		answer.said[passage.Subject].Add(said)
	}
	return answer
}

func (r *rubric) isOfOnePlan() bool { return len(r.sources) == 1 && !r.asList }

// mark gives each check its verdict. Spans are bytes of the answer's text.
func (r *rubric) mark(answer *reading) []Check {
	checks := make([]Check, len(r.checks))
	for i, spec := range r.checks {
		checks[i] = r.markers[i](answer)
		checks[i].ID, checks[i].Label = spec.ID, spec.Label
		if checks[i].Passed {
			checks[i].Feedback = cmp.Or(spec.Why, checks[i].Feedback)
		}
	}
	return checks
}

func (r *rubric) falseClaims(answer *reading) (all []FalseClaim) {
	for source, inventory := range r.inventories {
		for _, found := range inventory.FalseClaims(&answer.said[source], answer.text) {
			all = append(all, FalseClaim{
				Text: answer.text[found.Span.Start:found.Span.End], Span: Span(found.Span),
				Feedback: found.Feedback, Evidence: r.evidence(source, found.Line),
			})
		}
	}
	slices.SortStableFunc(all, func(a, b FalseClaim) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return slices.CompactFunc(all, func(a, b FalseClaim) bool { return a.Span == b.Span })
}

// truthful is the check that an answer fails by guessing. It is nil for one that does not.
func truthful(falseClaims []FalseClaim) []Check {
	const mostFalseClaims = 1
	if len(falseClaims) <= mostFalseClaims {
		return nil
	}
	return []Check{{ID: "truthful", Label: "What you say is in the plan",
		Feedback: "You say several things that no plan here does, so a reader cannot tell which to believe. Keep to what you can point at."}}
}

func (r *rubric) grade(_ context.Context, _ Runner, answer string) (Verdict, error) {
	text, chosen := r.asks.split(answer)
	read := r.read(text)
	falseClaims := r.falseClaims(read)
	verdict := settle(append(r.mark(read), truthful(falseClaims)...), chosen)
	if verdict.FollowUp == nil {
		verdict.FalseClaims = falseClaims
	}
	return verdict, nil
}
