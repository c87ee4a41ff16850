package draft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/redact"
)

// all is the batch's plans and its waiting diffs.
func (b *Batch) all() (all []*Plan) {
	for _, list := range [][]Plan{b.Plans, b.Waiting} {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	return all
}

// maskBundles masks each plan's files of what they show only together, and then of what the
// other plans' showed. The plans have been through the first crossed maskers already.
func (b *Batch) maskBundles(crossed int) {
	for _, p := range b.all() {
		b.maskDiff(p, from(0))
	}
	b.maskEachBundle()
	if b.maskers.Len() > crossed {
		for _, p := range b.all() {
			b.maskForms(p, from(crossed))
			b.maskDiff(p, from(crossed))
		}
		b.maskEachBundle() // so that the loader finds nothing more
	}
	failed := func(p Plan) bool { return p.JSON == nil && p.Text == nil }
	b.Plans = slices.DeleteFunc(b.Plans, failed)
	b.Waiting = slices.DeleteFunc(b.Waiting, func(p Plan) bool { return p.Diff == "" })
}

// maskEachBundle empties a plan that it has to refuse.
func (b *Batch) maskEachBundle() {
	for _, p := range b.all() {
		if b.ctx.Err() != nil {
			return
		}
		masked, err := b.reader.Mask(b.ctx, p.bundle(), b.words...)
		if err != nil {
			b.refuse(File{Name: p.Name, Title: p.Title, Description: p.Description}, err)
			masked = redact.MaskedBundle{}
		}
		b.accept(p, masked)
	}
}

var partNames = [...]string{redact.JSONPart: "JSON", redact.TextPart: "text", redact.DiffPart: "code diff"}

// accept gives a plan its masked files, and the batch their secrets.
func (b *Batch) accept(p *Plan, masked redact.MaskedBundle) {
	p.JSON, p.Text, p.Diff, p.Masked = masked.JSON, masked.Text, string(masked.Diff), slices.Clip(p.Masked)
	for _, leak := range masked.Leaks {
		where := fmt.Sprintf("%s, line %d, %s", partNames[leak.Part], leak.Line, leak.Where)
		p.Masked = append(p.Masked, redact.Masked{Where: strings.TrimSuffix(where, ", "), Why: leak.Why})
	}
	if masked.Leaks != nil || len(b.words) > 0 && b.maskers.Len() == 0 {
		b.maskers.Add(masked.Masker)
	}
}

// maskForms takes the secrets of other files out of a plan's JSON and text.
func (b *Batch) maskForms(p *Plan, chosen func(int) bool) {
	for _, data := range []*[]byte{&p.JSON, &p.Text} {
		if *data == nil {
			continue
		}
		form := redacted{File: File{Name: p.Name, Data: *data}}
		if _, ok := b.maskAcross(&form, chosen); !ok {
			p.JSON, p.Text = nil, nil
			return
		}
		*data, p.Masked = form.Data, slices.Concat(p.Masked, form.masked)
	}
}

// maskDiff takes the secrets of other files out of a plan's diff, and lists the lines.
func (b *Batch) maskDiff(p *Plan, chosen func(int) bool) {
	if p.Diff == "" {
		return
	}
	before := strings.Split(p.Diff, "\n")
	p.Diff, p.Masked = b.maskers.MaskCopies(b.ctx, p.Diff, chosen), slices.Clip(p.Masked)
	for i, line := range strings.Split(p.Diff, "\n") { // a mask keeps every line break
		if line != before[i] {
			p.Masked = append(p.Masked, redact.Masked{Where: fmt.Sprintf("%s, line %d", partNames[redact.DiffPart], i+1), Why: "a secret of another file"})
		}
	}
}
