package terraform

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/planschool/planschool/plan/model"
)

// Envelope is a JSON plan cut into its entries, with the keys that a plan spliced from them needs, in the tool's order.
type Envelope struct {
	FormatVersion    string  `json:"format_version"`
	TerraformVersion string  `json:"terraform_version"`
	Drift            []Entry `json:"resource_drift,omitempty"`
	Changes          []Entry `json:"resource_changes"` // nil if there is no such key
	Invocations      []Entry `json:"action_invocations,omitempty"`
	Timestamp        string  `json:"timestamp"`
	Applyable        bool    `json:"applyable"`
	Complete         bool    `json:"complete"`
	Errored          bool    `json:"errored"`
}

// ReadEnvelope cuts up a document that has been read as a plan. It skips a value of the wrong type.
func ReadEnvelope(document []byte) (e Envelope) {
	_ = json.Unmarshal(document, &e)
	return e
}

// Entry is one resource as the JSON has it. Unlike a model.Change, it may be a no-op, and it keeps the JSON's own words.
type Entry struct {
	Address, Deposed string
	Actions          []string
	JSON             json.RawMessage

	movedOrImported bool
}

// UnmarshalJSON keeps the entry's text beside what names it.
func (e *Entry) UnmarshalJSON(text []byte) error {
	var read struct {
		Address, Deposed string
		PreviousAddress  string `json:"previous_address"`
		Change           struct {
			Actions   []string
			Importing any
		}
	}
	_ = json.Unmarshal(text, &read) // an error would cost the entries after it
	*e = Entry{read.Address, read.Deposed, read.Change.Actions, bytes.Clone(text), read.PreviousAddress != "" || read.Change.Importing != nil}
	return nil
}

// MarshalJSON writes the entry as it was read.
func (e Entry) MarshalJSON() ([]byte, error) { return e.JSON, nil }

// Does reports whether an action, such as "no-op", is among the entry's.
func (e Entry) Does(action string) bool { return slices.Contains(e.Actions, action) }

// LacksTag reports whether a resource takes tags, and will not have this one,
// either of its own or from its provider's defaults.
func (e Entry) LacksTag(name string) bool {
	var read struct {
		Change struct{ After map[string]any }
	}
	_ = json.Unmarshal(e.JSON, &read) // what is not an object has no tags
	if _, takesTags := read.Change.After["tags"]; !takesTags {
		return false
	}
	return !slices.ContainsFunc([]string{"tags", "tags_all"}, func(attribute string) bool {
		byName, _ := read.Change.After[attribute].(map[string]any)
		listed, _ := read.Change.After[attribute].([]any)
		_, named := byName[name]
		return named || slices.Contains(listed, any(name))
	})
}

// Excerpts finds the JSON of each plan's resources in a redacted file, which has one document to a line.
func Excerpts(redacted []byte, plans []*model.Plan) []model.Excerpts {
	found := make([]model.Excerpts, len(plans))
	for line := range bytes.Lines(redacted) {
		start := bytes.IndexByte(line, '{')
		if start < 0 || !listsEntries(line) {
			continue
		}
		envelope, excerpts := ReadEnvelope(line[start:]), model.Excerpts{}
		for i, e := range slices.Concat(envelope.Changes, envelope.Invocations, envelope.Drift) {
			if e.movedOrImported || !slices.Equal(e.Actions, []string{"no-op"}) {
				excerpts[model.ChangeID{Address: e.Address, Deposed: e.Deposed, Drift: i >= len(envelope.Changes)+len(envelope.Invocations)}] = e.JSON
			}
		}
		for i, p := range plans {
			if found[i] == nil && p.Format == JSON && covers(excerpts, p) {
				found[i] = excerpts
				break
			}
		}
	}
	return found
}

func listsEntries(document []byte) bool {
	return slices.ContainsFunc([]string{`"resource_changes":`, `"resource_drift":`, `"action_invocations":`},
		func(key string) bool { return bytes.Contains(document, []byte(key)) })
}

// covers reports whether a document could be the one that p was read from.
func covers(excerpts model.Excerpts, p *model.Plan) bool {
	lacks := func(changes []model.Change, drift bool) bool {
		return slices.ContainsFunc(changes, func(c model.Change) bool { return excerpts[c.ID(drift)] == nil })
	}
	return len(p.Changes)+len(p.Drift) > 0 && !lacks(p.Changes, false) && !lacks(p.Drift, true)
}
