package redact

import (
	"strconv"
	"strings"

	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/secrets"
)

// spot is where the masking of a value starts.
type spot struct {
	where  string
	name   jsondoc.Text
	nested bool // false for a whole resource
}

// step leads from a value to one of its own.
type step struct {
	key   jsondoc.Text // as it is shown
	index int          // -1 for a member
}

// where spells the place of the value in hand. Few are masked, so only those pay for it.
func (w *writer) where() string {
	where, nested := w.start.where, w.start.nested
	for _, s := range w.path {
		next := w.Spelling(s.key)
		if s.index >= 0 {
			next = "[" + strconv.Itoa(s.index) + "]"
		} else if nested && !strings.HasPrefix(next, "[") {
			next = "." + next
		}
		where, nested = shortened(where+next), true
	}
	return where
}

// valueAt masks a value, which keeps its key.
func (w *writer) valueAt(at spot, value jsondoc.Value, m *marks) jsondoc.Value {
	w.start = at
	return w.value(value, m, at.name)
}

// value takes the value's own name, or the one that it has from a list, a map or a name/value pair.
func (w *writer) value(value jsondoc.Value, m *marks, name jsondoc.Text) jsondoc.Value {
	switch kind := value.Kind(); {
	case value.IsNull():
		return value
	case m == wholly && (w.start.nested || len(w.path) > 0):
		return w.whole(value, secrets.Marked)
	case kind < jsondoc.Number || w.halt.Given():
		return value
	case kind == jsondoc.Object:
		return value.Map(func(_ int, member jsondoc.Value) jsondoc.Value {
			shown := w.mask(member.Key(), func(_ int, why secrets.Reason) { w.note(w.where()+" (a key)", why) })
			if member.IsNull() {
				return member.Named(shown)
			}
			return w.inside(step{shown, -1}, member, m.member(member.Name()), w.memberName(value, member.Key(), name)).Named(shown)
		})
	case kind == jsondoc.Array:
		return value.Map(func(i int, item jsondoc.Value) jsondoc.Value {
			return w.inside(step{index: i}, item, m.item(i), w.itemName(item, name))
		})
	case w.isSecretLeaf(name, value.Scalar(), kind == jsondoc.String):
		return w.whole(value, secrets.ByName)
	}
	if masked := w.mask(value.Text(), func(_ int, why secrets.Reason) { w.note(w.where(), why) }); masked != value.Text() {
		return w.String(masked).Named(value.Key())
	}
	return value
}

func (w *writer) inside(s step, value jsondoc.Value, m *marks, name jsondoc.Text) jsondoc.Value {
	w.path = append(w.path, s)
	value = w.value(value, m, name)
	w.path = w.path[:len(w.path)-1]
	return value
}

func (w *writer) isSecretLeaf(name jsondoc.Text, text string, isString bool) bool {
	const fewestDigits = 4
	return (isString || len(text) >= fewestDigits) && w.isCredential(name, text)
}

func (w *writer) whole(value jsondoc.Value, why secrets.Reason) jsondoc.Value {
	text := value.String()
	if value.Kind() >= jsondoc.Array && value.Len() == 0 {
		return value
	} else if value.Kind() != jsondoc.String {
		text = string(value.Append(nil))
	}
	masked := w.masker.Whole(text)
	if masked != text {
		w.note(w.where(), why)
	}
	return w.stringOf(masked).Named(value.Key())
}

// mask is the masker's Text for one of the file's own texts.
func (w *writer) mask(text jsondoc.Text, masked func(offset int, why secrets.Reason)) jsondoc.Text {
	if w.has(text, clean) {
		return text
	}
	var shown string
	spelling := w.Spelling(text)
	if w.has(text, innocent) {
		shown = w.masker.Copies(spelling, nil, masked)
	} else {
		shown = w.masker.Text(spelling, masked)
	}
	if shown != spelling {
		return w.Intern(shown)
	}
	w.learn(text, clean)
	return text
}

func (w *writer) text(text, where string) string {
	return w.masker.Text(text, func(_ int, why secrets.Reason) { w.note(where, why) })
}
