package redact

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/ansible"
	"github.com/planschool/planschool/plan/internal/logtext"
	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/joomiz"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

// fileToRedact is a file's plans, without whatever stood between them.
type fileToRedact struct {
	texts     []textPlan
	documents []terraform.Document // JSON plans, and the lines of an event stream
}

type textPlan struct {
	*model.Plan
	secrets []textSecret
}

// file finds the parts of a file, and gathers the secrets in all of it.
func (c *collector) file(text []byte, plans []*model.Plan) (file fileToRedact) {
	if docs, ok := terraform.WholeDocuments(c.Store, text); ok {
		file.documents = docs
	} else if !c.halt.Given() {
		lines := logtext.Lines(string(text), c.halt)
		c.found.Scan(strings.Join(lines, "\n"))
		for _, stream := range logtext.Streams(lines, c.halt) {
			file.documents = append(file.documents, terraform.EmbeddedDocuments(c.Store, stream, c.halt)...)
		}
	}
	c.documents(file.documents)
	for _, p := range plans {
		if !isJSON(p) && !c.halt.Given() {
			own := c.textSecrets(p)
			file.texts = append(file.texts, textPlan{p, own})
			for _, s := range own {
				c.found.Add(s.value.Text, s.why)
			}
			c.fileContents(p)
			c.found.Scan(joinLines(len(p.Lines), func(i int) string { return p.Lines[i].Text })) // without the log's prefixes, which hide a secret of several lines
		}
	}
	if len(file.texts) == len(plans) {
		file.documents = nil // each repeats a text plan, or is inside one of its values
	}
	file.documents = slices.DeleteFunc(file.documents, func(d terraform.Document) bool { return !d.IsPlanPart() })
	return file
}

func isJSON(p *model.Plan) bool { return p.Format == terraform.JSON }

// texts writes a file's text plans.
func (w *writer) texts(file fileToRedact, keepProse bool) (out []byte) {
	written := 0
	for _, p := range file.texts {
		prefix := ""
		if p.Format == terraform.Text && len(file.texts)+len(file.documents) > 1 {
			prefix = w.labelPrefix(p.Label)
		}
		lines := w.maskInPlace(p)
		kept := lines.kept(p.Format, keepProse)
		masked := w.lines(lines, kept, written)
		out = slices.Grow(out, len(masked)+len(kept)*len(prefix)+1)
		for line := range strings.SplitSeq(masked, "\n") {
			out = append(append(append(out, prefix...), line...), '\n')
		}
		written += len(kept)
	}
	return out
}

// documents masks a file's JSON, and gives what stands before each document on its line.
func (w *writer) documents(file fileToRedact) (masked []terraform.Document, prefixes []string) {
	for _, d := range file.documents {
		if !w.halt.Given() {
			prefixes = append(prefixes, w.labelPrefix(d.Label))
			masked = append(masked, terraform.Document{Label: d.Label, Object: w.document(d)})
		}
	}
	return masked, prefixes
}

func appendDocuments(out []byte, documents []terraform.Document, prefixes []string) []byte {
	size := 0
	for i, d := range documents {
		size += len(prefixes[i]) + d.Object.Size()
	}
	out = slices.Grow(out, size)
	for i, d := range documents {
		out = append(d.Object.Append(append(out, prefixes[i]...)), '\n')
	}
	return out
}

var plainLabel = lazy.Delayed(`^[\w./\\:@~-][^\]"]{0,200}$`)

// labelPrefix keeps a plan's label in the form that Terragrunt gives it.
func (w *writer) labelPrefix(label string) string {
	if !plainLabel.MatchString(label) {
		return ""
	}
	return "[" + w.text(label, "a plan's label") + "] "
}

func joinLines(count int, line func(i int) string) string {
	size := count
	for i := range count {
		size += len(line(i))
	}
	var text strings.Builder
	text.Grow(size)
	for i := range count {
		if i > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(line(i))
	}
	return text.String()
}

// lines masks the kept lines together, since a credential's name may stand on the line
// above it. It also notes those that are masked already, by their place in the new file.
func (w *writer) lines(e editedLines, kept []int, above int) string {
	text := joinLines(len(kept), func(i int) string { return e.text(kept[i]) })
	reasons := map[int]secrets.Reason{}
	at, counted := 0, 0
	masked := w.masker.Text(text, func(offset int, why secrets.Reason) {
		at, counted = at+strings.Count(text[counted:offset], "\n"), offset
		reasons[at] = why
	})
	shown := map[string]string{"": ""}
	for i, at := range kept {
		line, why := &e.lines[at], cmp.Or(e.why[e.text(at)], reasons[i])
		if why == "" || w.halt.Given() {
			continue
		}
		for _, name := range []string{line.Address, line.Path} {
			if _, ok := shown[name]; !ok {
				shown[name] = ", " + shortened(w.masker.Text(name, nil))
			}
		}
		w.note(fmt.Sprintf("line %d%s%s", above+i+1, shown[line.Address], shown[line.Path]), why)
	}
	return masked
}

// kept lists the lines to write: all of them, or a plan's own with one blank line between paragraphs.
func (e editedLines) kept(format model.Format, keepProse bool) []int {
	kept, unfinished := make([]int, 0, len(e.lines)), false
	endsInBlank := func() bool { return len(kept) > 0 && e.text(kept[len(kept)-1]) == "" }
	for i := range e.lines {
		line, text := &e.lines[i], ""
		keep := keepProse || line.Role != model.Prose || line.Address != "" || line.Unread
		if !keep {
			text = strings.TrimSpace(e.text(i))
		}
		switch {
		case keep:
			unfinished = false
		case text == "":
			if keep, unfinished = len(kept) > 0 && !endsInBlank(), false; keep && line.Text != "" {
				e.edits[i] = ""
			}
		case format == ansible.Log:
			keep = ansible.IsBanner(text)
		case format == joomiz.Text:
			keep = joomiz.IsTitle(text)
		case unfinished || terraform.StartsOwnSentence(text):
			keep, unfinished = true, !strings.ContainsAny(text[len(text)-1:], ".:?") && !strings.Contains(text, "to: ")
		default:
			keep = terraform.IsLegendOrLocation(text)
		}
		if keep {
			kept = append(kept, i)
		}
	}
	if !keepProse && endsInBlank() {
		kept = kept[:len(kept)-1]
	}
	return kept
}
