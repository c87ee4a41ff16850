package plan

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/secrets"
)

// Redaction is a plan file without its secrets.
type Redaction struct {
	Data   []byte   // the file, in UTF-8, which Parse reads with the same counts
	Masked []Masked // what was masked in it, for a preview

	masker *secrets.Masker
}

// Masked says where a secret was and why it counts as one. It never holds the secret.
type Masked struct {
	Where string `json:"where"` // "aws_db_instance.prod: password", or "line 12"
	Why   string `json:"why"`   // "marked sensitive"
}

// maxRedactSize is below MaxSize because redaction holds the whole document, where reading skips most of it.
const maxRedactSize = 128 << 20

// A mask can bring out a credential that the text beside it hid, so masking goes on until nothing changes.
const mostPasses = 5

var errTooLargeToRedact = fmt.Errorf("this file is larger than %d MiB, the most that can be redacted", maxRedactSize>>20)

var errUnredactable = errors.New("masking this file's secrets would change what its plan says: " +
	"mask fewer of your own words, or use the output of `terraform show -json`")

// Redact masks the secrets in any file that Parse reads: what the plan marks
// sensitive, every copy of that, what looks like a credential, and each extra
// string. It drops the parts that a reviewer does not need. Each secret becomes
// REDACTED-n, with one n for each value, so a changed secret still reads as
// changed. Redacting the result changes nothing.
func Redact(data []byte, extra ...string) (Redaction, error) {
	if len(data) > maxRedactSize {
		return Redaction{}, errTooLargeToRedact
	}
	plans, err := Parse(data)
	if err != nil {
		return Redaction{}, err
	}
	text, err := decodeText(data)
	if err != nil {
		return Redaction{}, err
	}
	var r Redaction
	for range mostPasses {
		next, reread, err := redactOnce(text, plans, extra)
		if err != nil {
			return Redaction{}, err
		}
		if r.masker == nil {
			r.masker = next.masker
		}
		if r.Masked = append(r.Masked, next.Masked...); bytes.Equal(next.Data, text) {
			r.Data = next.Data
			return r, nil
		}
		text, plans = next.Data, reread
	}
	return Redaction{}, errUnredactable
}

// Mask masks the same secrets, and whatever looks like a credential, in other
// text: a title, a code diff, or another file of the same upload. It is safe
// for concurrent use.
func (r Redaction) Mask(text string) string {
	masker := r.maskerFor(text)
	if IsDiff(text) {
		text = withoutColour(text)
		return masker.Copies(text, readDiff(text, nil, new(secrets.Set)).Places, nil)
	}
	if masked, ok := maskJSONStrings(text, masker); ok {
		return masked
	}
	return masker.Text(text, nil)
}

// MaskCopies masks the same secrets in other text, and nothing else.
func (r Redaction) MaskCopies(text string) string { return r.maskerFor(text).Copies(text, nil, nil) }

func (r Redaction) maskerFor(text string) *secrets.Masker {
	if r.masker == nil {
		return new(secrets.Set).Masker("").For(text)
	}
	return r.masker.For(text)
}

// redactOnce also returns the plans of its result, which it has checked against the original's.
func redactOnce(text []byte, plans []*Plan, extra []string) (Redaction, []*Plan, error) {
	var found secrets.Set
	for _, secret := range extra {
		found.Add(strings.TrimSpace(secret), secrets.Requested)
	}
	file := splitForRedaction(text, plans, &found)
	vocabulary := vocabularyOf(plans, file.documents)
	for _, keepProse := range []bool{false, true} {
		w := &redactor{masker: found.Masker(vocabulary)}
		data := w.write(file, keepProse)
		if reread, err := Parse(data); err == nil && slices.Equal(outline(reread), outline(plans)) {
			return Redaction{Data: data, Masked: w.masked, masker: w.masker}, reread, nil
		}
		if len(file.documents) > 0 {
			break // the prose may hold a document's dropped parts
		}
	}
	return Redaction{}, nil, errUnredactable
}

// redactor writes one redacted file.
type redactor struct {
	masker *secrets.Masker
	masked []Masked
	listed map[Masked]bool
}

func (w *redactor) note(where string, why secrets.Reason) {
	if w.listed == nil {
		w.listed = map[Masked]bool{}
	}
	if m := (Masked{shortened(where), string(why)}); !w.listed[m] {
		w.listed[m], w.masked = true, append(w.masked, m)
	}
}

func shortened(name string) string {
	const longest = 200
	if len(name) <= longest {
		return name
	}
	return strings.ToValidUTF8(name[:longest], "") + "…"
}

// outline is what redaction must leave as it is.
func outline(plans []*Plan) []string {
	lines := make([]string, len(plans))
	for i, p := range plans {
		lines[i] = fmt.Sprint(p.Format, p.Status, p.Counts, p.Recap, p.Applied, len(p.Changes), len(p.Drift))
	}
	slices.Sort(lines)
	return lines
}

// toolWords are those that the readers go by.
const toolWords = `Terraform OpenTofu will perform the following actions be created updated in-place destroyed replaced
	imported moved tainted forces replacement resource module known after apply sensitive value unchanged attributes
	blocks elements hidden jsonencode Plan: Changes Outputs Warning Error complete Statement Effect Action Principal
	PLAY RECAP TASK RUNNING HANDLER changed skipping failed fatal unreachable before succeeded removed incomplete environment`

// vocabularyOf lists the names in the plans' source code and the values that
// findings turn on. A secret that is one of them is masked only where it stands as a secret.
func vocabularyOf(plans []*Plan, documents []labelledDocument) string {
	words := map[string]bool{toolWords: true}
	for _, rule := range settingRules() {
		words[strings.Join(slices.Concat(rule.Gains, rule.Loses), " ")] = true
	}
	addNames := func(c Change) {
		words[c.Type], words[c.Name] = true, true
		for rest := c.Module; rest != ""; {
			var step string
			step, rest, _ = cutUnquoted(rest, ".")
			words[firstStep(step)] = true
		}
	}
	for _, d := range documents { // they also list the resources that are left alone
		entries, _ := d.doc["resource_changes"].([]any)
		for _, entry := range entries {
			address, _ := member(entry, "address").(string)
			addNames(newChange(address))
		}
	}
	paths := map[string]bool{}
	for _, p := range plans {
		for _, c := range slices.Concat(p.Changes, p.Drift) {
			if p.Format == Ansible { // a task's name may have a variable's value in it
				words[c.Module] = true
				continue
			}
			addNames(c)
			for _, a := range c.Attributes {
				paths[a.Path] = true
			}
		}
	}
	for path := range paths {
		// A name after an index is a block's field. Any other may be a map's key, which is data.
		for part := range strings.SplitSeq(path, "].") {
			words[firstStep(part)] = true
		}
	}
	return strings.Join(slices.Collect(maps.Keys(words)), "\n")
}

// firstStep returns the name that a path starts with.
func firstStep(path string) string {
	if end := strings.IndexAny(path, ".["); end >= 0 {
		return path[:end]
	}
	return path
}
