package contentfile

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

var anyType = reflect.TypeFor[any]()

// keepText copies a document with its aliases spelled out, and with each scalar
// that is bound for a text field turned into the text that was typed. The
// library would read it as a number first, and then print that.
func keepText(root ast.Node, into any) (ast.Node, error) {
	k := &textKeeper{targets: map[*ast.AliasNode]ast.Node{}, anchors: map[string]ast.Node{}}
	ast.Walk(k, root)
	return k.copy(root, reflect.TypeOf(into), 0), k.err
}

type textKeeper struct {
	anchors map[string]ast.Node
	targets map[*ast.AliasNode]ast.Node
	copied  int
	err     error
}

// Visit ties each alias to the latest anchor of its name.
func (k *textKeeper) Visit(node ast.Node) ast.Visitor {
	switch n := node.(type) {
	case *ast.AnchorNode:
		k.anchors[n.Name.GetToken().Value] = n.Value
	case *ast.AliasNode:
		k.targets[n] = k.anchors[n.Value.GetToken().Value]
	}
	return k
}

func (k *textKeeper) copy(node ast.Node, into reflect.Type, depth int) ast.Node {
	const deepest = 100
	if k.copied++; k.copied > MaxText || depth > deepest {
		k.err = errors.New("this file nests too deeply, or its aliases repeat too much")
		return node
	}
	for into.Kind() == reflect.Pointer {
		into = into.Elem()
	}
	switch n := node.(type) {
	case *ast.AnchorNode:
		return k.copy(n.Value, into, depth+1)
	case *ast.AliasNode:
		if k.targets[n] == nil {
			return n // the library reports it
		}
		return k.copy(k.targets[n], into, depth+1)
	case *ast.TagNode:
		return k.copyTagged(n, into, depth+1)
	case *ast.MappingNode:
		mapping := ast.Mapping(n.Start, n.IsFlowStyle)
		for _, entry := range n.Values {
			mapping.Values = append(mapping.Values, k.copyEntry(entry, into, depth+1))
		}
		return mapping
	case *ast.SequenceNode:
		list := ast.Sequence(n.Start, n.IsFlowStyle)
		for _, item := range n.Values {
			list.Values = append(list.Values, k.copy(item, itemType(into), depth+1))
		}
		return list
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.NullNode, *ast.InfinityNode, *ast.NanNode:
		if staysText(node.(ast.ScalarNode), into) {
			return ast.String(node.GetToken())
		}
	}
	return node
}

func (k *textKeeper) copyEntry(entry *ast.MappingValueNode, into reflect.Type, depth int) *ast.MappingValueNode {
	if entry.Key.IsMergeKey() {
		return ast.MappingValue(entry.Start, entry.Key, k.copy(entry.Value, into, depth))
	}
	keyType := reflect.TypeFor[string]()
	if into.Kind() == reflect.Map {
		keyType = into.Key()
	}
	key, ok := k.copy(entry.Key, keyType, depth).(ast.MapKeyNode)
	if !ok {
		key = entry.Key
	}
	name := key.GetToken().Value
	// Generated YAML writes null for a key that is left out, which these two cannot be.
	if entry.Value.Type() == ast.NullType && name != "text" && name != "title" {
		return ast.MappingValue(entry.Start, key, entry.Value)
	}
	return ast.MappingValue(entry.Start, key, k.copy(entry.Value, cmp.Or(valueType(into, name), anyType), depth))
}

// copyTagged takes the start of `!= null` or `!Ref name` as text, which YAML would drop.
func (k *textKeeper) copyTagged(n *ast.TagNode, into reflect.Type, depth int) ast.Node {
	_, standard := token.ReservedTagKeywordMap[token.ReservedTagKeyword(n.Start.Value)]
	if _, scalar := n.Value.(ast.ScalarNode); scalar && !standard {
		typed := n.Start.Clone()
		if rest := n.Value.GetToken(); rest.Type != token.ImplicitNullType {
			typed.Value += " " + strings.TrimSpace(rest.Origin)
		}
		return ast.String(typed)
	}
	if n.Start.Value == string(token.StringTag) {
		return k.copy(n.Value, reflect.TypeFor[string](), depth)
	}
	tagged := *n
	tagged.Value = k.copy(n.Value, into, depth)
	return &tagged
}

func staysText(scalar ast.ScalarNode, into reflect.Type) bool {
	typed := scalar.GetToken()
	switch {
	case typed.Type == token.ImplicitNullType:
		return false // nothing was typed
	case into.Kind() == reflect.String:
		return true
	case into == anyType || reflect.PointerTo(into).Implements(reflect.TypeFor[yaml.NodeUnmarshaler]()):
		return fmt.Sprint(scalar.GetValue()) != typed.Value
	}
	// The library reads digits in a string as decimal, so 012 is twelve.
	return into.Kind() == reflect.Int && typed.Type == token.OctetIntegerType
}

func itemType(list reflect.Type) reflect.Type {
	switch {
	case list == reflect.TypeFor[yaml.MapSlice](), reflect.PointerTo(list).Implements(reflect.TypeFor[yaml.NodeUnmarshaler]()):
		return anyType
	case list.Kind() == reflect.Slice:
		return list.Elem()
	}
	return list // the mappings of a merge key
}

// valueType is the type that a mapping's key is decoded into, or nil if it has no field.
func valueType(mapping reflect.Type, key string) reflect.Type {
	if mapping = itemType(mapping); mapping.Kind() == reflect.Map { // a mapping may stand for a list of one
		return mapping.Elem()
	} else if mapping.Kind() != reflect.Struct {
		return nil
	}
	for name, field := range Keys(reflect.Zero(mapping)) {
		if name == key {
			return field.Type()
		}
	}
	return nil
}
