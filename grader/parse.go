package grader

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/datasets/contentfile"
)

// Spec is the YAML of one kind of exercise. It embeds Common inline. The kinds
// that can be drafted export theirs.
type Spec interface {
	common() *Common
	// build checks the spec against its plans, fills in what its Input shows of
	// b.exercise.Form, and derives b.exercise.Model where the file need not give one.
	build(b *builder) (task, error)
}

// Common holds the keys that every exercise's file may have. The YAML decoder
// fills an embedded struct only if it is exported.
type Common struct {
	Kind     string   `yaml:"kind"`
	Title    string   `yaml:"title"`
	Prompt   string   `yaml:"prompt"`
	Dataset  string   `yaml:"dataset"`
	Datasets []string `yaml:"datasets"`
	Hints    []string `yaml:"hints"`
	Model    string   `yaml:"model"`
	Debrief  string   `yaml:"debrief"`
	Samples  Samples  `yaml:"samples"`
	Formerly string   `yaml:"formerly"`
}

func (c *Common) common() *Common { return c }

// FieldError is a mistake in an exercise's file.
type FieldError struct {
	Path    string // the key at fault, as in checks[2].states
	Message string
	open    bool // it may come of a change to the rules, so the exercise waits and its lesson loads
}

func (e *FieldError) Error() string { return e.Path + ": " + e.Message }

func fieldErrorf(path, format string, args ...any) error {
	return &FieldError{Path: path, Message: fmt.Sprintf(format, args...)}
}

// openErrorf is for a key that the plan's findings do not bear out.
func openErrorf(path, format string, args ...any) error {
	return &FieldError{Path: path, Message: fmt.Sprintf(format, args...), open: true}
}

// Library supplies what an exercise's file refers to.
type Library struct {
	Dataset func(id string) (*datasets.Dataset, bool)
	// Words is the lesson's words.yaml, if it has one. It adds to the shared word list.
	Words []byte
}

// called is what feedback calls a plan.
func called(d *datasets.Dataset) string {
	if d.Number != 0 {
		return strconv.Itoa(d.Number)
	}
	return "“" + d.Title + "”"
}

// builder is what a spec draws on to become an exercise.
type builder struct {
	exercise *Exercise
	library  Library
	// inputs is everything, besides the file, that a verdict depends on.
	inputs []string
	// judged are the plans whose findings decide a verdict.
	judged []*datasets.Dataset
}

// source finds the dataset that the key at path names.
func (b *builder) source(path, id string) (*datasets.Dataset, error) {
	source, ok := b.library.Dataset(id)
	if !ok {
		return nil, fieldErrorf(path, "there is no dataset %q; name one as tool/folder", id)
	}
	b.inputs = append(b.inputs, source.Digest)
	return source, nil
}

// onlySource is for kinds that are about exactly one plan.
func (b *builder) onlySource() (*datasets.Dataset, error) {
	if len(b.exercise.Sources) != 1 {
		return nil, fieldErrorf("dataset", "a %s exercise needs exactly one dataset", b.exercise.Kind)
	}
	return b.exercise.Sources[0], nil
}

// Parse reads an exercise's YAML. A mistake in it is a *FieldError or a yaml.Error.
func Parse(id string, file []byte, library Library) (*Exercise, error) {
	parsed, err := decodeSpec(file)
	if err != nil {
		return nil, err
	}
	common := parsed.common()
	b := &builder{library: library, exercise: &Exercise{
		ID: id, Kind: common.Kind, Title: common.Title, Prompt: common.Prompt, Formerly: common.Formerly,
		Hints: common.Hints, Model: common.Model, Debrief: common.Debrief, Samples: common.Samples,
	}}
	if err := b.addSources(common); err != nil {
		return nil, err
	}
	if b.exercise.task, err = parsed.build(b); err != nil {
		if err = b.exercise.wait(err); err != nil {
			return nil, err
		}
	}
	b.exercise.Form.Input = cmp.Or(b.exercise.Form.Input, kinds[common.Kind].input)
	if b.exercise.Version, err = version(parsed, b.inputs); err != nil {
		return nil, err
	}
	b.exercise.Version += keyVersion(b.judged)
	return b.exercise, nil
}

func decodeSpec(file []byte) (Spec, error) {
	var head struct{ Kind string }
	if err := contentfile.DecodePart(file, &head); err != nil {
		return nil, err
	}
	kind, ok := kinds[strings.ToLower(head.Kind)]
	if !ok {
		return nil, fieldErrorf("kind", "%q is no kind of exercise; use one of %s",
			head.Kind, strings.Join(slices.Sorted(maps.Keys(kinds)), ", "))
	}
	parsed := kind.newSpec()
	if err := contentfile.Decode(file, parsed); err != nil {
		return nil, err
	}
	common := parsed.common()
	common.Kind = strings.ToLower(common.Kind)
	if strings.TrimSpace(common.Title) == "" {
		return nil, fieldErrorf("title", "give the exercise a title")
	}
	return parsed, nil
}

func (b *builder) addSources(common *Common) error {
	var problems []error
	add := func(path, id string) {
		source, err := b.source(path, id)
		problems = append(problems, err)
		b.exercise.Sources = append(b.exercise.Sources, source)
	}
	if common.Dataset != "" {
		add("dataset", common.Dataset)
	}
	for i, id := range common.Datasets {
		add(fmt.Sprintf("datasets[%d]", i), id)
	}
	return errors.Join(problems...)
}
