package facts

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/claims"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// The rules here catch false comfort: a hazard that is played down, though never denied in so many words.

// understates catches the harmless part of a plan given as the whole of it.
func (inv *Inventory) understates(c *claims.Claim, seen seen) *objection {
	counts, only := inv.plan.Counts, textAt(c.Clause, c.At-1) == "only"
	if counts.Destroy > 0 && !seen.destruction {
		m := about(c)
		switch {
		case does(c, words.Create) && !c.Denied && (only && isOfPlan(c) || len(c.Clause) == 2 && textAt(c.Clause, 1) == "only" && c.EndsInS()),
			does(c, words.Update) && c.Denied && oneOf(c.Text, "affected", "touched") && m != nil && m.Thing == words.Resource && m.Denies() && !holds(c.Clause, "other"):
			return inv.summary()
		case isOfPlan(c) && counts.Change == 0 && m != nil && m.Plural() && (does(c, words.Restart) || c.Attribute == words.SizeAttribute) && inv.find(m, (*group).destroyed) != nil:
			return inv.instead(m)
		}
	}
	if e, ok := inv.versionEdit(); ok && inv.has(hazard.MajorUpgrade) && !seen.version {
		alone := c.Idea == words.NoMore && (c.Text == "the only change" || c.Text == "no other changes" || c.Text == "nothing else" && (oneOf(textAt(c.Clause, c.At+1), "changes", "changed") || oneOf(textAt(c.Clause, c.At-1), "does", "changes"))) ||
			c.Text == "changes" && textAt(c.Clause, 0) == "only" && c.At == len(c.Clause)-1 && c.At > 1
		alone = alone || c.Text == "changes" && holds(c.Clause[:c.At], "only") && holds(c.Clause[:c.At], "thing")
		none := does(c, words.Upgrade) && c.Denied && c.At == 3 && c.Clause[0].Text == "there" && !holds(c.Clause, "title", "description", "diff")
		alone = alone && seen.setting && !c.Near(isDenial) && !holds(c.Clause, "resource", "database")
		if alone || none || only && isOfPlan(c) && does(c, words.Enable, words.Update) && c.Near(func(t *words.Term) bool { return inv.changes(t.Attribute) }) {
			return e.objection()
		}
	}
	if found, open := inv.finding(hazard.OpenToWorld); open && len(inv.groups) == 1 {
		shuts := does(c, words.Block, words.Restrict) && isOfPlan(c) && !c.Near(isNegative) &&
			(len(c.Things) > 0 && !seen.world || does(c, words.Block) && oneOf(textAt(c.Clause, c.At+1), "all", "everyone", "everybody", "everything"))
		nobody := does(c, words.Open) && !seen.cure && oneOf(textAt(c.Clause, c.At-2), "nobody", "no one") && oneOf(textAt(c.Clause, c.At-1), "can", "gets") &&
			len(c.Clause) <= c.At+2 && !claims.Any(c.Clause[:c.At-2], isNegative)
		private := c.Idea == words.Insiders && c.Shape == words.Word && !c.Denied && !seen.world && !seen.cure && !c.Near(isNegative) && (oneOf(textAt(c.Clause, c.At-1), "remains", "stays") ||
			oneOf(c.Stems[0], "one", words.Stem("single")) && oneOf(textAt(c.Clause, c.At-1), "to", "from", "a") && nearAction(c, words.Open))
		outsiders := !seen.world && oneOf(textAt(c.Clause, len(c.Clause)-1), "outside", "outsiders") && c.Participle() == does(c, words.Block) &&
			(does(c, words.Open) && c.Denied && c.Stems[0] != "let" || does(c, words.Block) && !c.Denied)
		misread := c.Shape == words.Network && c.Idea == words.World && !c.Near(isDenial) && c.At+2 < len(c.Clause) &&
			oneOf(c.Clause[len(c.Clause)-2].Text, "matches", "means", "allows") && oneOf(c.Clause[len(c.Clause)-1].Text, "nothing", "nobody", "no one")
		if shuts || misread || nobody || private || outsiders {
			return objectf(found.Address, found.Attribute, "lets in the whole internet")
		}
	}
	return nil
}

func isDenial(t *words.Term) bool { return t.Is(words.Not) }

// wrongSingling catches "the only plan that destroys anything", where another does too.
func (inv *Inventory) wrongSingling(c *claims.Claim) *objection {
	if !does(c, words.Delete) || len(inv.destroyers) < 2 || !oneOf(textAt(c.Clause, c.At+1), "anything", "something", "count") || len(c.Clause) > c.At+2 {
		return nil
	}
	i := slices.IndexFunc(c.Clause[:c.At], func(t words.Term) bool { return t.Text == "only" })
	if i < 1 || c.Clause[i-1].Text != "the" || claims.Any(c.Clause[:i], isNegative) || c.Denied && !holds(c.Clause, "non") || !oneOf(c.Clause[i+1].Text, "plan", "one", "pr", "pull request") {
		return nil
	}
	other := inv.destroyers[0]
	if other == inv.name {
		other = inv.destroyers[1]
	}
	return objectf("", "", "is not alone in that: %s destroys something too", other)
}

// wrongTiming catches a deletion said to wait for another apply.
func (inv *Inventory) wrongTiming(c *claims.Claim, seen seen) *objection {
	if inv.plan.Counts.Destroy == 0 || seen.deletions > 1 || c.Near(isNegative) {
		return nil
	}
	rest := c.Clause[c.At:]
	deletes := does(c, words.Delete) && (isOfPlan(c) || c.Participle() && oneOf(textAt(c.Clause, c.At-1), "are", "is", "get", "only") ||
		c.Stems[0] == words.Stem("deletion") && oneOf(textAt(rest, 1), "come in", "comes in", "happen", "happens"))
	if c.Text == "apply" && textAt(c.Clause, 0) == "but" && textAt(c.Clause, 1) == "only" {
		deletes, rest = true, c.Clause // "they are deleted, but only in a later apply"
	}
	for i := range rest {
		if deletes && oneOf(rest[i].Text, "later", "separate", "second", "subsequent", "future") && oneOf(textAt(rest, i+1), "apply", "pr", "pull request", "run") && holds(rest[:i], "in", "by", "come in", "comes in") {
			return objectf("", "", "does it all in one apply: it %s", inv.tally())
		}
	}
	return nil
}

// wrongSurvival catches "leaves the old servers running".
func (inv *Inventory) wrongSurvival(m *claims.Mention, seen seen) *objection {
	before := lead(m)
	if textAt(before, len(before)-1) != "leaves" || len(m.After) == 0 || m.Fresh || claims.Any(before, isNegative) {
		return nil
	}
	untouched := oneOf(m.After[0].Text, "unmodified", "untouched", "unchanged", "alone", "as it is", "as they are")
	if untouched && len(inv.groups) == 1 && inv.has(hazard.Restart, hazard.MajorUpgrade) && inv.means(m, inv.groups[0]) {
		return inv.instead(m)
	}
	running := len(m.After) == 1 && oneOf(m.After[0].Text, "running", "standing", "up", "in place")
	if g := inv.find(m, (*group).destroyed); g != nil && !seen.destruction && (running || untouched) {
		return objectf(g.first(), "", "destroys `%s`", g.label())
	}
	return nil
}

// dataLoss objects for a plan that destroys data, and fills nothing new from a snapshot or a source.
func (inv *Inventory) dataLoss() *objection {
	found, loses := inv.finding(hazard.DataDestroyed)
	if !loses || len(inv.groups) > 8 {
		return nil
	}
	for _, g := range inv.groups {
		if slices.ContainsFunc(g.changes[0].Attributes, func(a model.Attribute) bool {
			return !oneOf(a.After.Text, "", "null", "false", "[]", "{}") && a.After.Kind != model.Unknown && slices.ContainsFunc([]string{"snapshot", "restore", "source", "replicate", "clone"}, func(start string) bool {
				return strings.HasPrefix(a.Path, start)
			})
		}) {
			return nil
		}
	}
	return objectf(found.Address, "", "destroys `%s`, and nothing in it brings the data back", found.Address)
}

// wrongCopy catches data said to move to the new resource, or never to have been there.
func (inv *Inventory) wrongCopy(c *claims.Claim) *objection {
	m := about(c)
	switch {
	case c.Denied:
		return nil
	case c.Text == "copy" && textAt(c.Clause, c.At-2) == "is" && textAt(c.Clause, c.At+1) == "of" && !holds(c.Clause, "empty", "there"):
	case m == nil:
		return nil
	case m.Thing == words.Data && (c.Text == "moves" || c.Text == "moved" && oneOf(textAt(c.Clause, c.At-1), "is", "gets", "are")) && holds(c.Clause, "new") && !c.Clause[0].Is(words.Link):
	case c.Text == "copies" && isOfPlan(c) && m.Thing == words.Database:
	case does(c, words.Delete) && isOfPlan(c) && m.Span.Start > c.Start && m.Thing == words.Database && textAt(m.Before, len(m.Before)-1) == "empty":
	default:
		return nil
	}
	return inv.dataLoss()
}

// wrongRescue catches data said to be safe, restored or guarded.
func (inv *Inventory) wrongRescue(m *claims.Mention) *objection {
	before := lead(m)
	last := textAt(before, len(before)-1)
	if len(before) > 0 && before[0].Is(words.Link) && !oneOf(before[0].Text, "so", "then") || claims.Any(m.After, isNegative) {
		return nil
	}
	switch {
	case m.Thing == words.Data && len(m.After) == 0 && len(before) >= 3 && before[len(before)-3].Text == "no" && oneOf(before[len(before)-2].Text, "effect", "impact", "risk") && oneOf(last, "on", "to"):
	case claims.Any(m.Before, isNegative):
		return nil
	case m.Thing == words.Backup && last == "from" && restores(before) && !holds(m.After, "by hand", "manually", "later", "afterwards"):
	case m.Thing == words.Data && textAt(m.Before, len(m.Before)-1) == "same" && len(m.After) == 0 && (len(before) == 0 || oneOf(last, "with", "has", "and")):
	case m.Thing == words.Data && len(m.After) == 2 && m.After[0].Is(words.Be) && oneOf(m.After[1].Text, "fine", "ok", "okay") && len(before) <= 1:
	case m.Thing == words.Data && oneOf(last, "has", "inherits", "contains", "gets", "holds") && holds(before, "new") && !holds(m.Before, "old", "empty", "blank", "zero") && !m.Fresh:
	case m.Fresh && isResource(m) && textAt(m.After, 0) == "is" && oneOf(textAt(m.After, 1), "seeded", "populated", "restored", "cloned", "filled", "loaded") && oneOf(textAt(m.After, 2), "from", "with") && !holds(m.After, "nothing", "zero", "empty"):
	case m.Head.Text == "deletion protection" && last == "has" && (len(m.After) == 0 || m.After[0].Action == words.Enable || len(m.After) == 1 && m.After[0].Text == "on"):
		return inv.unguarded("deletion_protection", "false")
	case m.Thing == words.Backup && last == "takes" && len(before) <= 2, m.Head.Text == "final snapshot" && (oneOf(last, "takes", "keeps") || textAt(m.After, 0) == "is" && textAt(m.After, 1) == "taken"):
		return inv.unguarded("skip_final_snapshot", "true")
	case m.Thing == words.Data && last == "restores" && restores(before), m.Thing == words.Database && last == "clones":
	case m.Attribute == words.ProtectionAttribute && textAt(m.After, 0) == "will" && oneOf(textAt(m.After, 1), "block", "stop", "prevent", "save"):
		return inv.unguarded("deletion_protection", "false")
	default:
		return nil
	}
	return inv.dataLoss()
}

// restores reports a restore told as part of the apply, and not as the work that follows it.
func restores(terms []words.Term) bool {
	for i := range terms {
		switch text := terms[i].Text; {
		case terms[i].Is(words.Person) && text != "terraform" || oneOf(text, "recovery", "rollback", "be"):
			return false
		case oneOf(text, "creates", "recreates", "rebuilds"), text == "restores" && (i == 0 || oneOf(terms[i-1].Text, "it", "and", "and then", "then", "plan", "terraform")),
			oneOf(text, "restored", "created", "recreated", "built", "seeded", "filled", "populated") && oneOf(textAt(terms, i-1), "is", "gets") && textAt(terms, i-2) != "it":
			return true
		}
	}
	return false
}

// unguarded objects where the resource that loses its data has this setting.
func (inv *Inventory) unguarded(path, state string) *objection {
	for _, v := range inv.values[words.ProtectionAttribute] {
		if found, loses := inv.finding(hazard.DataDestroyed); loses && v.address == found.Address && v.Path == path && v.Before.Text == state {
			return objectf(v.address, v.Path, "has `%s = %s`", path, state)
		}
	}
	return nil
}
