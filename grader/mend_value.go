package grader

import (
	"encoding/json"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"github.com/planschool/planschool/grader/internal/hclcode"
)

// wantedValue is a setting's `to`. It keeps its YAML, since only the starter
// tells whether 15.10 or True is text.
type wantedValue struct{ node ast.Node }

// UnmarshalYAML keeps the node.
func (v *wantedValue) UnmarshalYAML(node ast.Node) error {
	v.node = node
	return nil
}

// MarshalYAML gives the value for the exercise's version.
func (v wantedValue) MarshalYAML() (any, error) { return valueLike(hclcode.Value{}, v.node) }

// code spells the value in HCL, to stand in place of given.
func (v wantedValue) code(given hclcode.Value) (string, error) {
	value, err := valueLike(given, v.node)
	if err != nil {
		return "", err
	}
	var code strings.Builder
	encoder := json.NewEncoder(&code) // JSON is an HCL expression too
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(value)
	return strings.TrimSpace(code.String()), err
}

// isNumber reports a bare number that equals the value, where given does not say that it is text.
func (v wantedValue) isNumber(answer, given hclcode.Value) bool {
	if v.node == nil || !answer.Bare || given.Kind == hclcode.Literal {
		return false
	}
	code, _ := v.code(answer) // prepare has reported any mistake
	want, _ := hclcode.ParseValue(code)
	return want.Canonical == answer.Canonical
}

func valueLike(given hclcode.Value, node ast.Node) (value any, err error) {
	switch n := node.(type) {
	case *ast.StringNode:
		return scalarLike(given, n.Token), nil
	case *ast.SequenceNode:
		if len(given.Items) > 0 {
			given = given.Items[0]
		}
		items := make([]any, len(n.Values))
		for i := 0; i < len(items) && err == nil; i++ {
			items[i], err = valueLike(given, n.Values[i])
		}
		return items, err
	case *ast.MappingNode:
		entries := map[string]any{}
		for each := n.MapRange(); err == nil && each.Next(); {
			key := each.Key().GetToken().Value
			entries[key], err = valueLike(given.Entries[key], each.Value())
		}
		return entries, err
	}
	err = yaml.NodeToValue(node, &value)
	return value, err
}

// scalarLike reads a scalar that is quoted, or that YAML would have respelled.
func scalarLike(given hclcode.Value, typed *token.Token) any {
	quoted := given.Kind == hclcode.Literal && !given.Bare
	switch number := token.ToNumber(typed.Value); {
	case typed.Type == token.NullType && typed.Value == "null":
		return nil
	case typed.Type == token.BoolType && !quoted:
		return strings.EqualFold(typed.Value, "true") // HCL has no True
	case !given.Bare || typed.Type == token.SingleQuoteType || typed.Type == token.DoubleQuoteType:
	case json.Valid([]byte(typed.Value)) && strings.Trim(typed.Value, "0123456789.eE+-") == "":
		return json.Number(typed.Value)
	case number != nil && number.Type != token.NumberTypeOctet: // HCL has no 1_000 or 0x1F
		return number.Value
	}
	return typed.Value
}
