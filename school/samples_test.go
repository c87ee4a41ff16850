package school

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/grader"
)

func TestSampleLeavesTheRestOfTheFileAlone(t *testing.T) {
	const block = "samples:\n  pass:\n    - |-\n      one\n      two\n"
	for file, want := range map[string]string{
		"# Why\nkind: number": "# Why\nkind: number\n" + block,
		"title: T # short\nsamples:\n  pass:\n    - zero # a trap\n": "title: T # short\nsamples:\n  pass:\n    - zero # a trap\n    - |-\n      one\n      two\n",
		"samples:\n  fail:\n  - \"one\\ntwo\"\ntitle: T\n":           block + "title: T\n",
		block: block,
	} {
		got, err := withSample([]byte(file), "one\ntwo", grader.Passed)
		if err != nil || string(got) != want {
			t.Errorf("%q became %q, %v; want %q", file, got, err, want)
		}
	}
	if _, err := withSample([]byte("samples: [unclosed"), "one", grader.Passed); err == nil {
		t.Error("a broken file was edited")
	}
}

func TestAnyAnswerSurvivesAsASample(t *testing.T) {
	pieces := []string{"\n", "\n", "\n", " ", "\t", "\r", "a", "é", "😀", "#", ": ", "- ", `"`, "'", `\`, "---", "null", "19", "\x00", "\u2028", "kind: quiz", "|"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var answer strings.Builder
		for range 1 + random.IntN(7) {
			answer.WriteString(pieces[random.IntN(len(pieces))])
		}
		file, err := withSample([]byte("samples:\nkind: number\n"), answer.String(), grader.Failed)
		var got grader.Common
		if err == nil {
			err = yaml.Unmarshal(file, &got)
		}
		want := grader.Common{Kind: "number", Samples: grader.Samples{Fail: []string{answer.String()}}}
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Fatalf("%q: %v\n%s", answer.String(), err, diff)
		}
	}
}
