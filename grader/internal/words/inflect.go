package words

import "strings"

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

// expand writes out a contraction, with or without its apostrophe. A
// possessive loses its ending.
func expand(word string) (first, second string) {
	switch bare := strings.ReplaceAll(word, "'", ""); bare {
	case "cant", "cannot":
		return "can", "not"
	case "wont":
		return "will", "not"
	case "aint":
		return "is", "not"
	case "dont", "doesnt", "didnt", "isnt", "arent", "wasnt", "werent", "hasnt", "havent", "hadnt",
		"wouldnt", "couldnt", "shouldnt", "mustnt", "neednt", "dosent", "doesent":
		return bare[:len(bare)-2], "not"
	case "thats", "theres", "whats", "heres":
		return bare[:len(bare)-1], "is"
	case "theyre":
		return "they", "are"
	}
	base, ending, _ := strings.Cut(word, "'")
	switch ending {
	case "s":
		if base == "it" || base == "everything" || base == "nothing" {
			return base, "is"
		}
	case "re", "m":
		return base, "are"
	case "ll":
		return base, "will"
	case "ve":
		return base, "have"
	case "d":
		if len(base) <= 4 && base != "nuk" {
			return base, "would"
		}
	}
	return base, ""
}

// Participle reports a verb written as in "is deleted" or "torn down".
func (t *Term) Participle() bool {
	verb, _, _ := strings.Cut(t.Text, " ")
	switch verb {
	case "gone", "lost", "torn", "blown", "thrown", "taken", "rebuilt", "built", "made", "kept", "shut", "spun", "left", "remade", "burnt":
		return true
	}
	return strings.HasSuffix(verb, "ed")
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
