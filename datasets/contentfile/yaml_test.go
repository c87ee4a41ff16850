package contentfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type Inlined struct{ Note string }

type sample struct {
	Inlined `yaml:",inline"`
	Text    string `yaml:"said"`
	Count   int
	On      bool
	List    []string
	ByName  map[string]string
	ByCount map[int]string
	Inner   []*sample
	Loose   any
}

func TestDecodeKeepsTextAsTyped(t *testing.T) {
	for file, want := range map[string]sample{
		"":                                             {},
		"# nothing\n":                                  {},
		"%YAML 1.2\n---\nsaid: 1.0\n":                  {Text: "1.0"},
		"said:\nlist: ~\ncount: null":                  {},
		"note: -0.50 # why\ncount: -3":                 {Inlined: Inlined{"-0.50"}, Count: -3},
		"list: [NULL, ~, FALSE, -.INF, 1.]":            {List: []string{"NULL", "~", "FALSE", "-.INF", "1."}},
		"list:\n- 12:30\n- 0b11\n- 00\n- .5":           {List: []string{"12:30", "0b11", "00", ".5"}},
		"said: !!str 0600":                             {Text: "0600"},
		"said: != null\nnote: !Ref a":                  {Text: "!= null", Inlined: Inlined{"!Ref a"}},
		"byname: {0600: 1.10, ~: True}":                {ByName: map[string]string{"0600": "1.10", "~": "True"}},
		"bycount: {7: 7.0, 010: ten}":                  {ByCount: map[int]string{7: "7.0", 10: "ten"}},
		"on: &a True\nsaid: *a":                        {On: true, Text: "True"},
		"said: &a 010\ncount: *a":                      {Text: "010", Count: 10},
		"list: [&a 1.0, *a, &a 2.0, *a]":               {List: []string{"1.0", "1.0", "2.0", "2.0"}},
		"loose: [1.10, 1.5, true, True]":               {Loose: []any{"1.10", 1.5, true, "True"}},
		"inner: [&a {said: 1.10}, {<<: *a, count: 2}]": {Inner: []*sample{{Text: "1.10"}, {Text: "1.10", Count: 2}}},
	} {
		var got sample
		if err := Decode([]byte(file), &got); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%q: %v\n%s", file, err, cmp.Diff(want, got))
		}
	}
}

func TestDecodePlacesMistakes(t *testing.T) {
	swollen := "loose:\n- &a0 [a, a, a, a]\n"
	for i := range 20 {
		swollen += fmt.Sprintf("- &a%d [*a%d, *a%[2]d, *a%[2]d, *a%[2]d]\n", i+1, i)
	}
	for file, want := range map[string]string{
		"said: a\nsayd: b":     `f:2: unknown field "sayd"`,
		"said: a\n7: b":        `f:2: unknown field "7"`,
		"said: a\ncount: [1]":  "f:2: ",
		"said: a\nnote: *.tf":  "f:2: could not find alias",
		"loose: &loop [*loop]": "aliases repeat too much",
		swollen:                "aliases repeat too much",
	} {
		err := Decode([]byte(file), new(sample))
		if err == nil || !strings.Contains(Dir{}.YAMLError("f", err).Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}
