package model

import (
	"strconv"
	"strings"

	"github.com/planschool/planschool/plan/internal/lex"
)

// NewChange splits a Terraform address into its parts.
func NewChange(address string) Change {
	c := Change{Address: address}
	rest := address
	for strings.HasPrefix(rest, "module.") {
		name := rest[len("module."):]
		end := lex.IndexUnquoted(name, ".")
		if end < 0 {
			break
		}
		rest = name[end+1:]
		c.Module = address[:len(address)-len(rest)-1]
	}
	rest = strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(rest, "data."), "ephemeral."), "action.")
	if at := strings.IndexByte(rest, '['); at >= 0 {
		rest, c.Key = rest[:at], rest[at:]
	}
	c.Type, c.Name, _ = strings.Cut(rest, ".")
	if name, index, ok := strings.Cut(c.Name, "."); ok { // before 0.11, aws_instance.web.0
		c.Name, c.Key = name, "["+index+"]"
	}
	return c
}

// AppendKey extends an attribute's path by a name, quoting an odd one.
func AppendKey[T string | []byte](path []byte, key T) []byte {
	if !IsIdentifier(key) {
		return append(strconv.AppendQuote(append(path, '['), string(key)), ']')
	}
	if len(path) > 0 {
		path = append(path, '.')
	}
	return append(path, key...)
}

// AppendIndex extends an attribute's path by a list's index.
func AppendIndex(path []byte, i int) []byte {
	return append(strconv.AppendInt(append(path, '['), int64(i), 10), ']')
}

// IsIdentifier reports whether a name needs no quotes.
func IsIdentifier[T string | []byte](s T) bool {
	for i := range len(s) {
		switch c := s[i]; {
		case c >= 'a' && c <= 'z', c >= 'A' && c <= 'Z', c == '_':
		case i > 0 && (c >= '0' && c <= '9' || c == '-'):
		default:
			return false
		}
	}
	return len(s) > 0
}

// WithoutIndexes turns ingress[0].cidr_blocks[1] into ingress.cidr_blocks.
// Text and JSON number the items of a set differently, so rules ignore indexes.
func WithoutIndexes(path string) string {
	if !strings.Contains(path, "[") {
		return path
	}
	var shape strings.Builder
	for {
		before, after, found := strings.Cut(path, "[")
		shape.WriteString(before)
		if !found {
			return shape.String()
		}
		rest, isIndex := strings.CutPrefix(strings.TrimLeft(after, "0123456789"), "]")
		if !isIndex {
			shape.WriteByte('[')
			rest = after
		}
		path = rest
	}
}

// FirstStep returns the name that a path starts with.
func FirstStep(path string) string {
	if end := strings.IndexAny(path, ".["); end >= 0 {
		return path[:end]
	}
	return path
}
