package jsontree

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/go-faster/jx"
)

func TestEachGivesEveryWholeItemInOrder(t *testing.T) {
	const items = 10_000 // several batches
	var whole strings.Builder
	for i := range items {
		fmt.Fprintf(&whole, `{"n":[%d]},`, i)
	}
	for last, want := range map[string]error{`{"n":[10000]}]`: nil, `{"n":[1,2,3,4,5,6,7,8,9]}]`: ErrTooMany, `[[[[[1]]]]]]`: ErrTooDeep} {
		parser, seen := Parser{MaxDepth: 3, MaxValues: 5}, 0
		err := parser.Each(jx.DecodeStr("["+whole.String()+last), func(item *Node) {
			if got := item.Get("n").Item(0).String(); got != strconv.Itoa(seen) {
				t.Errorf("item %d is %q", seen, got)
			}
			seen++
		})
		if !errors.Is(err, want) || seen < items || (seen > items) != (want == nil) {
			t.Errorf("ending in %s: saw %d items, and got %v", last, seen, err)
		}
	}
}
