package redact

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/halt"
	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/secrets"
)

// lexicon holds a file's JSON, and what is known of each distinct text in it.
// A plan repeats its names and values thousands of times, and each is judged once.
type lexicon struct {
	*jsondoc.Store
	halt   halt.Signal
	traits []trait // by Text
}

type trait uint16

const (
	judgedAsName     trait = 1 << iota // the next five are known
	mayNameSecret                      // a value under it may be a credential
	namesSecrets                       // so may each member of a map under it
	takesAnotherName                   // as a key, it may not say what its value holds
	marksSiblings                      // as a key, it may make another member sensitive
	mayHoldFile                        // as a key, its value may be a credential file

	innocent  // nothing in it looks like a credential, or is a mask
	collected // its secrets are among this pass's
	clean     // this pass's masker leaves it alone
)

func newLexicon(stop halt.Signal) *lexicon {
	return &lexicon{Store: jsondoc.NewStore(stop), halt: stop}
}

// startPass forgets what held only for the secrets of the pass before.
func (l *lexicon) startPass() {
	for i := range l.traits {
		l.traits[i] &^= collected | clean
	}
}

func (l *lexicon) has(text jsondoc.Text, t trait) bool {
	return int(text) < len(l.traits) && l.traits[text]&t != 0
}

func (l *lexicon) learn(text jsondoc.Text, t trait) {
	if more := l.Texts() - len(l.traits); more > 0 {
		l.traits = append(l.traits, make([]trait, more)...)
	}
	l.traits[text] |= t
}

// nameHas reports whether a name has any of the traits of names.
func (l *lexicon) nameHas(name jsondoc.Text, t trait) bool {
	if !l.has(name, judgedAsName) {
		l.learn(name, traitsOfName(l.Spelling(name)))
	}
	return l.traits[name]&t != 0
}

func traitsOfName(name string) trait {
	traits := judgedAsName
	add := func(t trait, holds bool) {
		if holds {
			traits |= t
		}
	}
	add(mayNameSecret, secrets.MayNameCredential(name))
	add(namesSecrets, traits&mayNameSecret != 0 && strings.HasSuffix(strings.ToLower(name), "s") && secrets.NamesCredential(name))
	add(takesAnotherName, endsInValue(name) || isWrapper(name) || isManifestData(name))
	add(marksSiblings, slices.Contains(markingKeys, name))
	add(mayHoldFile, slices.Contains(secrets.ContentKeys, name) || secrets.NamesCredentialFile(name))
	return traits
}

func (l *lexicon) isCredential(name jsondoc.Text, value string) bool {
	return l.nameHas(name, mayNameSecret) && secrets.IsCredential(l.Spelling(name), value)
}

// member and stringOf make the parts of a new document.
func (l *lexicon) member(key string, value jsondoc.Value) jsondoc.Value {
	return value.Named(l.Intern(key))
}

func (l *lexicon) stringOf(text string) jsondoc.Value { return l.String(l.Intern(text)) }
