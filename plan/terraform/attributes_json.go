package terraform

import (
	"bytes"
	"slices"

	"github.com/go-faster/jx"

	"github.com/planschool/planschool/plan/internal/budget"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform/internal/jsontree"
)

// jsonDiffer turns a change's before and after into attributes.
type jsonDiffer struct {
	budget *budget.Budget
	path   []byte
	found  []model.Attribute
	// forcing holds each of replace_paths as true, and their parents as false.
	forcing map[string]bool
}

// sides is one place in a change's five parallel trees.
type sides struct {
	before, after, unknown, secretBefore, secretAfter *jsontree.Node

	forces bool
}

func sidesOf(change *jsontree.Node) sides {
	return sides{
		before: change.Get("before"), after: change.Get("after"), unknown: change.Get("after_unknown"),
		secretBefore: change.Get("before_sensitive"), secretAfter: change.Get("after_sensitive"),
	}
}

func (d *jsonDiffer) resource(change *jsontree.Node, action model.Action) []model.Attribute {
	s := sidesOf(change)
	if action == model.Forget {
		s.after = s.before // the object itself is left as it is
	}
	d.path, d.found = d.path[:0], d.found[:0]
	d.readReplacePaths(change.Get("replace_paths"))
	d.members(s)
	return d.take()
}

// many is the length from which a list is not worth copying.
const many = 4096

// take gives the attributes that were found to keep.
func (d *jsonDiffer) take() []model.Attribute {
	found := d.found
	if len(found) < many {
		return slices.Clone(found)
	}
	d.found = nil
	return slices.Clip(found)
}

// makeRoom spares a long list's attributes from being copied as they grow.
func (d *jsonDiffer) makeRoom(s sides) {
	if isLong := func(n *jsontree.Node) bool { return n != nil && len(n.Kids) >= many }; isLong(s.before) || isLong(s.after) {
		d.found = slices.Grow(d.found, max(0, min(max(leaves(s.before), leaves(s.after)), d.budget.Room())))
	}
}

func leaves(n *jsontree.Node) (count int) {
	if n.IsNull() {
		return 0
	}
	for i := range n.Kids {
		count += leaves(&n.Kids[i])
	}
	return max(count, 1)
}

// settings lists what an action is invoked with.
func (d *jsonDiffer) settings(invocation *jsontree.Node) []model.Attribute {
	d.path, d.found, d.forcing = d.path[:0], d.found[:0], nil
	d.members(sides{after: invocation.Get("config_values"), unknown: invocation.Get("config_unknown"), secretAfter: invocation.Get("config_sensitive")})
	return d.take()
}

// output's result lasts until the next call.
func (d *jsonDiffer) output(change *jsontree.Node) []model.Attribute {
	d.path, d.found, d.forcing = model.AppendKey(d.path[:0], change.Key), d.found[:0], nil
	d.value(sidesOf(change))
	return d.found
}

func (d *jsonDiffer) readReplacePaths(paths *jsontree.Node) {
	d.forcing = nil
	if len(paths.Items()) > 0 {
		d.forcing = map[string]bool{}
	}
	for _, steps := range paths.Items() {
		var path []byte
		for _, step := range steps.Items() {
			if step.Is(jx.String) {
				path = model.AppendKey(path, step.Text)
			} else if step.Is(jx.Number) {
				path = append(append(append(path, '['), step.Text...), ']')
			} else {
				break // a set's element, named by its whole value
			}
			name := d.budget.Path(path)
			if _, ok := d.forcing[name]; !ok {
				d.forcing[name] = false
			}
		}
		d.forcing[string(path)] = true
	}
}

func (d *jsonDiffer) value(s sides) {
	unknown := s.unknown.IsTrue()
	if s.before.IsNull() && s.after.IsNull() && !unknown || d.budget.Spent() {
		return
	}
	s.forces = s.forces || d.forcing[string(d.path)]
	before, after := hasKids(s.before), hasKids(s.after) || !unknown && hasKids(s.unknown) && !s.after.IsNull()
	switch {
	case s.secretBefore.IsTrue() || s.secretAfter.IsTrue() || !before && !after:
		d.leaf(s)
	case !s.before.IsNull() && (unknown || !s.after.IsNull() && s.before.Type != s.after.Type):
		// The value changes its shape, so the old one goes and a new one comes.
		gone, added := s, s
		gone.after, gone.unknown, added.before = nil, nil, nil
		if marksAny(s.secretBefore) || marksAny(s.secretAfter) {
			s.secretBefore = &marked
			d.leaf(s)
			return
		}
		d.value(gone)
		d.value(added)
	case s.before.Is(jx.Array) || s.after.Is(jx.Array):
		d.makeRoom(s)
		d.items(s)
	default:
		d.makeRoom(s)
		d.members(s)
	}
}

var marked = jsontree.Node{Type: jx.Bool, Text: []byte("true")}

func hasKids(n *jsontree.Node) bool { return n != nil && len(n.Kids) > 0 }

// marksAny reports whether a mask is true anywhere.
func marksAny(mask *jsontree.Node) bool {
	if !hasKids(mask) {
		return mask.IsTrue()
	}
	for i := range mask.Kids {
		if marksAny(&mask.Kids[i]) {
			return true
		}
	}
	return false
}

// members walks the sorted keys of before, after and after_unknown together.
func (d *jsonDiffer) members(s sides) {
	lists := [3][]jsontree.Node{s.before.Members(), s.after.Members(), s.unknown.Members()}
	parent := len(d.path)
	// Most masks only mirror the value's shape, and searching them is costly.
	if !marksAny(s.secretBefore) && !marksAny(s.secretAfter) {
		s.secretBefore, s.secretAfter = nil, nil
	}
	for {
		var first *jsontree.Node
		for _, list := range lists {
			if len(list) > 0 && (first == nil || jsontree.CompareKeys(list[0].Key, first.Key) < 0) {
				first = &list[0]
			}
		}
		if first == nil {
			return
		}
		var at [3]*jsontree.Node
		for i, list := range lists {
			if len(list) > 0 && bytes.Equal(list[0].Key, first.Key) {
				at[i], lists[i] = &list[0], list[1:]
			}
		}
		if at[0].IsNull() && at[1].IsNull() && !at[2].IsTrue() {
			continue
		}
		d.path = model.AppendKey(d.path, first.Key)
		d.value(sides{at[0], at[1], at[2], maskOf(s.secretBefore, first.Key), maskOf(s.secretAfter, first.Key), s.forces})
		d.path = d.path[:parent]
	}
}

// maskOf passes a mark on a whole resource down to each of its attributes.
func maskOf(mask *jsontree.Node, key []byte) *jsontree.Node {
	if mask.IsTrue() {
		return mask
	}
	return mask.Member(key)
}

// items numbers a removed item by its old place, and any other by its new one.
func (d *jsonDiffer) items(s sides) {
	before, after, parent := s.before.Items(), s.after.Items(), len(d.path)
	from := jsontree.Align(before, after)
	kept := make([]bool, len(before))
	for _, i := range from {
		if i >= 0 {
			kept[i] = true
		}
	}
	for i := range max(len(before), len(after)) {
		d.path = model.AppendIndex(d.path, i)
		if i < len(before) && !kept[i] {
			d.value(sides{before: &before[i], secretBefore: s.secretBefore.Item(i), forces: s.forces})
		}
		if i < len(after) {
			d.value(sides{s.before.Item(from[i]), &after[i], s.unknown.Item(i), s.secretBefore.Item(from[i]), s.secretAfter.Item(i), s.forces})
		}
		d.path = d.path[:parent]
	}
}

func (d *jsonDiffer) leaf(s sides) {
	// A mark on either side hides both, since the two are often the same secret.
	secret := s.secretBefore.IsTrue() || s.secretAfter.IsTrue()
	unknown := marksAny(s.unknown)
	a := model.Attribute{Path: d.budget.Path(d.path), Action: model.Update, Before: jsonValue(s.before, secret)}
	switch {
	case !unknown && jsontree.Equal(s.before, s.after):
		a.Action, a.After = model.NoOp, a.Before
	case !unknown && s.after.IsNull():
		a.Action, a.After = model.Delete, removedValue(a.Path)
	case unknown && secret:
		a.After.Kind = model.Sensitive
	case unknown:
		a.After.Kind = model.Unknown
	default:
		a.After = jsonValue(s.after, secret)
	}
	if s.before.IsNull() {
		a.Action = model.Create
	}
	_, holdsCause := d.forcing[a.Path]
	a.ForcesReplacement = (s.forces || holdsCause) && a.Action != model.NoOp
	d.found = append(d.found, a)
}

// removedValue is what a removal leaves: null, or nothing at all in a list.
func removedValue(path string) model.Value {
	if n := len(path); n > 1 && path[n-1] == ']' && path[n-2] != '"' {
		return model.Value{}
	}
	return model.Value{Kind: model.Null}
}

func jsonValue(n *jsontree.Node, secret bool) model.Value {
	switch {
	case n.IsNull():
		return model.Value{}
	case secret:
		return model.Value{Kind: model.Sensitive}
	case n.Is(jx.String):
		return model.Value{Kind: model.String, Text: n.String()}
	case n.Is(jx.Array):
		return model.Value{Kind: model.Literal, Text: "[]"}
	case n.Is(jx.Object):
		return model.Value{Kind: model.Literal, Text: "{}"}
	}
	return model.Value{Kind: model.Literal, Text: n.String()}
}
