package contentfile

import (
	"bytes"
	"errors"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
)

// Decode reads an author's YAML into a pointer, and refuses a key that has no
// field. Text stays as it was typed, where YAML would make 15.1 of 15.10.
func Decode(file []byte, into any) error { return decode(file, into, yaml.Strict()) }

// DecodePart is Decode for some of a file's keys. It passes over the others.
func DecodePart(file []byte, into any) error { return decode(file, into) }

func decode(file []byte, into any, options ...yaml.DecodeOption) error {
	root, err := Root(file)
	if root == nil {
		return err
	}
	if root, err = keepText(root, into); err != nil {
		return err
	}
	return yaml.NodeToValue(root, into, append(options, yaml.UseOrderedMap())...)
}

// Root parses a file's first document. It is nil for a file with nothing but comments.
func Root(file []byte) (ast.Node, error) {
	parsed, err := parser.ParseBytes(file, 0)
	if err != nil {
		return nil, err
	}
	for _, document := range parsed.Docs {
		if body := document.Body; body != nil && body.Type() != ast.DirectiveType && body.Type() != ast.NullType {
			return body, nil
		}
	}
	return nil, nil
}

// YAMLError places an error from decoding the named file.
func (d Dir) YAMLError(name string, err error) error {
	if placed, ok := errors.AsType[yaml.Error](err); ok && placed.GetToken() != nil {
		return d.Errorf(name, placed.GetToken().Position.Line, "%s", placed.GetMessage())
	}
	return d.Errorf(name, 0, "%v", err)
}

// LineOf finds a key such as checks[2].states in YAML. A key that is missing
// gets the line of the nearest one above it.
func LineOf(file []byte, key string) int {
	for key != "" {
		if query, err := yaml.PathString("$." + key); err == nil {
			if node, err := query.ReadNode(bytes.NewReader(file)); err == nil && node != nil {
				return node.GetToken().Position.Line
			}
		}
		key = key[:max(strings.LastIndexAny(key, ".["), 0)]
	}
	return 1
}
