package facts

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/planschool/planschool/grader/internal/claims"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/model"
)

// Contradiction is a claim that the plan shows to be false.
type Contradiction struct {
	Span     words.Span
	Feedback string
	Line     Line
}

// objection is why a claim is false, and where the plan shows it.
type objection struct {
	because       string // follows the plan's name
	address, path string // both empty for the summary line
}

func objectf(address, path, format string, args ...any) *objection {
	return &objection{fmt.Sprintf(format, args...), address, path}
}

// Contradictions lists the firm claims that the plan shows to be false. A
// wrong accusation costs more than a missed one, so each rule wants plain words.
func (inv *Inventory) Contradictions(said *claims.Reading) []Contradiction {
	const most = 5
	var found []Contradiction
	add := func(span words.Span, o *objection) {
		if o == nil || len(found) == most {
			return
		}
		feedback := fmt.Sprintf("The plan for %s %s.", inv.name, o.because)
		if !slices.ContainsFunc(found, func(c Contradiction) bool {
			return c.Feedback == feedback || c.Span.Start < span.End && span.Start < c.Span.End
		}) {
			found = append(found, Contradiction{span, feedback, inv.line(o.address, o.path)})
		}
	}
	if said.Heap {
		return nil // keywords claim nothing, true or false
	}
	if inv.plan.Status == model.Incomplete || inv.plan.Status == model.Failed {
		return nil // what it leaves out may yet be true
	}
	if inv.plan.Tool().RunsTasks {
		return nil // a task's name and status do not say all that it does
	}
	seen := whatIsSeen(said)
	rules := []func(*claims.Claim) *objection{
		inv.wrongTally, inv.wrongDestruction, inv.wrongSparing, inv.wrongInPlace, inv.wrongCreation, inv.wrongRestart, inv.wrongThing,
		inv.wrongAccess, inv.wrongPort, inv.wrongVersion, inv.wrongSetting, inv.wrongSize, inv.wrongPermissions,
		inv.wrongNewValue(said), inv.wrongNumber, inv.wrongCopy, inv.wrongAddition, inv.wrongResize, inv.wrongTarget, inv.wrongDirection,
		inv.wrongScale, inv.wrongSwitch, inv.wrongAddress, inv.wrongStillness,
		func(c *claims.Claim) *objection {
			return cmp.Or(inv.understates(c, seen), inv.wrongSingling(c), inv.wrongTiming(c, seen), inv.wrongKind(c, said), inv.wrongNone(c, seen), inv.wrongShare(c, seen))
		},
	}
	for i := range said.Claims {
		c := &said.Claims[i]
		excused := seen.world && c.Idea == words.Insiders || seen.update && does(c, words.Replace) && c.Stems[0] == words.Stem("replace") ||
			seen.correction && c.Shape == words.Number && c.At == len(c.Clause)-1 && c.At > 0 && c.Clause[c.At-1].Action != "" || inv.mayBeDrift(c)
		if (c.Stance == claims.Firm || statesNeed(c)) && !excused {
			for _, rule := range rules {
				if o := rule(c); o != nil {
					add(c.Words.To(c.Clause[0].Span).To(c.Clause[len(c.Clause)-1].Span), o)
					break
				}
			}
		}
	}
	counted := map[string]bool{}
	for _, m := range said.Mentions {
		// Beside the right number, another is more likely a part of the whole than a mistake.
		if !counted[m.Thing] {
			o := inv.wrongCount(m)
			counted[m.Thing] = o == nil && m.Count.N > 1 && !m.Fresh && inv.find(m, anyGroup) != nil
			add(m.Span, o)
		}
		add(m.Span, cmp.Or(inv.wrongEngine(m), inv.wrongAbsence(m)))
		if m.Stance == claims.Firm && !m.Denies() {
			add(clauseOf(m), cmp.Or(inv.wrongRange(m), inv.wrongSurvival(m, seen), inv.wrongRescue(m), inv.wrongFleet(m), inv.wrongNewCount(m), inv.wrongVictim(m, seen), inv.wrongHost(m)))
		}
	}
	return found
}

// mayBeDrift reports a claim about what happened before the plan was made.
func (inv *Inventory) mayBeDrift(c *claims.Claim) bool {
	return len(inv.plan.Drift) > 0 && (c.Participle() || c.Near(func(t *words.Term) bool { return t.Idea == words.Drift }))
}

// find returns the first group that a mention can mean and that passes the test.
func (inv *Inventory) find(m *claims.Mention, test func(*group) bool) *group {
	for _, g := range inv.groups {
		if test(g) && (m == nil || inv.means(m, g)) {
			return g
		}
	}
	return nil
}

func anyGroup(*group) bool { return true }

func (g *group) first() string { return g.changes[0].Address }

// isResource reports a mention of something that a plan could create or destroy.
func isResource(m *claims.Mention) bool {
	return m.Thing != "" && m.Thing != words.Other && m.Thing != words.Data && m.Thing != words.Backup
}

// about returns what a claim is plainly about: its noun, or what its "it" last named.
func about(c *claims.Claim) *claims.Mention {
	if len(c.Things) > 0 && !c.Things[0].Pronoun {
		return c.Things[0]
	}
	if len(c.Things) == 0 && len(c.Maybe) > 0 && c.Clause[0].Is(words.Relative) && c.Maybe[0].Next == &c.Clause[0] {
		return c.Maybe[0] // "the servers, which are not touched"
	}
	if len(c.Things) > 0 && len(c.Maybe) > 0 && !c.Maybe[0].Borrowed && c.Maybe[0].Span.Start < c.Start && c.Maybe[0].Plural() == c.Things[0].Plural() {
		return c.Maybe[0]
	}
	return nil
}

func (inv *Inventory) summary() *objection { return &objection{because: inv.tally()} }

// instead says what the plan does to the thing mentioned.
func (inv *Inventory) instead(m *claims.Mention) *objection {
	verbs := map[model.Action]string{
		model.Create: "creates `%s`", model.Update: "updates `%s` in place", model.Delete: "destroys `%s`", model.Replace: "replaces `%s`",
		model.Move: "only moves `%s`", model.Import: "imports `%s`", model.Forget: "forgets `%s`, and leaves it where it is",
	}
	if g := inv.find(m, anyGroup); g != nil && verbs[g.action] != "" {
		return objectf(g.first(), "", verbs[g.action], g.label())
	}
	switch {
	case m == nil || !isResource(m) || m.Thing == words.Resource:
		return inv.summary()
	case len(inv.groups) == 1:
		return objectf(inv.groups[0].first(), "", "does that to no such resource: it is about `%s`", inv.groups[0].label())
	}
	return objectf("", "", "does that to no such resource")
}
