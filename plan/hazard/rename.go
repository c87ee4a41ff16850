package hazard

import (
	"fmt"
	"strings"

	"github.com/planschool/planschool/plan/internal/wildcard"
	"github.com/planschool/planschool/plan/model"
)

// namingPaths are expected to change in a rename, so a difference there is no evidence against one.
var namingPaths = []string{"name", "name_prefix", "identifier", "*_identifier", "bucket", "description", "tags.*", "labels.*", "metadata.name"}

// findRenames pairs deletes with creates of the same type and nearly the same
// settings, and returns the deletes that it paired.
func (r *review) findRenames(losses []loss, changes []model.Change) map[*model.Change]bool {
	var deletes []loss
	deleted := map[string]int{}
	for _, l := range losses {
		if l.Action == model.Delete && l.Deposed == "" {
			deletes = append(deletes, l)
			deleted[l.Type]++
		}
	}
	pools := map[string]*createPool{}
	for i := range changes {
		if c := &changes[i]; c.Action == model.Create && deleted[c.Type] > 0 {
			if pools[c.Type] == nil {
				pools[c.Type] = &createPool{bySetting: map[knownSetting][]*model.Change{}, taken: map[*model.Change]bool{}}
			}
			pools[c.Type].add(c)
		}
	}
	renamed := map[*model.Change]bool{}
	for _, old := range deletes {
		pool := pools[old.Type]
		if pool == nil {
			continue
		}
		successor := pool.take(old.Change, old.isData(), deleted[old.Type] == 1)
		if successor == nil {
			continue
		}
		renamed[old.Change] = true
		severity, created := old.severity.atMost(High), "a new one"
		if old.isData() {
			severity, created = High, "an empty one"
		}
		f := known("renamed").finding(severity, old.Address,
			fmt.Sprintf("This looks like a rename, but it destroys the %s and creates %s as %s", old.named(), created, successor.Address))
		f.Message += old.doubt()
		f.Related = []string{successor.Address}
		r.report(f)
	}
	return renamed
}

type knownSetting struct{ shape, value string }

// tellingSettings lists one side's values, leaving out those that most resources share.
func tellingSettings(c *model.Change, side func(*model.Attribute) model.Value) []knownSetting {
	var settings []knownSetting
	for i := range c.Attributes {
		a := &c.Attributes[i]
		switch text := side(a).Text; text {
		case "", "true", "false", "0", "[]", "{}":
		default:
			if a.Path != "region" && !strings.HasPrefix(a.Path, "tags_all") {
				settings = append(settings, knownSetting{model.WithoutIndexes(a.Path), text})
			}
		}
	}
	return settings
}

// createPool holds the creates of one type. Each delete is compared with a few
// of them at most, which keeps a plan of thousands of renames linear.
type createPool struct {
	all       []*model.Change
	bySetting map[knownSetting][]*model.Change
	taken     map[*model.Change]bool
	settings  map[*model.Change][]knownSetting
}

func (p *createPool) add(c *model.Change) {
	if p.settings == nil {
		p.settings = map[*model.Change][]knownSetting{}
	}
	p.all = append(p.all, c)
	p.settings[c] = tellingSettings(c, afterSide)
	for _, s := range p.settings[c] {
		p.bySetting[s] = append(p.bySetting[s], c)
	}
	p.bySetting[ownName(c)] = append(p.bySetting[ownName(c)], c)
}

// ownName is what stays the same when a resource moves between modules.
func ownName(c *model.Change) knownSetting { return knownSetting{value: c.Name + c.Key} }

// take finds and claims the create that old was most likely renamed to.
func (p *createPool) take(old *model.Change, holdsData, onlyDelete bool) *model.Change {
	settings := tellingSettings(old, beforeSide)
	had := make(map[knownSetting]bool, len(settings))
	var rarest []*model.Change
	for _, s := range settings {
		had[s] = true
		if sharers := p.untaken(s); len(sharers) > 0 && (rarest == nil || len(sharers) < len(rarest)) {
			rarest = sharers
		}
	}
	namesakes := p.untaken(ownName(old))
	const tries = 4
	for _, candidates := range [][]*model.Change{rarest, namesakes, p.all} {
		for _, c := range candidates[:min(tries, len(candidates))] {
			// A create far larger than the delete is no match, and costly to compare.
			if p.taken[c] || len(p.settings[c]) > 2*len(settings)+tries {
				continue
			}
			obvious := holdsData && onlyDelete && len(p.all) == 1 || ownName(c) == ownName(old)
			if p.resembles(old, c, had, holdsData, obvious) {
				p.taken[c] = true
				return c
			}
		}
	}
	return nil
}

func (p *createPool) untaken(s knownSetting) []*model.Change {
	sharers := p.bySetting[s]
	for len(sharers) > 0 && p.taken[sharers[0]] {
		sharers = sharers[1:]
		p.bySetting[s] = sharers
	}
	return sharers
}

func (p *createPool) resembles(old, c *model.Change, had map[knownSetting]bool, holdsData, obvious bool) bool {
	var same, different, newNames int
	for _, s := range p.settings[c] {
		switch {
		case had[s]:
			same++
		case wildcard.Any(namingPaths, s.shape):
			newNames++
		default:
			different++
		}
	}
	sameBlock := old.Module == c.Module && old.Name == c.Name && old.Key != "" && c.Key != ""
	switch {
	case sameBlock && newNames > 0 && !holdsData:
		return false // one member of a for_each leaves and another joins
	case same == 0:
		return obvious && (different == 0 || len(had) == 0)
	case holdsData:
		return same >= 2*different
	}
	return same >= 9*different
}
