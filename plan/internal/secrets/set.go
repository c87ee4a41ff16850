// Package secrets finds credentials in text, and masks every copy of them.
package secrets

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/planschool/planschool/plan/internal/halt"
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
	Halt halt.Signal // which also stops its maskers
	Room int         // the bytes that its masker may take; 0 for any number

	why    map[string]Reason
	masks  map[string]bool // those that the text has already
	weight int
	last   scanned
}

// scanned is what scan found in each view of a text. A text plan is scanned whole, and then masked whole.
type scanned struct {
	text  string
	found [mostLayers + 1][]span
}

// Full reports whether it has left out a secret for want of room.
func (s *Set) Full() bool { return s.Room > 0 && s.weight > s.Room }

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
	// A secret is looked for in up to 17 spellings, of which eight grow with it.
	if s.weight += 1000 + 10*len(secret); s.Full() || s.Halt.Given() {
		return false
	}
	if s.why == nil {
		s.why = map[string]Reason{}
	}
	s.why[strings.Clone(secret)] = why // or a masker would keep the whole file
	return true
}

// Scan records whatever looks like a credential in text. It reports whether text has any such thing, or a mask.
func (s *Set) Scan(text string) (notable bool) {
	s.NoteMasks(text)
	if text != s.last.text {
		s.last = scanned{text: text}
		for v := range views(text) {
			if s.Halt.Given() {
				return true
			}
			s.last.found[len(v.layers)] = scan(v.text, s.Halt)
			for _, found := range s.last.found[len(v.layers)] {
				s.addFound(v.text[found.start:found.end], found.why)
			}
		}
	}
	return slices.ContainsFunc(s.last.found[:], func(found []span) bool { return found != nil }) || HasMask(text)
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
		if !s.masks[text[start:end]] {
			s.masks[strings.Clone(text[start:end])] = true
		}
	}
}

// Masker returns a masker for the secrets so far. It does not look for a secret that occurs in vocabulary, the words
// that hold a plan together: masking those would break the plan and, by the gap, spell the secret out. Vocabulary may be nil.
func (s *Set) Masker(vocabulary func() string) *Masker {
	const usualSpellings = 14
	sorted := slices.Sorted(maps.Keys(s.why))
	reasons := make([]Reason, len(sorted))
	var plain []needle
	for i, secret := range sorted {
		if reasons[i] = s.why[secret]; reasons[i] == Marked {
			reasons[i] = Copy
		}
		if reasons[i] != Requested && len(secret) <= longestNeedle && !looksRandom(secret) {
			plain = append(plain, needle{text: secret, secret: int32(i)})
		}
	}
	spared := make([]bool, len(sorted))
	if plain != nil && vocabulary != nil {
		m := newMatcher(plain, reasons, s.Halt)
		for _, n := range m.matches(vocabulary(), s.Halt) {
			for spared[n.secret] = true; n.parent >= 0; spared[n.secret] = true {
				n = &m.needles[n.parent]
			}
		}
	}
	needles := make([]needle, 0, usualSpellings*len(sorted))
	for i, secret := range sorted {
		if !spared[i] && !s.Halt.Given() {
			needles = appendSpellings(needles, secret, int32(i))
		}
	}
	return &Masker{matcher: newMatcher(needles, reasons, s.Halt), taken: maps.Clone(s.masks), halt: s.Halt, scanned: s.last}
}

func looksRandom(secret string) bool {
	return len(secret) >= 12 && strings.ContainsFunc(secret, unicode.IsDigit) && strings.ContainsFunc(secret, unicode.IsUpper)
}

func appendSpellings(needles []needle, secret string, number int32) []needle {
	add := func(text string, encoded bool) {
		for at := 0; at < len(text); at += longestNeedle {
			start := max(0, min(at, len(text)-longestNeedle))
			piece := text[start:min(len(text), start+longestNeedle)]
			if strings.TrimSpace(piece) != "" {
				needles = append(needles, needle{text: piece, secret: number, encoded: encoded})
			}
		}
	}
	for v := range views(secret) {
		if v.layers == nil || !IsCommon(v.text) {
			add(v.text, false)
			if strings.Contains(v.text, " ") {
				add(strings.ReplaceAll(v.text, " ", "+"), false)
			}
		}
	}
	if len(secret) >= shortestInWord {
		for _, form := range append(encodings(secret), digests(secret)...) {
			add(form, true)
		}
	}
	return needles
}
