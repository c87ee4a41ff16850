package plan

import (
	"sync/atomic"
	"testing"

	"github.com/planschool/planschool/plan/internal/halt"
	"github.com/planschool/planschool/plan/model"
)

// CountParses counts the files that are parsed until the test ends.
func CountParses(t *testing.T) *atomic.Int64 {
	count, read := new(atomic.Int64), readJSON
	readJSON = func(text []byte, stop halt.Signal) ([]*model.Plan, bool, error) {
		count.Add(1)
		return read(text, stop)
	}
	t.Cleanup(func() { readJSON = read })
	return count
}
