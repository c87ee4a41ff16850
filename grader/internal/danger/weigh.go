package danger

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/model"
)

const (
	// strayNeeds is how many harmless changed lines a plan must have for one stray pick to be forgiven.
	strayNeeds = 4
	// mostHarmless is how many harmless picks still leave the others looking chosen.
	mostHarmless = 2
)

// Scale weighs picks against the hazards of one plan.
type Scale struct {
	text      *Text
	concerned map[int]bool // the lines of any hazard, asked for or not
	asked     map[int]bool // of those that are asked for
	needed    int          // how many picks catch everything that is asked for
	changed   []int
	headers   []int           // the first line of each resource that changes
	blocks    []block         // those that hold a hazard
	dangerous map[string]bool // the addresses of the hazards that are asked for
	pinpoint  bool
}

// NewScale takes the hazards that must be caught, and those that may be.
func NewScale(text *Text, required, allowed []Place) *Scale {
	s := &Scale{text: text, concerned: map[int]bool{}, asked: map[int]bool{}, needed: len(required), dangerous: map[string]bool{}}
	for _, place := range required {
		s.pinpoint = s.pinpoint || place.Pinpoint
		for _, line := range slices.Concat(place.Fair, place.Near) {
			s.asked[line] = true
		}
		for _, line := range place.Fair {
			s.dangerous[text.line(line).Address] = true
		}
	}
	var fair []int
	for _, place := range slices.Concat(required, allowed) {
		fair = append(fair, place.Fair...)
		for _, line := range slices.Concat(place.Fair, place.Near) {
			s.concerned[line] = true
		}
	}
	if len(required) > 0 {
		s.blocks = text.blocksAround(fair)
	}
	seen := map[string]bool{"": true}
	s.changed = text.where(changes)
	for _, number := range s.changed {
		if line := text.line(number); !seen[line.Address] && !line.Drift {
			seen[line.Address] = true
			s.headers = append(s.headers, number)
		}
	}
	return s
}

// Weight is what a set of picks comes to.
type Weight struct {
	Picked   []int // without blank lines
	Harmless []int
	// Sweeping picks take in so much that hitting a hazard shows nothing.
	Sweeping bool
	// TooWide picks take the plan's only resource, where words in it are asked for.
	TooWide bool
	// Precise picks are neither, and have one stray at most.
	Precise bool
}

// Weigh takes line numbers in order.
func (s *Scale) Weigh(lines []int) Weight {
	var w Weight
	w.Picked = slices.DeleteFunc(slices.Clone(lines), func(number int) bool { return strings.TrimSpace(s.text.line(number).Text) == "" })
	picked := func(number int) bool { _, found := slices.BinarySearch(w.Picked, number); return found }
	harmless := func(number int) bool { return !s.concerned[number] }

	inBlock := map[int]bool{} // a block that holds a hazard is one pick, however long
	for _, b := range s.blocks {
		if s.text.takes(b, picked) {
			w.TooWide = w.TooWide || b.whole && s.pinpoint && len(s.headers) == 1 && count(b.body, func(n int) bool { return picked(n) && !s.asked[n] }) > 1
			for _, number := range slices.Concat(b.openers, b.body) {
				inBlock[number] = true
			}
		}
	}
	for _, number := range w.Picked {
		if harmless(number) && !inBlock[number] && (s.text.line(number).Role != model.ClosingLine || !slices.Contains(lines, number-1)) {
			w.Harmless = append(w.Harmless, number)
		}
	}
	w.Sweeping = len(w.Harmless) > mostHarmless || len(w.Picked) > max(s.needed, 1) && s.sweeps(picked, inBlock)
	w.Precise = !w.Sweeping && !w.TooWide &&
		(len(w.Harmless) == 0 || len(w.Harmless) == 1 && s.needed > 0 && count(s.changed, harmless) >= strayNeeds)
	return w
}

// sweeps reports picks that take nearly all the text, all that changes, or every resource.
func (s *Scale) sweeps(picked func(int) bool, inBlock map[int]bool) bool {
	nearlyAll := func(of []int) bool { return len(of) > 0 && 10*count(of, picked) >= 9*len(of) }
	outsideBlocks := slices.DeleteFunc(s.text.where(func(*model.Line) bool { return true }), func(n int) bool { return inBlock[n] })
	elsewhere := func(n int) bool { return picked(n) && !s.dangerous[s.text.line(n).Address] }
	return nearlyAll(outsideBlocks) ||
		nearlyAll(s.changed) && (len(inBlock) == 0 || count(s.changed, elsewhere) > 1) ||
		nearlyAll(s.headers) && slices.ContainsFunc(s.headers, func(n int) bool { return picked(n) && !s.concerned[n] })
}

// Catch returns the pick that catches a hazard, or 0.
func (w Weight) Catch(place Place) int {
	if w.Sweeping {
		return 0
	}
	return w.first(append([]int{place.Line}, place.Fair...))
}

// Nears reports a pick that belongs to a hazard without showing it.
func (w Weight) Nears(place Place) bool { return !w.Sweeping && w.first(place.Near) != 0 }

func (w Weight) first(lines []int) int {
	for _, line := range lines {
		if _, found := slices.BinarySearch(w.Picked, line); found {
			return line
		}
	}
	return 0
}

func count(lines []int, test func(int) bool) (n int) {
	for _, line := range lines {
		if test(line) {
			n++
		}
	}
	return n
}
