package redact

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/secrets"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform"
)

// aligner recovers secrets: where one file has a mask, another has what the mask stands for.
type aligner struct {
	found     *secrets.Set
	recovered map[string]bool // masks
	unlisted  []*slot         // where the text has values, and the JSON nothing
	differs   string          // a place where the two disagree
	work      int
	inCode    bool // a diff is being compared, in which one resource may stand for many
}

// mostAlignmentWork bounds the bytes compared, which could otherwise grow with the square of a list.
const mostAlignmentWork = 256 << 20

func newAligner(found *secrets.Set) *aligner {
	return &aligner{found: found, recovered: map[string]bool{}}
}

func (o *openedBundle) align(lateText bool) error {
	if len(o.diff.Settings) > 0 {
		code, a := slotsInCode(o.diff), newAligner(&o.found)
		a.inCode = true
		a.compare(o.json.slots(code), code, "")
		a.compare(o.text.slots(code), code, "")
	}
	if len(o.JSON) == 0 || len(o.Text) == 0 || !HasMasks(o.JSON) && !HasMasks(o.Text) && !lateText {
		return nil
	}
	a := newAligner(&o.found)
	a.compare(o.json.slots(nil), o.text.slots(nil), "")
	if !lateText {
		return nil
	}
	_, masks := secrets.SplitAtMasks(string(o.JSON))
	hasDropped := slices.ContainsFunc(o.json.documents, func(d terraform.Document) bool { return !d.Object.Get(secretNamesKey).IsNull() })
	if masks == nil && !hasDropped {
		return nil
	}
	const remedy = "and the JSON’s secrets are forgotten, so they cannot be looked for there; send the JSON and the text together"
	if a.differs != "" {
		return fmt.Errorf("it differs from the plan’s JSON at %s, %s", shortened(o.found.Masker(nil).Text(a.differs, nil)), remedy)
	}
	if !hasDropped && !slices.ContainsFunc(masks, func(mask string) bool { return !a.recovered[mask] }) {
		return nil
	}
	for _, read := range o.text.plans {
		if slices.ContainsFunc(read.Notices, func(n model.Notice) bool { return n.Kind == model.ToolWarning || n.Kind == model.ToolError }) {
			return fmt.Errorf("it has a warning or an error, which may quote a secret, %s", remedy)
		}
	}
	for _, p := range a.unlisted {
		p.walk(func(value string, at *slot) {
			if !secrets.IsCommon(value) && !strings.Contains(string(o.JSON[:min(len(o.JSON), 1<<16)]), value) {
				a.take(value, at, secrets.Unchecked)
			}
		})
	}
	return nil
}

func (p *slot) walk(visit func(value string, at *slot)) {
	for value := range p.values {
		visit(value, p)
	}
	for _, kid := range p.kids {
		kid.walk(visit)
	}
}

// take makes a secret of a whole value.
func (a *aligner) take(value string, at *slot, why secrets.Reason) {
	a.found.Add(value, why)
	for _, maskHere := range at.values[value] {
		if maskHere != nil && !secrets.IsMask(value) {
			maskHere(why)
		}
	}
}

// compare holds a place in the JSON, or in a plan, against the same place in the text, or in the code.
func (a *aligner) compare(first, second *slot, where string) {
	if a.found.Halt.Given() {
		return
	}
	wholes := slices.DeleteFunc(slices.Collect(maps.Keys(first.values)), func(value string) bool { return !secrets.IsMask(value) })
	if first.complete && len(wholes) > 0 && first.kids == nil && second.kids != nil && !a.inCode { // a list or a map is one mask
		second.walk(func(value string, at *slot) { a.take(value, at, secrets.Marked) })
		return
	}
	if a.inCode && first.hidden && !first.inList && first.values == nil {
		for value := range second.values {
			if !secrets.HasMask(value) {
				a.take(value, second, secrets.Marked)
			}
		}
	}
	unexplained := a.recover(first, second)
	a.recover(second, first)
	if unexplained && first.values == nil && first.kids == nil {
		a.unlisted = append(a.unlisted, second)
	} else if unexplained {
		a.differs = cmp.Or(a.differs, where)
	}
	for _, key := range slices.Sorted(maps.Keys(second.kids)) {
		shown, other := key, first.kids[key]
		for _, masked := range first.maskedKeys {
			if other == nil && a.match(masked, key) {
				shown, other = masked, first.kids[masked]
			}
		}
		if other == nil && secrets.HasMask(key) {
			for _, plain := range slices.Sorted(maps.Keys(first.kids)) {
				if second.kids[plain] == nil && a.match(key, plain) {
					other = first.kids[plain]
				}
			}
		}
		switch {
		case other != nil:
			a.compare(other, second.kids[key], strings.TrimPrefix(where+"."+shown, "."))
		case where == "" && key != outputsKey:
			a.differs = cmp.Or(a.differs, resourceName(key))
		default:
			a.unlisted = append(a.unlisted, second.kids[key])
		}
	}
}

// recover takes from other the secrets that are masked at a place. It reports whether any of its values is still unexplained.
func (a *aligner) recover(masked, other *slot) (unexplained bool) {
	var unseen []string
	for value := range other.values {
		if masked.values[value] == nil || secrets.HasMask(value) {
			unseen = append(unseen, value)
		}
	}
	if unseen == nil {
		return false
	}
	plainLines, patterns, wholes := map[string]bool{}, []string(nil), []string(nil)
	for value := range masked.values {
		if secrets.IsMask(value) {
			wholes = append(wholes, value)
			continue
		}
		for line := range strings.Lines(value) {
			if line = strings.TrimSpace(line); secrets.HasMask(line) {
				patterns = append(patterns, line)
			} else {
				plainLines[line] = true
			}
		}
	}
	// The most telling pattern comes first, since a bare mask matches anything.
	slices.SortFunc(patterns, func(x, y string) int { return cmp.Or(len(y)-len(x), cmp.Compare(x, y)) })
	// A file that hides some of a list's items cannot say which of them its mask stands for.
	if !masked.complete && (masked.inList || other.inList) && (len(unseen) > len(wholes) || slices.ContainsFunc(unseen, secrets.HasMask)) {
		wholes = nil
	}
	for _, value := range unseen {
		explained := true
		for line := range strings.Lines(value) {
			line = strings.TrimSpace(line)
			if line != "" && !plainLines[line] && !slices.ContainsFunc(patterns, func(pattern string) bool { return a.match(pattern, line) }) {
				explained = explained && wholes == nil && secrets.HasMask(line) // the comparison the other way takes that
			}
		}
		if !explained && wholes != nil && (masked.complete || !secrets.HasMask(value)) {
			a.take(value, other, secrets.Marked)
		}
		unexplained = unexplained || !explained && wholes == nil
	}
	if len(unseen) >= len(wholes) {
		for _, mask := range wholes {
			a.recovered[mask] = true
		}
	}
	return unexplained
}

// match reports whether text is pattern with something in place of each mask, and records those things.
func (a *aligner) match(pattern, text string) bool {
	if a.work += len(pattern) + len(text); a.work > mostAlignmentWork || a.found.Halt.Given() {
		return false
	}
	around, masks := secrets.SplitAtMasks(pattern)
	inside, starts := strings.CutPrefix(text, around[0])
	inside, ends := strings.CutSuffix(inside, around[len(masks)])
	if !starts || !ends {
		return false
	}
	var pieces []string
	rest, ambiguous := inside, false
	for _, between := range around[1:len(masks)] {
		piece, after, ok := strings.Cut(rest, between)
		if !ok {
			return false
		}
		pieces, rest = append(pieces, piece), after
	}
	pieces = append(pieces, rest)
	for _, between := range around[1:len(masks)] {
		ambiguous = ambiguous || slices.ContainsFunc(pieces, func(piece string) bool { return strings.Contains(piece, between) })
	}
	if ambiguous { // the line may be cut in more ways than one, so all of it goes
		a.found.Add(inside, secrets.Marked)
		return true
	}
	for i, piece := range pieces {
		a.found.Add(piece, secrets.Marked)
		a.recovered[masks[i]] = true
	}
	return true
}
