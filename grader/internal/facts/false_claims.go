package facts

import (
	"fmt"
	"slices"

	"github.com/planschool/planschool/grader/internal/statements"
	"github.com/planschool/planschool/grader/internal/words"
)

// FalseClaim is a statement that the plan contradicts.
type FalseClaim struct {
	Statement *statements.Statement
	Span      words.Span
	Feedback  string
	Line      Line
}

// FalseClaims lists the firm statements that some fact opposes and none supports, at most one for a clause or a fact.
func (inv *Inventory) FalseClaims(said *statements.Reading, text string) (found []FalseClaim) {
	const most, mostRefuted = 5, 20
	refuted := 0
	for _, s := range inv.ownWords(said, text) {
		if len(found) == most || refuted == mostRefuted || s.Stance != statements.Predicts {
			continue
		}
		f := inv.refutation(s)
		if f == nil {
			continue
		}
		if refuted++; isExcused(s, f, said) {
			continue
		}
		feedback := fmt.Sprintf("The plan for %s %s.", inv.Name, f.because)
		if !slices.ContainsFunc(found, func(c FalseClaim) bool { return c.Feedback == feedback || c.Statement.Clause == s.Clause }) {
			found = append(found, FalseClaim{s, s.Span.To(s.Clause.Span), feedback, f.line})
		}
	}
	return found
}

func (inv *Inventory) refutation(s *statements.Statement) (against *fact) {
	for _, f := range inv.facts {
		switch bearing := compare(s, f); {
		case bearing == Supports:
			return nil
		case bearing == Opposes && against == nil:
			against = f
		}
	}
	return against
}

// isExcused reports a statement beside one that gets the same fact right, as the count of a part is beside that of the whole.
func isExcused(s *statements.Statement, f *fact, said *statements.Reading) bool {
	return slices.ContainsFunc(said.Statements, func(other statements.Statement) bool {
		return other.Claim == f.excusedBy && other.Stance != statements.Quotes || s.Claim == statements.Counted && compare(&other, f) == Supports
	})
}
