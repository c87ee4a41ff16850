package words

import (
	"cmp"
	"slices"
	"strings"
)

// Stem strips a lower-case word's inflection, so that "drops", "dropped" and
// "dropping" meet. Unlike a search engine's stemmer it leaves derived words
// apart: "terminal" is not "terminate", nor "publication" "public".
func Stem(word string) string {
	if len(word) <= 3 {
		return word
	}
	if word == "center" || word == "centers" {
		return "centr"
	}
	word = strings.Replace(word, "iz", "is", 1)
	cut := func(suffix string, least int) bool {
		stem, ok := strings.CutSuffix(word, suffix)
		if ok = ok && len(stem) >= least; ok {
			word = stem
		}
		return ok
	}
	switch {
	case cut("ies", 2), cut("ied", 2):
		return word + "y"
	case strings.HasSuffix(word, "ss"), strings.HasSuffix(word, "us"), word == "this", strings.HasSuffix(word, "thing"):
		return word
	case cut("ing", 3), !strings.HasSuffix(word, "eed") && cut("ed", 3):
		if n := len(word); n > 3 && word[n-1] == word[n-2] && word[n-1] != 's' && word[n-1] != 'l' {
			return word[:n-1]
		}
		return word
	}
	cut("s", 3)
	if word != "note" && word != "none" {
		cut("e", 3)
	}
	return word
}

// contractions are keyed without their apostrophes, which people leave out.
var contractions = map[string][2]string{
	"cant": {"can", "not"}, "cannot": {"can", "not"}, "wont": {"will", "not"}, "aint": {"is", "not"},
	"dont": {"do", "not"}, "doesnt": {"does", "not"}, "dosent": {"does", "not"}, "doesent": {"does", "not"}, "didnt": {"did", "not"},
	"isnt": {"is", "not"}, "arent": {"are", "not"}, "wasnt": {"was", "not"}, "werent": {"were", "not"},
	"hasnt": {"has", "not"}, "havent": {"have", "not"}, "hadnt": {"had", "not"}, "neednt": {"need", "not"},
	"wouldnt": {"would", "not"}, "couldnt": {"could", "not"}, "shouldnt": {"should", "not"}, "mustnt": {"must", "not"},
	"thats": {"that", "is"}, "theres": {"there", "is"}, "whats": {"what", "is"}, "heres": {"here", "is"}, "theyre": {"they", "are"},
}

// spelledOut need theirs, to be told from other words.
var spelledOut = map[string][2]string{
	"it's": {"it", "is"}, "everything's": {"everything", "is"}, "nothing's": {"nothing", "is"}, "nobody's": {"nobody", "is"},
	"i'd": {"i", "would"}, "we'd": {"we", "would"}, "you'd": {"you", "would"}, "they'd": {"they", "would"}, "it'd": {"it", "would"},
	"he'd": {"he", "would"}, "she'd": {"she", "would"}, "that'd": {"that", "would"}, "there'd": {"there", "would"},
}

var endings = map[string]string{"re": "are", "m": "are", "ll": "will", "ve": "have"}

// expand writes out a contraction. A possessive loses its ending.
func expand(word string) (first, second string) {
	if pair := cmp.Or(contractions[strings.ReplaceAll(word, "'", "")], spelledOut[word]); pair[0] != "" {
		return pair[0], pair[1]
	}
	base, ending, _ := strings.Cut(word, "'")
	return base, endings[ending]
}

var irregularParticiples = strings.Fields("gone lost torn blown thrown taken rebuilt built made kept shut spun left remade burnt")

// Participle reports a verb written as in "is deleted" or "torn down".
func (t *Term) Participle() bool {
	verb, _, _ := strings.Cut(t.Text, " ")
	return strings.HasSuffix(verb, "ed") || slices.Contains(irregularParticiples, verb)
}

// Progressive reports a verb written as in "deleting" or "tearing down".
func (t *Term) Progressive() bool {
	verb, _, _ := strings.Cut(t.Text, " ")
	return strings.HasSuffix(verb, "ing")
}

// Adverb reports an unlisted word such as "promptly".
func (t *Term) Adverb() bool {
	return t.Unknown() && len(t.Text) > 4 && strings.HasSuffix(t.Text, "ly") && !strings.HasSuffix(t.Text, "ply")
}

// EndsInS reports a plural noun, or a verb as in "it deletes".
func (t *Term) EndsInS() bool {
	word := t.Text
	if t.Action != "" {
		word, _, _ = strings.Cut(word, " ")
	}
	return strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss")
}
