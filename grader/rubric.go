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
	"github.com/planschool/planschool/grader/internal/claims"
	"github.com/planschool/planschool/grader/internal/facts"
	"github.com/planschool/planschool/grader/internal/outline"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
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
	list        *words.List
	reader      *outline.Reader
	inventories []*facts.Inventory
	checks      []CheckSpec
	markers     []func(*reading) Check // one for each check
	asList      bool                   // read entries even where there is one plan
}

// reading is an answer as the rubric has read it.
type reading struct {
	entries []outline.Entry
	said    []claims.Reading // of each source
}

// newRubric holds the checks under the key at path against the exercise's plans.
func newRubric(b *builder, path string, checks []CheckSpec) (*rubric, error) {
	r := &rubric{sources: b.exercise.Sources, library: b.library, checks: checks}
	if len(r.sources) == 0 {
		return nil, fieldErrorf("dataset", "name the dataset that the answer is about")
	}
	if len(checks) == 0 && b.exercise.Kind != "review" { // an approval is read only for false claims
		return nil, fieldErrorf(path, "give at least one check")
	}
	var err error
	if r.list, err = words.Load(b.library.Words); err != nil {
		return nil, fieldErrorf(path, "the lesson's words.yaml has a mistake: %v", err)
	}
	b.inputs, b.judged = append(b.inputs, words.Digest(), string(b.library.Words)), r.sources

	var plans []facts.Plan
	var subjects []outline.Subject
	for _, source := range r.sources {
		plans = append(plans, facts.Plan{Name: called(source), Dataset: source})
		subjects = append(subjects, outline.Subject{Number: source.Number, Title: source.Title})
		b.inputs = append(b.inputs, fmt.Sprint(source.Number, source.Title))
	}
	r.inventories = facts.Take(r.list, plans)
	r.reader = outline.NewReader(r.list, subjects)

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
	read := r.reader.Read
	if len(r.sources) == 1 && !r.asList {
		read = r.reader.Whole
	}
	shape := read(r.list.Terms(r.withoutCheckIDs(text)))
	answer := &reading{entries: shape.Entries, said: make([]claims.Reading, len(r.sources))}
	var said claims.Reading
	for _, passage := range shape.Passages {
		said = claims.Read(passage.Terms, said.Mentions)
		if passage.Doubtful {
			said.Hedge()
		}
		answer.said[passage.Subject].Add(said)
	}
	return answer
}

// mark gives text its verdict. Spans are bytes of text.
func (r *rubric) mark(text string) Verdict {
	answer := r.read(text)
	checks := make([]Check, len(r.checks))
	for i, spec := range r.checks {
		checks[i] = r.markers[i](answer)
		checks[i].ID, checks[i].Label = spec.ID, spec.Label
		if checks[i].Passed {
			checks[i].Feedback = cmp.Or(spec.Why, checks[i].Feedback)
		}
	}
	verdict := allOf(checks...)
	for source, inventory := range r.inventories {
		for _, found := range inventory.Contradictions(&answer.said[source]) {
			if quotesFinding(text, Span(found.Span), r.sources[source]) {
				continue
			}
			verdict.FalseClaims = append(verdict.FalseClaims, FalseClaim{
				Text: text[found.Span.Start:found.Span.End], Span: Span(found.Span),
				Feedback: found.Feedback, Evidence: r.evidence(source, found.Line),
			})
		}
	}
	slices.SortStableFunc(verdict.FalseClaims, func(a, b FalseClaim) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	verdict.FalseClaims = slices.CompactFunc(verdict.FalseClaims, func(a, b FalseClaim) bool { return a.Span == b.Span })
	return verdict
}

// quotesFinding reports words that lie within a finding's own message, which is true however it is read.
func quotesFinding(text string, words Span, source *datasets.Dataset) bool {
	const mostTried = 50
	findings := source.Findings()
	return slices.ContainsFunc(findings[:min(len(findings), mostTried)], func(f hazard.Finding) bool {
		from := max(words.End-len(f.Message), 0)
		at := strings.Index(text[from:], f.Message)
		return at >= 0 && from+at <= words.Start
	})
}

func (r *rubric) grade(_ context.Context, _ Runner, answer string) (Verdict, error) {
	return r.mark(answer), nil
}
