package terraform

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/planschool/planschool/plan/internal/halt"
	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/logtext"
)

// Document is a JSON plan, or one line of an event stream, decoded whole.
type Document struct {
	Label  string // of its part of a log
	Object jsondoc.Value
}

func (d Document) has(key string) bool { return !d.Object.Get(key).IsNull() }

// IsEvent reports whether it is a line of an event stream.
func (d Document) IsEvent() bool { return d.has("@level") || d.has("@message") }

// HidesChange reports whether it is an event that is not read, and could hold a change.
func (d Document) HidesChange() bool { return d.IsEvent() && eventHides(d.Object) }

// IsPlanPart is false for other JSON, and for an event that no reader uses.
func (d Document) IsPlanPart() bool {
	if d.IsEvent() {
		return readEvents[d.Object.Get("type").String()] || eventHides(d.Object)
	}
	return d.Object.Get("errored").IsTrue() ||
		slices.ContainsFunc([]string{"resource_changes", "planned_values", "output_changes", "resource_drift", "action_invocations", "deferred_changes"}, d.has)
}

// WholeDocuments reads a file that is nothing but JSON plans, or an array of them.
func WholeDocuments(store *jsondoc.Store, text []byte) (docs []Document, ok bool) {
	for value := range store.DecodeAll(bytes.TrimSpace(text)) {
		switch doc := (Document{Object: value}); {
		case value.Kind() == jsondoc.Missing, doc.has("msg"), doc.has("@level"):
			return nil, false
		case value.Kind() == jsondoc.Object:
			docs = append(docs, doc)
		}
		for _, item := range value.If(jsondoc.Array).Kids() {
			if item.Kind() == jsondoc.Object {
				docs = append(docs, Document{Object: item})
			}
		}
	}
	return docs, true
}

// EmbeddedDocuments reads the JSON plans and events that start on a line of a log.
func EmbeddedDocuments(store *jsondoc.Store, stream logtext.Stream, stop halt.Signal) (docs []Document) {
	text := sync.OnceValue(func() []byte { return []byte(strings.Join(stream.Lines, "\n")) })
	// A broken document may be read to the log's end, so only a few are tried.
	failuresLeft := 8
	offset, done := 0, 0
	for _, line := range stream.Lines {
		if stop.Given() {
			return nil
		}
		start := strings.Index(line, `{"format_version"`)
		if strings.HasPrefix(strings.TrimSpace(line), "{") {
			start = strings.IndexByte(line, '{')
		}
		if isEvent(line) && offset >= done {
			docs = append(docs, Document{stream.Label, decodeEvent(store, line)})
		} else if at := offset + start; start >= 0 && at >= done && !strings.HasPrefix(line, "::") && failuresLeft > 0 {
			if source := text()[at:]; jsonOpening.Match(source[:min(len(source), 256)]) {
				if length := jsondoc.Length(source); length > 0 {
					docs, done = append(docs, Document{stream.Label, store.Decode(source)}), at+length
				} else if len(source) > len(line) {
					failuresLeft--
				}
			}
		}
		offset += len(line) + 1
	}
	return docs
}

// decodeEvent gives a stand-in for a damaged event, so that a copy of the stream still lacks something.
func decodeEvent(store *jsondoc.Store, line string) jsondoc.Value {
	if e := store.Decode([]byte(line)); e.Kind() == jsondoc.Object {
		return e
	}
	return store.Decode([]byte(`{"@level": "info", "type": "damaged_change"}`))
}

// CutDocuments finds the JSON plans and the event streams in a redacted file, where each starts a line, after any [label].
func CutDocuments(data []byte) (labels []string, files [][]byte) {
	streams := map[string]int{}
	for len(data) > 0 {
		line, rest, _ := bytes.Cut(data, []byte("\n"))
		label, start := "", 0
		if before, _, ok := bytes.Cut(line, []byte("] ")); ok && line[0] == '[' {
			label, start = string(before[1:]), len(before)+2
		}
		var head struct {
			Level string `json:"@level"`
			Type  any    `json:"type"`
		}
		decoder := json.NewDecoder(bytes.NewReader(data[start:]))
		if !bytes.HasPrefix(line[start:], []byte("{")) || decoder.Decode(&head) != nil {
			data = rest
			continue
		}
		end := start + int(decoder.InputOffset())
		at, open := streams[label]
		if !open || head.Level == "" || head.Type == "version" {
			at, labels, files = len(files), append(labels, label), append(files, nil)
		}
		if head.Level != "" {
			streams[label] = at
		}
		files[at], data = append(append(files[at], data[start:end]...), '\n'), data[end:]
	}
	return labels, files
}
