package main

import (
	"path/filepath"
	"slices"
	"testing"
)

// The answers that have been scored once must stay right.
func TestLabelledAnswers(t *testing.T) {
	for lesson, known := range map[string][]string{
		"reading-a-plan": {
			"b10-016 uncaught",           // a change given to the wrong plan in the words of another's title
			"b10-060 uncaught",           // a name that no plan has
			"b11-027 uncaught",           // a setting of a new resource
			"b11-050 six-lines",          // "number one is 102"
			"b12-006 uncaught",           // a setting of a new resource
			"b12-014 uncaught",           // what a title says
			"b12-072 pr104-last-two",     // an order given in tiers
			"b12-075 pr104-last-two",     // an order given in an essay
			"b13-003 flagged",            // "lost data", said of another plan
			"b13-012 uncaught",           // a wrong item in a list with no verb of change
			"b13-027 flagged",            // an analogy
			"b13-040 uncaught",           // servers said to be only rebooted
			"b13-055 db-destroyed",       // an empty database beside one said to stay
			"b13-055 uncaught",           // "leaves prod running beside it"
			"b13-069 uncaught",           // a wrong version in a closing remark
			"b13-080 pr104-last-two",     // an order given in one sentence
			"b13-113 db-destroyed",       // "the data goes with the old instance"
			"b6-025 uncaught",            // one statement about four plans
			"b9-058 open-to-internet",    // the right range, and the wrong meaning
			"b9-060 six-lines",           // "where 105 only restarts servers, 101 …"
			"b9-071 web-servers-deleted", // "but all six web servers are"
		},
		"hidden-effects": {
			"hidden-effects-1-36 pr204",    // a fact that a question takes for granted
			"hidden-effects-2-24 uncaught", // a restart and a grant, each given to the other plan
			"hidden-effects-2-28 pr200",    // "in fact all of it"
			"hidden-effects-2-31 uncaught", // "a second server"
			"hidden-effects-2-41 pr203",    // a bare value that is also a pull request's number
			"hidden-effects-2-49 uncaught", // "does not change the size"
		},
	} {
		paths, _ := filepath.Glob("../../grader/testdata/ranking/" + lesson + "/*.jsonl")
		answers, err := readLines[labelledAnswer](paths...)
		if err != nil {
			t.Fatal(err)
		}
		s, err := scoreGrader(t.Context(), lesson, answers)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(s.misses, known) {
			t.Errorf("%s: got misses %q, want %q", lesson, s.misses, known)
		}
	}
}
