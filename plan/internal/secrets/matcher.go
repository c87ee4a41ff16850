package secrets

import (
	"cmp"
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"
	"sort"
	"strings"

	"github.com/planschool/planschool/plan/internal/halt"
)

// needle is one spelling of a secret.
type needle struct {
	text    string
	secret  int32 // its place among the matcher's reasons
	parent  int32 // the longest other needle that it starts with, or -1
	encoded bool  // it is part of a run of base64 or hexadecimal
}

const (
	// longestNeedle bounds the work at each offset of a text. A longer secret is looked for in pieces.
	longestNeedle = 256
	// shortestInWord is the length from which a secret is masked inside a longer word too.
	shortestInWord = 6
)

// matcher finds thousands of needles in one pass, in memory that is little more than theirs.
type matcher struct {
	needles []needle // sorted
	reasons []Reason
	starts  *startFilter
}

// newMatcher gives a spelling that two secrets share to the first.
func newMatcher(needles []needle, reasons []Reason, stop halt.Signal) *matcher {
	rank := func(n needle) int32 {
		if n.encoded {
			return 2*n.secret + 1
		}
		return 2 * n.secret
	}
	slices.SortFunc(needles, func(a, b needle) int {
		if stop.Given() {
			return 0
		}
		return cmp.Or(strings.Compare(a.text, b.text), int(rank(a)-rank(b)))
	})
	if stop.Given() {
		needles = nil
	}
	needles = slices.CompactFunc(needles, func(a, b needle) bool { return a.text == b.text })
	m := &matcher{needles: needles, reasons: reasons, starts: newStartFilter(len(needles))}
	for i := range needles {
		needles[i].parent = m.longestPrefix(int32(i-1), needles[i].text)
		m.starts.add(needles[i].text)
	}
	return m
}

// longestPrefix climbs from needle i to the first that text starts with.
func (m *matcher) longestPrefix(i int32, text string) int32 {
	for i >= 0 && !strings.HasPrefix(text, m.needles[i].text) {
		i = m.needles[i].parent
	}
	return i
}

// matches yields each offset at which a needle starts, with the longest there.
func (m *matcher) matches(text string, stop halt.Signal) iter.Seq2[int, *needle] {
	return func(yield func(int, *needle) bool) {
		if len(m.needles) == 0 {
			return
		}
		for at := m.starts.next(text, 0); at < len(text) && !stop.Given(); at = m.starts.next(text, at+1) {
			if n := m.longestAt(text, at); n != nil && !yield(at, n) {
				return
			}
		}
	}
}

func (m *matcher) longestAt(text string, at int) *needle {
	rest := text[at:]
	after := sort.Search(len(m.needles), func(i int) bool { return m.needles[i].text > rest })
	for i := m.longestPrefix(int32(after-1), rest); i >= 0; i = m.needles[i].parent {
		if m.standsAlone(&m.needles[i], text, at) {
			return &m.needles[i]
		}
	}
	return nil
}

// standsAlone keeps a short secret from matching part of an ordinary word or id.
func (m *matcher) standsAlone(n *needle, text string, at int) bool {
	end := at + len(n.text)
	return len(n.text) >= shortestInWord || len(n.text) >= 4 && m.reasons[n.secret] == Requested ||
		(at == 0 || !isAlphanumeric(text[at-1])) && (end == len(text) || !isAlphanumeric(text[end]))
}

// startFilter rules out most offsets of a text, by a hash of the four bytes there.
type startFilter struct {
	hashes []uint64
	shift  int
	short  [256]bool // the first bytes of needles that have fewer
}

func newStartFilter(needles int) *startFilter {
	size := min(max(bits.Len(uint(needles))+8, 12), 22)
	return &startFilter{hashes: make([]uint64, 1<<size/64), shift: 32 - size}
}

func (f *startFilter) hash(text string) uint32 {
	return binary.LittleEndian.Uint32([]byte(text[:4])) * 2654435761 >> (f.shift & 31)
}

func (f *startFilter) add(needle string) {
	if len(needle) < 4 {
		f.short[needle[0]] = true
		return
	}
	h := f.hash(needle)
	f.hashes[h/64] |= 1 << (h % 64)
}

// next gives the first offset from at on where a needle may start, or the text's length.
func (f *startFilter) next(text string, at int) int {
	for ; at+4 <= len(text); at++ {
		if h := f.hash(text[at:]); f.hashes[h/64]&(1<<(h%64)) != 0 || f.short[text[at]] {
			return at
		}
	}
	return skipWhile(text, at, func(c byte) bool { return !f.short[c] })
}
