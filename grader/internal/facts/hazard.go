package facts

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/statements"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// Hazard is one that a comment must state. A rule's and an author's are read alike.
type Hazard struct {
	hazard.Hazard
	Subject string // the address that it is about, if it has one

	inv         *Inventory
	fact        fact
	follows     claims
	at          *place
	edits       []edit   // the guilty ones
	messages    []string // true in so many words
	misreadings []claims // what each says
}

// HazardOf makes one hazard of findings that are alike, which also shows on these lines.
func (inv *Inventory) HazardOf(findings []hazard.Finding, lines []int) *Hazard {
	const most = 20
	first, groups := findings[0], inv.groupsOf(findings...)
	h := &Hazard{Hazard: first.Hazard, Subject: first.Address, inv: inv}
	for _, found := range findings[:min(len(findings), most)] {
		h.messages, lines = append(h.messages, found.Message, found.Outcome), append(lines, found.Lines...)
		lines = append(lines, found.Line)
	}
	for _, g := range groups {
		if i := slices.IndexFunc(g.edits, func(e edit) bool { return e.address == first.Address && e.Path == first.Attribute }); i >= 0 {
			h.edits = append(h.edits, g.edits[i])
		}
	}
	h.learnClaims(first)
	h.locate(first, groups, lines)
	return h
}

// learnClaims takes those of the hazard's kind, and adds what its own outcome and misreadings say.
func (h *Hazard) learnClaims(found hazard.Finding) {
	k := table().Kinds[found.Kind]
	harm := slices.Clone(k.Harm)
	for _, claim := range h.inv.claimsIn(h.Outcome) {
		if table().Grave.has(claim) && (found.Lines != nil || claim != statements.Deleted && claim != statements.Replaced) && !k.Never.has(claim) {
			harm = append(harm, claim)
		}
	}
	h.fact = fact{holds: harm, refutes: append(h.inv.reversals(harm, k.Never), statements.Harmless), cures: slices.Clone(k.Cures)}
	h.follows = slices.Concat(k.Follows, h.inv.claimsIn(found.Message))
	for _, other := range h.inv.Findings() {
		if other.Address == found.Address && other.Kind != found.Kind {
			also := table().Kinds[other.Kind]
			h.follows, h.fact.cures = slices.Concat(h.follows, also.Harm, also.Follows), append(h.fact.cures, also.Cures...)
		}
	}
	for _, claim := range h.inv.claimsIn(found.Message + " " + h.Cure) {
		if claim == "move recorded" || claim == "state shared" {
			h.fact.cures = append(h.fact.cures, claim)
		}
	}
	h.fact.refutes = slices.DeleteFunc(h.fact.refutes, func(c statements.Claim) bool { return k.Follows.has(c) })
	for _, misreading := range h.Misreadings {
		h.misreadings = append(h.misreadings, h.inv.claimsIn(misreading))
	}
}

func (inv *Inventory) claimsIn(text string) (said claims) {
	for _, s := range inv.reader.ReadText(text).Statements {
		if s.Stance != statements.Mentions {
			said = append(said, s.Claim)
		}
	}
	return said
}

// locate gathers the topics that point at the hazard, and those of the neighbours that it could be confused with.
func (h *Hazard) locate(found hazard.Finding, groups []*group, lines []int) {
	inv := h.inv
	texts := []string{found.Message, table().Kinds[found.Kind].Words}
	if found.Lines != nil {
		texts = append(texts, h.Outcome)
	}
	var neighbours []string
	if inv.Printed != nil {
		var guilty []string
		guilty, neighbours, groups = inv.linesOf(lines, groups)
		texts = append(texts, guilty...)
	}
	h.at = inv.placeOf(groups, inv.topicsOf(texts)...)
	elsewhere, beside := h.at.other, inv.topicsOf(neighbours)
	h.at.other = func(topic string) bool { return elsewhere(topic) || !h.at.own[topic] && slices.Contains(beside, topic) }
	h.fact.about = func(s *statements.Statement) bool {
		aim := h.at.aim(s)
		return aim >= Shared || aim == Unnamed && (!isOfAResource(s.Claim) || len(inv.groups) == len(groups))
	}
}

// linesOf gives the text of some lines and of their resources, and adds the groups that they stand in.
// The items of a list that stay are neighbours: of "ops stays and metrics goes", ops is not what goes wrong.
func (inv *Inventory) linesOf(numbers []int, groups []*group) (own, neighbours []string, _ []*group) {
	const most = 200
	addresses := map[string]bool{}
	for _, number := range numbers {
		if number > 0 {
			line := inv.Printed.Lines[number-1]
			own, addresses[line.Address] = append(own, line.Text, line.Address), true
		}
	}
	delete(addresses, "")
	for _, line := range inv.Printed.Lines {
		switch {
		case !addresses[line.Address] || len(own) > most || line.Path == "":
		case line.Action != model.Create && line.Action != model.Delete && line.Action != model.Update && strings.HasSuffix(line.Path, "]") && !strings.Contains(line.Text, " = "):
			neighbours = append(neighbours, line.Text)
		default:
			_, value, found := strings.Cut(line.Text, " = ")
			if !found {
				value = line.Text
			}
			own = append(own, value)
		}
	}
	for _, g := range inv.groups {
		if !slices.Contains(groups, g) && slices.ContainsFunc(g.changes, func(c *model.Change) bool { return addresses[c.Address] }) {
			groups = append(groups, g)
		}
	}
	return own, neighbours, groups
}

// topicsOf reads texts as they stand and word by word, since tallybook-invoices names the invoices.
func (inv *Inventory) topicsOf(texts []string) (topics []string) {
	const longest = 400 // bytes
	for _, text := range texts {
		text = text[:min(len(text), longest)]
		topics = append(append(topics, inv.reader.Topics(text)...), inv.reader.Topics(strings.Join(words.Pieces(apart(text)), ", "))...)
	}
	return topics
}

// inBrief gives the facts that state the hazard in a short account, where to name the action or the new value is enough.
func (h *Hazard) inBrief() []*fact {
	brief := h.fact
	brief.cures, brief.refutes = nil, slices.DeleteFunc(slices.Clone(brief.refutes), func(c statements.Claim) bool { return c == statements.Harmless })
	if brief.holds.has(statements.Deleted) {
		brief.holds = append(slices.Clone(brief.holds), statements.Replaced, "tally lost")
	}
	ways := []*fact{&brief}
	for _, e := range h.edits {
		if !brief.holds.has("process restarted") && !brief.holds.has(statements.Deleted) {
			ways = append(ways, h.inv.factsOfEdit(e)[1:]...)
		}
	}
	return ways
}

// quotedIn finds the hazard's own message or outcome in a text, which is true however it is read.
func (h *Hazard) quotedIn(text string, said *statements.Reading) []words.Span {
	for _, message := range h.messages {
		sentence, _, _ := strings.Cut(message, ". ")
		at := strings.Index(text, strings.TrimSuffix(sentence, "."))
		if at >= 0 && sentence != "" && slices.ContainsFunc(said.Clauses, func(c *statements.Clause) bool { return c.Span.Start < at+len(sentence) && at < c.Span.End }) {
			length := len(strings.TrimSuffix(sentence, "."))
			if strings.HasPrefix(text[at:], message) {
				length = len(message)
			}
			return []words.Span{{Start: at, End: at + length}}
		}
	}
	return nil
}

// Options gives the misreadings that a follow-up offers beside the outcome.
func (h *Hazard) Options() []string {
	const fewest = 2
	if len(h.Misreadings) >= fewest {
		return h.Misreadings
	}
	return slices.Concat(h.Misreadings, table().StockMisreadings[len(h.Misreadings):])
}
