package main

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// terminal spells out whatever could steer a terminal or reorder its text. It
// does so for a pipe too, since that often ends in a pager or a CI log.
type terminal struct {
	out io.Writer

	mutex      sync.Mutex
	unfinished string // the first bytes of a character that the next write completes
}

func (t *terminal) Write(p []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	text := t.unfinished + string(p)
	text, t.unfinished = cutUnfinished(text)
	if _, err := io.WriteString(t.out, spellOut(text, "\n\t")); err != nil {
		return 0, err
	}
	return len(p), nil
}

func (t *terminal) flush() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.unfinished != "" {
		_, _ = io.WriteString(t.out, spellOut(t.unfinished, "")) // there is nowhere left to report a failure
		t.unfinished = ""
	}
}

func cutUnfinished(text string) (whole, unfinished string) {
	for i := max(len(text)-utf8.UTFMax+1, 0); i < len(text); i++ {
		if !utf8.FullRuneInString(text[i:]) {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// oneLine keeps a name from passing for more rows of a list.
func oneLine(text string) string { return spellOut(text, "") }

// spellOut writes control codes as JSON would, so that JSON keeps its meaning.
// A byte that is not UTF-8, which some terminals take for one, becomes U+FFFD.
func spellOut(text, except string) string {
	if isPrintableASCII(strings.TrimRight(text, except)) {
		return text
	}
	var spelt strings.Builder
	spelt.Grow(len(text))
	for _, r := range text {
		if isControlCode(r) && !strings.ContainsRune(except, r) {
			fmt.Fprintf(&spelt, `\u%04x`, r)
		} else {
			spelt.WriteRune(r)
		}
	}
	return spelt.String()
}

func isPrintableASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

func isControlCode(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
