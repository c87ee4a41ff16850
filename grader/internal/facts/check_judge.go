package facts

import (
	"fmt"
	"slices"

	"github.com/planschool/planschool/grader/internal/statements"
	"github.com/planschool/planschool/grader/internal/words"
)

// Standing is how an answer stands to what a check wants.
type Standing struct {
	Earned []words.Span // nil on a miss
	Hint   string       // on a miss, if the answer comes near
}

// Judge holds a short account of a plan against what is wanted. A hedged statement earns it, and a question does not.
func (w *Wanted) Judge(said *statements.Reading, text string) Standing {
	if w.Hazard != nil {
		if quoted := w.Hazard.quotedIn(text, said); quoted != nil {
			return Standing{Earned: quoted}
		}
	}
	var stated []*statements.Statement
	var opposed *statements.Statement
	for i := range said.Statements {
		switch s := &said.Statements[i]; w.Bearing(s) {
		case Supports:
			stated = append(stated, s)
		case Opposes:
			if s.Stance == statements.Predicts {
				opposed = s
			}
		case Silent:
		}
	}
	// Naming a thing is not stating it where the words say otherwise.
	stated = slices.DeleteFunc(stated, func(s *statements.Statement) bool {
		return opposed != nil && (w.at == nil && !opposed.Denied || s.Stance == statements.Mentions || s.Stance == statements.Quotes)
	})
	switch {
	case len(stated) > 0 && w.guesses(said):
		return w.hint("You name more than %s changes. Name only what does: look for the lines with a symbol.")
	case len(stated) > 0 && w.count == 0:
		return Standing{Earned: []words.Span{stated[0].Span}}
	case len(stated) > 0:
		return w.judgeCount(stated, said)
	case opposed != nil && opposed.Claim == statements.Spared:
		return w.hint("You say that %s leaves this alone. Read each line of its plan that has a symbol.")
	case opposed != nil && opposed.Claim == statements.Limited:
		return w.hint("You say that %s keeps outsiders out. Read where its plan lets them in from.")
	case opposed != nil:
		return w.hint("You say the opposite of what the plan for %s does. Read each line that has a symbol: the old value comes first.")
	}
	return w.nearMiss(said)
}

// Bearing compares one statement of a short account, in which a bare verb is a note, and "needs a restart" no wish.
func (w *Wanted) Bearing(s *statements.Statement) Bearing {
	note := *s
	switch {
	case s.Stance == statements.Asks:
		return Silent
	case isRequest(s) && !s.Denied:
		note.Stance = statements.Supposes
	}
	if s.Action != "" && !s.Denied && w.at != nil && s.Subject.Thing != words.Data && w.at.aimOfNoun(s.Subject) >= Shared && w.facts[0].holds.has(s.Action) {
		note.Claim = s.Action // the alarm that is deleted is the resource itself
	}
	bearing := Silent
	for _, f := range w.facts {
		if b := compare(&note, f); b != Silent && bearing != Supports {
			bearing = b
		}
	}
	return bearing
}

func (w *Wanted) hint(format string) Standing { return Standing{Hint: fmt.Sprintf(format, w.inv.Name)} }

// guesses reports an answer about an attribute that also names some that do not change, and does not say so.
func (w *Wanted) guesses(said *statements.Reading) bool {
	const longestList = 10 // terms
	if w.at != nil {
		return false
	}
	changed, wrong := w.inv.edits(), map[string]bool{}
	for _, s := range said.Statements {
		if s.Claim == statements.Changed && s.Attribute != "" && (s.Subject == nil || s.Subject.Attribute != "") &&
			!slices.ContainsFunc(changed, func(e edit) bool { return slices.Contains(e.meanings, s.Attribute) }) {
			wrong[s.Attribute] = true
		}
	}
	kept := slices.ContainsFunc(said.Statements, func(s statements.Statement) bool { return s.Claim.Reassures() })
	return !kept && (len(wrong) > 2 || len(wrong) > 0 && said.Words <= longestList && len(said.Clauses) > 1 && !slices.ContainsFunc(said.Statements, hasValue))
}

func hasValue(s statements.Statement) bool { return s.Value != "" }

// judgeCount wants the right number or "all": on the statement's own noun, or else on another for the same things, or standing alone.
func (w *Wanted) judgeCount(stated []*statements.Statement, said *statements.Reading) Standing {
	var own, others []statements.Count
	for _, s := range stated {
		if s.Subject != nil {
			own = append(own, s.Subject.Count)
		}
	}
	for _, clause := range said.Clauses {
		for _, noun := range clause.Subjects {
			if !noun.Pronoun && !noun.Fresh && w.at.aimOfNoun(noun) >= Shared {
				others = append(others, noun.Count)
			}
		}
	}
	for _, counts := range [][]statements.Count{own, others, said.Counts} {
		right := slices.IndexFunc(counts, func(c statements.Count) bool { return !c.Vague && (c.N == w.count || c.N == 0 && c.All) })
		if right >= 0 {
			return Standing{Earned: []words.Span{stated[0].Span, counts[right].Span}}
		}
		if slices.ContainsFunc(counts, func(c statements.Count) bool { return c.N > 0 || c.Vague }) {
			return w.hint("You say what %s does, but not to the right number of them. Count the blocks in its plan.")
		}
	}
	return w.hint("You say what %s does to them, but not how many. Count the blocks in its plan.")
}

// nearMiss says what an answer lacks, where it has part of what is wanted.
func (w *Wanted) nearMiss(said *statements.Reading) Standing {
	says := func(claim statements.Claim) bool {
		return slices.ContainsFunc(said.Statements, func(s statements.Statement) bool { return s.Claim == claim })
	}
	wants := func(claim statements.Claim) bool { return w.facts[0].holds.has(claim) }
	switch {
	case wants(statements.Deleted) && says(statements.ToDestroy):
		return w.hint("You say that %s destroys, but not to what that happens. Find the resources in its plan.")
	case wants(statements.Deleted) && says(statements.Renamed):
		return w.hint("You call %s a rename. Read what its plan does to the resource under the old name.")
	case wants(statements.Exposed) && says(statements.Granted):
		return w.hint("You say that %s adds access, but not for whom. Read where the plan lets it in from.")
	}
	return Standing{}
}
