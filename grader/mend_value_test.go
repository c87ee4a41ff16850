package grader

import (
	"fmt"
	"strings"
	"testing"
)

func TestMendWantsAValueAsTyped(t *testing.T) {
	const code = "resource \"a\" \"b\" {\n  c = %s\n}\n"
	for _, test := range []struct{ given, to, model, right, wrong string }{
		{`"15.4"`, "15.10", `"15.10"`, `"15.10"`, `"15.1"`},
		{`"0777"`, "0600", `"0600"`, `"0600"`, "384"},
		{`"a"`, "0x1F", `"0x1F"`, `"0x1F"`, "31"},
		{`"a"`, ".inf", `".inf"`, `".inf"`, `"b"`},
		{`"a"`, `"~"`, `"~"`, `"~"`, "null"},
		{`"a"`, "a<b", `"a<b"`, `"a<b"`, `"b"`},
		{`"False"`, "True", `"True"`, `"True"`, "true"},
		{`["1"]`, "[1.10, 1.20]", `["1.10", "1.20"]`, `["1.10", "1.20"]`, "[1.1, 1.2]"},
		{`{ v = "1", n = 1 }`, "{v: 1.10, n: 0.50}", `{ "n" : 0.50, "v" : "1.10" }`, `{ v = "1.10", n = 0.5 }`, "{ v = 1.1, n = 0.5 }"},
		{"false", "True", "true", "true", `"True"`},
		{"1", "0.50", "0.50", "0.5", "5"},
		{"1", "1e3", "1e3", "1000", "13"},
		{"1", "1_000", "1000", "1000", "1001"},
		{"null", "0.50", `"0.50"`, "0.5", `"0.5"`},
		{"null", "True", "true", "true", "false"},
		{"null", `"15.10"`, `"15.10"`, `"15.10"`, "15.1"},
	} {
		exercise := mendOn(t, "", fmt.Sprintf(code, test.given), "settings: [{in: a.b, set: c, to: "+test.to+"}]")
		if !strings.Contains(exercise.Model, "c = "+test.model+"\n") {
			t.Errorf("to: %s has the model answer %s", test.to, exercise.Model)
		}
		wantOutcomes(t, exercise, map[string]Outcome{fmt.Sprintf(code, test.right): Passed, fmt.Sprintf(code, test.wrong): Failed})
	}
}
