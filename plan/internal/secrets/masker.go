package secrets

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/planschool/planschool/plan/internal/halt"
)

// maskPrefix and a number stand in for a secret. The number keeps a changed
// secret apart from an unchanged one and, unlike a hash, allows no guessing.
const maskPrefix = "REDACTED-"

func masksIn(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for start := range occurrences(text, maskPrefix) {
			end := skipOver(text, start+len(maskPrefix), "0123456789")
			if end > start+len(maskPrefix) && !yield(start, end) {
				return
			}
		}
	}
}

// AnyMask stands for a secret whose number does not matter.
const AnyMask = maskPrefix + "0"

// HasMask reports whether something in text has been masked.
func HasMask(text string) bool {
	for range masksIn(text) {
		return true
	}
	return false
}

// SplitAtMasks gives a text's masks, and the pieces around them, of which there is one more.
func SplitAtMasks(text string) (around, masks []string) {
	done := 0
	for start, end := range masksIn(text) {
		around, masks, done = append(around, text[done:start]), append(masks, text[start:end]), end
	}
	return append(around, text[done:]), masks
}

// IsMask reports whether text is one mask and no more.
func IsMask(text string) bool {
	digits, ok := strings.CutPrefix(text, maskPrefix)
	return ok && digits != "" && strings.Trim(digits, "0123456789") == ""
}

// Masker replaces secrets with numbered masks. It is not safe for concurrent use; see For.
type Masker struct {
	matcher *matcher
	given   map[string]string // each secret's mask
	taken   map[string]bool
	last    int
	earlier *Masker // whose masks it goes on from

	halt    halt.Signal
	scanned scanned
}

// Finished returns the masker without what tied it to its own file, to be kept for For.
func (m *Masker) Finished() *Masker {
	return &Masker{matcher: m.matcher, given: m.given, taken: m.taken, last: m.last}
}

// For returns a masker for another text, with the same masks for the same
// secrets unless the text already uses them for something else.
func (m *Masker) For(text string, stop halt.Signal) *Masker {
	other := &Masker{matcher: m.matcher, taken: map[string]bool{}, last: m.last, earlier: m, halt: stop}
	for start, end := range masksIn(text) {
		other.taken[text[start:end]] = true
	}
	return other
}

// Whole returns the mask for a value that is secret from end to end.
func (m *Masker) Whole(secret string) string {
	if secret == "" || IsMask(secret) {
		return secret
	}
	mask := m.given[secret]
	if mask != "" {
		return mask
	}
	if m.earlier != nil {
		mask = m.earlier.given[secret]
	}
	for mask == "" || m.taken[mask] || m.earlier != nil && m.earlier.taken[mask] {
		m.last++
		mask = maskPrefix + strconv.Itoa(m.last)
	}
	if m.given == nil {
		m.given = map[string]string{}
	}
	m.given[strings.Clone(secret)] = mask
	return mask
}

// Text masks the known secrets in text, and whatever looks like a credential.
// It keeps every line break, and tells masked, unless that is nil, the offset and reason of each mask.
func (m *Masker) Text(text string, masked func(offset int, why Reason)) string {
	return m.replace(text, m.find(text, func(v view) []span {
		if text == m.scanned.text {
			return m.scanned.found[len(v.layers)]
		}
		return scan(v.text, m.halt)
	}), masked)
}

// Copies is Text for a text whose own secrets have been found already, at places.
func (m *Masker) Copies(text string, places []Span, masked func(offset int, why Reason)) string {
	var found []span
	for _, place := range places {
		found = append(found, span{start: place.Start, end: place.End, why: place.Why})
	}
	return m.replace(text, append(found, m.findKnown(text)...), masked)
}

func (m *Masker) replace(text string, found []span, masked func(offset int, why Reason)) string {
	if found == nil {
		return text
	}
	var out strings.Builder
	out.Grow(len(text) + len(found)*len(maskPrefix))
	done := 0
	for _, s := range joinSpans(text, found) {
		for start := s.start; start < s.end && !m.halt.Given(); {
			end := lineEnd(text[:s.end], start)
			if secret := strings.TrimSpace(text[start:end]); secret != "" && !IsMask(secret) {
				start += strings.Index(text[start:end], secret)
				out.WriteString(text[done:start])
				done = start + len(secret)
				if len(secret) == s.end-s.start {
					secret = cmp.Or(s.plain, secret) // so that a key and its address get the same mask
				}
				out.WriteString(m.Whole(secret))
				if masked != nil {
					masked(start, s.why)
				}
			}
			start = end + 1
		}
	}
	if done == 0 {
		return text
	}
	out.WriteString(text[done:])
	return out.String()
}

func (m *Masker) findKnown(text string) []span {
	if len(m.matcher.needles) == 0 {
		return nil
	}
	return m.find(text, func(view) []span { return nil })
}

// find returns the places of the known secrets, and of what scan finds.
func (m *Masker) find(text string, scan func(view) []span) (found []span) {
	for v := range views(text) {
		if m.halt.Given() {
			return nil
		}
		for _, s := range append(m.known(v.text), scan(v)...) {
			s.plain, s.start, s.end = v.text[s.start:s.end], v.original(s.start), v.original(s.end)
			for s.start > 0 && !utf8.RuneStart(text[s.start]) {
				s.start--
			}
			s.end = skipWhile(text, s.end, func(c byte) bool { return !utf8.RuneStart(c) })
			found = append(found, s)
		}
	}
	return found
}

// joinSpans puts places in order, with those that overlap joined.
func joinSpans(text string, found []span) []span {
	// A match inside an earlier mask grows to that mask, and so is left alone.
	for start, end := range masksIn(text) {
		found = append(found, span{start: start, end: end})
	}
	slices.SortStableFunc(found, func(a, b span) int { return a.start - b.start })
	joined := found[:1]
	for _, s := range found[1:] {
		if last := &joined[len(joined)-1]; s.start < last.end {
			if s.end > last.end {
				last.end, last.plain = s.end, ""
			}
			last.why = cmp.Or(last.why, s.why)
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

func (m *Masker) known(text string) (found []span) {
	runEnd := 0
	for at, n := range m.matcher.matches(text, m.halt) {
		s := span{start: at, end: at + len(n.text), why: m.matcher.reasons[n.secret]}
		if n.encoded {
			if s.end <= runEnd {
				continue
			}
			// The characters on either side hold bits of the secret too.
			for s.start > runEnd && isBase64Byte(text[s.start-1]) && (s.start < 2 || text[s.start-2] != '\\' && text[s.start-2] != '\n') {
				s.start--
			}
			s.end = skipOver(text, skipWhile(text, s.end, isBase64Byte), "=")
			runEnd = s.end
		}
		if last := len(found) - 1; last >= 0 && s.start < found[last].end && s.start >= found[last].start {
			found[last].end = max(found[last].end, s.end)
		} else {
			found = append(found, s)
		}
	}
	return found
}
