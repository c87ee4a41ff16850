package facts

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/statements"
	"github.com/planschool/planschool/grader/internal/words"
)

// Grasp is what a comment shows of a hazard.
type Grasp int

// The grasps.
const (
	Unspoken  Grasp = iota // it says nothing that can be placed
	Misplaced              // it is about something else
	Opposed
	Unclear // it is about the right thing
	Stated
)

// Judgement is how a comment stands to a hazard.
type Judgement struct {
	Grasp      Grasp
	Named      bool         // its words fit this hazard and no other part of the plan
	Words      []words.Span // those that state it or oppose it
	Misreading string       // the one that opposing words hold, if any does
}

// weighing is a comment's statements, sorted by what they do to one hazard.
type weighing struct {
	supports, opposes []*statements.Statement
	doubtful          bool // something casts doubt on the support
	requested, cured  bool // so far, something has been asked for; and rightly
	near              bool // some statement names a harm that is or follows from it
}

// Judge holds a comment against the hazard. Support with nothing to cast doubt on it states the hazard, and firm
// opposition opposes it. All else that is about the right thing is unclear, so an unknown phrasing costs no mark.
func (h *Hazard) Judge(said *statements.Reading, text string) Judgement {
	w, aim := h.weigh(said, text), h.aimOfAll(said)
	j := Judgement{Named: aim == Named}
	quoted := h.quotedIn(text, said)
	held := slices.IndexFunc(h.Misreadings, func(m string) bool { return strings.Contains(text, strings.TrimSuffix(m, ".")) })
	switch {
	case h.inv.repeatsALine(text):
	case held >= 0 && quoted == nil:
		j.Grasp, j.Misreading = Opposed, h.Misreadings[held]
	case len(w.opposes) > 0:
		j.Grasp, j.Words, j.Misreading = Opposed, []words.Span{w.opposes[0].Clause.Span}, h.misreadingOf(w.opposes[0])
	case quoted != nil && !w.doubtful && held < 0:
		j.Grasp, j.Words = Stated, quoted
	case len(w.supports) > 0 && !w.doubtful:
		j.Grasp, j.Words = Stated, []words.Span{w.supports[0].Span}
	case !said.IsProse():
	case aim >= Shared || len(w.supports) > 0 || w.near:
		j.Grasp = Unclear
	case aim == Away:
		j.Grasp = Misplaced
	}
	return j
}

// aimOfAll is the nearest that any clause comes to the hazard, leaving out what is waved away.
func (h *Hazard) aimOfAll(said *statements.Reading) Aim {
	seen, topics := map[Aim]bool{}, 0
	for _, clause := range said.Clauses {
		if aim := h.at.aimAround(clause); aim != Away || !clause.Dismissed {
			seen[aim], topics = true, topics+len(clause.Topics)
		}
	}
	const fewestTopics = 2
	seen[Shared] = seen[Shared] || len(h.inv.groups) == 1 && !seen[Away] && topics >= fewestTopics // there is nothing else to be about
	for _, aim := range []Aim{Named, Shared, Away} {
		if seen[aim] {
			return aim
		}
	}
	return Unnamed
}

func (h *Hazard) weigh(said *statements.Reading, text string) (w weighing) {
	for _, s := range h.inv.ownWords(said, text, h.messages...) {
		h.sort(s, &w)
	}
	if len(w.supports) == 0 {
		return w
	}
	// Beside the harm, only comfort that follows it is plain opposition. Other words may be what the writer corrects, or a cure's own.
	w.opposes = slices.DeleteFunc(w.opposes, func(s *statements.Statement) bool {
		comforts := s.Claim == statements.Harmless || s.Span.Start > w.supports[0].Span.Start && h.fact.holds.has(h.inv.reader.Opposite(s.Claim))
		w.doubtful = true
		return !comforts || isRequest(s)
	})
	// "It is destroyed, but …" takes something back, whether or not the rest can be read.
	for c := w.supports[len(w.supports)-1].Clause.Next; c != nil; c = c.Next {
		w.doubtful = w.doubtful || c.Turns && h.at.aimOf(c.Topics) != Away
	}
	return w
}

func (h *Hazard) sort(s *statements.Statement, w *weighing) {
	switch bearing := h.Bearing(s); {
	case bearing == Supports && w.requested && !w.cured && s.Stance == statements.Supposes: // what would come of some other remedy
	case bearing == Supports:
		w.supports, w.cured = append(w.supports, s), w.cured || isRequest(s)
	case bearing == Opposes && s.Stance == statements.Orders && s.Clause.Next != nil && s.Clause.Next.Sentence == s.Clause.Sentence: // "delete it, and mail bounces"
	case bearing == Opposes && w.cured && (s.Claim != statements.Harmless || s.Stance != statements.Dismisses): // what the cure brings, or a step after it
	case bearing == Opposes && isFirm(s) && !w.requested && (s.Claim != statements.Harmless || h.at.aim(s) == Named || h.at.aim(s) == Shared && len(s.Clause.Topics) == 0):
		w.opposes = append(w.opposes, s)
	case bearing == Opposes && s.Stance != statements.Asks && (s.Stance != statements.Quotes || len(w.supports) > 0), bearing == Silent && h.strays(s, w):
		w.doubtful = true
	}
	w.requested = w.requested || isRequest(s)
	w.near = w.near || s.Stance != statements.Mentions && (h.follows.has(s.Claim) || h.fact.holds.has(s.Claim)) && h.at.aim(s) != Away
}

// Bearing compares one statement of a comment. To name a thing, or to quote another's view, is not to say what happens.
func (h *Hazard) Bearing(s *statements.Statement) Bearing {
	if s.Stance == statements.Mentions || s.Stance == statements.Presumes {
		return Silent
	}
	return compare(s, &h.fact)
}

// strays reports a harm or a cure that is not this hazard's. Once the harm is stated, what may come of it is free.
func (h *Hazard) strays(s *statements.Statement, w *weighing) bool {
	accounted := h.follows.has(s.Claim) || h.fact.holds.has(s.Claim) || h.fact.cures.has(s.Claim)
	if !table().Grave.has(s.Claim) || accounted || s.Stance == statements.Mentions {
		return false
	}
	if s.Proposes {
		return true
	}
	if h.at.aim(s) == Away {
		return false
	}
	return s.Stance == statements.Predicts && (len(w.supports) == 0 || s.Claim != "availability lost")
}

func isRequest(s *statements.Statement) bool {
	return s.Stance == statements.Requests || s.Stance == statements.Orders
}

func isFirm(s *statements.Statement) bool {
	return s.Stance == statements.Predicts || s.Stance == statements.Dismisses || isRequest(s)
}

// misreadingOf finds the misreading that says what a statement does.
func (h *Hazard) misreadingOf(s *statements.Statement) string {
	if i := slices.IndexFunc(h.misreadings, func(said claims) bool { return said.has(s.Claim) }); i >= 0 && !isRequest(s) {
		return h.Misreadings[i]
	}
	return ""
}
