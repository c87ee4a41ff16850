package hclcode

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// defaults are settings that mean what leaving them out does, by the kind of block that holds them.
var defaults = map[string]map[string]string{
	"variable":           {"sensitive": `"false"`, "ephemeral": `"false"`, "nullable": `"true"`},
	"output":             {"sensitive": `"false"`, "ephemeral": `"false"`, "depends_on": "[]"},
	"resource":           {"depends_on": "[]"},
	"data":               {"depends_on": "[]"},
	"module":             {"depends_on": "[]"},
	"resource.lifecycle": {"prevent_destroy": `"false"`, "create_before_destroy": `"false"`, "ignore_changes": "[]", "replace_triggered_by": "[]"},
}

// guards are settings that can only hide a value or stop a plan.
var guards = map[string]map[string]string{
	"variable":           {"sensitive": `"true"`, "nullable": `"false"`},
	"output":             {"sensitive": `"true"`},
	"resource.lifecycle": {"prevent_destroy": `"true"`},
}

// conditions are the blocks that can only stop a plan, or warn.
var conditions = []string{
	"variable.validation", "output.precondition", "check.assert",
	"resource.lifecycle.precondition", "resource.lifecycle.postcondition", "data.lifecycle.precondition", "data.lifecycle.postcondition",
}

// DropRemarks takes out of a file what Terraform does not act on: spelled-out
// defaults, and the descriptions of variables and outputs. That of a resource is applied.
func (b *Block) DropRemarks() { b.dropRemarks("") }

func (b *Block) dropRemarks(kind string) {
	maps.DeleteFunc(b.Values, func(name string, value Value) bool {
		describes := name == "description" && value.Kind == Literal && (kind == "variable" || kind == "output")
		return describes || defaults[kind][name] == value.Canonical
	})
	for _, inner := range b.Blocks {
		inner.dropRemarks(kindIn(kind, inner))
	}
}

func kindIn(outer string, inner *Block) string { return strings.TrimPrefix(outer+"."+inner.Type, ".") }

// DropHarmlessAdditions takes out of a file what it adds to before without
// changing what is applied: guards, conditions, and names that nothing uses.
func (b *Block) DropHarmlessAdditions(before *Block) {
	b.dropUnusedNames(before)
	b.dropGuards(before, "")
}

func (b *Block) dropGuards(before *Block, kind string) {
	for name, value := range b.Values {
		old, had := before.Values[name]
		switch {
		case had && value.Unmarked == old.Canonical:
			b.Values[name] = old
		case !had && (guards[kind][name] == value.Canonical || kind == "terraform" && name == "required_version" || kind == "variable" && name == "type"):
			delete(b.Values, name)
		}
	}
	var harmless []*Block
	for _, inner := range b.Blocks {
		innerKind, old := kindIn(kind, inner), before.Find(inner.Address())
		switch {
		case slices.Contains(conditions, innerKind):
			wellFormed := slices.Equal(slices.Sorted(maps.Keys(inner.parts())), []string{"condition", "error_message"})
			if wellFormed && !slices.ContainsFunc(old, func(other *Block) bool { return Difference(other, inner) == "" }) {
				harmless = append(harmless, inner)
			}
		case len(old) == 1 && len(b.Find(inner.Address())) == 1:
			inner.dropGuards(old[0], innerKind)
		case len(old) == 0 && len(b.Find(inner.Address())) == 1 && slices.Contains([]string{"resource.lifecycle", "data.lifecycle", "check", "terraform"}, innerKind):
			if inner.dropGuards(&Block{}, innerKind); len(inner.parts()) == 0 {
				harmless = append(harmless, inner)
			}
		}
	}
	b.Remove(harmless...)
}

var nameInUse = regexp.MustCompile(`\b(?:var|local)\.[\pL\pN_-]+`)

// dropUnusedNames drops new locals, and new variables that need no input. Code
// that is shown in part may use a name that it does not declare.
func (b *Block) dropUnusedNames(before *Block) {
	known := before.parts()
	var used []string
	for _, spellings := range known {
		used = append(used, nameInUse.FindAllString(strings.ReplaceAll(strings.Join(spellings, "\n"), " . ", "."), -1)...)
	}
	unused := func(name string) bool { return known[name] == nil && !slices.Contains(used, name) }
	for _, locals := range b.Find("locals") {
		maps.DeleteFunc(locals.Values, func(name string, _ Value) bool { return unused("local." + name) })
	}
	b.Blocks = slices.DeleteFunc(b.Blocks, func(inner *Block) bool {
		_, optional := inner.Values["default"]
		return inner.Type == "variable" && optional && unused(inner.Address())
	})
}
