package draft

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/datasets/contentfile"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/redact"
)

// Pasted is the name of a file that has none.
const Pasted = "Pasted plan"

func isNameless(name string) bool {
	return strings.HasPrefix(name, Slug(Pasted, "")) || isGeneric(name)
}

func (p Plan) bundle() redact.Bundle {
	return redact.Bundle{JSON: p.JSON, Text: p.Text, Diff: []byte(p.Diff)}
}

// storedPlan is one of the lesson's plans, whose files are read when they are first wanted.
type storedPlan struct {
	Plan
	tried bool
}

// unstaged lists the lesson's plans that the batch has not taken up, and that want holds of.
func (b *Batch) unstaged(want func(p Plan, has func(redact.Part) bool) bool) (found []Plan) {
	staged := map[string]bool{}
	for _, p := range b.Plans {
		staged[p.Name] = staged[p.Name] || p.Stored
	}
	for _, p := range b.stored {
		has := func(part redact.Part) bool {
			return b.lesson["plans/"+p.Name+"/"+datasets.FileNames[part]] != nil
		}
		if staged[p.Name] || !want(p.Plan, has) || b.ctx.Err() != nil {
			continue
		}
		if !p.tried {
			files, err := storedBundle(b.lesson, p.Name)
			p.JSON, p.Text, p.Diff, p.Stored, p.tried = files.JSON, files.Text, string(files.Diff), err == nil, true
		}
		if p.Stored {
			found = append(found, p.Plan)
		}
	}
	return found
}

// put replaces the batch's plan at an index or, past its end, takes up one of the lesson's.
func (b *Batch) put(at int, p Plan) {
	if at < len(b.Plans) {
		b.Plans[at] = p
		return
	}
	b.maskForms(&p, from(0))
	b.Plans = append(b.Plans, p)
}

// join makes a plan's new JSON or text one with the form that came before, and reports whether it is dealt with.
func (b *Batch) join(g *gathered) bool {
	stored := b.unstaged(func(_ Plan, has func(redact.Part) bool) bool { return !has(redact.JSONPart) || !has(redact.TextPart) })
	candidates, name := slices.Concat(b.Plans, stored), Slug(g.stem, "plan")
	completes := func(p Plan) bool {
		return (p.JSON == nil && g.JSON != nil || p.Text == nil && g.Text != nil) && (!p.fresh || g.stem == Pasted)
	}
	with := func(p Plan) redact.Bundle {
		return redact.Bundle{JSON: either(g.JSON, p.JSON), Text: either(g.Text, p.Text), Diff: []byte(p.Diff)}
	}
	isSameRun := func(p Plan) bool {
		read, err := b.reader.Parse(b.ctx, either(p.JSON, p.Text))
		return err == nil && sameRun(read[0], g.read)
	}
	at := slices.IndexFunc(candidates, func(p Plan) bool { return completes(p) && p.Name == name && !isNameless(name) })
	if at >= 0 && !isSameRun(candidates[at]) {
		if g.JSON == nil && redact.HasMasks(candidates[at].JSON) {
			b.refuse(g.file, fmt.Errorf("its counts are not those of %s, whose secrets are forgotten and may be in it; send it together with its own JSON", name))
			return true
		}
		at = -1
	}
	if at < 0 {
		at = slices.IndexFunc(candidates, func(p Plan) bool {
			pair := redact.Bundle{JSON: either(p.JSON, g.JSON), Text: either(p.Text, g.Text)}
			return completes(p) && (p.Number == g.Number || p.Number == 0 || g.Number == 0) && isSameRun(p) && pair.Agrees(b.ctx, b.reader.Models(b.ctx))
		})
	}
	if at < 0 {
		b.borrowMasks(g, candidates)
		return false
	}
	p := candidates[at]
	mask := with(p).Mask
	if g.JSON == nil && !p.fresh {
		mask = with(p).MaskLateText
	}
	masked, err := mask(b.ctx, b.reader.Models(b.ctx))
	if err != nil {
		b.refuse(g.file, err)
		return true
	}
	if !p.Stored && isNameless(p.Name) && !isNameless(name) {
		if p.Title == Title(p.Name) {
			p.Title = titleOf(g.stem, g.Number)
		}
		p.Name, p.Number = name, cmp.Or(p.Number, g.Number)
	}
	p.Title, p.Description, p.Masked = cmp.Or(g.Title, p.Title), cmp.Or(g.Description, p.Description), slices.Concat(p.Masked, g.Masked)
	b.accept(&p, masked)
	b.put(at, p)
	return true
}

func either(first, second []byte) []byte {
	if first != nil {
		return first
	}
	return second
}

// borrowMasks masks a lone text wherever an earlier plan of the same resources has secrets, which it may well share.
func (b *Batch) borrowMasks(g *gathered, earlier []Plan) {
	for _, p := range earlier {
		if g.JSON != nil || p.fresh || b.ctx.Err() != nil || !redact.HasMasks(p.JSON) || !mentions(p.JSON, g.read, "%s.%s") {
			continue
		}
		if masked, err := (redact.Bundle{JSON: p.JSON, Text: g.Text}).Mask(b.ctx, b.reader.Models(b.ctx)); err == nil {
			masked.JSON, masked.Leaks = nil, slices.DeleteFunc(masked.Leaks, func(l redact.Leak) bool { return l.Part != redact.TextPart })
			b.accept(&g.Plan, masked)
		}
	}
}

// mentions reports whether data has the type and name, in a format, of one of a plan's first resources.
func mentions(data []byte, p *plan.Plan, format string) bool {
	const mostTried = 100
	return slices.ContainsFunc(p.Changes[:min(len(p.Changes), mostTried)], func(c model.Change) bool {
		return bytes.Contains(data, fmt.Appendf(nil, format, c.Type, c.Name))
	})
}

var errDiffTooLarge = fmt.Errorf("a code diff may be %d MiB at most", contentfile.MaxText>>20)

// CheckSize refuses a file by its name and size, before it is read.
func CheckSize(name string, size int64) error {
	switch {
	case namesDiff(name) && size > contentfile.MaxText:
		return errDiffTooLarge
	case size > redact.MaxSize:
		return redact.ErrTooLarge
	}
	return nil
}

func namesDiff(name string) bool {
	return slices.Contains([]string{".diff", ".patch"}, strings.ToLower(path.Ext(name)))
}

func isDiff(file File) bool {
	if namesDiff(file.Name) {
		return true
	}
	if !redact.IsDiff(string(file.Data[:min(len(file.Data), contentfile.MaxText)])) {
		return false
	}
	_, err := plan.Parse(file.Data) // Ansible prints diffs too
	return err != nil
}

// readDiff makes a waiting diff of a file.
func (b *Batch) readDiff(file File) (Plan, bool) {
	if len(file.Data) > contentfile.MaxText {
		b.refuse(file, errDiffTooLarge)
		return Plan{}, false
	}
	text, err := contentfile.Dir{FS: FS(Files{"diff": file.Data})}.Read("diff", contentfile.MaxText)
	if mistake, ok := errors.AsType[*contentfile.Mistake](err); ok {
		b.refuse(file, fmt.Errorf("line %d: %s", max(mistake.Line, 1), mistake.Message))
	}
	key, stem := identify(b.Mask(file.Name))
	return Plan{Name: stem, Title: file.Title, Description: file.Description, Diff: string(text), key: key, file: file.Name}, err == nil && len(text) > 0
}

// attach gives a diff to its plans, or has it wait.
func (b *Batch) attach(diff Plan) {
	_, stem := identify(diff.Name)
	diff.Name, diff.Number = Slug(stem, "plan"), numbersOf([]string{stem})[0]
	give := func(at int, p Plan) {
		p.Diff, p.Description, p.Masked = diff.Diff, cmp.Or(p.Description, diff.Description), slices.Concat(p.Masked, diff.Masked)
		if !p.Stored && p.Title == titleOf(p.Name, p.Number) {
			p.Title = cmp.Or(diff.Title, p.Title)
		}
		b.put(at, p)
	}
	attached := false
	for i, p := range b.Plans { // a log's plans share theirs
		if p.fresh && p.key == diff.key {
			give(i, p)
			attached = true
		}
	}
	if attached {
		return
	}
	isNamed := func(p Plan) bool {
		return (!p.fresh || diff.key == "") && p.Name == diff.Name && !isNameless(diff.Name)
	}
	isOpen := func(p Plan) bool { return p.Diff == "" }
	staged := len(b.Plans)
	candidates := slices.Concat(b.Plans, b.unstaged(func(p Plan, has func(redact.Part) bool) bool {
		return isNamed(p) || !has(redact.DiffPart) && (isNameless(diff.Name) || isNameless(p.Name) || p.Number == diff.Number)
	}))
	mayBeIts := func(p Plan) bool { return isOpen(p) && (isNameless(diff.Name) || isNameless(p.Name) && p.Number == 0) }
	sharesResource := func(p Plan) bool {
		read, err := b.reader.Parse(b.ctx, either(p.JSON, p.Text))
		return err == nil && mentions([]byte(diff.Diff), read[0], "%q %q")
	}
	for _, fits := range []func(int, Plan) bool{
		func(_ int, p Plan) bool { return isNamed(p) },
		func(_ int, p Plan) bool { return isOpen(p) && p.Number != 0 && p.Number == diff.Number },
		func(i int, p Plan) bool { return i < staged && mayBeIts(p) },
		func(_ int, p Plan) bool { return mayBeIts(p) && sharesResource(p) },
		func(_ int, p Plan) bool { return mayBeIts(p) && len(b.stored) == 1 && staged == 0 },
	} {
		var found []int
		for i, p := range candidates {
			if fits(i, p) {
				found = append(found, i)
			}
		}
		if len(found) == 1 {
			give(found[0], candidates[found[0]])
			return
		}
	}
	b.Waiting = append(b.Waiting, diff)
}

// Clashes says which plans have a number that another has, among them or in the lesson.
func Clashes(lesson Files, plans []Plan) (problems []string) {
	others := slices.DeleteFunc(Plans(lesson), func(other Plan) bool {
		return slices.ContainsFunc(plans, func(p Plan) bool { return p.Stored && p.Name == other.Name })
	})
	owners := map[int]string{}
	for _, p := range slices.Concat(others, plans) {
		if owner, taken := owners[p.Number]; taken && p.Number != 0 {
			problems = append(problems, fmt.Sprintf("Two plans have the number %d: %s and %s. Learners name a plan by its number, so change or clear one.", p.Number, owner, p.Name))
		} else {
			owners[p.Number] = p.Name
		}
	}
	return problems
}
