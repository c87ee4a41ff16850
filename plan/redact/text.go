package redact

import (
	"iter"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

// textSecret is a value that only a text plan's structure shows to be secret, such as a heredoc.
type textSecret struct {
	line  int
	value model.Value
	why   secrets.Reason
}

// changesOf yields a plan's changes, its drift, and any more.
func changesOf(p *model.Plan, more ...model.Change) iter.Seq[*model.Change] {
	return func(yield func(*model.Change) bool) {
		for _, changes := range [][]model.Change{p.Changes, p.Drift, more} {
			for i := range changes {
				if !yield(&changes[i]) {
					return
				}
			}
		}
	}
}

func (l *lexicon) textSecrets(p *model.Plan) (found []textSecret) {
	for c := range changesOf(p, model.Change{Attributes: p.Outputs}) {
		labels, isSecretManifest := map[string]string{}, false
		for _, a := range c.Attributes {
			for _, pair := range [][2]string{{"name", "value"}, {"Name", "Value"}, {"key", "value"}, {"Key", "Value"}} {
				if stem, ok := strings.CutSuffix(a.Path, pair[0]); ok {
					labels[stem+pair[1]] = a.Before.Text + " " + a.After.Text
				}
			}
			if a.Path == "manifest.kind" {
				isSecretManifest = a.Before.Text == "Secret" || a.After.Text == "Secret"
			}
		}
		always, echoes := alwaysSecret(c.Type), echoesSecret(c)
		for _, a := range c.Attributes {
			if l.halt.Given() {
				return nil
			}
			if a.Before.IsBlank() && a.After.IsBlank() {
				continue
			}
			top, label := model.FirstStep(a.Path), labels[a.Path]
			inMapOfSecrets := strings.HasSuffix(top, "s") && !strings.Contains(a.Path, "].")
			for _, v := range []model.Value{a.Before, a.After} {
				switch {
				case v.IsBlank() || v.Kind == model.Sensitive:
				case echoes(a.Path), slices.Contains(always, top),
					isSecretManifest && lex.HasAnyPrefix(a.Path[len(top):], ".data", ".stringData"):
					found = append(found, textSecret{a.Line, v, secrets.Marked})
				case v.Kind != model.String:
				case listsSecretPairs(top) && strings.HasSuffix(a.Path, "].value") && secrets.IsCredential("secret", v.Text),
					secrets.IsCredential(a.Path, v.Text), label != "" && secrets.IsCredential(label, v.Text), inMapOfSecrets && secrets.IsCredential(top, v.Text):
					found = append(found, textSecret{a.Line, v, secrets.ByName})
				}
			}
		}
	}
	return found
}

// fileContents reads an attribute as a credential file, if its name or a path beside it names one.
func (c *collector) fileContents(p *model.Plan) {
	for change := range changesOf(p) {
		paths := map[string]string{}
		for _, a := range change.Attributes {
			if parent, key := cutLastStep(a.Path); slices.Contains(secrets.PathKeys, key) {
				paths[parent] += a.Before.Text + " " + a.After.Text + " "
			}
		}
		for _, a := range change.Attributes {
			if c.stopped() {
				return
			}
			path := a.Path
			if parent, key := cutLastStep(a.Path); slices.Contains(secrets.ContentKeys, key) {
				path = paths[parent]
			} else if !secrets.NamesCredentialFile(path) {
				continue
			}
			c.found.ScanFile(path, a.Before.Text+"\n"+a.After.Text)
		}
	}
}

func cutLastStep(path string) (parent, key string) {
	at := strings.LastIndexByte(path, '.') + 1
	return path[:at], path[at:]
}

// echoesSecret returns a test for the paths at which terraform_data prints, in
// clear, a sensitive input or one that is hidden beside it.
func echoesSecret(c *model.Change) func(path string) bool {
	sensitive, inClear := false, map[string]bool{}
	for _, a := range c.Attributes {
		if c.Type == "terraform_data" && model.FirstStep(a.Path) == "input" {
			hidden := a.Before.Kind == model.Sensitive || a.After.Kind == model.Sensitive
			sensitive, inClear["output"+a.Path[len("input"):]] = sensitive || hidden, !hidden
		}
	}
	return func(path string) bool { return sensitive && model.FirstStep(path) == "output" && !inClear[path] }
}

// editedLines is a plan's lines, of which a few have another text.
type editedLines struct {
	lines []model.Line
	edits map[int]string
	why   map[string]secrets.Reason // by the edited text
}

func (e editedLines) text(i int) string {
	if text, ok := e.edits[i]; ok {
		return text
	}
	return e.lines[i].Text
}

func (e editedLines) mask(i int, text string, why secrets.Reason) {
	e.edits[i], e.why[text] = text, why
}

// maskInPlace returns p's lines with each of its secrets masked where it stands,
// which is the only place where a value such as "1" or "admin" is masked.
func (w *writer) maskInPlace(p textPlan, more ...textSecret) editedLines {
	e := editedLines{p.Lines, map[int]string{}, map[string]secrets.Reason{}}
	if p.Format != terraform.Text {
		return e
	}
	for _, s := range slices.Concat(p.secrets, more) {
		if w.halt.Given() {
			break
		}
		if strings.Contains(s.value.Text, "\n") {
			w.maskHeredoc(e, s)
		}
		written := s.value.Text
		if s.value.Kind == model.String {
			written = `"` + written + `"`
		}
		name, value, named := lex.CutUnquoted(e.text(s.line-1), "=")
		if !named || !strings.Contains(value, " "+written) {
			continue
		}
		if mask := w.masker.Whole(s.value.Text); mask != s.value.Text {
			before, after, arrow := lex.CutUnquoted(value, " -> ")
			swap := func(side string) string {
				if rest, ok := strings.CutPrefix(strings.TrimLeft(side, " "), written); ok && (rest == "" || rest[0] == ' ') {
					return ` "` + mask + `"` + rest
				}
				return side
			}
			if value = swap(before); arrow {
				value += " ->" + swap(" "+after)
			}
			e.mask(s.line-1, name+"="+value, s.why)
		}
	}
	return e
}

// maskHeredoc masks the lines of a secret's heredoc, the short ones too, if its line opens one.
func (w *writer) maskHeredoc(e editedLines, s textSecret) {
	own := map[string]bool{}
	for line := range strings.Lines(s.value.Text) {
		own[strings.TrimSpace(line)] = true
	}
	for i := s.line; i < len(e.lines) && e.lines[i].Role == model.ValueLine; i++ {
		content := strings.TrimSpace(e.text(i))
		if action := e.lines[i].Action; action == model.Create || action == model.Delete {
			content = strings.TrimSpace(content[min(1, len(content)):])
		}
		if own[content] && content != "" && !secrets.IsMask(content) && !strings.HasPrefix(content, "-----") {
			e.mask(i, strings.TrimSuffix(strings.TrimRight(e.text(i), " \t"), content)+w.masker.Whole(content), s.why)
		}
	}
}
