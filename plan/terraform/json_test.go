package terraform_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/plan/internal/plantest"
	"github.com/planschool/planschool/plan/model"
)

func TestJSONAttributes(t *testing.T) {
	for name, c := range map[string]struct {
		change string
		want   []string
	}{
		"shifted list": {`"before":{"l":["a","b","c"]},"after":{"l":["b","c"]}`, []string{`delete l[0] "a" → ∅`}},
		"edited item":  {`"before":{"l":["a","b"]},"after":{"l":["a","c"]}`, []string{`update l[1] "b" → "c"`}},
		"reordered set": {`"before":{"s":[{"p":22,"c":["x"]},{"p":80,"c":["y"]},{"p":443,"c":["z"]}]},` +
			`"after":{"s":[{"p":443,"c":["z"]},{"p":8,"c":["w"]},{"p":22,"c":["any"]},{"p":80,"c":["y"]}]}`,
			[]string{`create s[1].c[0] ∅ → "w"`, `create s[1].p ∅ → 8`, `update s[2].c[0] "x" → "any"`}},
		"unknown": {`"before":{"id":"1","l":["a"]},"after":{"m":{},"n":[null]},"after_unknown":{"id":true,"l":true,"m":{"k":true},"n":[true]}`,
			[]string{`create l ∅ → ?`, `create m.k ∅ → ?`, `create n[0] ∅ → ?`, `delete l[0] "a" → ∅`, `update id "1" → ?`}},
		"empty":  {`"before":{"a":[],"b":null,"c":{}},"after":{"a":["x"],"b":{},"c":null}`, []string{`create a[0] ∅ → "x"`, `create b ∅ → {}`, `delete c {} → null`}},
		"number": {`"before":{"n":1.50},"after":{"n":1e400}`, []string{`update n 1.50 → 1e400`}},
		"causes": {`"before":{"d":[{"s":1,"t":1}],"k":{"a":1,"b":1},"u":1},"after":{"d":[{"s":2,"t":2}],"k":{"a":1,"b":2},"u":2},"replace_paths":[["d",0,"s"],["k"]]`,
			[]string{`update d[0].s 1 → 2 !`, `update d[0].t 1 → 2`, `update k.b 1 → 2 !`, `update u 1 → 2`}},
		"cause inside a secret": {`"before":{"k":{"a":1}},"after":{"k":{"a":2}},"after_sensitive":{"k":true},"replace_paths":[["k","a"]]`, []string{`update k *** → *** !`}},
		"marked on one side":    {`"before":{"p":"old"},"after":{"p":"new"},"before_sensitive":{"p":true}`, []string{`update p *** → ***`}},
		"whole resource marked": {`"before":null,"after":{"p":["x"]},"after_sensitive":true`, []string{`create p ∅ → ***`}},
		"secret changes shape":  {`"before":{"p":"x"},"after":{"p":["x"]},"after_sensitive":{"p":[true]}`, []string{`update p *** → ***`}},
		"secret in a list":      {`"before":{"l":["a","s"]},"after":{"l":["t","b","a"]},"before_sensitive":{"l":[false,true]},"after_sensitive":{"l":[true,false,false]}`, []string{`create l[0] ∅ → ***`, `update l[1] *** → ***`}},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, edits(plantest.ParseOne(t, plantest.ChangeJSON(`"update"`, c.change)).Changes[0].Attributes)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestJSONKeepsContext(t *testing.T) {
	got := plantest.ParseOne(t, plantest.ChangeJSON(`"update"`, `"before":{"engine":"pg","x":null},"after":{"engine":"pg","x":null}`)).Changes[0].Attributes
	if want := []model.Attribute{{Path: "engine", Action: model.NoOp, Before: model.Value{Kind: model.String, Text: "pg"}, After: model.Value{Kind: model.String, Text: "pg"}}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestJSONStatus(t *testing.T) {
	const drift = `"resource_drift":[{"address":"a_b.c","change":{"actions":["update"]}}]`
	for text, want := range map[string]string{
		plantest.ChangeJSON(`"teleport"`, `"after":{}`):                          "incomplete",
		plantest.ChangeJSON(`"create","forget"`, `"after":{}`):                   "changes; forget a_b.c; create a_b.c",
		`{"format_version":"1.2","planned_values":{}}`:                           "no-changes",
		`{"format_version":"1.2","errored":true}`:                                "failed",
		`{"format_version":"1.2","planned_values":{},"applyable":true}`:          "changes",
		`{"format_version":"1.2","resource_changes":[],"deferred_changes":[{}]}`: "incomplete",
		`{"format_version":"1.2","resource_changes":[],` + drift + `}`:           "no-changes; drift update a_b.c",
	} {
		if got := plantest.Synopsis(plantest.ParseOne(t, text)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
