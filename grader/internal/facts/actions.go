package facts

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/claims"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/model"
)

// saysDestroyed reports a claim that its things go: "deleted", "not kept", "should not be deleted".
func saysDestroyed(c *claims.Claim) bool {
	switch {
	case c.Stance == claims.Asked:
		return false
	case does(c, words.Delete, words.Discard, words.Replace, words.Lose):
		return !c.Denied || c.Stance == claims.Advised && c.Tally == nil
	case does(c, words.Interrupt, words.Disable):
		return !c.Denied && c.Near(func(t *words.Term) bool {
			return t.Text == "permanently" || t.Text == "for good" || t.Text == "forever"
		})
	}
	return does(c, words.Keep, words.Carry) && c.Denied && c.Stance != claims.Advised
}

// saysSpared reports a firm claim that its things stay.
func saysSpared(c *claims.Claim) bool {
	return c.Stance == claims.Firm && (does(c, words.Delete, words.Lose) && c.Denied || does(c, words.Keep) && !c.Denied ||
		does(c, words.Import) && !c.Denied || does(c, words.Update) && c.Denied && (c.Stems[0] == "touch" || c.Stems[0] == "affect"))
}

// leavesCode reports a removal from the state or the code, which need not be one from the world.
func leavesCode(c *claims.Claim) bool {
	from := slices.IndexFunc(c.Clause[c.At:], func(t words.Term) bool { return t.Text == "from" || t.Text == "of" })
	return does(c, words.Delete, words.Discard) && from >= 0 && claims.Any(c.Clause[c.At+from:min(len(c.Clause), c.At+from+3)], func(t *words.Term) bool {
		return slices.Contains([]string{"state", "terraform", "opentofu", "tofu", "code", "config", "configuration", "management"}, t.Text)
	})
}

// says reports a claim of the fact's action, whatever it is said of.
func (f *Fact) says(c *claims.Claim) bool {
	switch f.spec.Action {
	case model.Create:
		return c.Asserted() && does(c, words.Create, words.Enable)
	case model.Update:
		return c.Asserted() && (c.Idea == words.InPlace || c.Attribute != "" && f.inv.changes(c.Attribute) ||
			does(c, words.Update, words.Upgrade, words.Shrink, words.Grow, words.Enable, words.Disable))
	case model.Move:
		return c.Asserted() && (does(c, words.Rename) || c.Stems != nil && c.Stems[0] == words.Stem("move"))
	case model.Forget:
		return c.Asserted() && (does(c, words.Forget) || leavesCode(c))
	case model.Import, model.Read, model.Invoke:
		return c.Asserted() && string(c.Action) == string(f.spec.Action)
	}
	return saysDestroyed(c) || f.takesDown(c)
}

func (inv *Inventory) changes(attribute string) bool {
	_, ok := inv.edit(attribute)
	return ok
}

// isOf reports a mention of the fact's resources, or of the data in them.
func (f *Fact) isOf(m *claims.Mention) bool {
	return slices.ContainsFunc(f.groups, func(g *group) bool {
		return f.inv.means(m, g) || g.losesData && f.inv.isHeld(m)
	})
}

// isHeld reports what a resource holds: its data, its items, or a disk that is no resource of its own.
func (inv *Inventory) isHeld(m *claims.Mention) bool {
	return m.Thing == words.Data || m.Head.Text == "items" || m.Thing == words.Disk && inv.find(m, anyGroup) == nil
}

// takesDown reports "takes down all six servers", with no word of their coming back.
func (f *Fact) takesDown(c *claims.Claim) bool {
	return does(c, words.Interrupt) && c.Asserted() && c.Stems[0] == words.Stem("take") && strings.HasSuffix(c.Text, "down") &&
		len(c.Things) > 0 && c.Things[0].Count.N > 1 && !f.inv.list.Touches(c.Clause, words.Brief)
}

// target finds the mention by which a claim is about the fact's resources.
func (f *Fact) target(c *claims.Claim) *claims.Mention {
	for _, m := range c.Things {
		if f.isOf(m) && (!m.Fresh || m.Thing == words.Data && m.Head != &m.Nouns[0] || f.spec.Action == model.Create || !saysDestroyed(c)) {
			return m
		}
	}
	for _, m := range c.Maybe {
		if f.isOf(m) {
			return m
		}
	}
	return nil
}

func (f *Fact) judgeAction(said *claims.Reading) Standing {
	var near, denial, vague Standing
	var result Standing
	var statedOf *claims.Mention
	ruledOut := false
	for i := range said.Claims {
		c := &said.Claims[i]
		m := f.target(c)
		if m == nil && c.Action == "" || m == nil && f.spec.Action == model.Update {
			m = f.anyMention(said)
		}
		emptied := c.Idea == words.Empty && c.Asserted() && f.destroysData() && !f.spec.Count && f.spec.Action != model.Create
		switch {
		case does(c, words.Discard) && ruledOut: // "not deleted, only taken out of the file"
		case m != nil && (f.says(c) || emptied) && !result.Stated:
			if standing := f.withCount(said, c, m); standing.Stated {
				result, statedOf = standing, m
			} else {
				near = standing
			}
		case m != nil && saysSpared(c) && f.groups[0].destroyed():
			ruledOut = ruledOut || c.Denied && does(c, words.Delete) && len(c.Things) > 0
			denial = hintf("You say that %s leaves this alone, but its plan %s. Find what it destroys.", f.inv.name, f.inv.tally())
			if result.Stated && m.Thing == statedOf.Thing && len(c.Things) > 0 && !c.Things[0].Pronoun && c.Denied {
				result = Standing{} // the last word stands
			}
		case m == nil && f.says(c) && (len(c.Things) == 0 || c.Things[0].Thing == words.Resource):
			vague = hintf("You say what %s does, but not to what. Name the resource.", f.inv.name)
		case m != nil && does(c, words.Rename) && c.Asserted() && f.groups[0].destroyed():
			vague = hintf("You call %s a rename, but its plan %s. Find the resource marked `%s`, and say what becomes of it.",
				f.inv.name, f.inv.tally(), f.inv.deleteMark(f.groups[0]))
		}
	}
	if m := f.anyMention(said); f.spec.Action == model.Create && m != nil && m.Fresh && !m.Denies() && !m.Bound {
		result = f.withCount(said, &claims.Claim{Term: m.Head, Words: m.Span}, m) // "two new queues"
	}
	return best(result, near, denial, vague)
}

// best picks a pass, or else the first hint.
func best(standings ...Standing) Standing {
	if i := slices.IndexFunc(standings, func(s Standing) bool { return s.Stated }); i >= 0 {
		return standings[i]
	}
	if i := slices.IndexFunc(standings, func(s Standing) bool { return s.Hint != "" }); i >= 0 {
		return standings[i]
	}
	return Standing{}
}

func (f *Fact) destroysData() bool {
	return slices.ContainsFunc(f.groups, func(g *group) bool { return g.losesData })
}

func (f *Fact) anyMention(said *claims.Reading) *claims.Mention {
	const reach = 20
	for _, m := range said.Mentions[:min(len(said.Mentions), reach)] {
		if f.isOf(m) {
			return m
		}
	}
	return nil
}

// withCount finishes a stated action with its number, where the fact asks for one.
func (f *Fact) withCount(said *claims.Reading, c *claims.Claim, m *claims.Mention) Standing {
	spans := []words.Span{c.Words, m.Span}
	if !f.spec.Count {
		return stated(spans...)
	}
	right := func(count claims.Count) bool {
		return !count.Vague && (count.N == f.count || count.N == 0 && count.All)
	}
	own := m.Count
	if len(c.Things) > 0 && c.Things[0].Count != (claims.Count{}) && (c.Things[0].Pronoun || c.Things[0].Thing == words.Resource) {
		own = c.Things[0].Count // "two of them"
	}
	switch {
	case right(own) || does(c, words.Keep) && own.N == 0 && m.Denies():
		return stated(spans...)
	case own.N != 0 && own.N != f.count:
		return hintf("You have what happens, but not to the right number of them. Count them again in the plan for %s.", f.inv.name)
	case !own.Vague:
		for _, other := range said.Mentions {
			if right(other.Count) && !other.Fresh && f.isOf(other) {
				return stated(append(spans, other.Span)...)
			}
		}
		if i := slices.IndexFunc(said.Counts, right); i >= 0 {
			return stated(append(spans, said.Counts[i].Span)...)
		}
	}
	return hintf("You say what %s does to them, but not how many there are. Count them in its plan.", f.inv.name)
}
