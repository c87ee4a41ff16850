package terraform

import (
	"github.com/go-faster/jx"

	"github.com/planschool/planschool/plan/internal/budget"
	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/model"
)

// flattener turns a block's entries into attributes, and gives each line its path.
type flattener struct {
	budget *budget.Budget
	lines  []model.Line
	path   []byte
	found  []model.Attribute
}

// place counts through a list's old and new items at once.
type place struct{ before, after int }

// next numbers a removed item by its old place, and any other by its new one.
func (p *place) next(e *entry) int {
	p.before += e.hiddenBefore
	p.after += e.hiddenBefore
	index := p.after
	if e.action == model.Delete {
		index = p.before
	} else {
		p.after++
	}
	if e.action != model.Create {
		p.before++
	}
	return index
}

func (f *flattener) children(parent *entry) {
	var items place
	var blocks map[string]*place
	length := len(f.path)
	for _, e := range parent.kids {
		if parent.action == model.Create || parent.action == model.Delete {
			e.action = parent.action
		}
		e.forces = e.forces || parent.forces && e.action != model.NoOp
		if parent.shape == listShape {
			f.path = model.AppendIndex(f.path, items.next(e))
		} else {
			f.path = model.AppendKey(f.path, e.key)
		}
		if e.label != "" {
			f.path = model.AppendKey(f.path, lex.Unquote(e.label))
		}
		if e.block {
			if blocks == nil {
				blocks = map[string]*place{}
			}
			if blocks[e.key] == nil {
				blocks[e.key] = &place{}
			}
			f.path = model.AppendIndex(f.path, blocks[e.key].next(e))
		}
		f.entry(e)
		f.path = f.path[:length]
	}
}

func (f *flattener) entry(e *entry) {
	if f.budget.Spent() {
		return
	}
	path := f.budget.Path(f.path)
	for i := e.first - 1; i < e.last; i++ {
		f.lines[i].Path = path
	}
	switch {
	case e.shape == encodedShape:
		e.forces = anyForces(e)
		e.before = model.Value{Kind: model.String, Text: encodedJSON(e, model.Create)}
		if e.after.Kind == model.Absent {
			e.after = model.Value{Kind: model.String, Text: encodedJSON(e, model.Delete)}
		}
	case len(e.kids) > 0:
		f.children(e)
		return
	case e.shape != leafShape && e.before.Kind != model.Sensitive:
		if e.action == model.Update || e.action == model.NoOp {
			return // all that it holds is hidden
		}
		e.before = model.Value{Kind: model.Literal, Text: "{}"}
		if e.shape == listShape {
			e.before.Text = "[]"
		}
		e.after = e.before
	}
	a := model.Attribute{Path: path, Action: e.action, Before: e.before, After: e.after, ForcesReplacement: e.forces, Line: e.first}
	switch {
	case a.Before.Kind == model.Null && a.After.Kind == model.Null:
		return
	case a.Action == model.Delete || a.After.Kind == model.Null:
		a.Action, a.After = model.Delete, removedValue(path)
	case a.Action == model.Create || a.Before.Kind == model.Null || a.Before.Kind == model.Unknown && a.Action != model.NoOp:
		a.Action, a.Before = model.Create, model.Value{}
	case a.Action != model.NoOp:
		a.Action = model.Update
	}
	f.found = append(f.found, a)
}

func anyForces(e *entry) bool {
	for _, kid := range e.kids {
		if anyForces(kid) {
			return true
		}
	}
	return e.forces
}

// encodedJSON rebuilds one side of a jsonencode block, by leaving out the
// entries with the given action. What the text hides as unchanged stays out too.
func encodedJSON(e *entry, without model.Action) string {
	var w jx.Encoder
	for _, kid := range e.kids {
		if kid.action != without || len(e.kids) == 1 {
			writeEntry(&w, kid, without)
			break
		}
	}
	return w.String()
}

func writeEntry(w *jx.Encoder, e *entry, without model.Action) {
	kids := func(w *jx.Encoder) {
		for _, kid := range e.kids {
			if kid.action == without {
				continue
			}
			if e.shape == objectShape {
				w.FieldStart(kid.key)
			}
			writeEntry(w, kid, without)
		}
	}
	value := e.after
	if without == model.Create {
		value = e.before
	}
	switch {
	case e.shape == objectShape:
		w.Obj(kids)
	case e.shape == listShape:
		w.Arr(kids)
	case e.shape == encodedShape && len(e.kids) > 0:
		// JSON inside JSON is written in place, since quoting it at each level would double its size.
		writeEntry(w, e.kids[0], without)
	case value.Kind == model.Literal && jx.Valid([]byte(value.Text)):
		w.RawStr(value.Text)
	case value.Kind == model.String || value.Kind == model.Literal:
		w.Str(value.Text)
	default:
		w.Null()
	}
}
