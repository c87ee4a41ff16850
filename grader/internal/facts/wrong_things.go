package facts

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/claims"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

func (inv *Inventory) wrongRestart(c *claims.Claim) *objection {
	found, restarts := inv.finding(hazard.Restart)
	onlyTags := len(inv.edits) > 0 && inv.plan.Counts.Destroy == 0 &&
		!slices.ContainsFunc(inv.edits, func(e edit) bool { return !slices.Contains(e.meanings, words.TagsAttribute) })
	switch {
	case restarts && does(c, words.Keep) && !c.Denied && !isPurpose(c) && c.At+1 < len(c.Clause) && len(inv.groups) == 1 && len(c.Things) > 0 &&
		(c.Things[0].Head.Text == "they" || inv.means(c.Things[0], inv.groups[0]) || c.Things[0].Head.Text == "time" && isSubject(c, inv.groups[0])) && slices.Contains([]string{"running", "up", "online"}, c.Clause[c.At+1].Text):
		return objectf(found.Address, found.Attribute, "changes `%s`, which means a restart", found.Attribute)
	case restarts && len(inv.groups) == 1 && len(c.Things) > 0 && inv.means(c.Things[0], inv.groups[0]) && !isPurpose(c) &&
		(does(c, words.Keep) && !c.Denied && len(c.Stems) > 1 && oneOf(c.Stems[len(c.Stems)-1], words.Stem("run"), words.Stem("serve")) && !holds(c.Clause, "afterwards") && !c.Clause[0].Is(words.Link) ||
			does(c, words.Interrupt) && c.Denied && c.Things[0].Denies() && c.At == len(c.Clause)-1):
		return objectf(found.Address, found.Attribute, "changes `%s`, which means a restart", found.Attribute)
	case !does(c, words.Restart, words.Interrupt) || isPurpose(c) && does(c, words.Interrupt):
	case c.Denied && restarts && (does(c, words.Restart) && (c.At == 0 || !c.Clause[c.At-1].Unknown()) || plainlyDenied(c)):
		return objectf(found.Address, found.Attribute, "changes `%s`, which means a restart", found.Attribute)
	case !c.Denied && onlyTags && oneOf(textAt(c.Clause, c.At-1), "causes", "means") && !c.Near(isNegative):
		return objectf(inv.edits[0].address, inv.edits[0].Path, "changes only tags, which restarts nothing")
	case does(c, words.Restart) && isOfPlan(c) && inv.plan.Counts.Change+inv.plan.Counts.Destroy == 0 && len(c.Things) > 0 && isResource(c.Things[0]):
		return inv.summary()
	case !c.Denied && onlyTags && (does(c, words.Restart) || c.Text == "offline" && !c.Near(isNegative) || c.EndsInS() && len(c.Things) > 0 && c.Things[0].Thing == words.Server):
		return objectf(inv.edits[0].address, inv.edits[0].Path, "changes only tags, which restarts nothing")
	}
	return nil
}

// isSubject reports a claim that comes straight after the group's kind of thing, under no other name.
func isSubject(c *claims.Claim, g *group) bool {
	return c.At > 0 && (c.Clause[c.At-1].Thing == g.thing || c.Clause[c.At-1].Text == "they") && !claims.Any(c.Clause[:c.At], func(t *words.Term) bool {
		return t.Text == "other" || t.Name != "" && !slices.Contains(g.names, t.Name)
	})
}

// plainlyDenied tells "no downtime" from "no lasting downtime" and "no downtime to speak of".
func plainlyDenied(c *claims.Claim) bool {
	if textAt(c.Clause, c.At-1) == "without" && textAt(c.Clause, c.At+1) == "them" {
		return true
	}
	if c.At == 0 || c.At+1 < len(c.Clause) && !c.Clause[c.At+1].Is(words.Filler, words.Or, words.Advice) {
		return c.At == 0
	}
	before := &c.Clause[c.At-1]
	return isNegative(before) || before.Is(words.Determiner, words.Auxiliary, words.Be, words.Or) && !c.Near((*words.Term).Unknown)
}

// wrongThing catches a change to a kind of resource that the plan does not touch.
func (inv *Inventory) wrongThing(c *claims.Claim) *objection {
	if m := about(c); does(c, words.Update) && c.EndsInS() && !c.Denied && m != nil && inv.isForeign(m) {
		return inv.instead(m)
	}
	resizes := does(c, words.Update) && isOfPlan(c) && (c.Attribute == words.SizeAttribute || nearAction(c, words.Shrink, words.Grow))
	if c.Denied || !resizes && !does(c, words.Restart, words.Shrink, words.Rename, words.Upgrade) && c.Attribute != words.TagsAttribute || len(c.Things) == 0 {
		return nil
	}
	m := c.Things[0]
	if counts := inv.plan.Counts; does(c, words.Rename) && c.EndsInS() && isResource(m) && counts.Destroy+counts.Move == 0 && !inv.changes("name") && !inv.changesNameTag() {
		return inv.instead(m)
	}
	named := m.Thing == words.Database || m.Thing == "bucket" || m.Thing == words.Server && len(m.Names) > 0 && !does(c, words.Restart)
	named = named || c.Attribute == words.TagsAttribute && m.Count.N > 1 && m.Head.EndsInS() && oneOf(m.Thing, "firewall", words.Disk, "network", "balancer", "queue")
	if !named || inv.find(m, anyGroup) != nil || len(inv.groups) > 8 {
		return nil
	}
	return inv.instead(m)
}

func (inv *Inventory) changesNameTag() bool {
	return slices.ContainsFunc(inv.edits, func(e edit) bool { return strings.Contains(e.Path, "Name") })
}

// wrongAddition catches a new resource of a kind that a small plan does not have, and a denial of one that it creates.
func (inv *Inventory) wrongAddition(c *claims.Claim) *objection {
	if !does(c, words.Create) || len(c.Things) == 0 || inv.plan.Counts.Add == 0 || len(inv.groups) > 8 {
		return nil
	}
	m := c.Things[0]
	if c.Denied && c.Stems[0] == "creat" && len(m.After) == 0 && m.Span.Start > c.Start && inv.plan.Counts.Destroy > 0 && m.Thing != words.Server {
		g := inv.find(nil, func(g *group) bool {
			return g.action == model.Create && (m.Head.Text == "one" && m.Fresh || inv.means(m, g))
		})
		if g != nil && holds(c.Clause[:c.At], "does") {
			return objectf(g.first(), "", "creates `%s`", g.label())
		}
	}
	foreign := oneOf(m.Thing, "balancer", "bucket", "queue", "identity", words.Database) && !m.Qualifies && inv.find(m, anyGroup) == nil
	if foreign && isOfPlan(c) && m.Span.Start > c.Start && oneOf(textAt(m.Before, len(m.Before)-1), "a", "an", "new", "second") && (len(m.After) == 0 || m.After[0].Is(words.Preposition)) {
		return inv.instead(m)
	}
	return nil
}

// wrongVictim catches a deletion pinned on the wrong thing after the fact: "it is the staging one", "one of them is the database".
func (inv *Inventory) wrongVictim(m *claims.Mention, seen seen) *objection {
	before := lead(m)
	if !seen.destruction || len(inv.groups) > 8 || textAt(before, len(before)-1) != "is" || len(m.After) > 1 || len(m.After) == 1 && m.After[0].Text != "one" || claims.Any(m.Before, isNegative) {
		return nil
	}
	g := inv.find(nil, (*group).destroyed)
	if g == nil {
		return nil
	}
	elsewhere := len(m.Names) == 1 && isEnvironment(m.Names[0]) && inv.ownNames[m.Names[0]] == nil && slices.ContainsFunc(g.names, isEnvironment) && holds(before, "it", "this")
	if elsewhere || holds(before, "one of") && oneOf(m.Thing, words.Database, "bucket", "balancer") && inv.find(m, anyGroup) == nil {
		return objectf(g.first(), "", "destroys `%s`", g.label())
	}
	return nil
}

// wrongResize catches a resize of the wrong part, in the wrong direction, or with no stop.
func (inv *Inventory) wrongResize(c *claims.Claim) *objection {
	if c.Denied || len(inv.groups) != 1 || len(inv.edits) == 0 {
		return nil
	}
	if m := about(c); does(c, words.Shrink, words.Grow) && isOfPlan(c) && m != nil && !inv.changes(words.StorageAttribute) && !inv.changes("zones") &&
		(m.Thing == words.Disk || m.Attribute == words.StorageAttribute) && !m.Qualifies && oneOf(inv.groups[0].thing, words.Server, words.Database) {
		return objectf(inv.edits[0].address, inv.edits[0].Path, "does not change that: it changes `%s`", inv.edits[0].Path)
	}
	found, restarts := inv.finding(hazard.Restart)
	live := oneOf(textAt(c.Clause, c.At-1), "live", "hot", "online") || textAt(c.Clause, len(c.Clause)-1) == "live" && c.At+1 < len(c.Clause) && !c.Near(isLinking) || holds(c.Clause[c.At:], "fly")
	if restarts && does(c, words.Update) && c.Attribute == words.SizeAttribute && live && !c.Near(isNegative) {
		return objectf(found.Address, found.Attribute, "changes `%s`, which means a restart", found.Attribute)
	}
	last := len(c.Clause) - 1
	if e, ok := inv.edit(words.SizeAttribute); ok && c.Text == "gives" && isOfPlan(c) && sizeOf(e.After.Text) > 0 && sizeOf(e.After.Text) < sizeOf(e.Before.Text) &&
		textAt(c.Clause, last-1) == "more" && oneOf(c.Clause[last].Text, "cpu", "memory", "ram", "cores", "power", "capacity") {
		return e.objection()
	}
	return nil
}

func isLinking(t *words.Term) bool { return t.Is(words.Be, words.Link, words.Relative) }

// wrongCount holds a number of things against each way of counting them.
func (inv *Inventory) wrongCount(m *claims.Mention) *objection {
	if m.Count.N == 0 || m.Count.Vague || m.Stance != claims.Firm || m.Fresh || !isResource(m) || m.Thing == words.Resource || m.Count.N == 1 && !m.Bound ||
		m.Count.N > 1 && !m.Head.EndsInS() && !endsOnServers(m) && m.Thing != words.Server { // "4 autoscaling" counts something else
		return nil
	}
	var meant *group
	total, byAction, byNoun := 0, map[model.Action]int{}, map[string]int{}
	for _, g := range inv.groups {
		if inv.means(m, g) {
			if len(g.changes) == m.Count.N {
				return nil
			}
			total += len(g.changes)
			byAction[g.action] += len(g.changes)
			byNoun[g.noun] += len(g.changes)
			meant = g
		}
	}
	for _, g := range inv.groups {
		if n := m.Count.N; byAction[g.action] == n || byNoun[g.noun] == n || byAction[model.Delete]+byAction[model.Replace] == n {
			return nil
		}
	}
	if meant == nil || total == m.Count.N || !m.Bound && (total == 1 || len(m.Names) == 0 && inv.plan.Counts.Add > 0) || m.Count.N == 1 && !meant.destroyed() {
		return nil
	}
	return objectf(meant.first(), "", "has %d of these, not %d", total, m.Count.N)
}

// endsOnServers reports the plural in "database instances", whose head is singular.
func endsOnServers(m *claims.Mention) bool {
	last := &m.Nouns[len(m.Nouns)-1]
	return last.Thing == words.Server && last.EndsInS()
}
