package jsontree

import (
	"cmp"
	"hash/maphash"
	"slices"

	"github.com/go-faster/jx"
)

// maxComparisons keeps the search for look-alikes from growing with the square of a list.
const maxComparisons = 1024

// Align says which item of before each item of after came from, or -1 for a
// new one. Equal items pair up wherever they stand, so that a shifted list or a
// reordered set shows only its real edit. Of the rest, objects pair with the
// most similar, and other items with the one in the same place.
func Align(before, after []Node) []int {
	from := make([]int, len(after))
	taken := make([]bool, len(before))
	for i := range after {
		from[i] = -1
		if i < len(before) && Equal(&before[i], &after[i]) {
			from[i], taken[i] = i, true
		}
	}
	if len(before) == 0 || !slices.Contains(from, -1) {
		return from
	}
	pairEqual(before, after, from, taken)
	pairSimilar(before, after, from, taken)
	for i := range min(len(before), len(after)) {
		if from[i] < 0 && !taken[i] {
			from[i], taken[i] = i, true
		}
	}
	return from
}

func pairEqual(before, after []Node, from []int, taken []bool) {
	var h maphash.Hash
	sum := func(n *Node) uint64 {
		h.Reset()
		hash(&h, n)
		return h.Sum64()
	}
	free := map[uint64][]int{}
	for i := range before {
		if !taken[i] {
			key := sum(&before[i])
			free[key] = append(free[key], i)
		}
	}
	for i := range after {
		if from[i] >= 0 {
			continue
		}
		key := sum(&after[i])
		if same := free[key]; len(same) > 0 {
			from[i], taken[same[0]], free[key] = same[0], true, same[1:]
		}
	}
}

func hash(h *maphash.Hash, n *Node) {
	h.WriteByte(byte(n.Type))
	h.Write(n.Key)
	h.WriteByte(0)
	h.Write(n.Text)
	for i := range n.Kids {
		hash(h, &n.Kids[i])
	}
	h.WriteByte(0)
}

func pairSimilar(before, after []Node, from []int, taken []bool) {
	var gone, added []int
	for i := range before {
		if !taken[i] && before[i].Is(jx.Object) {
			gone = append(gone, i)
		}
	}
	for i := range after {
		if from[i] < 0 && after[i].Is(jx.Object) {
			added = append(added, i)
		}
	}
	if len(gone)*len(added) > maxComparisons {
		return
	}
	type pair struct{ before, after, shared int }
	var pairs []pair
	for _, a := range added {
		for _, b := range gone {
			pairs = append(pairs, pair{b, a, sharedMembers(&before[b], &after[a])})
		}
	}
	slices.SortStableFunc(pairs, func(x, y pair) int { return cmp.Compare(y.shared, x.shared) })
	for _, p := range pairs {
		if p.shared > 0 && from[p.after] < 0 && !taken[p.before] {
			from[p.after], taken[p.before] = p.before, true
		}
	}
}

func sharedMembers(a, b *Node) (shared int) {
	for i := range a.Kids {
		if member := &a.Kids[i]; !member.IsNull() && Equal(member, b.Member(member.Key)) {
			shared++
		}
	}
	return shared
}
