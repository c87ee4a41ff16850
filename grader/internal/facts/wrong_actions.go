package facts

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/claims"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

func (inv *Inventory) wrongTally(c *claims.Claim) *objection {
	counts := inv.plan.Counts
	if m := about(c); m != nil && m.Head.Text == "resources" && c.EndsInS() && !c.Denied && !m.Count.Vague &&
		(does(c, words.Create) && counts.Change == 0 && m.Count.N > counts.Add || does(c, words.Delete) && m.Count.N > counts.Destroy) {
		return inv.summary() // fewer may be a part of the whole
	}
	want, ok := map[string]int{"add": counts.Add, "change": counts.Change, "destroy": counts.Destroy}[c.Text]
	if !ok || c.Tally == nil || c.Tally.Value == want || c.Tally.Value > 999 || c.Clause[c.At-1].Text != "to" && len(c.Clause) > 2 || len(c.Things) > 0 && c.Things[0].Span.Start > c.Start {
		return nil
	}
	return inv.summary()
}

func (inv *Inventory) wrongDestruction(c *claims.Claim) *objection {
	stripsTags := does(c, words.Disable, words.Discard) && len(c.Things) > 0 && c.Things[0].Attribute == words.TagsAttribute
	if !does(c, words.Delete, words.Replace, words.Lose) && !stripsTags || c.Denied || c.Tally != nil {
		return nil
	}
	if nearAction(c, words.Revert) || c.Near(func(t *words.Term) bool { return t.Text == "fixes" || t.Text == "solves" }) ||
		c.At > 0 && c.Clause[c.At-1].Text == "by" && !c.Near(func(t *words.Term) bool { return t.Attribute != "" }) ||
		!does(c, words.Replace) && c.Near(func(t *words.Term) bool { return t.Text == "again" }) {
		return nil // how it would be undone
	}
	if leavesCode(c) {
		return nil
	}
	m := about(c)
	switch {
	case m == nil:
		formal := c.Text == "replacement" && c.At > 0 && c.Clause[c.At-1].Stems != nil && c.Clause[c.At-1].Stems[0] == "forc" ||
			len(c.Things) == 0 && c.Stems[0] == "recreat" ||
			len(c.Things) > 0 && c.Things[0].Head.Text == "they" && len(c.Maybe) == 0 && oneOf(c.Text, "rebuilt", "recreated", "destroyed", "terminated") ||
			len(c.Things) == 0 && c.EndsInS() && c.At+1 < len(c.Clause) && c.Clause[c.At+1].Is(words.All) && (c.At+2 == len(c.Clause) || c.Clause[c.At+2].Shape == words.Number) ||
			len(c.Maybe) > 0 && !c.Maybe[0].Borrowed && c.Participle() && slices.Contains([]string{"destroy", "terminat", "rebuilt"}, c.Stems[0])
		if formal && inv.plan.Counts.Destroy == 0 {
			return inv.summary()
		}
	case m.Thing == words.Data:
		if inv.plan.Counts.Destroy == 0 && !inv.mayCostData(c) {
			return inv.summary()
		}
	case m.Attribute == words.TagsAttribute && !does(c, words.Replace, words.Lose):
		if e, ok := inv.edit(words.TagsAttribute); ok && !slices.ContainsFunc(inv.edits, func(e edit) bool { return e.Action != model.Create }) {
			return objectf(e.address, e.Path, "adds `%s`, and removes nothing", e.Path)
		}
	case does(c, words.Lose) || !isResource(m) && (m.Thing != "" || m.Attribute != "" || inv.find(m, anyGroup) == nil):
	case m.Plural() && (m.Thing == "logs" || m.Thing == "workload"): // logs expire and containers roll over, with no destroy
	case m.Qualifies && m.Thing != words.Server && m.Thing != words.Database:
	case c.Stems[0] == "drop" && c.Near(func(t *words.Term) bool { return t.Text == "to" || t.Attribute == words.SizeAttribute }):
	case does(c, words.Replace) && inv.changes(words.VersionAttribute) && c.Near(func(t *words.Term) bool { return t.Text == "with" || t.Text == "by" }) &&
		c.Near(func(t *words.Term) bool { return t.Shape == words.Number || t.Shape == words.Version }):
		// "Replaces Postgres 15 with 16" is an upgrade.
	case m.Thing == words.Resource:
		if inv.plan.Counts.Destroy == 0 {
			return inv.summary()
		}
	case (c.EndsInS() || c.Participle() && textAt(c.Clause, c.At-1) == "is" && len(lead(m)) <= 1) && inv.isForeign(m):
		return inv.instead(m)
	case inv.plan.Counts.Destroy > 0 && m.Thing != "" && m.Thing != words.Server && m.Thing != words.Database && inv.find(m, anyGroup) == nil:
		// Perhaps a rough word for what it does destroy, or for a part of that.
	case inv.find(m, (*group).destroyed) == nil && !inv.removesPartOf(m):
		return inv.instead(m)
	}
	return nil
}

// mayCostData allows for a loss that follows from a plan's hazard, though the plan destroys nothing.
func (inv *Inventory) mayCostData(c *claims.Claim) bool {
	fleeting := inv.list.Touches(c.Clause, words.Brief) || c.Near(func(t *words.Term) bool { return t.Attribute == "memory" || t.Text == "local" })
	return inv.has(hazard.DataDestroyed, hazard.DiskShrink, hazard.ProtectionOff) || inv.has(hazard.Restart) && fleeting ||
		len(inv.findings) > 0 && !c.EndsInS() && !c.Participle()
}

// isForeign reports a kind of resource that is plainly none of those in a small plan, nor a part or a setting of one.
func (inv *Inventory) isForeign(m *claims.Mention) bool {
	if !slices.Contains([]string{"balancer", "bucket", "network", "queue", "firewall"}, m.Thing) || m.Qualifies || len(inv.groups) > 8 || len(inv.edits) > 0 {
		return false
	}
	return inv.find(m, anyGroup) == nil && inv.find(nil, func(g *group) bool {
		return g.destroyed() && g.thing != words.Server && g.thing != words.Database
	}) == nil && inv.plan.Counts.Destroy > 0
}

// removesPartOf allows for "removes the rule", where the rule is a block inside a resource that stays.
func (inv *Inventory) removesPartOf(m *claims.Mention) bool {
	return m.Thing != words.Server && m.Thing != words.Database && (len(inv.groups) > 8 || slices.ContainsFunc(inv.edits, func(e edit) bool { return e.Action == model.Delete }))
}

func (inv *Inventory) wrongSparing(c *claims.Claim) *objection {
	carried := does(c, words.Carry) && !c.Denied
	if inv.plan.Counts.Destroy == 0 || !saysSpared(c) && !carried || c.Tally != nil || isPurpose(c) {
		return nil
	}
	m := about(c)
	switch {
	case m == nil || m.Thing == words.Other && strings.HasSuffix(c.Text, "additive"):
		nothing := len(c.Things) > 0 && c.Things[0].Denies() || len(c.Things) == 0 && c.EndsInS()
		if found, loses := inv.finding(hazard.DataDestroyed); loses && nothing && does(c, words.Lose) {
			return objectf(found.Address, "", "destroys `%s`, and the data in it", found.Address)
		}
		if does(c, words.Delete) && (nothing || c.Text == "destructive") || strings.HasSuffix(c.Text, "additive") {
			return inv.summary()
		}
	case does(c, words.Keep) && c.At > 0 && (c.Clause[c.At-1].Text == "that" || c.Clause[c.At-1].Is(words.Relative) || c.Clause[0].Text == "where") && m.Span.Start > c.Start:
		// "The database that keeps the records" only says what it is for.
	case m.Thing == words.Data:
		if found, loses := inv.finding(hazard.DataDestroyed); loses {
			return objectf(found.Address, "", "destroys `%s`, and the data in it", found.Address)
		}
	case m.Thing == words.Resource && does(c, words.Delete):
		return inv.summary()
	case !m.Fresh && !carried && inv.find(m, func(g *group) bool { return !g.destroyed() && g.action != model.Create }) == nil:
		if g := inv.find(m, (*group).destroyed); g != nil {
			return objectf(g.first(), "", "destroys `%s`", g.label())
		}
	}
	return nil
}

// isPurpose reports what is wished for, not what is: "to keep the data", "keep the old servers".
func isPurpose(c *claims.Claim) bool {
	bare := len(c.Stems) == 1 && !c.EndsInS() && !c.Participle() && !c.Denied && (len(c.Things) == 0 || c.Things[0].Span.Start > c.Start)
	return bare && (c.At == 0 || c.Clause[c.At-1].Text == "to" || c.Clause[c.At-1].Is(words.Link, words.And, words.But, words.Only))
}

func (inv *Inventory) wrongInPlace(c *claims.Claim) *objection {
	if c.Denied || inv.plan.Counts.Change > 0 || len(inv.groups) == 0 {
		return nil
	}
	if m := about(c); does(c, words.Update) && m != nil && m.Thing == "firewall" && inv.find(m, anyGroup) != nil &&
		c.Near(func(t *words.Term) bool { return t.Text == "existing" }) && m.Head.Stems[len(m.Head.Stems)-1] == "rul" {
		return inv.instead(m)
	}
	changing := c.Near(func(t *words.Term) bool {
		return t.Action == words.Update && t.Stems[0] != "put" || t.Action == words.Rename
	})
	if c.Idea != words.InPlace || !changing && len(c.Clause) > 3 {
		return nil
	}
	return inv.summary()
}

func (inv *Inventory) wrongCreation(c *claims.Claim) *objection {
	m := about(c)
	if does(c, words.Create) && c.Denied && c.Stems[0] == "creat" && inv.plan.Counts.Add > 0 && m == nil && len(c.Things) > 0 && c.Things[0].Denies() {
		return inv.summary() // "creates nothing"
	}
	if does(c, words.Create) && isOfPlan(c) && inv.plan.Counts.Add == 0 && textAt(c.Clause, c.At+2) == "separate" && holds(c.Clause, "resource", "replica", "instance", "database") {
		return inv.summary()
	}
	if !does(c, words.Create) || c.Denied || c.Tally != nil || m == nil || !isResource(m) || inv.plan.Counts.Add > 0 || isPurpose(c) {
		return nil
	}
	if c.EndsInS() && (m.Thing == "scaler" || m.Thing == "template") && inv.find(m, anyGroup) == nil {
		return inv.summary()
	}
	if inv.changes("zones") && m.Head.Stems[0] != words.Stem("resource") {
		return nil // a standby is a second server of a sort
	}
	if stem := c.Stems[0]; !m.Fresh && stem != "creat" && (stem != "add" || m.Count.N == 0 || c.Participle()) {
		return nil
	}
	return inv.summary()
}
