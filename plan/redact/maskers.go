package redact

import (
	"context"

	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/secrets"
)

// Maskers holds the secrets of several files, which are numbered from 0. It masks a text as each file's Masker
// would in turn, but spends time only on those whose secrets the text has. The zero value has none.
type Maskers struct {
	all   []Masker
	index secrets.Index
}

// Add takes the next file's secrets.
func (ms *Maskers) Add(m Masker) {
	ms.all = append(ms.all, m)
	ms.index.Add(m.secrets())
}

// Len counts the files.
func (ms *Maskers) Len() int { return len(ms.all) }

// Mask is Masker.Mask for the files that are chosen. If ctx ends, it gives an empty text.
func (ms *Maskers) Mask(ctx context.Context, text string, chosen func(file int) bool) string {
	var read otherText
	var present []bool // nil until a masker has left the text alone, and so shown that nothing in it looks like a credential
	for i, m := range ms.all {
		if !chosen(i) || text == "" || present != nil && !present[i] {
			continue
		}
		if present == nil {
			read = readOther(text, ctx.Done())
		}
		if masked := m.mask(read); ctx.Err() != nil {
			return ""
		} else if masked != text {
			text, present = masked, nil
		} else if present == nil {
			present = ms.presentIn(read)
		}
	}
	return text
}

// MaskCopies is Masker.MaskCopies for the files that are chosen. If ctx ends, it gives an empty text.
func (ms *Maskers) MaskCopies(ctx context.Context, text string, chosen func(file int) bool) string {
	present := ms.presentIn(otherText{text: text})
	for i, m := range ms.all {
		if ctx.Err() != nil {
			return ""
		}
		if chosen(i) && present[i] {
			text = m.MaskCopies(text)
			present = ms.presentIn(otherText{text: text})
		}
	}
	return text
}

// presentIn says which files have a secret in a text.
func (ms *Maskers) presentIn(t otherText) []bool {
	present := make([]bool, len(ms.all))
	if t.object.IsNull() {
		ms.index.Find(t.text, present)
		return present
	}
	for text := range jsondoc.Text(t.Texts()) {
		ms.index.Find(t.Spelling(text), present)
	}
	return present
}
