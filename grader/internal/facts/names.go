package facts

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/planschool/planschool/grader/internal/statements"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
)

// learnType returns the kind of thing that a resource type is, making a new kind where the list has none.
func (inv *Inventory) learnType(resourceType string) string {
	list, noun := inv.reader.List, hazard.Noun(resourceType)
	thing := cmp.Or(list.ThingOf(resourceType), list.Lookup(noun).Thing)
	if thing == "" || thing == words.Other || thing == words.Data {
		thing = noun
	}
	list.LearnType(resourceType, thing)
	list.Learn(noun, words.Meaning{Thing: thing})
	if last := noun[strings.LastIndexByte(noun, ' ')+1:]; last != "" {
		list.Learn(last, words.Meaning{Thing: thing})
	}
	return thing
}

// learnAttribute returns what each part of a path means, making a new meaning where the list has none.
func (inv *Inventory) learnAttribute(path string) (meanings []string) {
	for segment := range strings.SplitSeq(strings.NewReplacer(`["`, ".", `"]`, "").Replace(path), ".") {
		segment = words.WithoutKeys(segment)
		inv.reader.List.Learn(segment, words.Meaning{Attribute: segment})
		meanings = append(meanings, cmp.Or(inv.reader.List.Lookup(segment).Attribute, segment))
	}
	return meanings
}

func (inv *Inventory) learnNames(g *group) {
	for _, word := range words.Pieces(g.names()) {
		if len(word) > 1 && word[0] > '9' {
			inv.reader.List.Learn(word, words.Meaning{Name: words.Stem(word)})
		}
	}
}

// names gives the words of a group's name, modules and keys.
func (g *group) names() string {
	const mostKeys = 50
	text := g.changes[0].Name
	for _, change := range g.changes[:min(len(g.changes), mostKeys)] {
		text += " " + strings.ReplaceAll(change.Module, "module.", " ")
		if strings.Contains(change.Key, `"`) {
			text += " " + change.Key
		}
	}
	return strings.Join(words.Pieces(text+" "+apart(text)), ", ")
}

// apart puts spaces between the words of a name such as ScannedReceipts.
func apart(name string) string {
	var spaced strings.Builder
	var last rune
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		last = r
	}
	return spaced.String()
}

// labelOf gives the topics that tell a group from others: its kind, its names, what it changes, and its ports and ranges.
func (inv *Inventory) labelOf(g *group) []string {
	const mostEdits = 20
	label := append(inv.reader.Topics(g.names()), statements.KindTopic(g.thing))
	for _, e := range g.edits[:min(len(g.edits), mostEdits)] {
		label = append(label, inv.topicsOfEdit(e)...)
	}
	g.kindWords = inv.topicsOf([]string{g.changes[0].Type, hazard.Noun(g.changes[0].Type)})
	ports, ranges := inv.portsAndRanges(g)
	g.label = slices.Compact(slices.Sorted(slices.Values(slices.Concat(label, ports, ranges))))
	return g.label
}

func (inv *Inventory) topicsOfEdit(e edit) []string {
	return append(inv.reader.Topics(strings.Join(words.Pieces(e.Path), ", ")), statements.KindTopic(e.meanings[len(e.meanings)-1]))
}

// portsAndRanges lists those that a group has once the plan is applied, or had if it is deleted.
func (inv *Inventory) portsAndRanges(g *group) (ports, ranges []string) {
	for _, a := range g.changes[0].Attributes {
		value := cmp.Or(a.After.Text, a.Before.Text)
		switch {
		case value == "" || !strings.ContainsRune("0123456789:", rune(value[0])):
		case strings.Contains(value, "/"):
			ranges = append(ranges, value)
		case inv.reader.List.Lookup(words.WithoutKeys(a.Path[strings.LastIndexByte(a.Path, '.')+1:])).Attribute == words.PortAttribute:
			ports = append(ports, value)
		}
	}
	return ports, ranges
}
