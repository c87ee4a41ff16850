package hazard

import (
	"strings"

	"github.com/planschool/planschool/plan/model"
)

// blockField is a known value in a block, named by its path there without indexes.
type blockField struct {
	name, value, path string
	edited            bool
}

type blockFields []blockField

func (b blockFields) value(name string) string {
	for _, f := range b {
		if f.name == name {
			return f.value
		}
	}
	return ""
}

// splitBlocks groups one side's known values by the item of the named block
// that they are in. With no name, the whole resource is one block.
func splitBlocks(attributes []model.Attribute, name string, side func(*model.Attribute) model.Value) []blockFields {
	var blocks []blockFields
	var lastItem, lastField string
	removed := false // all of the current item so far
	for i := range attributes {
		a := &attributes[i]
		item, field := "", a.Path
		if name != "" {
			if item, field, _ = strings.Cut(a.Path, "."); model.WithoutIndexes(item) != name {
				continue
			}
		}
		// A removed item shares its index with the one that moves up. The fields' order starts again there.
		movedUp := name != "" && removed && model.FirstStep(field) < model.FirstStep(lastField)
		if blocks == nil || item != lastItem || movedUp {
			blocks, removed = append(blocks, nil), true
		}
		lastItem, lastField, removed = item, field, removed && a.Action == model.Delete
		if value := side(a); value.Text != "" && !value.IsBlank() {
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], blockField{model.WithoutIndexes(field), value.Text, a.Path, a.Action != model.NoOp})
		}
	}
	return blocks
}
