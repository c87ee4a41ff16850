// Package draft turns plans into a lesson: it redacts them, and writes the text,
// exercises and rubrics that their findings call for. docs/authoring.md has the rules.
package draft

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/redact"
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
	Masked             []redact.Masked
	Stored             bool // the lesson has it already, and this is it with more of its files

	fresh     bool   // it came in this batch, so its secrets are still known
	key, file string // of the files that it came in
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
	Waiting []Plan // code diffs alone, whose plans are still to come
	Refused []Refusal

	ctx     context.Context // once it has ended, masking gives nothing and the batch is discarded
	lesson  Files
	stored  []*storedPlan // the lesson's
	words   []string
	maskers redact.Maskers
	reader  *datasets.Reader
}

// redacted is a file, or one form of an earlier plan, after its own redaction.
type redacted struct {
	File
	own    int // its place in Batch.maskers
	masked []redact.Masked
}

// Read is ReadOnto for files that are all there will be, so no diff can wait.
func Read(ctx context.Context, earlier []Plan, files []File, words []string) (*Batch, error) {
	b, err := ReadOnto(ctx, nil, earlier, files, words)
	if err != nil {
		return nil, err
	}
	for _, diff := range b.Waiting {
		b.Refused = append(b.Refused, Refusal{Name: b.Mask(diff.file),
			Cause: "a code diff goes with a plan of the same name, such as pr-12.diff with pr-12.json, and there is none"})
	}
	return b, nil
}

// ReadOnto redacts files and adds them to an earlier batch's plans and waiting diffs, or to a lesson's
// plans, or makes new plans of them. Whatever is a secret in one, or is among words, is masked in all.
// A file at fault is among the batch's Refused, so the only error is ctx's, soon after it ends.
func ReadOnto(ctx context.Context, lesson Files, earlier []Plan, files []File, words []string) (*Batch, error) {
	b := &Batch{ctx: ctx, lesson: masked(ctx, lesson), words: words, reader: new(datasets.Reader)}
	for _, p := range Plans(b.lesson) {
		b.stored = append(b.stored, &storedPlan{Plan: p})
	}
	var diffs []Plan
	for _, p := range earlier {
		p.fresh, p.key, p.Stored = false, "", p.Stored && lesson[aboutFile(p.Name)] != nil
		if p.JSON == nil && p.Text == nil {
			diffs = append(diffs, p)
		} else {
			b.Plans = append(b.Plans, p)
		}
	}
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
	var diffFiles []File
	for _, file := range files {
		if isDiff(file) {
			diffFiles = append(diffFiles, file)
		} else if r, ok := b.redact(file); ok {
			added = append(added, r)
		}
	}

	for _, f := range forms {
		if _, ok := b.maskAcross(&f.redacted, allBut(f.own)); ok {
			*f.data, f.of.Masked = f.Data, slices.Concat(f.of.Masked, f.masked)
		}
	}
	crossed := b.maskers.Len()
	b.gather(added)
	for _, file := range diffFiles {
		if diff, ok := b.readDiff(file); ok {
			diffs = append(diffs, diff)
		}
	}
	for _, diff := range diffs {
		b.attach(diff)
	}
	b.maskBundles(crossed)
	b.maskLabels()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	b.ctx = context.WithoutCancel(ctx) // for its caller's use of Mask
	settleNames(b.Plans, nil)
	for _, p := range b.Plans {
		b.reader.Keep(p.bundle())
	}
	return b, nil
}

// Mask masks the secrets of every file, and whatever looks like a credential.
func (b *Batch) Mask(text string) string {
	if b.maskers.Len() == 0 {
		return redact.Masker{}.Mask(text)
	}
	return b.maskers.Mask(b.ctx, text, from(0))
}

// from and allBut choose among a batch's maskers.
func from(first int) func(int) bool { return func(i int) bool { return i >= first } }
func allBut(own int) func(int) bool { return func(i int) bool { return i != own } }

func (b *Batch) refuse(file File, cause error) {
	b.Refused = append(b.Refused, Refusal{Name: file.Name, Cause: cause.Error(), Title: file.Title, Description: file.Description})
}

func (b *Batch) redact(file File) (redacted, bool) {
	redaction, err := plan.RedactContext(b.ctx, file.Data, nil, b.words...)
	if err != nil {
		b.refuse(file, err)
		return redacted{}, false
	}
	b.reader.Note(redaction.Data, redaction.Plans...)
	b.maskers.Add(redaction.Masker)
	file.Data = redaction.Data
	return redacted{File: file, own: b.maskers.Len() - 1, masked: redaction.Masked}, true
}

// maskAcross takes the chosen maskers' secrets out of a file, and reads its plans.
func (b *Batch) maskAcross(r *redacted, chosen func(int) bool) ([]*plan.Plan, bool) {
	if b.ctx.Err() != nil {
		return nil, false
	}
	plans, err := b.reader.Parse(b.ctx, r.Data)
	if masked := b.maskers.Mask(b.ctx, string(r.Data), chosen); err == nil && masked != string(r.Data) {
		before := plans
		r.Data, r.masked = []byte(masked), append(r.masked, redact.Masked{Where: "wherever they stood", Why: "secrets of another file"})
		if plans, err = b.reader.Parse(b.ctx, r.Data); err != nil || !slices.EqualFunc(before, plans, sameRun) {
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
	stem string
	file File // the first of them
	read *plan.Plan
}

// gather makes a dataset of each plan. JSON and text of one name and one run share theirs.
func (b *Batch) gather(files []redacted) {
	var all []*gathered
	for _, file := range files {
		plans, ok := b.maskAcross(&file, allBut(file.own))
		if !ok {
			continue
		}
		pieces, err := plan.Split(b.ctx, file.Data, plans)
		if err != nil {
			b.refuse(file.File, err)
			continue
		}
		key, stem := identify(b.Mask(file.Name))
		for i, piece := range pieces {
			b.reader.Note(piece.Data, piece.Plan)
			part := ""
			if len(pieces) > 1 {
				part = cmp.Or(piece.Label, fmt.Sprint("part ", string(rune('A'+i%26))))
			}
			at := slices.IndexFunc(all, func(g *gathered) bool {
				return g.key == key && *g.slot(piece.Plan) == nil && sameRun(g.read, piece.Plan)
			})
			if at < 0 {
				at, all = len(all), append(all, &gathered{Plan: Plan{key: key, fresh: true}, file: file.File, stem: strings.TrimSpace(stem + " " + part), read: piece.Plan})
			}
			g := all[at]
			*g.slot(piece.Plan), g.Description = piece.Data, cmp.Or(g.Description, file.Description)
			if g.Title == "" && file.Title != "" {
				g.Title = strings.TrimSuffix(file.Title+": "+part, ": ")
			}
			if i == 0 {
				g.Masked = append(g.Masked, file.masked...)
			}
		}
	}
	stems := make([]string, len(all))
	for i, g := range all {
		stems[i] = g.stem
	}
	for i, number := range numbersOf(stems) {
		all[i].Number = number
	}
	if len(all) > 0 && all[0].stem == Pasted { // it may belong with any of the others
		all = append(all[1:], all[0])
	}
	for _, g := range all {
		if b.ctx.Err() == nil && !b.join(g) {
			g.Name, g.Title = Slug(g.stem, "plan"), cmp.Or(g.Title, titleOf(g.stem, g.Number))
			b.Plans = append(b.Plans, g.Plan)
		}
	}
}

func (g *gathered) slot(p *plan.Plan) *[]byte {
	if plan.FormatOf(p.Format).IsJSON {
		return &g.JSON
	}
	return &g.Text
}

// maskLabels masks all the text that stands beside the plans.
func (b *Batch) maskLabels() {
	for _, p := range b.all() {
		p.Title, p.Description = strings.Join(strings.Fields(b.Mask(p.Title)), " "), b.Mask(p.Description)
		if !p.Stored {
			p.Name = b.Mask(p.Name)
		}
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
