package facts

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/claims"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
)

func (f *Fact) judgeFinding(said *claims.Reading) Standing {
	standing := f.judgeHazard(said)
	if standing.Stated {
		return standing
	}
	return best(f.quoted(said), standing)
}

func (f *Fact) judgeHazard(said *claims.Reading) Standing {
	switch f.spec.Finding {
	case hazard.DataDestroyed:
		return f.judgeAction(said)
	case hazard.Replacement:
		return best(f.judgeAction(said), f.asserted(said, func(c *claims.Claim) bool { return does(c, words.Replace) && len(c.Things) == 0 }))
	case hazard.LooksLikeRename:
		return best(f.judgeAction(said), f.judgeRename(said))
	case hazard.MassDelete:
		return f.judgeMassDelete(said)
	case hazard.OpenToWorld:
		return f.judgeOpening(said)
	case hazard.WildcardPermissions:
		return f.judgePermissions(said)
	case hazard.ProtectionOff:
		return f.judgeProtection(said)
	case hazard.MajorUpgrade:
		return f.judgeUpgrade(said)
	case hazard.Restart:
		return f.judgeRestart(said)
	case hazard.DiskShrink:
		return f.judgeShrink(said)
	case hazard.DriftReverted:
		return f.asserted(said, func(c *claims.Claim) bool {
			return c.Idea == words.Drift || does(c, words.Revert) && c.Stance == claims.Firm && c.EndsInS()
		})
	case hazard.IncompletePlan:
		return f.judgeIncomplete(said)
	}
	switch {
	case len(f.groups) > 0 && f.groups[0].destroyed():
		return f.judgeAction(said)
	case len(f.edits) > 0:
		return f.judgeAttribute(said)
	}
	return Standing{}
}

// asserted wants a claim that passes the test, and has a hint for one that is denied.
func (f *Fact) asserted(said *claims.Reading, test func(*claims.Claim) bool) Standing {
	if standing := anyClaim(said, func(c *claims.Claim) bool { return c.Asserted() && test(c) }); standing.Stated {
		return standing
	}
	if _, ok := first(said, func(c *claims.Claim) bool { return c.Denied && test(c) }); ok {
		return hintf("You rule out something that %s does. Read its plan again, line by line.", f.inv.name)
	}
	return Standing{}
}

func anyClaim(said *claims.Reading, test func(*claims.Claim) bool) Standing {
	if c, ok := first(said, test); ok {
		return stated(quote(c))
	}
	return Standing{}
}

func anyClause(said *claims.Reading, test func([]words.Term) bool) Standing {
	if i := slices.IndexFunc(said.Clauses, test); i >= 0 {
		return stated(spanOf(said.Clauses[i]))
	}
	return Standing{}
}

// holdsNegative also finds the "not" inside a phrase such as "not know".
func holdsNegative(t *words.Term) bool { return isNegative(t) || slices.Contains(t.Stems, "not") }

func isOnly(t *words.Term) bool { return t.Is(words.Only) }

// judgeRename wants the cure, or a new name beside what comes of it.
func (f *Fact) judgeRename(said *claims.Reading) Standing {
	_, renames := first(said, func(c *claims.Claim) bool { return does(c, words.Rename) || c.Attribute == "name" })
	_, creates := first(said, func(c *claims.Claim) bool { return does(c, words.Create) && c.Asserted() })
	if i := slices.IndexFunc(said.Mentions, func(m *claims.Mention) bool {
		return renames && m.Fresh && !m.Denies() && (m.Thing == words.Resource || m.Thing != words.Data && f.isOf(m))
	}); i >= 0 {
		return stated(said.Mentions[i].Span) // "to Terraform that is a new database"
	}
	return anyClaim(said, func(c *claims.Claim) bool {
		return c.Text == "moved block" || (renames || creates) && saysDestroyed(c) && c.Tally == nil && len(c.Things) == 0
	})
}

// judgeIncomplete wants a word for it, something not looked at, or a call for a full plan.
func (f *Fact) judgeIncomplete(said *claims.Reading) Standing {
	list := f.inv.list
	has := func(clause []words.Term, texts ...string) bool {
		return claims.Any(clause, func(t *words.Term) bool { return slices.Contains(texts, t.Text) })
	}
	return best(
		f.asserted(said, func(c *claims.Claim) bool { return c.Idea == words.Incomplete }),
		anyClause(said, func(clause []words.Term) bool {
			fails := !has(clause, "can") && list.Touches(clause, words.Failing)
			unseen := list.Touches(clause, words.Looking) && !has(clause, "i", "good", "wrong", "right") &&
				(fails != claims.Any(clause, holdsNegative) || claims.Any(clause, isOnly))
			inFull := has(clause, "full", "whole", "untargeted") || has(clause, "without") && has(clause, "target", "targeting")
			blank := len(f.inv.groups) == 0 && has(clause, "empty", "blank")
			return unseen || (inFull || blank) && has(clause, "plan", "run", "rerun", "replan") && (!inFull || !has(clause, "is"))
		}))
}

// quoted accepts the first sentence of a finding's own message, whose wording
// may be particular to one setting of one provider.
func (f *Fact) quoted(said *claims.Reading) Standing {
	const mostFindings = 20
	isMark := func(t words.Term) bool { return t.Shape == words.Mark || t.Shape == words.Newline }
	written := slices.DeleteFunc(slices.Clone(said.Terms), isMark)
	for _, message := range f.messages[:min(len(f.messages), mostFindings)] {
		for i := 0; i+len(message) <= len(written); i++ {
			if slices.EqualFunc(message, written[i:i+len(message)], func(a string, b words.Term) bool { return a == b.Text }) {
				return stated(written[i].To(written[i+len(message)-1].Span))
			}
		}
	}
	return Standing{}
}

// messageWords returns the words of a message's first sentence.
func messageWords(list *words.List, message string) []string {
	sentence, _, _ := strings.Cut(message, ". ")
	var texts []string
	for _, term := range list.Terms(sentence) {
		if term.Shape != words.Mark && term.Shape != words.Newline {
			texts = append(texts, term.Text)
		}
	}
	return texts
}

// judgeMassDelete wants a deletion of many things, by name or in number.
func (f *Fact) judgeMassDelete(said *claims.Reading) Standing {
	if c, ok := first(said, func(c *claims.Claim) bool {
		m := f.target(c)
		return f.says(c) && (c.Tally != nil && c.Tally.Value == f.inv.plan.Counts.Destroy || m != nil && (m.Plural() || len(c.Things) > 1 || len(said.Counts) > 0) || slices.ContainsFunc(c.Things, func(m *claims.Mention) bool {
			return m.Head.Text == "everything" || m.Thing == words.Resource && m.Plural()
		}))
	}); ok {
		return stated(c.Words)
	}
	if standing := f.judgeAction(said); !standing.Stated {
		return standing
	}
	return hintf("You name one thing that %s destroys. How many does its summary line count?", f.inv.name)
}
