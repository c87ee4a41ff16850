// Package draft turns plans into a lesson: it redacts them, and writes the text,
// exercises and rubrics that their findings call for. docs/authoring.md has the rules.
package draft

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/planschool/planschool/internal/contentfile"
	"github.com/planschool/planschool/plan"
)

// File is a plan, a log of several or a code diff, as its owner brought it.
type File struct {
	Name               string // with forward slashes
	Title, Description string // optional
	Data               []byte
}

// Plan is one dataset, without its secrets.
type Plan struct {
	Name               string // of its folder
	Number             int    // of its pull request; 0 for none
	Title, Description string
	Diff               string
	JSON, Text         []byte // one or both
	Masked             []plan.Masked
}

// Refusal is a file that was left out. All of it is masked.
type Refusal struct {
	Name, Cause        string
	Title, Description string
}

func (r Refusal) Error() string { return r.Name + ": " + r.Cause }

// Batch is plans that were redacted together.
type Batch struct {
	Plans   []Plan
	Refused []Refusal

	words      []string
	redactions []plan.Redaction
}

// redacted is a file, or one form of an earlier plan, after its own redaction.
type redacted struct {
	File
	own    int // its place in Batch.redactions
	masked []plan.Masked
}

// Read redacts files and adds their plans to earlier ones. Whatever is a secret
// in one of them, or is among words, is masked in all.
func Read(earlier []Plan, files []File, words []string) *Batch {
	b := &Batch{Plans: slices.Clone(earlier), words: words}
	type form struct {
		redacted
		of   *Plan
		data *[]byte
	}
	var forms []form
	for i := range b.Plans {
		p := &b.Plans[i]
		for _, data := range []*[]byte{&p.JSON, &p.Text} {
			if *data == nil {
				continue
			}
			if r, ok := b.redact(File{Name: p.Name, Data: *data}); ok {
				forms = append(forms, form{r, p, data})
			}
		}
	}
	var added []redacted
	var diffs []File
	for _, file := range files {
		if isDiff(file.Name) {
			diffs = append(diffs, file)
		} else if r, ok := b.redact(file); ok {
			added = append(added, r)
		}
	}

	for _, f := range forms {
		if _, ok := b.maskAcross(&f.redacted); ok {
			*f.data, f.of.Masked = f.Data, slices.Concat(f.of.Masked, f.masked)
		}
	}
	for i := range b.Plans {
		b.Plans[i].Name = b.Mask(b.Plans[i].Name)
	}
	b.gather(added, diffs)
	b.maskLabels()
	settleNames(b.Plans, nil)
	return b
}

// Mask masks the secrets of every file, and whatever looks like a credential.
func (b *Batch) Mask(text string) string {
	if len(b.redactions) == 0 {
		return plan.Redaction{}.Mask(text)
	}
	return b.maskExcept(-1, text)
}

func (b *Batch) maskExcept(own int, text string) string {
	for i, redaction := range b.redactions {
		if i != own && text != "" {
			text = redaction.Mask(text)
		}
	}
	return text
}

func (b *Batch) refuse(file File, cause error) {
	b.Refused = append(b.Refused, Refusal{Name: file.Name, Cause: cause.Error(), Title: file.Title, Description: file.Description})
}

func (b *Batch) redact(file File) (redacted, bool) {
	redaction, err := plan.Redact(file.Data, b.words...)
	if err != nil {
		b.refuse(file, err)
		return redacted{}, false
	}
	file.Data, b.redactions = redaction.Data, append(b.redactions, redaction)
	return redacted{File: file, own: len(b.redactions) - 1, masked: redaction.Masked}, true
}

// maskAcross takes the other files' secrets out of one, and reads its plans.
func (b *Batch) maskAcross(r *redacted) ([]*plan.Plan, bool) {
	plans, err := plan.Parse(r.Data)
	if masked := b.maskExcept(r.own, string(r.Data)); err == nil && masked != string(r.Data) {
		before := plans
		r.Data, r.masked = []byte(masked), append(r.masked, plan.Masked{Where: "wherever they stood", Why: "secrets of another file"})
		if plans, err = plan.Parse(r.Data); err != nil || !slices.EqualFunc(before, plans, sameRun) {
			err = errors.New("masking the other files' secrets in it would change what its plan says; add it on its own")
		}
	}
	if err != nil {
		b.refuse(r.File, err)
	}
	return plans, err == nil
}

func sameRun(a, b *plan.Plan) bool {
	return a.Counts.Add == b.Counts.Add && a.Counts.Change == b.Counts.Change && a.Counts.Destroy == b.Counts.Destroy
}

// gathered is a dataset that is being put together from files of one name.
type gathered struct {
	Plan
	key, stem string
	read      *plan.Plan
}

// gather makes a dataset of each plan. JSON and text of one name and one run share theirs.
func (b *Batch) gather(files []redacted, diffs []File) {
	var all []*gathered
	for _, file := range files {
		plans, ok := b.maskAcross(&file)
		if !ok {
			continue
		}
		pieces, err := split(file.Data, plans)
		if err != nil {
			b.refuse(file.File, err)
			continue
		}
		key, stem := identify(b.Mask(file.Name))
		for i, piece := range pieces {
			part := ""
			if len(pieces) > 1 {
				part = cmp.Or(piece.label, fmt.Sprint("part ", string(rune('A'+i%26))))
			}
			at := slices.IndexFunc(all, func(g *gathered) bool {
				return g.key == key && *g.slot(piece.plan) == nil && sameRun(g.read, piece.plan)
			})
			if at < 0 {
				at, all = len(all), append(all, &gathered{key: key, stem: strings.TrimSpace(stem + " " + part), read: piece.plan})
			}
			g := all[at]
			*g.slot(piece.plan), g.Description = piece.data, cmp.Or(g.Description, file.Description)
			if g.Title == "" && file.Title != "" {
				g.Title = strings.TrimSuffix(file.Title+": "+part, ": ")
			}
			if i == 0 {
				g.Masked = append(g.Masked, file.masked...)
			}
		}
	}
	for _, diff := range diffs {
		b.attach(diff, all)
	}
	stems := make([]string, len(all))
	for i, g := range all {
		stems[i] = g.stem
	}
	for i, number := range numbersOf(stems) {
		g := all[i]
		g.Name, g.Number, g.Title = g.stem, number, cmp.Or(g.Title, titleOf(g.stem, number))
		b.Plans = append(b.Plans, g.Plan)
	}
}

func (g *gathered) slot(p *plan.Plan) *[]byte {
	if p.Format == plan.TerraformJSON {
		return &g.JSON
	}
	return &g.Text
}

func isDiff(name string) bool {
	return slices.Contains([]string{".diff", ".patch"}, strings.ToLower(path.Ext(name)))
}

func (b *Batch) attach(diff File, all []*gathered) {
	text, err := contentfile.Dir{FS: FS(Files{"diff": diff.Data})}.Read("diff", contentfile.MaxText)
	if err != nil {
		b.refuse(diff, err)
		return
	}
	key, _ := identify(b.Mask(diff.Name))
	attached := false
	for _, g := range all {
		if g.key == key {
			g.Diff, attached = string(text), true
		}
	}
	if !attached {
		b.refuse(diff, errors.New("a code diff goes with a plan of the same name, such as pr-12.diff with pr-12.json, and there is none"))
	}
}

// maskLabels masks all the text that stands beside the plans.
func (b *Batch) maskLabels() {
	for i := range b.Plans {
		p := &b.Plans[i]
		p.Title, p.Description, p.Diff = strings.Join(strings.Fields(b.Mask(p.Title)), " "), b.Mask(p.Description), b.Mask(p.Diff)
		places := make([]string, len(p.Masked))
		for j, m := range p.Masked {
			places[j] = strings.ReplaceAll(m.Where, "\n", " ")
		}
		places = strings.Split(b.Mask(strings.Join(places, "\n")), "\n")
		p.Masked = slices.Clone(p.Masked[:min(len(p.Masked), len(places))])
		for j := range p.Masked {
			p.Masked[j].Where = places[j]
		}
	}
	for i, r := range b.Refused {
		b.Refused[i] = Refusal{b.Mask(r.Name), b.Mask(r.Cause), b.Mask(r.Title), b.Mask(r.Description)}
	}
}
