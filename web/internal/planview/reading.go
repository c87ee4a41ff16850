package planview

import (
	"bytes"
	"encoding/json"
	"runtime"
	"slices"
	"sync"
	"weak"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

// reading is one plan in all the forms that the viewer shows. It is the same for every visitor.
type reading struct {
	plan    *plan.Plan // the fullest
	printed *plan.Plan // the one with lines
	ours    bool       // we printed the lines
	entries map[key]json.RawMessage
}

// key tells a resource from the others in its plan.
type key struct {
	address, deposed string
	drift            bool
}

// readings holds a func() reading for each dataset that has been viewed, for as long as it lives.
var readings sync.Map

func readingOf(dataset *datasets.Dataset) reading {
	id := weak.Make(dataset)
	read, known := readings.LoadOrStore(id, sync.OnceValue(func() reading { return readDataset(dataset) }))
	if !known {
		runtime.AddCleanup(dataset, readings.Delete, any(id))
	}
	return read.(func() reading)()
}

// readDataset leaves the JSON off the page if it cannot be masked. The text stays
// as lessons show it, since exercises link to its lines.
func readDataset(dataset *datasets.Dataset) reading {
	r := reading{plan: dataset.Plan, printed: dataset.Printed, ours: dataset.Text == nil}
	if dataset.JSON == nil {
		return r
	}
	masked, err := plan.Redact(dataset.JSON)
	if err != nil {
		return r
	}
	if plans, err := plan.Parse(masked.Data); err == nil {
		r.plan, r.entries = plans[0], entriesFor(plans, masked.Data)[0]
	}
	return r
}

// entriesFor finds each plan's resources in a redacted file, which has one JSON document to a line.
func entriesFor(plans []*plan.Plan, redacted []byte) []map[key]json.RawMessage {
	found := make([]map[key]json.RawMessage, len(plans))
	for line := range bytes.Lines(redacted) {
		start := bytes.IndexByte(line, '{')
		if start < 0 || !bytes.Contains(line, []byte(`"resource_changes":`)) && !bytes.Contains(line, []byte(`"resource_drift":`)) {
			continue
		}
		entries := entriesOf(line[start:])
		for i, p := range plans {
			if found[i] == nil && p.Format == terraform.JSON && describes(entries, p) {
				found[i] = entries
				break
			}
		}
	}
	return found
}

func entriesOf(document []byte) map[key]json.RawMessage {
	var lists struct {
		Changes []json.RawMessage `json:"resource_changes"`
		Drift   []json.RawMessage `json:"resource_drift"`
	}
	if json.NewDecoder(bytes.NewReader(document)).Decode(&lists) != nil {
		return nil
	}
	entries := map[key]json.RawMessage{}
	for i, entry := range slices.Concat(lists.Changes, lists.Drift) {
		var names struct {
			Address, Deposed string
			PreviousAddress  string `json:"previous_address"`
			Change           struct {
				Actions   []string
				Importing any
			}
		}
		if json.Unmarshal(entry, &names) != nil {
			continue
		}
		if !slices.Equal(names.Change.Actions, []string{"no-op"}) || names.PreviousAddress != "" || names.Change.Importing != nil {
			entries[key{names.Address, names.Deposed, i >= len(lists.Changes)}] = entry
		}
	}
	return entries
}

// describes reports whether a document could be the one that p was read from.
func describes(entries map[key]json.RawMessage, p *plan.Plan) bool {
	lacks := func(changes []model.Change, drift bool) bool {
		return slices.ContainsFunc(changes, func(c model.Change) bool { return entries[key{c.Address, c.Deposed, drift}] == nil })
	}
	return len(p.Changes)+len(p.Drift) > 0 && !lacks(p.Changes, false) && !lacks(p.Drift, true)
}

// indentJSON lays out JSON to be read, unless that would make it far longer.
func indentJSON(compact []byte) string {
	const mostBrackets = 2000 // the size grows with the square of the depth
	var indented bytes.Buffer
	if bytes.Count(compact, []byte("{"))+bytes.Count(compact, []byte("[")) > mostBrackets ||
		json.Indent(&indented, compact, "", "  ") != nil || indented.Len() > 8*len(compact) {
		return string(compact)
	}
	return indented.String()
}
