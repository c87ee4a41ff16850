package terraform

import (
	"strconv"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/model"
)

// masked stands in a summary for a number that the log hides, and maskedDigit for that mask in its text.
const (
	masked      = -1
	maskedDigit = "?"
)

var summaryCount = lazy.Delayed(`([\d?]+) (?:to )?([a-z?]+)`)

// readCounts reads the last line of a plan or an apply. It also reports whether that counts something unknown.
func readCounts(text string) (c model.Counts, unknown, ok bool) {
	const mostCounts = 16
	for _, m := range summaryCount.FindAllStringSubmatch(text, mostCounts) {
		n, err := strconv.ParseInt(m[1], 10, 32)
		if strings.Contains(m[1], maskedDigit) {
			n = masked
		} else if err != nil {
			return c, false, false
		}
		if field := countNamed(&c, m[2]); field != nil {
			*field, ok = int(n), true
		} else if n != 0 && strings.Contains(m[0], " to ") {
			unknown = true
		}
	}
	// Every such line ends its three main counts with the destroys.
	return c, unknown, ok && strings.Contains(text, " destroy")
}

func countNamed(c *model.Counts, word string) *int {
	switch word {
	case "add", "added":
		return &c.Add
	case "change", "changed":
		return &c.Change
	case "destroy", "destroyed":
		return &c.Destroy
	case "import", "imported":
		return &c.Import
	case "move", "moved":
		return &c.Move
	case "forget", "forgotten":
		return &c.Forget
	case "invoke", "invoked":
		return &c.Invoke
	}
	return nil
}

func isMasked(c model.Counts) bool {
	return min(c.Add, c.Change, c.Destroy, c.Import, c.Move, c.Forget, c.Invoke) == masked
}

// unmasked takes each count that the log hides from the changes listed.
func unmasked(stated, listed model.Counts) model.Counts {
	or := func(n, fallback int) int {
		if n == masked {
			return fallback
		}
		return n
	}
	return model.Counts{
		Add: or(stated.Add, listed.Add), Change: or(stated.Change, listed.Change), Destroy: or(stated.Destroy, listed.Destroy),
		Import: or(stated.Import, listed.Import), Move: or(stated.Move, listed.Move), Forget: or(stated.Forget, listed.Forget), Invoke: or(stated.Invoke, listed.Invoke),
	}
}

// withUnstated also fills in the counts that some tools leave out of their summary.
func withUnstated(stated, listed model.Counts) model.Counts {
	c := unmasked(stated, listed)
	c.Move, c.Forget, c.Invoke = listed.Move, max(c.Forget, listed.Forget), max(c.Invoke, listed.Invoke)
	return c
}

// accountsFor reports whether the changes listed are all that a summary counts.
func accountsFor(listed, stated model.Counts) bool { return withUnstated(stated, listed) == listed }
