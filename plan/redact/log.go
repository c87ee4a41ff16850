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
	texts     []*model.Plan
	documents []terraform.Document // JSON plans, and the lines of an event stream
}

// splitForRedaction finds the parts of a file, and adds the secrets in all of it to found.
func splitForRedaction(text []byte, plans []*model.Plan, found *secrets.Set) (file fileToRedact) {
	if docs, ok := terraform.WholeDocuments(string(text)); ok {
		file.documents = docs
	} else {
		lines := logtext.Lines(string(text))
		found.Scan(strings.Join(lines, "\n"))
		for _, stream := range logtext.Streams(lines) {
			file.documents = append(file.documents, terraform.EmbeddedDocuments(stream)...)
		}
	}
	for _, d := range file.documents {
		collectMarked(d.Object, found)
	}
	for _, d := range file.documents {
		collectUnmarked(d.Object, "", found)
	}
	for _, p := range plans {
		if p.Format != terraform.JSON {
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
	file.documents = slices.DeleteFunc(file.documents, func(d terraform.Document) bool { return !d.IsPlanPart() })
	return file
}

func (w *writer) write(file fileToRedact, keepProse bool) []byte {
	var out strings.Builder
	written := 0
	for _, p := range file.texts {
		prefix := ""
		if p.Format == terraform.Text && len(file.texts)+len(file.documents) > 1 {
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
		out.WriteString(w.labelPrefix(d.Label) + encodeJSON(w.document(d.Object)) + "\n")
	}
	return []byte(out.String())
}

var plainLabel = lazy.Delayed(`^[\w./\\:@~-][^\]"]{0,200}$`)

// labelPrefix keeps a plan's label in the form that Terragrunt gives it.
func (w *writer) labelPrefix(label string) string {
	if !plainLabel.MatchString(label) {
		return ""
	}
	return "[" + w.text(label, "a plan's label") + "] "
}

func joinLines(lines []model.Line) string { return strings.Join(model.Texts(lines), "\n") }

// lines masks the lines together, since a credential's name may stand on the line
// above it. It also notes those in maskedAlready, by their place in the new file.
func (w *writer) lines(lines []model.Line, maskedAlready map[string]secrets.Reason, above int) []string {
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

// withoutNoise keeps a plan's own lines, with one blank line between paragraphs.
func withoutNoise(format model.Format, lines []model.Line) (kept []model.Line) {
	unfinished := false
	for _, line := range lines {
		text := strings.TrimSpace(line.Text)
		keep := line.Role != model.Prose || line.Address != "" || line.Unread
		switch {
		case keep:
			unfinished = false
		case text == "":
			keep, unfinished = len(kept) > 0 && kept[len(kept)-1].Text != "", false
			line.Text = ""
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
			kept = append(kept, line)
		}
	}
	if n := len(kept); n > 0 && kept[n-1].Text == "" {
		kept = kept[:n-1]
	}
	return kept
}
