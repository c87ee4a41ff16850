package words

import (
	"slices"
	"strings"
)

// The classes that a term is in by its form, and not by being listed.
const (
	ClassNumber     = "number"
	ClassRelease    = "release"    // 15.4
	ClassRange      = "range"      // 10.0.0.0/16
	ClassCode       = "code"       // engine_version
	ClassService    = "service"    // a word that stands for a port
	ClassThing      = "thing"      // any kind of resource
	ClassAttribute  = "attribute"  // any attribute
	ClassNamed      = "named"      // a word in a resource's name
	ClassVerb       = "verb"       // any action
	ClassBare       = "bare-verb"  // an action or an unknown word with no ending, as in an order
	ClassParticiple = "participle" // any word as in "is deleted"
	ClassOngoing    = "ongoing"    // an action as in "deleting"
	ClassAdverb     = "adverb"
	ClassUnknown    = "unknown"
)

const (
	cueParticle      = "particle"
	cueTakesParticle = "takes-particle"
)

// addCues takes in classes of words. A member is a word, an exact form such as "=as", or a class such as "@delete".
func (l *List) addCues(section map[string][]string) {
	for name, members := range section {
		for _, member := range members {
			switch {
			case strings.HasPrefix(member, "@"):
				l.wider[member[1:]] = append(l.wider[member[1:]], name)
			case strings.HasPrefix(member, "="):
				l.exact[member[1:]] = append(l.exact[member[1:]], name)
				l.Know(member[1:])
			default:
				key := strings.Join(Stems(member), " ")
				l.cues[key] = append(l.cues[key], name)
				l.Know(member)
			}
		}
	}
}

// formsOf gives the cues that list this very form of a word.
func (l *List) formsOf(text string) []string {
	if l.base == nil {
		return l.exact[text]
	}
	if own := l.exact[text]; own != nil {
		return slices.Concat(own, l.base.formsOf(text))
	}
	return l.base.formsOf(text)
}

// Has reports whether a cue lists this very form of the word.
func (t *Term) Has(cue string) bool { return slices.Contains(t.cues, cue) }

// Know keeps words from being taken for typos.
func (l *List) Know(text string) {
	tokens := split(text)
	for i := range tokens {
		l.ordinary[extend("", &tokens[i])] = true
	}
}

// Classes names all that a term is: what it is listed under, its form, and each cue that holds it or one of those.
func (l *List) Classes(t *Term) []string {
	classes := make([]string, 0, 8)
	add := func(names ...string) {
		for _, name := range names {
			if name != "" && !slices.Contains(classes, name) {
				classes = append(classes, name)
			}
		}
	}
	add(string(t.Action), string(t.Idea), string(t.Part), t.Thing, t.Attribute)
	add(t.forms()...)
	add(t.cues...)
	stems := strings.Join(t.Stems, " ")
	for list := l; list != nil; list = list.base {
		add(list.cues[stems]...)
	}
	for i := 0; i < len(classes); i++ {
		for list := l; list != nil; list = list.base {
			add(list.wider[classes[i]]...)
		}
	}
	return classes
}

// HasClass reports whether any word could be in a class.
func (l *List) HasClass(name string) bool {
	for _, e := range l.phrases {
		if slices.Contains([]string{string(e.Action), string(e.Idea), string(e.Part), e.Thing, e.Attribute}, name) {
			return true
		}
	}
	for _, members := range []map[string][]string{l.cues, l.exact, l.wider} {
		for _, classes := range members {
			if slices.Contains(classes, name) {
				return true
			}
		}
	}
	return slices.Contains(formClasses, name) || l.base != nil && l.base.HasClass(name)
}

var formClasses = []string{ClassNumber, ClassRelease, ClassRange, ClassCode, ClassService, ClassThing, ClassAttribute, ClassNamed,
	ClassVerb, ClassBare, ClassParticiple, ClassOngoing, ClassAdverb, ClassUnknown}

func (t *Term) forms() []string {
	forms := make([]string, 0, 4)
	add := func(class string, is bool) {
		if is {
			forms = append(forms, class)
		}
	}
	add(ClassNumber, t.Shape == Number && !t.Is(Label))
	add(ClassRelease, t.Shape == Version)
	add(ClassRange, t.Shape == Network)
	add(ClassCode, t.Shape == Code)
	add(ClassService, t.Shape == Word && t.Value != 0)
	add(ClassThing, t.Thing != "" && t.Thing != Other && t.Thing != Data)
	add(ClassAttribute, t.Attribute != "")
	add(ClassNamed, t.Name != "")
	add(ClassVerb, t.Action != "")
	add(ClassBare, (t.Action != "" || t.Shape == Word && t.Unknown() && !t.Adverb()) && !t.EndsInS() && !t.Participle() && !t.Progressive())
	add(ClassParticiple, t.Shape == Word && t.Participle())
	add(ClassOngoing, t.Action != "" && t.Progressive())
	add(ClassAdverb, t.Adverb())
	add(ClassUnknown, t.Unknown() && !t.Adverb())
	return forms
}
