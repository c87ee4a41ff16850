package redact

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/terraform"
)

// object is a decoded JSON object, whose numbers are json.Number.
type object = map[string]any

func member(value any, path ...string) any {
	for _, key := range path {
		o, _ := value.(object)
		value = o[key]
	}
	return value
}

func encodeJSON(value any) string {
	var out bytes.Buffer
	e := json.NewEncoder(&out)
	e.SetEscapeHTML(false)
	_ = e.Encode(value) // what was decoded can be encoded
	return strings.TrimSuffix(out.String(), "\n")
}

// only copies the members that have one of the keys.
func only(value any, keys ...string) object {
	kept := object{}
	o, _ := value.(object)
	for _, key := range keys {
		if v, ok := o[key]; ok {
			kept[key] = v
		}
	}
	return kept
}

// document returns the parts of a JSON plan that a reviewer needs, masked.
func (w *writer) document(doc object) object {
	if (terraform.Document{Object: doc}).IsEvent() {
		return w.event(doc)
	}
	kept := only(doc, "format_version", "terraform_version", "timestamp", "applyable", "complete", "errored")
	for _, key := range []string{"resource_changes", "resource_drift", "deferred_changes"} {
		list, ok := doc[key].([]any)
		if !ok {
			continue
		}
		changes := make([]any, len(list))
		for i, item := range list {
			if key == "deferred_changes" {
				changes[i] = object{"reason": member(item, "reason"), "resource_change": w.resource(member(item, "resource_change"))}
			} else {
				changes[i] = w.resource(item)
			}
		}
		kept[key] = changes
	}
	for _, key := range []string{"action_invocations", "deferred_action_invocations"} {
		if list, ok := doc[key].([]any); ok {
			invocations := make([]any, len(list))
			for i, item := range list {
				invocations[i] = w.invocation(item)
			}
			kept[key] = invocations
		}
	}
	w.keepUnknown(kept, doc, terraform.PlanKeys)
	if outputs, ok := doc["output_changes"].(object); ok {
		changes := object{}
		for _, name := range slices.Sorted(maps.Keys(outputs)) {
			shown := w.text(name, "an output's name")
			changes[shown] = w.change(outputs[name], spot{where: "output " + shown, name: name, nested: true}, nil)
		}
		kept["output_changes"] = changes
	}
	var names []any
	for _, name := range secretNames(doc) {
		names = append(names, w.masker.Text(name, nil))
	}
	if names != nil {
		kept[secretNamesKey] = names
	}
	if kept["resource_changes"] == nil && kept["output_changes"] == nil {
		kept["planned_values"] = object{} // without it, an empty plan would read as an empty state
	}
	return kept
}

func (w *writer) resource(entry any) object {
	address, _ := member(entry, "address").(string)
	shown := shortened(w.masker.Text(address, nil))
	kept := only(entry, "mode", "type", "deposed", "action_reason")
	names := only(entry, "address", "previous_address", "module_address", "name", "index", "provider_name")
	for _, key := range slices.Sorted(maps.Keys(names)) {
		if kept[key] = names[key]; key != "index" || isString(names[key]) {
			kept[key] = w.value(names[key], nil, spot{where: shown + ": its address"})
		}
	}
	kept["change"] = w.change(member(entry, "change"), spot{where: shown + ": "}, secretAttributes(entry))
	w.keepUnknown(kept, entry, terraform.EntryKeys)
	return kept
}

func (w *writer) invocation(entry any) object {
	address, _ := member(entry, "address").(string)
	at, marks := spot{where: shortened(w.masker.Text(address, nil)) + ": "}, member(entry, "config_sensitive")
	kept, _ := w.value(only(entry, "address", "type", "name", "provider_name", "lifecycle_action_trigger", "invoke_action_trigger"), nil, at).(object)
	parts := only(entry, "config_values", "config_sensitive", "config_unknown")
	for key, part := range parts {
		if key == "config_values" {
			kept[key] = w.value(part, marks, at)
		} else {
			kept[key] = w.flags(part, marks, false)
		}
	}
	return kept
}

// keepUnknown keeps the name of each member that could hide a change, and so
// its notice. Nothing says where its secrets are, so what it holds is dropped.
func (w *writer) keepUnknown(kept object, from any, known terraform.Keys) {
	members, _ := from.(object)
	for _, key := range slices.Sorted(maps.Keys(members)) {
		if known.Hides(key, members[key]) {
			kept[w.text(key, "a key")] = []any{object{}}
		}
	}
}

func isString(value any) bool {
	_, ok := value.(string)
	return ok
}

func (w *writer) change(change any, at spot, alsoSecret any) object {
	// A mark on either side covers both, since the two are often the same secret.
	marks := joinMarks(joinMarks(member(change, "before_sensitive"), member(change, "after_sensitive")), alsoSecret)
	kept := only(change, "actions")
	parts := only(change, "before", "after", "after_unknown", "before_sensitive", "after_sensitive", "replace_paths", "importing", "before_identity", "after_identity")
	for _, key := range slices.Sorted(maps.Keys(parts)) {
		switch key {
		case "before", "after":
			kept[key] = w.value(parts[key], marks, at)
		case "after_unknown", "before_sensitive", "after_sensitive":
			kept[key] = w.flags(parts[key], marks, at.nested)
		default:
			kept[key] = w.value(parts[key], nil, spot{where: at.where + key, nested: true})
		}
	}
	w.keepUnknown(kept, change, terraform.ChangeKeys)
	return kept
}

// flags masks the keys of a tree of booleans, so that they still match those of the value.
func (w *writer) flags(tree, marks any, nested bool) any {
	if marks == true && nested {
		return anyMark(tree)
	}
	switch t := tree.(type) {
	case object:
		kept := make(object, len(t))
		for _, key := range slices.Sorted(maps.Keys(t)) {
			kept[w.masker.Text(key, nil)] = w.flags(t[key], markOf(marks, key), true)
		}
		return kept
	case []any:
		kept := make([]any, len(t))
		for i, item := range t {
			kept[i] = w.flags(item, markAt(marks, i), true)
		}
		return kept
	}
	return tree == true
}

// spot is where a value stands.
type spot struct {
	where  string
	name   string // its own, or the one that it takes from a list, a map or a name/value pair
	nested bool   // false for a whole resource
}

func (at spot) child(step, name string) spot {
	if at.nested && !strings.HasPrefix(step, "[") {
		step = "." + step
	}
	return spot{shortened(at.where + step), name, true}
}

func (w *writer) value(value, marks any, at spot) any {
	if marks == true && at.nested && value != nil {
		return w.whole(value, at, secrets.Marked)
	}
	switch v := value.(type) {
	case object:
		kept, atKeys := make(object, len(v)), at.where+" (a key)"
		for _, key := range slices.Sorted(maps.Keys(v)) {
			shown := w.text(key, atKeys)
			kept[shown] = w.value(v[key], markOf(marks, key), at.child(shown, memberName(v, key, at.name)))
		}
		return kept
	case []any:
		kept := make([]any, len(v))
		for i, item := range v {
			kept[i] = w.value(item, markAt(marks, i), at.child(fmt.Sprintf("[%d]", i), itemName(item, at.name)))
		}
		return kept
	case string:
		if secrets.IsCredential(at.name, v) {
			return w.whole(v, at, secrets.ByName)
		}
		return w.text(v, at.where)
	case json.Number:
		if secrets.IsCredential(at.name, v.String()) && len(v) >= 4 {
			return w.whole(v, at, secrets.ByName)
		}
		if masked := w.text(v.String(), at.where); masked != v.String() {
			return masked
		}
	}
	return value
}

func (w *writer) whole(value any, at spot, why secrets.Reason) any {
	text, ok := value.(string)
	if !ok {
		if text = encodeJSON(value); text == "[]" || text == "{}" {
			return value
		}
	}
	masked := w.masker.Whole(text)
	if masked != text {
		w.note(at.where, why)
	}
	return masked
}

func (w *writer) text(text, where string) string {
	return w.masker.Text(text, func(_ int, why secrets.Reason) { w.note(where, why) })
}

// event returns what the reader needs of one line of `terraform plan -json`.
func (w *writer) event(e object) object {
	if (terraform.Document{Object: e}).HidesChange() {
		return object{"@level": "info", "type": w.text(fmt.Sprint(e["type"]), "an event"), "change": []any{object{}}}
	}
	kept := only(e, "change", "invocation")
	switch e["type"] {
	case "apply_start", "action_start":
		kept["hook"] = only(e["hook"], "action", "lifecycle")
	case "planned_change", "resource_drift", "change_summary", "version":
		kept["@message"] = e["@message"]
	case "diagnostic":
		kept["diagnostic"] = only(e["diagnostic"], "severity", "summary")
	case "outputs":
		outputs := object{}
		listed, _ := e["outputs"].(object)
		for name, output := range listed {
			outputs[name] = only(output, "action", "sensitive")
		}
		kept["outputs"] = outputs
	}
	kept, _ = w.value(kept, nil, spot{where: "an event: "}).(object)
	kept["@level"] = "info"
	maps.Copy(kept, only(e, "@level", "type", "changes"))
	return kept
}

// maskJSONStrings masks inside the strings of a JSON text, which keeps it valid.
func maskJSONStrings(text string, masker *secrets.Masker) (string, bool) {
	if !strings.HasPrefix(strings.TrimSpace(text), "{") || !json.Valid([]byte(text)) {
		return "", false
	}
	doc, _ := terraform.DecodeJSON(text)
	w := &writer{masker: masker}
	masked := w.value(doc, nil, spot{})
	if len(w.masked) == 0 {
		return text, true
	}
	return encodeJSON(masked) + text[len(strings.TrimRight(text, "\r\n")):], true
}
