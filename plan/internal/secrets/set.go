// Package secrets finds credentials in text, and masks every copy of them.
package secrets

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Reason says why something was masked, in words for the person who uploads a plan.
type Reason string

// The reasons.
const (
	Marked       Reason = "marked sensitive"
	Copy         Reason = "a copy of a sensitive value"
	Requested    Reason = "you asked for it"
	ByName       Reason = "named like a credential"
	CloudKey     Reason = "looks like a cloud access key"
	Token        Reason = "looks like a token"
	InURL        Reason = "a password in a URL"
	PasswordHash Reason = "looks like a password hash"
	PrivateKey   Reason = "looks like a private key"
	InFile       Reason = "a password in a credentials file"
	Unchecked    Reason = "not in the plan’s JSON, so it could not be checked"
	CutOff       Reason = "looks like a password, and the diff does not show what it is"
	Encoded      Reason = "encoded text that may hold a credential"
)

// Set gathers secrets. The zero value is empty.
type Set struct {
	why     map[string]Reason
	masks   map[string]bool // those that the text has already
	scanned map[string]bool // a plan repeats its names and values thousands of times
}

// Add records a secret, and the parts of it that may turn up alone.
func (s *Set) Add(secret string, why Reason) {
	if !s.add(secret, why) {
		return
	}
	s.Scan(secret)
	s.addFound(secret, why)
	s.add(strings.TrimSpace(secret), why)
	if why == Requested {
		lower := strings.ToLower(secret)
		for _, form := range []string{lower, strings.ToUpper(secret), capitalised(lower)} {
			s.add(form, why)
		}
	}
	for line := range strings.Lines(secret) {
		// A heredoc prints each line apart. Short lines and JSON's are any file's.
		const telling = 12
		if line = strings.TrimSpace(line); len(line) >= telling && !hasPrefixIn(line, `"#`) {
			s.add(line, why)
		}
	}
}

func capitalised(word string) string {
	runes := []rune(word)
	runes[0] = unicode.ToUpper(runes[0])
	return string(runes)
}

func (s *Set) add(secret string, why Reason) bool {
	s.NoteMasks(secret)
	_, known := s.why[secret]
	if strings.TrimSpace(secret) == "" || IsMask(secret) || why != Requested && (known || IsCommon(secret)) {
		return false
	}
	if s.why == nil {
		s.why = map[string]Reason{}
	}
	s.why[secret] = why
	return true
}

// Scan records whatever looks like a credential in text.
func (s *Set) Scan(text string) {
	if s.scanned[text] {
		return
	}
	if s.scanned == nil {
		s.scanned = map[string]bool{}
	}
	s.scanned[text] = true
	s.NoteMasks(text)
	for v := range views(text) {
		for _, found := range scan(v.text) {
			s.addFound(v.text[found.start:found.end], found.why)
		}
	}
}

// ScanFile records the secrets in text, if path is that of a credential file.
func (s *Set) ScanFile(path, text string) {
	file := &scanner{text: text}
	file.fileContent(path)
	for _, found := range file.found {
		s.addFound(text[found.start:found.end], found.why)
	}
}

var fieldEscapes = strings.NewReplacer(`\:`, ":", `\\`, `\`, `""`, `"`)

func (s *Set) addFound(secret string, why Reason) {
	if s.add(secret, why); why == InFile {
		s.add(fieldEscapes.Replace(secret), why)
	}
}

// NoteMasks keeps the masks that a text has already from being given to other secrets.
func (s *Set) NoteMasks(text string) {
	for start, end := range masksIn(text) {
		if s.masks == nil {
			s.masks = map[string]bool{}
		}
		s.masks[text[start:end]] = true
	}
}

// Masker returns a masker for the secrets so far. It does not look for a secret
// that occurs in vocabulary, the words that hold a plan together: masking those
// would break the plan and, by the gap, spell the secret out.
func (s *Set) Masker(vocabulary string) *Masker {
	plain := map[string]needle{}
	for secret, why := range s.why {
		if why != Requested && len(secret) <= longestNeedle && !looksRandom(secret) {
			plain[secret] = needle{}
		}
	}
	spared, m := map[string]bool{}, newMatcher(plain)
	for _, found := range m.matches(vocabulary) {
		for i, _ := slices.BinarySearch(m.sorted, found); i >= 0 && !spared[m.sorted[i]]; i = m.parent[i] {
			spared[m.sorted[i]] = true
		}
	}
	needles := map[string]needle{}
	for _, secret := range slices.Sorted(maps.Keys(s.why)) {
		if !spared[secret] {
			addSpellings(needles, secret, s.why[secret])
		}
	}
	taken := maps.Clone(s.masks)
	if taken == nil {
		taken = map[string]bool{}
	}
	return &Masker{matcher: newMatcher(needles), given: map[string]string{}, taken: taken, clean: map[string]bool{}}
}

func looksRandom(secret string) bool {
	return len(secret) >= 12 && strings.ContainsFunc(secret, unicode.IsDigit) && strings.ContainsFunc(secret, unicode.IsUpper)
}

func addSpellings(needles map[string]needle, secret string, why Reason) {
	if why == Marked {
		why = Copy
	}
	add := func(text string, encoded bool) {
		for at := 0; at < len(text); at += longestNeedle {
			start := max(0, min(at, len(text)-longestNeedle))
			piece := text[start:min(len(text), start+longestNeedle)]
			if strings.TrimSpace(piece) != "" {
				needles[piece] = cmp.Or(needles[piece], needle{why, encoded})
			}
		}
	}
	for v := range views(secret) {
		if v.from == nil || !IsCommon(v.text) {
			add(v.text, false)
			add(strings.ReplaceAll(v.text, " ", "+"), false)
		}
	}
	if len(secret) >= shortestInWord {
		for _, form := range append(encodings(secret), digests(secret)...) {
			add(form, true)
		}
	}
}
