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
	enough      claims // in a short account
	at          *place
	alone       bool     // the plan has no other resource of its kind
	edits       []edit   // the guilty ones
	messages    []string // true in so many words
	misreadings []claims // what each says
	victims     []string // the topics of those whom a misreading has suffer the harm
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
	h.learnVictims()
	return h
}

// learnClaims takes those of the hazard's kind, and adds what its own outcome and misreadings say.
func (h *Hazard) learnClaims(found hazard.Finding) {
	k, described := table().Kinds[found.Kind], found.Lines != nil
	f := &h.fact
	h.enough = k.Enough
	f.holds, h.follows = slices.Clone(k.Harm), slices.Concat(k.Follows, h.inv.claimsIn(found.Message+" "+h.Outcome))
	for _, claim := range h.inv.claimsIn(h.Outcome) {
		if described && isAHarm(claim) || claim.Stake() == string(h.Stake) && claim.Direction() == string(h.Direction) || table().Telling.has(claim) {
			f.holds = append(f.holds, claim)
		}
	}
	for _, like := range table().Kinds {
		if described && len(like.Harm) > 0 && f.holds.has(like.Harm[0]) {
			h.follows = slices.Concat(h.follows, like.Harm, like.Follows)
		}
	}
	f.refutes = append(h.inv.reversals(f.holds, k.Never), statements.Harmless)
	undoes := h.inv.reversals(f.holds, k.Cures)
	if !described { // else only its author knows the cure
		f.cures = undoes
	}
	for _, claim := range h.inv.claimsIn(h.Cure) {
		if (table().Telling.has(claim) || undoes.has(claim)) && !f.holds.has(claim) {
			f.cures = append(f.cures, claim)
		}
	}
	for _, other := range h.inv.Findings() {
		if also := table().Kinds[other.Kind]; !described && other.Address == found.Address && other.Kind != found.Kind {
			h.follows = slices.Concat(h.follows, also.Harm, also.Follows)
			if len(f.holds) > 0 && also.Harm.has(f.holds[0]) {
				f.cures = append(f.cures, also.Cures...)
			}
		}
	}
	f.refutes = slices.DeleteFunc(f.refutes, k.Follows.has)
	for _, misreading := range h.Misreadings {
		h.misreadings = append(h.misreadings, h.inv.claimsIn(misreading))
	}
}

// learnVictims notes misreadings that have the right harm befall the wrong thing.
func (h *Hazard) learnVictims() {
	for _, misreading := range h.Misreadings {
		for _, s := range h.inv.reader.ReadText(misreading).Statements {
			if h.fact.holds.has(s.Claim) && s.Subject != nil && h.at.aimOfNoun(s.Subject) == Unnamed {
				h.victims = append(h.victims, without(s.Subject.Topics, h.inv.reader.Topics(h.Outcome))...)
			}
		}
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
func (h *Hazard) locate(found hazard.Finding, groups []*group, numbers []int) {
	inv := h.inv
	lines := inv.sortLines(numbers)
	for _, g := range inv.groups {
		if !slices.Contains(groups, g) && slices.ContainsFunc(g.changes, func(c *model.Change) bool { return lines.addresses[c.Address] }) {
			groups = append(groups, g)
		}
	}
	h.at = inv.placeOf(groups)
	h.alone = !slices.ContainsFunc(groups, func(g *group) bool { return h.at.other(statements.KindTopic(g.thing)) })
	h.at.add(inv.topicsOf(lines.guilty), Named)
	h.at.add(inv.topicsOf(append(lines.beside, found.Message, table().Kinds[found.Kind].Words)), Shared)
	if found.Lines != nil {
		h.at.add(inv.topicsOf([]string{h.Outcome}), Shared)
	}
	for _, topic := range inv.topicsOf(lines.elsewhere) {
		if h.at.own[topic] == Named {
			h.at.own[topic] = Shared
		}
	}
	guilty, neighbours := inv.topicsOf(lines.guilty), inv.topicsOf(lines.neighbours)
	h.at.neighbours = without(neighbours, guilty)
	h.at.guilty = without(guilty, slices.Concat(neighbours, inv.topicsOf([]string{found.Address}), inv.topicsOf(lines.beside)))
	h.fact.about = func(s *statements.Statement) bool {
		aim := h.at.aim(s)
		return aim >= Shared || aim == Unnamed && (!isOfAResource(s.Claim) || len(inv.groups) == len(groups))
	}
}

func without(topics, unwanted []string) []string {
	return slices.DeleteFunc(slices.Clone(topics), func(topic string) bool { return slices.Contains(unwanted, topic) })
}

// sortedLines is a plan's text, by how each line stands to a hazard.
type sortedLines struct {
	addresses map[string]bool // of the resources that it shows in
	guilty    []string
	beside    []string // the other values of those resources
	// neighbours are in those resources, and could be blamed in its place: an item of a list that stays, or a tag that changes.
	neighbours []string
	elsewhere  []string
}

func (inv *Inventory) sortLines(guilty []int) (lines sortedLines) {
	const most = 300
	lines.addresses = map[string]bool{}
	if inv.Printed == nil {
		return lines
	}
	for _, number := range guilty[:min(len(guilty), most)] {
		if number > 0 {
			line := inv.Printed.Lines[number-1]
			lines.guilty, lines.addresses[line.Address] = append(lines.guilty, strings.TrimSuffix(line.Text, " # forces replacement"), line.Address), line.Address != ""
		}
	}
	for i, line := range inv.Printed.Lines {
		root, _, _ := strings.Cut(line.Path, ".")
		switch stays := line.Action == "" || line.Action == model.NoOp; {
		case line.Address == "" || line.Path == "" || slices.Contains(guilty, i+1) || len(lines.beside)+len(lines.elsewhere) > most:
		case !lines.addresses[line.Address]:
			lines.elsewhere = append(lines.elsewhere, line.Text)
		case stays && strings.HasSuffix(line.Path, "]") && !strings.Contains(line.Text, " = "):
			lines.neighbours = append(lines.neighbours, line.Text)
		case !stays && inv.reader.List.Lookup(root).Attribute == words.TagsAttribute:
			lines.neighbours = append(lines.neighbours, root)
		default:
			lines.beside = append(lines.beside, line.Text)
		}
	}
	return lines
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
	brief.about = h.at.mayBe
	brief.cures, brief.refutes = h.inv.reversals(brief.holds, nil), slices.DeleteFunc(slices.Clone(brief.refutes), func(c statements.Claim) bool { return c == statements.Harmless })
	if brief.holds.has(statements.Deleted) {
		brief.holds = append(slices.Clone(brief.holds), statements.Replaced, "tally lost")
	}
	brief.holds = slices.Concat(brief.holds, h.enough)
	ways := []*fact{&brief}
	for _, e := range h.edits {
		if !brief.holds.has("process restarted") && !brief.holds.has(statements.Deleted) {
			ways = append(ways, h.inv.factsOfEdit(e)[1:]...)
		}
	}
	return ways
}

// Entails reports another hazard of the same resource that follows from this one, as a replacement does from lost data.
func (h *Hazard) Entails(other *Hazard) bool {
	return h.Subject != "" && h.Subject == other.Subject && slices.ContainsFunc(other.fact.holds[:min(1, len(other.fact.holds))], slices.Concat(h.fact.holds, h.follows).has)
}

// Options gives the misreadings that a follow-up offers beside the outcome.
func (h *Hazard) Options() []string {
	const fewest = 2
	if len(h.Misreadings) >= fewest {
		return h.Misreadings
	}
	return slices.Concat(h.Misreadings, table().StockMisreadings[len(h.Misreadings):])
}
