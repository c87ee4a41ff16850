package terraform

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/logtext"
)

// DecodeJSON returns the value that text starts with and its length, or nothing.
func DecodeJSON(text string) (value any, length int) {
	d := json.NewDecoder(strings.NewReader(text))
	d.UseNumber()
	if d.Decode(&value) != nil {
		return nil, 0
	}
	return value, int(d.InputOffset())
}

// Document is a JSON plan, or one line of an event stream, decoded whole. Its numbers are json.Number.
type Document struct {
	Label  string // of its part of a log
	Object map[string]any
}

// IsEvent reports whether it is a line of an event stream.
func (d Document) IsEvent() bool { return d.Object["@level"] != nil || d.Object["@message"] != nil }

// HidesChange reports whether it is an event that is not read, and could hold a change.
func (d Document) HidesChange() bool { return d.IsEvent() && eventHides(d.Object) }

// IsPlanPart is false for other JSON, and for an event that no reader uses.
func (d Document) IsPlanPart() bool {
	doc := d.Object
	if d.IsEvent() {
		kind, _ := doc["type"].(string)
		return readEvents[kind] || eventHides(doc)
	}
	return doc["errored"] == true || slices.ContainsFunc([]string{"resource_changes", "planned_values", "output_changes", "resource_drift", "action_invocations", "deferred_changes"},
		func(key string) bool { return doc[key] != nil })
}

// WholeDocuments reads a file that is nothing but JSON plans, or an array of them.
func WholeDocuments(text string) (docs []Document, ok bool) {
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		value, length := DecodeJSON(text)
		if record, _ := value.(map[string]any); length == 0 || record["msg"] != nil || record["@level"] != nil {
			return nil, false
		}
		items, isArray := value.([]any)
		if !isArray {
			items = []any{value}
		}
		for _, item := range items {
			if doc, ok := item.(map[string]any); ok {
				docs = append(docs, Document{Object: doc})
			}
		}
		text = text[length:]
	}
	return docs, true
}

// EmbeddedDocuments reads the JSON plans and events that start on a line of a log.
func EmbeddedDocuments(stream logtext.Stream) (docs []Document) {
	text := strings.Join(stream.Lines, "\n")
	// A broken document may be read to the log's end, so only a few are tried.
	failuresLeft := 8
	offset, done := 0, 0
	for _, line := range stream.Lines {
		start := strings.Index(line, `{"format_version"`)
		if strings.HasPrefix(strings.TrimSpace(line), "{") {
			start = strings.IndexByte(line, '{')
		}
		if isEvent(line) && offset >= done {
			docs = append(docs, Document{stream.Label, decodeEvent(line)})
		} else if at := offset + start; start >= 0 && at >= done && !strings.HasPrefix(line, "::") {
			source := text[at:]
			if failuresLeft == 0 || !jsonOpening.MatchString(source[:min(len(source), 256)]) {
				source = ""
			}
			value, length := DecodeJSON(source)
			if doc, ok := value.(map[string]any); ok {
				docs, done = append(docs, Document{stream.Label, doc}), at+length
			} else if len(source) > len(line) {
				failuresLeft--
			}
		}
		offset += len(line) + 1
	}
	return docs
}

// decodeEvent gives a stand-in for a damaged event, so that a copy of the stream still lacks something.
func decodeEvent(line string) map[string]any {
	value, _ := DecodeJSON(line)
	if e, ok := value.(map[string]any); ok {
		return e
	}
	return map[string]any{"@level": "info", "type": "damaged_change"}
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
