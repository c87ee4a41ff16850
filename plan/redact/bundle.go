package redact

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/planschool/planschool/plan/internal/halt"
	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/redact/internal/codediff"
	"github.com/planschool/planschool/plan/terraform"
)

// Bundle is the files of one change, in UTF-8. Any of them may be missing.
type Bundle struct {
	JSON, Text, Diff []byte
}

// Part is one of a bundle's files.
type Part int

// The parts.
const (
	JSONPart Part = iota
	TextPart
	DiffPart
)

// Leak is a place where a secret stood. It never holds the secret.
type Leak struct {
	Masked
	Part Part
	Line int // from 1
}

// MaskedBundle is a bundle without its secrets.
type MaskedBundle struct {
	Bundle
	Leaks  []Leak
	Masker Masker
}

var errUnmaskable = errors.New("this plan's secrets cannot be masked where they stand without changing what it says; use the output of `planschool redact`")

// Mask masks the secrets that any of the files shows in all of them, where they stand.
// Unlike File it drops nothing and moves no line, and a file with no secret keeps its bytes.
// Where one file is masked already, its masks say which of the others' values are secret.
func (b Bundle) Mask(ctx context.Context, parse Parser, extra ...string) (MaskedBundle, error) {
	return b.mask(ctx, parse, extra, false)
}

// MaskLateText is Mask for a text that comes after its JSON's secrets are forgotten.
// It refuses a text in which the JSON's masks cannot show where they all are.
func (b Bundle) MaskLateText(ctx context.Context, parse Parser, extra ...string) (MaskedBundle, error) {
	return b.mask(ctx, parse, extra, true)
}

func (b Bundle) mask(ctx context.Context, parse Parser, extra []string, lateText bool) (MaskedBundle, error) {
	masked, err := b.maskUntil(ctx.Done(), parse, extra, lateText)
	if ctx.Err() != nil {
		return MaskedBundle{}, ctx.Err()
	}
	return masked, err
}

func (b Bundle) maskUntil(stop halt.Signal, parse Parser, extra []string, lateText bool) (MaskedBundle, error) {
	result := MaskedBundle{Bundle: b}
	var outlines []string
	for pass := range mostPasses {
		opened, err := openBundle(parse, result.Bundle, stop)
		if err != nil && pass == 0 {
			return result, err
		}
		if pass == 0 {
			outlines = opened.outline()
		} else if err != nil || !slices.Equal(outlines, opened.outline()) {
			break
		}
		opened.requested(extra)
		if err := opened.align(lateText && pass == 0); err != nil {
			return result, err
		}
		masker := opened.found.Masker(opened.vocabulary)
		var leaks []Leak
		if result.Bundle, leaks = opened.write(masker); pass == 0 {
			result.Masker = Masker{masker.Finished()}
		}
		if leaks == nil || stop.Given() {
			return result, nil
		}
		result.Leaks = append(result.Leaks, leaks...)
	}
	return result, errUnmaskable
}

// openedBundle is a bundle's files as they read, with the secrets that they show.
type openedBundle struct {
	Bundle
	*collector
	json, text *openedPlan
	diff       *codediff.Reading
	diffText   string // without colour
}

// openedPlan is one form of a plan. That of a missing file is empty.
type openedPlan struct {
	data []byte
	fileToRedact
	plans   []*model.Plan
	aligned []textSecret // what the other files show to be secret in it
}

func openBundle(parse Parser, b Bundle, stop halt.Signal) (o *openedBundle, err error) {
	o = &openedBundle{Bundle: b, collector: newCollector(newLexicon(stop)), diff: &codediff.Reading{}}
	if o.json, err = o.open(parse, b.JSON); err != nil {
		return nil, err
	}
	if o.text, err = o.open(parse, b.Text); err != nil {
		return nil, err
	}
	if len(b.Diff) > 0 {
		var names []string
		for _, d := range o.allDocuments() {
			names = append(names, secretNames(d.Object)...)
		}
		o.diffText = withoutColour(string(b.Diff))
		o.diff = readDiff(o.diffText, names, &o.found)
	}
	return o, nil
}

func (c *collector) open(parse Parser, data []byte) (*openedPlan, error) {
	if len(data) == 0 {
		return &openedPlan{data: data}, nil
	}
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	plans, err := parse(data)
	if err != nil {
		return nil, err
	}
	return &openedPlan{data: data, plans: plans, fileToRedact: c.file(data, plans)}, nil
}

func (o *openedBundle) allDocuments() []terraform.Document {
	return slices.Concat(o.json.documents, o.text.documents)
}

func (o *openedBundle) outline() []string {
	return slices.Concat(outline(o.json.plans), outline(o.text.plans))
}

func (o *openedBundle) vocabulary() string {
	return vocabularyOf(slices.Concat(o.json.plans, o.text.plans), o.allDocuments(), o.halt) + "\n" + documentWords + "\n" + o.diff.Vocabulary
}

func (o *openedBundle) write(masker *secrets.Masker) (masked Bundle, leaks []Leak) {
	w := &splicer{writer: writer{lexicon: o.lexicon, masker: masker}}
	keep := func(part Part, original []byte, text string) []byte {
		if len(w.leaks) == 0 {
			return original
		}
		for _, leak := range w.leaks {
			leak.Part = part
			leaks = append(leaks, leak)
		}
		w.leaks = nil
		return []byte(text)
	}
	masked.JSON = keep(JSONPart, o.JSON, w.plan(o.json))
	masked.Text = keep(TextPart, o.Text, w.plan(o.text))
	masked.Diff = keep(DiffPart, o.Diff, w.diff(o.diffText, o.diff))
	slices.SortStableFunc(leaks, func(a, b Leak) int { return cmp.Or(cmp.Compare(a.Part, b.Part), a.Line-b.Line) })
	return masked, slices.Compact(leaks)
}

// Agrees reports whether the JSON and the text, masked or not, tell of the same changes with the same values.
func (b Bundle) Agrees(ctx context.Context, parse Parser) bool {
	o, err := openBundle(parse, Bundle{JSON: b.JSON, Text: b.Text}, ctx.Done())
	if err != nil || len(o.json.plans) != 1 || len(o.text.plans) != 1 || o.text.plans[0].Format != terraform.Text {
		return false
	}
	a := newAligner(&o.found)
	a.compare(o.json.slots(nil), o.text.slots(nil), "")
	return ctx.Err() == nil && a.differs == "" && o.json.plans[0].Counts == o.text.plans[0].Counts
}

// HasMasks reports whether a secret has been masked in a file.
func HasMasks(data []byte) bool { return bytes.Contains(data, []byte("REDACTED-")) }
