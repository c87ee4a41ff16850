package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/logtext"
	"github.com/planschool/planschool/plan/internal/secrets"
)

// fileToRedact is a file's plans, without whatever stood between them.
type fileToRedact struct {
	texts     []*Plan
	documents []labelledDocument // JSON plans, and the lines of an event stream
}

type labelledDocument struct {
	label string
	doc   object
}

// splitForRedaction finds the parts of a file, and adds the secrets in all of it to found.
func splitForRedaction(text []byte, plans []*Plan, found *secrets.Set) (file fileToRedact) {
	if docs, ok := wholeDocuments(string(text)); ok {
		file.documents = docs
	} else {
		lines := logtext.Lines(string(text))
		found.Scan(strings.Join(lines, "\n"))
		for _, stream := range logtext.Streams(lines) {
			file.documents = append(file.documents, embeddedDocuments(stream)...)
		}
	}
	for _, d := range file.documents {
		collectMarked(d.doc, found)
	}
	for _, d := range file.documents {
		collectUnmarked(d.doc, "", found)
	}
	for _, p := range plans {
		if p.Format != TerraformJSON {
			file.texts = append(file.texts, p)
			for _, s := range textSecrets(p) {
				found.Add(s.value.Text, s.why)
			}
			collectFileContents(p, found)
			found.Scan(joinLines(p.Lines)) // without the log's prefixes, which hide a secret of several lines
		}
	}
	if len(file.texts) == len(plans) {
		file.documents = nil // each repeats a text plan, or is inside one of its values
	}
	file.documents = slices.DeleteFunc(file.documents, func(d labelledDocument) bool { return !isPlanPart(d.doc) })
	return file
}

func isPlanPart(doc object) bool {
	if doc["@level"] != nil {
		kind, _ := doc["type"].(string)
		return slices.Contains([]string{"version", "planned_change", "resource_drift", "apply_start", "change_summary", "outputs", "diagnostic"}, kind)
	}
	return doc["errored"] == true || slices.ContainsFunc([]string{"resource_changes", "planned_values", "output_changes", "resource_drift"},
		func(key string) bool { return doc[key] != nil })
}

// wholeDocuments reads a file that is nothing but JSON plans, or an array of them.
func wholeDocuments(text string) (docs []labelledDocument, ok bool) {
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		value, length := decodeJSON(text)
		if length == 0 || member(value, "msg") != nil {
			return nil, false
		}
		items, isArray := value.([]any)
		if !isArray {
			items = []any{value}
		}
		for _, item := range items {
			if doc, ok := item.(object); ok {
				docs = append(docs, labelledDocument{doc: doc})
			}
		}
		text = text[length:]
	}
	return docs, true
}

// embeddedDocuments reads the JSON plans and events that start on a line of a log.
func embeddedDocuments(stream logtext.Stream) (docs []labelledDocument) {
	text := strings.Join(stream.Lines, "\n")
	// A broken document may be read to the log's end, so only a few are tried.
	failuresLeft := 8
	offset, done := 0, 0
	for _, line := range stream.Lines {
		start := strings.Index(line, `{"format_version"`)
		if strings.HasPrefix(strings.TrimSpace(line), "{") {
			start = strings.IndexByte(line, '{')
		}
		if at := offset + start; start >= 0 && at >= done && !strings.HasPrefix(line, "::") {
			source := text[at:]
			if strings.Contains(line, `"@level"`) {
				source = line[start:]
			} else if failuresLeft == 0 || !jsonOpening.MatchString(source[:min(len(source), 256)]) {
				source = ""
			}
			value, length := decodeJSON(source)
			if doc, ok := value.(object); ok {
				docs, done = append(docs, labelledDocument{stream.Label, doc}), at+length
			} else if len(source) > len(line) {
				failuresLeft--
			}
		}
		offset += len(line) + 1
	}
	return docs
}

func (w *redactor) write(file fileToRedact, keepProse bool) []byte {
	var out strings.Builder
	written := 0
	for _, p := range file.texts {
		prefix := ""
		if p.Format == TerraformText && len(file.texts)+len(file.documents) > 1 {
			prefix = w.labelPrefix(p.Label)
		}
		lines, why := w.maskInPlace(p)
		if !keepProse {
			lines = withoutNoise(p.Format, lines)
		}
		for _, line := range w.lines(lines, why, written) {
			out.WriteString(prefix + line + "\n")
		}
		written += len(lines)
	}
	for _, d := range file.documents {
		out.WriteString(w.labelPrefix(d.label) + encodeJSON(w.document(d.doc)) + "\n")
	}
	return []byte(out.String())
}

var plainLabel = lazy.Delayed(`^[\w./\\:@~-][^\]"]{0,200}$`)

// labelPrefix keeps a plan's label in the form that Terragrunt gives it.
func (w *redactor) labelPrefix(label string) string {
	if !plainLabel.MatchString(label) {
		return ""
	}
	return "[" + w.text(label, "a plan's label") + "] "
}

func joinLines(lines []Line) string { return strings.Join(lineTexts(lines), "\n") }

// lines masks the lines together, since a credential's name may stand on the line
// above it. It also notes those in maskedAlready, by their place in the new file.
func (w *redactor) lines(lines []Line, maskedAlready map[string]secrets.Reason, above int) []string {
	text := joinLines(lines)
	reasons := map[int]secrets.Reason{}
	at, counted := 0, 0
	masked := w.masker.Text(text, func(offset int, why secrets.Reason) {
		at, counted = at+strings.Count(text[counted:offset], "\n"), offset
		reasons[at] = why
	})
	shown := map[string]string{"": ""}
	for i, line := range lines {
		why := cmp.Or(maskedAlready[line.Text], reasons[i])
		if why == "" {
			continue
		}
		for _, name := range []string{line.Address, line.Path} {
			if _, ok := shown[name]; !ok {
				shown[name] = ", " + shortened(w.masker.Text(name, nil))
			}
		}
		w.note(fmt.Sprintf("line %d%s%s", above+i+1, shown[line.Address], shown[line.Path]), why)
	}
	return strings.Split(masked, "\n")
}

// ownSentences open the prose that is the tool's account of its plan, and not the log's noise.
var ownSentences = []string{
	"used the selected providers", "An execution plan has", "Resource actions are indicated", "will perform the following",
	"planned the following actions", "Note: Objects have changed", "detected the following changes", "Unless you have made",
	"has compared your real", "has checked that the real", "This means that Terraform did not", "Either you have not created",
	"Changes to Outputs:", "This is a refresh-only plan", "Saved the plan to", "This plan was saved to", "Note: You didn't ",
	"You can apply this plan", "Do you want to perform", "Do you really want to destroy", "You are creating a plan with",
}

var legendLine = lazy.Delayed(`^\s*(?:[-+~.]|-/\+|\+/-|<=) (?:create|update|destroy|read|forget)[a-z ()-]*$`)

// withoutNoise keeps a plan's own lines, with one blank line between paragraphs.
func withoutNoise(format Format, lines []Line) (kept []Line) {
	unfinished := false
	for _, line := range lines {
		text := strings.TrimSpace(line.Text)
		sentence := strings.TrimPrefix(strings.TrimPrefix(text, "Terraform "), "OpenTofu ")
		keep := line.Role != Prose || line.Address != ""
		switch {
		case keep:
			unfinished = false
		case text == "":
			keep, unfinished = len(kept) > 0 && kept[len(kept)-1].Text != "", false
			line.Text = ""
		case format == Ansible:
			banner, _ := readAnsibleBanner(text)
			keep = banner != ""
		case format == Joomiz:
			keep = joomizTitle.MatchString(text)
		case unfinished || hasAnyPrefix(sentence, ownSentences...):
			keep, unfinished = true, !strings.ContainsAny(text[len(text)-1:], ".:?") && !strings.Contains(text, "to: ")
		default:
			keep = legendLine.MatchString(text) || sourceLocation.MatchString(text)
		}
		if keep {
			kept = append(kept, line)
		}
	}
	if n := len(kept); n > 0 && kept[n-1].Text == "" {
		kept = kept[:n-1]
	}
	return kept
}
