package facts

import (
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/grader/internal/claims"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// value is an attribute of any resource in the plan, changed or not.
type value struct {
	*model.Attribute
	address string
}

func (v value) is(text string) bool { return v.Before.Text == text || v.After.Text == text }

// valuesByMeaning indexes the few attributes whose values answers get wrong.
func (inv *Inventory) valuesByMeaning() map[string][]value {
	const most = 200 // of each
	values, meanings := map[string][]value{}, map[string]string{}
	for i := range inv.plan.Changes {
		change := &inv.plan.Changes[i]
		for j := range change.Attributes {
			a := &change.Attributes[j]
			meaning, ok := meanings[a.Path]
			if !ok {
				path := words.WithoutKeys(a.Path)
				meaning = inv.list.Lookup(path[strings.LastIndexByte(path, '.')+1:]).Attribute
				meanings[a.Path] = meaning
			}
			if meaning != "" && a.Before.Text+a.After.Text != "" && len(values[meaning]) < most {
				values[meaning] = append(values[meaning], value{a, change.Address})
			}
		}
	}
	return values
}

func nearAction(c *claims.Claim, actions ...words.Action) bool {
	return c.Near(func(t *words.Term) bool { return slices.Contains(actions, t.Action) })
}

func (inv *Inventory) wrongVersion(c *claims.Claim) *objection {
	e, ok := inv.versionEdit()
	if !ok {
		m := about(c)
		ofVersion := m != nil && (m.Thing == words.Database || m.Attribute == words.VersionAttribute) || c.Near(func(t *words.Term) bool { return t.Idea == words.Major })
		if does(c, words.Upgrade) && !c.Denied && ofVersion && len(inv.groups) <= 8 && !inv.changes(words.SizeAttribute) {
			return objectf("", "", "changes no version")
		}
		return nil
	}
	const plausibleVersions = 5 // a number further off is no version at all
	major := inv.has(hazard.MajorUpgrade)
	known := func(v value) bool {
		return c.Shape == words.Number && (majorOf(v.Before.Text) == c.Value || majorOf(v.After.Text) == c.Value) ||
			c.Shape == words.Version && (strings.Contains(v.Before.Text, c.Text) || strings.Contains(v.After.Text, c.Text))
	}
	switch {
	case isVersion(c) && !c.Denied && max(c.Value-majorOf(e.After.Text), majorOf(e.Before.Text)-c.Value) <= plausibleVersions && !slices.ContainsFunc(inv.values[words.VersionAttribute], known):
	case c.Idea == words.Minor && major && !c.Denied && c.Near(func(t *words.Term) bool { return t.Attribute == words.VersionAttribute }):
	case c.Idea == words.Minor && major && !c.Denied && c.At+1 < len(c.Clause) && (c.Clause[c.At+1].Idea == words.Minor || c.Clause[c.At+1].Text == "release"): // "a minor patch"
	case c.Idea == words.Major && major && c.Denied && c.At > 2 && c.Clause[c.At-3].Is(words.Be) && c.Clause[c.At-2].Is(words.Not) && c.Clause[c.At-1].Text == "a" &&
		c.At+1 < len(c.Clause) && c.Clause[c.At+1].Attribute == words.VersionAttribute:
	case does(c, words.Downgrade) && !c.Denied && major && len(c.Things) > 0 && !isPurpose(c):
	case isVersion(c) && c.Value == majorOf(e.Before.Text) && c.At > 1 && c.Clause[c.At-2].Action == words.Keep && c.Clause[c.At-2].EndsInS():
	case c.Attribute == words.VersionAttribute && (keeps(c) || c.Denied && c.At > 0 && (c.Clause[c.At-1].Is(words.No) || !c.EndsInS() && does(c, words.Upgrade) && c.Clause[c.At-1].Is(words.Not) || c.Action == "" && slices.ContainsFunc(c.Clause[:c.At], func(t words.Term) bool { return t.Action == words.Update })) && !does(c, words.Downgrade) && len(c.Clause) <= c.At+2):
	case c.Attribute == words.VersionAttribute && textAt(c.Clause, c.At-1) == "same" && len(c.Clause) <= 4 && !c.Near(isNegative):
	case c.Shape == words.Number && c.Value == majorOf(e.Before.Text) && c.At == len(c.Clause)-1 && !c.Denied && oneOf(textAt(c.Clause, c.At-2), "stays", "remains") && oneOf(textAt(c.Clause, c.At-1), "at", "on"):
	case c.Idea == words.NoMore && major && c.At > 0 && c.Clause[c.At-1].Is(words.And):
	default:
		return nil
	}
	return e.objection()
}

// wrongSetting catches a switch said to go the other way, and an edit given to the wrong plan.
func (inv *Inventory) wrongSetting(c *claims.Claim) *objection {
	if e, ok := inv.edit(words.TimingAttribute); ok && e.After.Text == "true" && c.Idea == words.Deferred && !c.Denied && c.Clause[0].Text != "wait" && c.Clause[0].Text != "schedule" && !c.Near(isNegative) &&
		c.Near(func(t *words.Term) bool {
			return t.Stems != nil && slices.Contains([]string{"wait", "dur", "until", "schedul", "happen", "defer"}, t.Stems[0]) || oneOf(t.Text, "applied", "applies", "queued")
		}) {
		return objectf(e.address, e.Path, "sets `%s`, so it does not wait", e.Path)
	}
	if e, ok := inv.edit(words.TimingAttribute); ok && e.After.Text == "true" && c.Attribute == words.TimingAttribute && c.Denied {
		return objectf(e.address, e.Path, "sets `%s`, so it does not wait", e.Path)
	}
	if c.Denied {
		if m := about(c); does(c, words.Enable) && textAt(c.Clause, c.At-2) == "does" && m != nil && len(m.After) == 0 {
			if e, ok := inv.edit(m.Attribute); ok && e.After.Text == "true" && slices.Equal(words.Stems(e.Path), m.Head.Stems) {
				return e.objection()
			}
		}
		return nil
	}
	if m := about(c); does(c, words.Disable) && isOfPlan(c) && m != nil && m.Attribute == words.ProtectionAttribute && len(inv.groups) == 1 && len(inv.edits) > 0 &&
		strings.HasSuffix(m.Head.Text, "protection") && !inv.changes(words.ProtectionAttribute) && !inv.has(hazard.ProtectionOff) {
		return objectf(inv.edits[0].address, inv.edits[0].Path, "does not change that: it changes `%s`", inv.edits[0].Path)
	}
	if does(c, words.Enable, words.Disable) && len(c.Things) > 0 && c.Things[0].Attribute != "" && !isPurpose(c) {
		var found *objection
		for _, v := range inv.values[c.Things[0].Attribute] {
			state := v.After.Text
			if state == "" {
				state = v.Before.Text
			}
			if !slices.Equal(words.Stems(v.Path), c.Things[0].Head.Stems) || state != "true" && state != "false" {
				continue
			}
			if (state == "true") == does(c, words.Enable) || v.Action == model.Update && !c.EndsInS() && !c.Near(isSwitching) {
				return nil
			}
			found = objectf(v.address, v.Path, "has `%s = %s`", v.Path, state)
		}
		return found
	}
	if e, ok := inv.edit(words.TagsAttribute); ok && c.Attribute == words.TagsAttribute && len(inv.edits) < 1000 && !c.Near(isNegative) {
		key := textAt(c.Clause, c.At-1)
		if !nearAction(c, words.Create, words.Update) && !oneOf(textAt(c.Clause, c.At-2), "a", "an") {
			key = ""
		}
		if i := slices.IndexFunc(c.Clause[c.At:], func(t words.Term) bool { return oneOf(t.Text, "named", "called") }); i == 1 {
			key = textAt(c.Clause, c.At+2)
		}
		if slices.Contains([]string{"owner", "environment", "env", "team", "project", "backup"}, key) &&
			!slices.ContainsFunc(inv.edits, func(e edit) bool { return strings.Contains(strings.ToLower(e.Path), key) }) {
			return objectf(e.address, e.Path, "changes `%s`", e.Path)
		}
	}
	acts := c.EndsInS() && c.Action != "" || nearAction(c, words.Enable) || isObjectOfChange(c) || c.Attribute == words.TagsAttribute && c.At > 0 && nearAction(c, words.Create)
	foreign := slices.Contains([]string{words.TagsAttribute, words.SizeAttribute, "zones", "image"}, c.Attribute) && !inv.changes(c.Attribute)
	granted := inv.has(hazard.WildcardPermissions) // "adds tagging" is then of what may be done
	if acts && foreign && !granted && len(inv.edits) > 0 && inv.plan.Counts.Add == 0 && len(inv.groups) <= 8 && !inv.changes(words.StorageAttribute) && !inv.changes("memory") {
		return objectf(inv.edits[0].address, inv.edits[0].Path, "does not change that: it changes `%s`", inv.edits[0].Path)
	}
	return nil
}

func (inv *Inventory) wrongSize(c *claims.Claim) *objection {
	if c.Denied {
		return nil
	}
	if sizes := inv.values[words.StorageAttribute]; c.Shape == words.Number && len(sizes) > 0 && c.At+1 < len(c.Clause) &&
		isOtherSize(c, sizes) && len(inv.groups) <= 2 && inv.groups[0].thing == words.Database {
		return objectf(sizes[0].address, sizes[0].Path, "has a different `%s`", sizes[0].Path)
	}
	e, ok := inv.edit(words.SizeAttribute)
	if !ok || len(inv.groups) > 1 {
		return nil
	}
	before, after := sizeOf(e.Before.Text), sizeOf(e.After.Text)
	sized := c.Attribute == words.SizeAttribute || len(c.Things) > 0 && (c.Things[0].Attribute == words.SizeAttribute || inv.means(c.Things[0], e.group))
	wrongWay := does(c, words.Grow) && after < before || does(c, words.Shrink) && after > before
	if before == 0 || after == 0 || !sized || !wrongWay || c.Near(func(t *words.Term) bool {
		return slices.Contains([]string{"than", "from", "again", "back"}, t.Text) || t.Thing == words.Other
	}) {
		return nil
	}
	return e.objection()
}

// wrongNewValue catches "from 500 to 100" of a number that goes from 500 to 200.
// Beside the right number, another is more likely a suggestion.
func (inv *Inventory) wrongNewValue(said *claims.Reading) func(*claims.Claim) *objection {
	if len(inv.edits) != 1 {
		return func(*claims.Claim) *objection { return nil }
	}
	e := inv.edits[0]
	after, err := strconv.Atoi(e.After.Text)
	spare := err != nil || claims.Any(said.Terms, func(t *words.Term) bool { return t.Text == e.After.Text })
	return func(c *claims.Claim) *objection {
		if spare || c.Denied || c.Shape != words.Number || c.At < 2 || !followsArrow(c) || c.Clause[c.At-2].Text != e.Before.Text ||
			c.Value == after || c.At+1 < len(c.Clause) && (c.Clause[c.At+1].Is(words.Unit) || after >= 1000) { // perhaps in a larger unit
			return nil
		}
		return e.objection()
	}
}

func (e edit) objection() *objection {
	return objectf(e.address, e.Path, "takes `%s` from %s to %s", e.Path, e.Before.Text, e.After.Text)
}

// isOtherSize reports a number of gigabytes or terabytes that is none of these sizes.
func isOtherSize(c *claims.Claim, sizes []value) bool {
	var scales []int
	switch strings.TrimSuffix(c.Clause[c.At+1].Text, "s") {
	case "gb", "gig", "gigabyte":
		scales = []int{1}
	case "tb", "terabyte":
		scales = []int{1000, 1024}
	}
	for _, scale := range scales {
		if slices.ContainsFunc(sizes, func(v value) bool { return v.is(strconv.Itoa(c.Value * scale)) }) {
			return false
		}
	}
	return scales != nil
}

func isSwitching(t *words.Term) bool {
	return t.Shape == words.Word && slices.Contains([]string{"turn", "switch", "set", "flip"}, t.Stems[0])
}

// isObjectOfChange reports an attribute named as in "changes the instance type".
func isObjectOfChange(c *claims.Claim) bool {
	i := c.At - 1
	if i > 0 && c.Clause[i].Is(words.Determiner) {
		i--
	}
	return i >= 0 && (c.Clause[i].Action == words.Update || c.Clause[i].Action == words.Upgrade) && c.Clause[i].EndsInS() && (len(c.Stems) > 1 || c.Attribute == words.TagsAttribute)
}

// wrongEngine catches "the MySQL database" of one that runs PostgreSQL.
func (inv *Inventory) wrongEngine(m *claims.Mention) *objection {
	if m.Stance != claims.Firm || m.Denies() || m.Thing != words.Database {
		return nil
	}
	for _, engine := range []string{"mysql", "mariadb", "postgres", "mongo", "oracle"} {
		if !strings.HasPrefix(m.First.Text, engine) {
			continue
		}
		var found *objection
		for _, v := range inv.values[words.VersionAttribute] {
			if v.Path != "engine" {
				continue
			}
			if strings.Contains(v.Before.Text+v.After.Text, engine) {
				return nil
			}
			found = objectf(v.address, v.Path, "has another `engine`")
		}
		return found
	}
	return nil
}

// sizeOf orders sizes given as numbers or as names. It is 0 for any other.
func sizeOf(text string) int {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	return words.SizeRank(text)
}
