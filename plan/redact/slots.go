package redact

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/redact/internal/codediff"
	"github.com/planschool/planschool/plan/terraform"
)

// slot is what one file shows at an address or an attribute. Before and after are one
// slot, and so are a list's items, which the JSON, the text and the code number differently.
type slot struct {
	kids       map[string]*slot
	maskedKeys []string
	values     map[string][]func(secrets.Reason) // each masks the value where it stands
	inList     bool
	hidden     bool // a text says (sensitive value)
	complete   bool // the file leaves no value out, as JSON does not
}

func (p *slot) kid(key string) *slot {
	if secrets.HasMask(key) { // the files number their masks differently
		around, _ := secrets.SplitAtMasks(key)
		if key = strings.Join(around, secrets.AnyMask); p.kids[key] == nil {
			p.maskedKeys = append(p.maskedKeys, key)
		}
	}
	if p.kids == nil {
		p.kids = map[string]*slot{}
	}
	if p.kids[key] == nil {
		p.kids[key] = &slot{inList: p.inList, complete: p.complete}
	}
	return p.kids[key]
}

// addJSON files a decoded value.
func (p *slot) addJSON(value jsondoc.Value) {
	switch value.Kind() {
	case jsondoc.Object:
		for _, member := range value.Kids() {
			p.kid(member.Name()).addJSON(member)
		}
	case jsondoc.Array:
		p.inList = true
		for _, item := range value.Kids() {
			p.addJSON(item)
		}
	default:
		p.add(value.Scalar(), nil)
	}
}

// add files a value, or the values inside a string of JSON, which a text prints as jsonencode.
func (p *slot) add(value string, maskHere func(secrets.Reason)) {
	if value = strings.TrimSpace(value); lex.HasAnyPrefix(value, "{", "[") && json.Valid([]byte(value)) {
		p.addJSON(jsondoc.NewStore(nil).Decode([]byte(value)))
	} else if value != "" {
		if p.values == nil {
			p.values = map[string][]func(secrets.Reason){}
		}
		p.values[value] = append(p.values[value], maskHere)
	}
}

// at follows an attribute's path, such as env[0].value or tags["a b"].
func (p *slot) at(path string) *slot {
	for path != "" {
		if quoted, err := strconv.QuotedPrefix(path[1:]); path[0] == '[' && err == nil {
			key, _ := strconv.Unquote(quoted)
			p, path = p.kid(key), strings.TrimPrefix(path[1+len(quoted):], "]")
		} else if path[0] == '[' {
			_, path, _ = strings.Cut(path, "]")
			p.inList = true
		} else {
			path = strings.TrimPrefix(path, ".")
			step := model.FirstStep(path)
			p, path = p.kid(step), path[len(step):]
		}
	}
	return p
}

// The keys of what is no resource or attribute. No address has a space outside its key.
const (
	outputsKey  = "the outputs"
	movedKey    = "moved from"
	importedKey = "imported from"
)

var importedFrom = lazy.Delayed(`imported from (".*")\)`)

// slots files a plan's values by address. With code, it files those of code's resources, by their names.
func (p *openedPlan) slots(code *slot) *slot {
	root := &slot{complete: len(p.documents) > 0}
	resource := func(address string) *slot {
		if code == nil {
			return root.kid(address)
		} else if name := resourceName(address); code.kids[name] != nil {
			return root.kid(name)
		}
		return nil
	}
	for _, d := range p.documents {
		for _, list := range []string{"resource_changes", "resource_drift"} {
			for _, entry := range d.Object.Get(list).If(jsondoc.Array).Kids() {
				if at, change := resource(entry.Get("address").String()), entry.Get("change"); at != nil {
					at.kid(movedKey).addJSON(entry.Get("previous_address"))
					at.kid(importedKey).addJSON(change.Get("importing").Get("id"))
					at.addJSON(change.Get("before"))
					at.addJSON(change.Get("after"))
				}
			}
		}
		for _, entry := range d.Object.Get("action_invocations").If(jsondoc.Array).Kids() {
			if at := resource(actionName(model.NewChange(entry.Get("address").String()))); at != nil {
				at.addJSON(entry.Get("config_values"))
			}
		}
		for _, change := range d.Object.Get("output_changes").If(jsondoc.Object).Kids() {
			at := root.kid(outputsKey).kid(change.Name())
			at.addJSON(change.Get("before"))
			at.addJSON(change.Get("after"))
		}
	}
	for _, read := range p.texts {
		for _, c := range slices.Concat(read.Changes, read.Drift) {
			if c.Action == model.Invoke {
				c.Address = actionName(c)
			}
			if at := resource(c.Address); at != nil && read.Format == terraform.Text {
				at.kid(movedKey).add(c.MovedFrom, nil)
				p.addAttributes(at, c.Attributes)
			}
		}
		for _, line := range read.Lines {
			if line.Role == model.HeaderLine && code == nil && line.Address != "" {
				if m := importedFrom.FindStringSubmatch(line.Text); m != nil {
					root.kid(line.Address).kid(importedKey).add(lex.Unquote(m[1]), nil)
				}
			}
		}
		if len(read.Outputs) > 0 {
			p.addAttributes(root.kid(outputsKey), read.Outputs)
		}
	}
	return root
}

// actionName leaves out an action's key, which the text may not show.
func actionName(c model.Change) string { return "action." + c.Type + "." + c.Name }

func (p *openedPlan) addAttributes(resource *slot, attributes []model.Attribute) {
	for _, a := range attributes {
		at := resource.at(a.Path)
		for _, v := range []model.Value{a.Before, a.After} {
			at.hidden = at.hidden || v.Kind == model.Sensitive
			if v.Kind == model.String || v.Kind == model.Literal && v.Text != "true" && v.Text != "false" {
				at.add(v.Text, func(why secrets.Reason) { p.aligned = append(p.aligned, textSecret{a.Line, v, why}) })
			}
		}
	}
}

// slotsInCode files the literals that a diff gives to resources, by their names.
func slotsInCode(diff *codediff.Reading) *slot {
	root := &slot{}
	for _, setting := range diff.Settings {
		at := root.kid(setting.Resource)
		for _, key := range setting.Path {
			at = at.kid(key)
		}
		at.add(setting.Text, func(why secrets.Reason) { diff.Mask(setting, why) })
	}
	return root
}
