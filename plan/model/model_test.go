package model_test

import (
	"fmt"
	"testing"

	"github.com/planschool/planschool/plan/model"
)

func TestAddressParts(t *testing.T) {
	for address, want := range map[string]string{
		`a_b.c`:                               `|a_b|c|`,
		`data.a_b.c[0]`:                       `|a_b|c|[0]`,
		`module.m["x.y"].module.n.a_b.c["]"]`: `module.m["x.y"].module.n|a_b|c|["]"]`,
		`module.data.a_b.module`:              `module.data|a_b|module|`,
		`a_b.c.3`:                             `|a_b|c|[3]`,
	} {
		c := model.NewChange(address)
		if got := fmt.Sprintf("%s|%s|%s|%s", c.Module, c.Type, c.Name, c.Key); got != want {
			t.Errorf("%s: got %s, want %s", address, got, want)
		}
	}
}

func TestCountsString(t *testing.T) {
	for counts, want := range map[model.Counts]string{
		{Add: 1, Change: 2, Destroy: 3}: "1 to add, 2 to change, 3 to destroy",
		{Import: 1, Move: 2, Forget: 3}: "1 to import, 0 to add, 0 to change, 0 to destroy, 2 to move, 3 to forget",
	} {
		if got := counts.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
