package grader

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
)

// countsKey is a plan's add, change and destroy.
type countsKey [3]float64

var countsKeyNames = [3]string{"add", "change", "destroy"}

func newCountsKey(p *plan.Plan) functionKey {
	return countsKey{float64(p.Counts.Add), float64(p.Counts.Change), float64(p.Counts.Destroy)}
}

func (k countsKey) String() string {
	return fmt.Sprintf(`{"add": %.0f, "change": %.0f, "destroy": %.0f}`, k[0], k[1], k[2])
}

func (k countsKey) fault(returned any, c codeCase) string {
	got, fault := readReturnedCounts(returned)
	if fault != "" || got == k {
		return fault
	}
	var wrong []string
	for i, name := range countsKeyNames {
		if got[i] != k[i] {
			wrong = append(wrong, fmt.Sprintf("%v to %s where the plan has %.0f", got[i], name, k[i]))
		}
	}
	return "Your function counts " + strings.Join(wrong, ", and ") + ". " + k.likelyCause(got, c)
}

func readReturnedCounts(returned any) (counts countsKey, fault string) {
	values, _ := returned.([]any)
	if dict, ok := returned.(map[string]any); ok {
		for _, name := range countsKeyNames {
			value, found := dict[name]
			for key := range dict {
				if !found && strings.EqualFold(key, name) {
					value, found = dict[key], true
				}
			}
			if !found {
				return counts, fmt.Sprintf("Your dict has no key `%s`. Return all of `add`, `change` and `destroy`, even when one is 0.", name)
			}
			values = append(values, value)
		}
	}
	if len(values) != len(counts) {
		return counts, "Return a dict with the keys `add`, `change` and `destroy`, or those three numbers in that order."
	}
	for i, value := range values {
		number, ok := value.(float64)
		if !ok {
			return counts, fmt.Sprintf("Your `%s` is not a number. Return how many resources there are.", countsKeyNames[i])
		}
		counts[i] = number
	}
	return counts, ""
}

// miscount is one way of counting a kind of entry wrongly.
type miscount struct {
	each  countsKey // what it adds to the right counts, for each such entry
	cause string
}

// likelyCause looks for the fewest common mistakes that give exactly the counts returned.
func (k countsKey) likelyCause(got countsKey, c codeCase) string {
	const general = "Go through `resource_changes`, and look at each entry's `change.actions`."
	var replacements, reads, noOps float64
	for _, change := range c.rawChanges() {
		switch {
		case change.Does("create") && change.Does("delete"):
			replacements++
		case change.Does("read"):
			reads++
		case change.Does("no-op"):
			noOps++
		}
	}
	counted := func(cause string) []miscount {
		return []miscount{{}, {countsKey{1, 0, 0}, cause}, {countsKey{0, 1, 0}, cause}, {countsKey{0, 0, 1}, cause}}
	}
	const rule = " Its actions hold both `delete` and `create`, in either order, and it is one add and one destroy."
	ofReplacements := []miscount{
		{},
		{countsKey{-1, 0, -1}, "It seems to miss a replacement." + rule},
		{countsKey{-1, 0, 0}, "It seems to count a replacement once." + rule},
		{countsKey{0, 0, -1}, "It seems to count a replacement once." + rule},
		{countsKey{-1, 1, -1}, "It seems to count a replacement as a change." + rule},
	}
	var best []string
	for _, replacement := range ofReplacements {
		for _, read := range counted("It seems to count a `read`, which only looks up a data source.") {
			for _, noOp := range counted("It seems to count a `no-op`, which is listed but left alone.") {
				guess := k
				for i := range guess {
					guess[i] += replacements*replacement.each[i] + reads*read.each[i] + noOps*noOp.each[i]
				}
				causes := slices.DeleteFunc([]string{replacement.cause, read.cause, noOp.cause}, func(cause string) bool { return cause == "" })
				if guess == got && (best == nil || len(causes) < len(best)) {
					best = causes
				}
			}
		}
	}
	switch short := k[0] + k[2] - got[0] - got[2]; {
	case best != nil:
		return strings.Join(best, " ")
	case got != countsKey{} && got[1] == k[1] && 0 < short && short <= 2*replacements:
		return "It seems to count some replacements once, or not at all." + rule
	}
	return general
}

// destroyedKey is the sorted addresses that a plan deletes or replaces.
type destroyedKey []string

func newDestroyedKey(p *plan.Plan) functionKey {
	var addresses destroyedKey
	for _, change := range p.Changes {
		if change.Action == model.Delete || change.Action == model.Replace {
			addresses = append(addresses, change.Address)
		}
	}
	slices.Sort(addresses)
	return slices.Compact(addresses) // a deposed object shares its resource's address
}

func (k destroyedKey) String() string {
	quoted := make([]string, len(k))
	for i, address := range k {
		quoted[i] = strconv.Quote(address)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func (k destroyedKey) fault(returned any, c codeCase) string {
	const shape = "Return a list of addresses, each a string, and an empty list when nothing is destroyed."
	items, ok := returned.([]any)
	if !ok {
		return shape
	}
	got := map[string]bool{}
	for _, item := range items {
		address, ok := item.(string)
		if !ok {
			return shape
		}
		if _, found := slices.BinarySearch(k, address); !found {
			return notDestroyed(address, c)
		}
		got[address] = true
	}
	for _, change := range c.source.Plan.Changes {
		switch {
		case got[change.Address]:
		case change.Action == model.Replace:
			return fmt.Sprintf("Your list leaves out `%s`, which is replaced. Its actions hold both `delete` and `create`, in either order.", change.Address)
		case change.Action == model.Delete:
			return fmt.Sprintf("Your list leaves out `%s`, whose actions hold `delete`.", change.Address)
		}
	}
	return ""
}

func notDestroyed(address string, c codeCase) string {
	for _, change := range c.rawChanges() {
		if change.Address == address {
			return fmt.Sprintf("Your list holds `%s`, whose action is `%s`, so it is not destroyed.", address, strings.Join(change.Actions, "` and `"))
		}
	}
	return fmt.Sprintf("Your list holds `%s`, which is no address in this plan. Return each entry's `address`.", clipReturned(address))
}
