package redact

import (
	"fmt"
	"slices"

	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/terraform"
)

// only lists the members that have one of the keys.
func only(o jsondoc.Value, keys ...string) []jsondoc.Value {
	const roomForMore = 8
	kept := make([]jsondoc.Value, 0, len(keys)+roomForMore)
	for _, member := range o.If(jsondoc.Object).Kids() {
		if slices.Contains(keys, member.Name()) {
			kept = append(kept, member)
		}
	}
	return kept
}

// document returns the parts of a JSON plan that a reviewer needs, masked.
func (w *writer) document(d terraform.Document) jsondoc.Value {
	if d.IsEvent() {
		return w.event(d)
	}
	doc := d.Object
	kept := only(doc, "format_version", "terraform_version", "timestamp", "applyable", "complete", "errored")
	keepList := func(key string, keep func(jsondoc.Value) jsondoc.Value) {
		kept = append(kept, doc.Get(key).If(jsondoc.Array).Map(func(_ int, item jsondoc.Value) jsondoc.Value {
			if w.halt.Given() {
				return item
			}
			return keep(item)
		}))
	}
	keepList("resource_changes", w.resource)
	keepList("resource_drift", w.resource)
	keepList("deferred_changes", w.deferred)
	keepList("action_invocations", w.invocation)
	keepList("deferred_action_invocations", w.invocation)
	kept = w.keepUnknown(kept, doc, terraform.PlanKeys)
	outputs := doc.Get("output_changes").If(jsondoc.Object).Map(func(_ int, change jsondoc.Value) jsondoc.Value {
		shown := w.text(change.Name(), "an output's name")
		return w.member(shown, w.change(change, spot{where: "output " + shown, name: change.Key(), nested: true}, nil))
	})
	kept = append(kept, outputs)
	var names []jsondoc.Value
	for _, name := range secretNames(doc) {
		names = append(names, w.stringOf(w.masker.Text(name, nil)))
	}
	if names != nil {
		kept = append(kept, w.member(secretNamesKey, w.Array(names...)))
	}
	if doc.Get("resource_changes").Kind() != jsondoc.Array && outputs.IsNull() {
		kept = append(kept, w.member("planned_values", w.Object())) // without it, an empty plan would read as an empty state
	}
	return w.Object(kept...)
}

// shownAddress starts the place of whatever is masked in an entry.
func (w *writer) shownAddress(entry jsondoc.Value) string {
	return shortened(w.Spelling(w.mask(entry.Get("address").If(jsondoc.String).Text(), nil))) + ": "
}

func (w *writer) resource(entry jsondoc.Value) jsondoc.Value {
	where := w.shownAddress(entry)
	kept := only(entry, "mode", "type", "deposed", "action_reason", "address", "previous_address", "module_address", "name", "index", "provider_name")
	inAddress := spot{where: where + "its address"}
	for i, member := range kept {
		switch key := member.Name(); {
		case key == "mode", key == "type", key == "deposed", key == "action_reason":
		case key != "index" || member.Kind() == jsondoc.String:
			kept[i] = w.valueAt(inAddress, member, nil)
		}
	}
	always, _ := secretAttributes(entry)
	kept = append(kept, w.member("change", w.change(entry.Get("change"), spot{where: where}, always)))
	return w.Object(w.keepUnknown(kept, entry, terraform.EntryKeys)...)
}

func (w *writer) deferred(entry jsondoc.Value) jsondoc.Value {
	return w.Object(w.member("reason", w.Null()), entry.Get("reason"), w.member("resource_change", w.resource(entry.Get("resource_change"))))
}

func (w *writer) invocation(entry jsondoc.Value) jsondoc.Value {
	at, m := spot{where: w.shownAddress(entry)}, marksIn(entry.Get("config_sensitive"))
	var kept []jsondoc.Value
	about := w.Object(only(entry, "address", "type", "name", "provider_name", "lifecycle_action_trigger", "invoke_action_trigger")...)
	for _, member := range w.valueAt(at, about, nil).Kids() {
		kept = append(kept, member)
	}
	kept = append(kept, w.valueAt(at, entry.Get("config_values"), m))
	for _, tree := range only(entry, "config_sensitive", "config_unknown") {
		kept = append(kept, w.flags(tree, m, false))
	}
	return w.Object(kept...)
}

// keepUnknown keeps the name of each member that could hide a change, and so
// its notice. Nothing says where its secrets are, so what it holds is dropped.
func (w *writer) keepUnknown(kept []jsondoc.Value, from jsondoc.Value, known terraform.Keys) []jsondoc.Value {
	for _, member := range from.If(jsondoc.Object).Kids() {
		if known.Hides(member) {
			kept = append(kept, w.member(w.text(member.Name(), "a key"), w.Array(w.Object())))
		}
	}
	return kept
}

func (w *writer) change(change jsondoc.Value, at spot, alsoSecret *marks) jsondoc.Value {
	m := marksOfChange(change).join(alsoSecret)
	kept := only(change, "actions", "before", "after", "after_unknown", "before_sensitive", "after_sensitive",
		"replace_paths", "importing", "before_identity", "after_identity")
	for i, part := range kept {
		switch key := part.Name(); key {
		case "actions":
		case "before", "after":
			kept[i] = w.valueAt(at, part, m)
		case "after_unknown", "before_sensitive", "after_sensitive":
			kept[i] = w.flags(part, m, at.nested)
		default:
			kept[i] = w.valueAt(spot{where: at.where + key, nested: true}, part, nil)
		}
	}
	return w.Object(w.keepUnknown(kept, change, terraform.ChangeKeys)...)
}

// flags masks the keys of a tree of booleans, so that they still match those of the value.
func (w *writer) flags(tree jsondoc.Value, m *marks, nested bool) jsondoc.Value {
	switch kind := tree.Kind(); {
	case m == wholly && nested, kind < jsondoc.Array:
		return w.Bool(marksIn(tree) != nil).Named(tree.Key())
	case kind == jsondoc.Array:
		return tree.Map(func(i int, item jsondoc.Value) jsondoc.Value { return w.flags(item, m.item(i), true) })
	}
	return tree.Map(func(_ int, member jsondoc.Value) jsondoc.Value {
		shown := w.mask(member.Key(), nil)
		return w.flags(member, m.member(member.Name()), true).Named(shown)
	})
}

// event returns what the reader needs of one line of `terraform plan -json`.
func (w *writer) event(d terraform.Document) jsondoc.Value {
	e, level := d.Object, w.member("@level", w.stringOf("info"))
	if d.HidesChange() {
		kind := w.text(fmt.Sprint(e.Get("type").Any()), "an event")
		return w.Object(level, w.member("type", w.stringOf(kind)), w.member("change", w.Array(w.Object())))
	}
	parts := only(e, "change", "invocation")
	switch e.Get("type").String() {
	case "apply_start", "action_start":
		parts = append(parts, w.member("hook", w.Object(only(e.Get("hook"), "action", "lifecycle")...)))
	case "planned_change", "resource_drift", "change_summary", "version":
		parts = append(parts, w.member("@message", w.Null()), e.Get("@message"))
	case "diagnostic":
		parts = append(parts, w.member("diagnostic", w.Object(only(e.Get("diagnostic"), "severity", "summary")...)))
	case "outputs":
		var outputs []jsondoc.Value
		for _, output := range e.Get("outputs").If(jsondoc.Object).Kids() {
			outputs = append(outputs, w.Object(only(output, "action", "sensitive")...).Named(output.Key()))
		}
		parts = append(parts, w.member("outputs", w.Object(outputs...)))
	}
	var kept []jsondoc.Value
	for _, member := range w.valueAt(spot{where: "an event: "}, w.Object(parts...), nil).Kids() {
		kept = append(kept, member)
	}
	return w.Object(append(append(kept, level), only(e, "@level", "type", "changes")...)...)
}
