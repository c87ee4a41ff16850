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

// wrongNumber catches the summary line misquoted in other words: "4/0/4", "4 destroyed", "21 updates".
func (inv *Inventory) wrongNumber(c *claims.Claim) *objection {
	counts := inv.plan.Counts
	if c.Denied && textAt(c.Clause, c.At-2) != "zero" {
		return nil
	}
	if c.Shape == words.Number {
		if misquotes(c, counts) || inv.miscountsUpdates(c) || inv.miscountsAll(c) {
			return inv.summary()
		}
		return nil
	}
	if want := map[string]int{"add": counts.Add, "change": counts.Change, "destroy": counts.Destroy}[c.Text]; want > 0 && textAt(c.Clause, c.At-1) == "to" && c.At == len(c.Clause)-1 && textAt(c.Clause, c.At-2) == "zero" {
		return inv.summary()
	}
	if len(c.Things) == 0 || c.Things[0].Count.Vague {
		return nil
	}
	m := c.Things[0]
	if n := m.Count.N; m.Head.Text == "resources" && n > 1 && len(m.Nouns) == 1 && len(m.Before) > 0 && m.Before[len(m.Before)-1].Value == n && len(m.After) == 0 {
		changes := (does(c, words.Update) || c.Attribute == words.TagsAttribute) && counts.Add+counts.Destroy == 0 && len(inv.edits) > 0 && inv.sameEdits()
		if changes && n != counts.Change || len(inv.groups) <= 8 && (does(c, words.Create) && counts.Change == 0 && n != counts.Add || does(c, words.Delete) && n != counts.Destroy) {
			return inv.summary()
		}
	}
	if does(c, words.Delete) && m.Head.EndsInS() && m.Thing == words.Database && (m.Count.N > counts.Destroy || holds(m.Before, "both") && counts.Destroy == 1) {
		return inv.summary()
	}
	return nil
}

// sameEdits reports a plan whose every edit is of one attribute, so that no part of it can be counted apart.
func (inv *Inventory) sameEdits() bool {
	return !slices.ContainsFunc(inv.edits[:min(len(inv.edits), 200)], func(e edit) bool { return e.meanings[0] != inv.edits[0].meanings[0] })
}

func misquotes(c *claims.Claim, counts model.Counts) bool {
	rest := c.Clause[c.At:]
	if len(rest) >= 5 && rest[1].IsMark("/") && rest[3].IsMark("/") && rest[2].Shape == words.Number && rest[4].Shape == words.Number &&
		textAt(c.Clause, c.At-1) != "/" && textAt(rest, 5) != "/" {
		said := []int{c.Value, rest[2].Value, rest[4].Value}
		return slices.Contains(said, 0) && !slices.Equal(said, []int{counts.Add, counts.Change, counts.Destroy}) // a date has no 0
	}
	if verb := textAt(c.Clause, c.At-1); len(rest) == 1 && c.Value < 100 && c.At <= 2 {
		return oneOf(verb, "destroys", "deletes") && c.Value != counts.Destroy || oneOf(verb, "adds", "creates") && c.Value > counts.Add && counts.Change == 0
	}
	if len(c.Clause) != 2 || c.At != 0 || c.Value > 99 {
		return false
	}
	return oneOf(rest[1].Text, "destroyed", "deleted") && c.Value != counts.Destroy || oneOf(rest[1].Text, "added", "created") && c.Value > counts.Add && counts.Change == 0
}

func (inv *Inventory) miscountsUpdates(c *claims.Claim) bool {
	counts, next := inv.plan.Counts, c.At+1
	if next < len(c.Clause) && c.Clause[next].Idea == words.InPlace {
		next++
	}
	return oneOf(textAt(c.Clause, next), "changes", "updates") && (c.At == 0 || c.Clause[c.At-1].Is(words.Only) || c.Clause[c.At-1].Text == "makes") &&
		counts.Add+counts.Destroy == 0 && len(inv.edits) > 0 && c.Value > 2 && c.Value < 100 && c.Value != counts.Change && c.Value != len(inv.edits) && inv.sameEdits()
}

// miscountsAll catches "all eight of them", where nothing in the plan comes to eight.
func (inv *Inventory) miscountsAll(c *claims.Claim) bool {
	counts := inv.plan.Counts
	if c.At != 1 || c.Clause[0].Text != "all" || len(c.Clause) != 4 || c.Clause[3].Text != "them" || len(inv.groups) > 8 || c.Value > 99 {
		return false
	}
	return inv.find(nil, func(g *group) bool { return len(g.changes) > 1 }) != nil && inv.find(nil, func(g *group) bool { return len(g.changes) == c.Value }) == nil &&
		!slices.Contains([]int{counts.Add, counts.Change, counts.Destroy, counts.Add + counts.Change + counts.Destroy}, c.Value)
}

// wrongRange catches "web[0] to web[2]" of six instances.
func (inv *Inventory) wrongRange(m *claims.Mention) *objection {
	if len(m.After) == 0 || m.After[0].Shape != words.Index {
		return nil
	}
	text := m.After[0].Text
	if oneOf(textAt(m.After, 1), "to", "through", "thru", "-") {
		rest := m.After[2:min(len(m.After), 4)]
		if i := slices.IndexFunc(rest, func(t words.Term) bool { return t.Shape == words.Index }); i >= 0 {
			text += rest[i].Text
		}
	}
	ends := strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
	g := inv.find(m, func(g *group) bool { return len(g.changes) > 1 })
	if len(ends) != 2 || ends[0] != "0" || strings.ContainsAny(text, `,":`) || g == nil || inv.find(m, func(other *group) bool { return other != g && (other.thing == g.thing || len(other.changes) > 1) }) != nil {
		return nil
	}
	last := strconv.Itoa(len(g.changes) - 1)
	if ends[1] == last || !slices.ContainsFunc(g.changes, func(c *model.Change) bool { return strings.HasSuffix(c.Address, "["+last+"]") }) {
		return nil
	}
	return objectf(g.first(), "", "has %d of these, from `[0]` to `[%s]`", len(g.changes), last)
}

// wrongNewCount catches "three new rules", where fewer things than that are created.
func (inv *Inventory) wrongNewCount(m *claims.Mention) *objection {
	n, counted := m.Count.N, m.Fresh && !m.Count.Vague
	if last := len(m.Before) - 1; last > 0 && oneOf(m.Before[last].Text, "ingress", "inbound") && m.Before[last-1].Shape == words.Number && m.Before[last-1].Value < 20 {
		n, counted = m.Before[last-1].Value, true
	}
	if counted && n > inv.plan.Counts.Add && m.Head.EndsInS() && inv.find(m, func(g *group) bool { return g.action == model.Create }) != nil && !inv.has(hazard.MassDelete) {
		return inv.summary()
	}
	return nil
}

// wrongFleet catches "cuts the number of servers" of a plan that adds and destroys none.
func (inv *Inventory) wrongFleet(m *claims.Mention) *objection {
	if inv.plan.Counts.Add+inv.plan.Counts.Destroy > 0 || m.Thing != words.Server || len(inv.groups) != 1 || inv.groups[0].thing != words.Server || claims.Any(m.Before, isNegative) {
		return nil
	}
	before := lead(m)
	cuts := claims.Any(before, func(t *words.Term) bool {
		return (t.Action == words.Shrink || t.Action == words.Discard) && t.EndsInS()
	})
	number := textAt(before, len(before)-2) == "number" && textAt(before, len(before)-1) == "of"
	after := m.After
	if textAt(after, 0) == "down" {
		after = after[1:]
	}
	fromTo := m.Count.N > 1 && textAt(before, len(before)-1) == "from" && len(after) >= 2 && oneOf(after[0].Text, "to", "up to") &&
		(after[1].Shape == words.Number && after[1].Value != m.Count.N || len(after) == 2 && after[1].Text == "one")
	if cuts && number || fromTo {
		return inv.summary()
	}
	return nil
}
