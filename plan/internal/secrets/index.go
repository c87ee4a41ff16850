package secrets

import (
	"math/bits"
	"slices"
)

// indexedStart is how much of a needle picks out the maskers that may have it.
const indexedStart = 12

// Index says which of many maskers have a secret in a text, in one pass over it. The zero value is empty.
type Index struct {
	matchers []*matcher
	starts   *startFilter
	owners   map[string][]int32
	lengths  uint16 // a bit for each length that a key of owners has
}

// Add takes the next masker. They are numbered from 0.
func (x *Index) Add(m *Masker) {
	owner := int32(len(x.matchers))
	x.matchers = append(x.matchers, m.matcher)
	for _, n := range m.matcher.needles {
		if x.owners == nil {
			const manyNeedles = 1 << 13
			x.owners, x.starts = map[string][]int32{}, newStartFilter(manyNeedles)
		}
		start := n.text[:min(len(n.text), indexedStart)]
		if owners := x.owners[start]; !slices.Contains(owners[max(0, len(owners)-1):], owner) {
			x.owners[start], x.lengths = append(owners, owner), x.lengths|1<<len(start)
			x.starts.add(start)
		}
	}
}

// Find sets found for each masker that knows a secret in text.
func (x *Index) Find(text string, found []bool) {
	if x.owners == nil {
		return
	}
	for v := range views(text) {
		for at := x.starts.next(v.text, 0); at < len(v.text); at = x.starts.next(v.text, at+1) {
			for lengths := x.lengths; lengths != 0; lengths &= lengths - 1 {
				for _, owner := range x.owners[v.text[at:min(len(v.text), at+bits.TrailingZeros16(lengths))]] {
					found[owner] = found[owner] || x.matchers[owner].longestAt(v.text, at) != nil
				}
			}
		}
	}
}
