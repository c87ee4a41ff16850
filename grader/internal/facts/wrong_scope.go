package facts

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/claims"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// The rules here hold a plain statement against all that a small plan touches, whatever its wording.

// smallPlan is the most groups that a plan may have for a kind of thing to be plainly missing from it.
const smallPlan = 8

// tells reports a verb that says what the plan does: "it adds", "the one thing it adds", "a rule is added".
func tells(c *claims.Claim) bool {
	if c.Denied || c.Tally != nil || c.Clause[0].Is(words.Relative) {
		return false
	}
	if c.Participle() {
		return len(c.Things) > 0 && c.Things[0].Span.Start < c.Start && !c.Clause[0].Is(words.Link) &&
			!claims.Any(lead(c.Things[0]), func(t *words.Term) bool { return !t.Is(words.And, words.But, words.Filler, words.Only) }) &&
			(c.At == len(c.Clause)-1 || c.Clause[c.At-1].Is(words.Be, words.Filler))
	}
	return isOfPlan(c) || c.EndsInS() && c.At > 0 && c.Clause[c.At-1].Is(words.Pronoun)
}

// refersTo reports a word of the mention in the type of a resource, or in the path of an attribute that is set or changed.
func (inv *Inventory) refersTo(c *claims.Claim, m *claims.Mention) bool {
	fits := func(path string) bool {
		return slices.ContainsFunc(words.Pieces(path), func(piece string) bool {
			return slices.Contains(m.Head.Stems, words.Stem(piece)) || m.Thing != "" && m.Thing != words.Other && inv.list.Lookup(piece).Thing == m.Thing
		})
	}
	return slices.ContainsFunc(inv.groups, func(g *group) bool {
		return fits(g.changes[0].Type) || slices.ContainsFunc(g.changes[0].Attributes, func(a model.Attribute) bool {
			set := g.action == model.Create && a.After.Kind != model.Unknown && (!isResource(m) || !does(c, words.Create, words.Delete))
			return a.Action != model.NoOp && (set || g.action == model.Update || g.action == model.Replace) && fits(a.Path)
		})
	})
}

// wrongKind catches any change to a kind of thing that the plan has nothing to do with.
func (inv *Inventory) wrongKind(c *claims.Claim, said *claims.Reading) *objection {
	acts := does(c, words.Create, words.Update, words.Delete, words.Discard, words.Replace, words.Restart, words.Rename, words.Upgrade, words.Shrink, words.Grow) || c.Attribute == words.TagsAttribute
	if !acts || len(inv.groups) == 0 || len(inv.groups) > smallPlan || !tells(c) || inv.list.Touches(c.Clause[c.At:c.At+1], words.Effect) || inv.has(hazard.WildcardPermissions) {
		return nil
	}
	for _, m := range withListed(c, said) {
		switch {
		case !isResource(m) || m.Thing == words.Resource || m.Qualifies || m.Denies() || inv.find(m, anyGroup) != nil:
		case m.Thing == words.Server && !inv.namesServer(m), inv.list.Touches(m.Nouns[max(0, len(m.Nouns)-1):], words.Loose):
		case m.Thing != words.Server && inv.refersTo(c, m):
		case !does(c, words.Create) && inv.plan.Counts.Destroy > 0 && inv.list.Touches(m.Nouns, words.Fitting):
		case m.Thing == words.Database && inv.has(hazard.OpenToWorld): // what the rule is for
		case m.Thing == words.Database && inv.find(nil, func(g *group) bool { return g.losesData }) != nil && len(m.Names) > 0:
		default:
			return inv.instead(m)
		}
	}
	return nil
}

// namesServer reports servers under a name that servers have in some plan of the exercise.
func (inv *Inventory) namesServer(m *claims.Mention) bool {
	return m.Thing == words.Server && slices.ContainsFunc(m.Names, func(name string) bool { return slices.Contains(inv.names[name], words.Server) })
}

// withListed follows a creation through its commas: "creates a template, a group and a balancer".
func withListed(c *claims.Claim, said *claims.Reading) []*claims.Mention {
	const longest = 8
	things := slices.Clip(objects(c))
	if !does(c, words.Create) || len(things) == 0 || things[0].Span.Start < c.Start {
		return things
	}
	last := things[len(things)-1]
	at, found := slices.BinarySearchFunc(said.Mentions, last.Span.Start, func(m *claims.Mention, start int) int { return m.Span.Start - start })
	if !found {
		return things
	}
	rest := said.Mentions[at+1:]
	for _, m := range rest[:min(len(rest), longest)] {
		follows := last.Next != nil && len(m.Before) > 0 && last.Next.Start == m.Before[0].Start
		if !follows || len(last.After)+len(m.After) > 0 || claims.Any(lead(m), func(t *words.Term) bool { return !t.Is(words.And) }) {
			break
		}
		things, last = append(things, m), m
	}
	return things
}

// objects adds to a claim's things the one in "what it creates is a user".
func objects(c *claims.Claim) []*claims.Mention {
	if len(c.Things) > 0 && !c.Things[0].Pronoun || c.At+1 == len(c.Clause) || !c.Clause[c.At+1].Is(words.Be) {
		return c.Things
	}
	for _, m := range c.Maybe {
		if m.Span.Start > c.End && m.Span.End <= c.Clause[len(c.Clause)-1].End {
			return []*claims.Mention{m}
		}
	}
	return nil
}

// wrongSwitch catches any change to a setting that the plan has nothing to do with.
func (inv *Inventory) wrongSwitch(c *claims.Claim) *objection {
	if !does(c, words.Enable, words.Disable, words.Update, words.Delete, words.Create, words.Revert, words.Grow, words.Shrink) || len(c.Things) == 0 ||
		len(inv.groups) == 0 || len(inv.groups) > smallPlan || inv.list.Touches(c.Clause[c.At:c.At+1], words.Effect) || inv.has(hazard.WildcardPermissions, hazard.ProtectionOff, hazard.DataDestroyed) {
		return nil
	}
	if !tells(c) && (c.Denied || !c.EndsInS() || !does(c, words.Enable, words.Disable)) {
		return nil
	}
	for _, m := range c.Things {
		known := oneOf(m.Attribute, "zones", "image", words.TagsAttribute, words.PortAttribute, words.StorageAttribute, words.VersionAttribute) && !inv.changes(m.Attribute) && inv.plan.Counts.Destroy == 0
		if (known || inv.list.Touches(m.Nouns, words.Setting) && !inv.changes(m.Attribute)) && !m.Denies() && (m.Thing != words.Backup || !does(c, words.Create)) && !inv.refersTo(c, m) {
			return objectf("", "", "changes no such setting")
		}
	}
	return nil
}

// wrongScale catches a resize in a plan that has none, and a number deleted by a plan that destroys nothing.
func (inv *Inventory) wrongScale(c *claims.Claim) *objection {
	counts, rest := inv.plan.Counts, c.Clause[c.At+1:]
	if c.Denied || len(rest) == 0 || len(inv.edits) == 0 || counts.Add+counts.Destroy > 0 || len(inv.groups) > smallPlan {
		return nil
	}
	if does(c, words.Delete) && c.Stems[0] != "drop" && isOfPlan(c) && rest[0].Shape == words.Number && textAt(rest, 1) == "of" && (rest[len(rest)-1].Shape == words.Number || rest[len(rest)-1].Is(words.Pronoun)) &&
		!slices.ContainsFunc(inv.edits, func(e edit) bool { return e.Action == model.Delete }) {
		return inv.summary()
	}
	resized := slices.ContainsFunc([]string{words.SizeAttribute, words.StorageAttribute, "memory", "cores"}, inv.changes)
	if does(c, words.Grow, words.Shrink) && c.Attribute == words.SizeAttribute && rest[0].Attribute == words.SizeAttribute && !resized {
		return objectf(inv.edits[0].address, inv.edits[0].Path, "does not change that: it changes `%s`", inv.edits[0].Path)
	}
	return nil
}

// wrongAddress catches a creation given to the address of a resource that is only destroyed.
func (inv *Inventory) wrongAddress(c *claims.Claim) *objection {
	if !does(c, words.Create) || c.Denied || len(c.Things) == 0 || !c.EndsInS() && !c.Participle() {
		return nil
	}
	m := c.Things[0]
	addressed := claims.Any(m.Nouns, func(t *words.Term) bool {
		return t.Shape == words.Code && inv.find(nil, func(g *group) bool { return strings.EqualFold(g.address, words.WithoutKeys(t.Text)) }) != nil &&
			inv.find(nil, func(g *group) bool {
				return strings.EqualFold(g.address, words.WithoutKeys(t.Text)) && g.action != model.Delete
			}) == nil
	})
	if addressed && (c.EndsInS() || c.Clause[max(0, c.At-1)].Is(words.Be)) && len(inv.plan.Drift) == 0 && c.Text != "made" && c.Text != "makes" {
		return inv.instead(m)
	}
	return nil
}

// wrongNone catches an action denied outright, with its object left out: "removes none", "does not add any".
func (inv *Inventory) wrongNone(c *claims.Claim, seen seen) *objection {
	counts, last := inv.plan.Counts, &c.Clause[len(c.Clause)-1]
	if does(c, words.Delete) && c.Denied && c.Participle() && len(c.Clause) == 2 && c.At == 1 && c.Clause[0].Is(words.Not) && !seen.destruction && len(c.Maybe) > 0 && !c.Maybe[0].Borrowed {
		if g := inv.find(c.Maybe[0], (*group).destroyed); g != nil && len(inv.groups) <= smallPlan { // "stopped, not deleted"
			return objectf(g.first(), "", "destroys `%s`", g.label())
		}
	}
	if c.At != len(c.Clause)-2 || c.Tally != nil || isPurpose(c) && !c.Denied {
		return nil
	}
	none := last.Is(words.No, words.Nothing) && c.EndsInS() || c.Denied && c.At > 0 && c.Clause[c.At-1].Is(words.Not) && inv.list.Touches(c.Clause[c.At+1:], words.Whatever)
	if none && (does(c, words.Delete) && counts.Destroy > 0 && !seen.destruction || does(c, words.Create) && counts.Add > 0 && counts.Destroy == 0) {
		return inv.summary()
	}
	return nil
}

// wrongStillness catches a denial of an edit or a creation that the plan has.
func (inv *Inventory) wrongStillness(c *claims.Claim) *objection {
	m := about(c)
	if m == nil || m.Qualifies || len(inv.groups) > smallPlan || isPurpose(c) || c.Clause[0].Is(words.Link, words.Relative) || m.Span.End < c.Clause[len(c.Clause)-1].End && c.At < len(c.Clause)-1 {
		return nil
	}
	denied := c.Denied && c.At > 1 && c.Clause[c.At-1].Is(words.Not) && c.Clause[c.At-2].Is(words.Auxiliary, words.Be) && !c.Near(isOnly)
	if denied && does(c, words.Update) || does(c, words.Keep) && !c.Denied && m.Span.Start < c.Start {
		if e, ok := inv.edit(m.Attribute); ok && len(inv.groups) == 1 && m.Attribute != words.TagsAttribute && slices.Equal(words.Stems(e.Path), m.Head.Stems) {
			return e.objection()
		}
	}
	switch {
	case !denied:
	case does(c, words.Update) && len(inv.groups) == 1 && inv.has(hazard.Restart, hazard.MajorUpgrade) && isResource(m) && inv.means(m, inv.groups[0]) && !holds(c.Clause, "other"),
		does(c, words.Create) && m.Thing != words.Server && m.Thing != words.Database && inv.find(m, func(g *group) bool { return g.action == model.Create }) != nil:
		return inv.instead(m)
	}
	return nil
}

// wrongAbsence catches "there is no launch template" of a plan that creates one.
func (inv *Inventory) wrongAbsence(m *claims.Mention) *objection {
	before := lead(m)
	if m.Stance != claims.Firm || !m.Denies() || m.Qualifies || m.Pronoun || len(before) == 0 || m.Thing == words.Server || m.Thing == words.Database || m.Thing == "firewall" {
		return nil
	}
	verb := &before[len(before)-1]
	if verb.Action != words.Create && (!verb.Is(words.Be) || textAt(before, len(before)-2) != "there") || len(m.After) > 0 && !holds(m.After, "plan") {
		return nil
	}
	g := inv.find(nil, func(g *group) bool {
		return g.action == model.Create && (inv.means(m, g) || slices.Contains(m.Head.Stems, g.typed[len(g.typed)-1]))
	})
	if g == nil || len(m.Nouns) > 1 && !inv.means(m, g) {
		return nil
	}
	return objectf(g.first(), "", "creates `%s`", g.label())
}

// wrongShare catches a count that is too large for the whole plan, and one of many given as all that goes.
func (inv *Inventory) wrongShare(c *claims.Claim, seen seen) *objection {
	if len(c.Things) == 0 || c.Denied || c.Tally != nil || !c.EndsInS() && !c.Participle() || seen.correction {
		return nil
	}
	m, counts := c.Things[0], inv.plan.Counts
	if m.Count.Vague {
		return nil
	}
	if m.Thing == words.Resource && m.Head.EndsInS() && m.Count.N > 1 && len(m.Nouns) == 1 && tells(c) &&
		(does(c, words.Create) && counts.Change == 0 && m.Count.N > counts.Add || does(c, words.Delete) && m.Count.N > counts.Destroy ||
			does(c, words.Update) && m.Count.N > counts.Add+counts.Change+counts.Destroy) {
		return inv.summary()
	}
	lone := !m.Plural() && inv.list.Touches(m.Before[len(lead(m)):], words.Lone)
	if g := inv.find(m, anyGroup); lone && g != nil && len(g.changes) > 1 && (does(c, words.Delete) && seen.deletions == 1 || c.Attribute == words.SizeAttribute && tells(c) && len(m.After) == 0) {
		return objectf(g.first(), "", "has %d of these, not 1", len(g.changes))
	}
	return nil
}

// wrongHost catches a lone rule for a database's port that is said to be on something else.
func (inv *Inventory) wrongHost(m *claims.Mention) *objection {
	ports := inv.values[words.PortAttribute]
	if !inv.has(hazard.OpenToWorld) || len(inv.groups) != 1 || len(ports) == 0 || !allOfDatabases(ports) || claims.Any(m.Before, isNegative) {
		return nil
	}
	before := lead(m)
	other := oneOf(m.Thing, "bucket", "balancer", "cache") || inv.namesServer(m)
	if other && oneOf(textAt(before, len(before)-1), "on", "is on") && claims.Any(before, func(t *words.Term) bool {
		return t.Thing == inv.groups[0].thing || t.Attribute == words.PortAttribute || t.Action == words.Open || t.Idea == words.World
	}) {
		return objectf(ports[0].address, ports[0].Path, "is about port %s, a database's", ports[0].After.Text)
	}
	return nil
}
