// Package hclcode reads Terraform configuration into a form in which spacing,
// order, comments and equivalent spellings make no difference. It evaluates
// nothing, so no input can make it work hard.
package hclcode

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// maxDepth is how deeply brackets, blocks and strings may nest.
const maxDepth = 40

// SyntaxError says why text is not HCL.
type SyntaxError struct {
	Line            int
	Summary, Detail string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Summary) }

// Block is a block, or a whole file.
type Block struct {
	Type   string
	Labels []string
	Line   int
	Values map[string]Value
	Blocks []*Block
}

// Value is an expression.
type Value struct {
	Canonical string           // the same for equivalent spellings
	Unmarked  string           // Canonical, without any call of sensitive()
	Text      string           // a literal's text, or a reference's address
	Kind      Kind             // which of those it is
	Bare      bool             // a literal that is a number or a boolean, with no quotes
	Items     []Value          // of a list
	Entries   map[string]Value // of an object
	Line      int
}

// Kind is the shape of an expression.
type Kind uint8

// The kinds. Terraform converts between strings, numbers and booleans, so all are literals.
const (
	Other Kind = iota
	Literal
	Reference
	List
)

// Parse reads a file.
func Parse(text string) (*Block, *SyntaxError) {
	source := []byte(strings.ReplaceAll(text, "\r\n", "\n") + "\n")
	tokens, _ := hclsyntax.LexConfig(source, "", hcl.InitialPos) // parsing reports the same mistakes
	depth := 0
	for _, token := range tokens {
		switch token.Type {
		case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen, hclsyntax.TokenTemplateInterp, hclsyntax.TokenTemplateControl:
			if depth++; depth > maxDepth {
				return nil, &SyntaxError{Line: token.Range.Start.Line, Summary: fmt.Sprintf("Brackets nest more than %d deep", maxDepth)}
			}
		case hclsyntax.TokenCBrace, hclsyntax.TokenCBrack, hclsyntax.TokenCParen, hclsyntax.TokenTemplateSeqEnd:
			depth = max(depth-1, 0)
		}
	}
	file, diagnostics := hclsyntax.ParseConfig(source, "", hcl.InitialPos)
	for _, d := range diagnostics {
		if d.Severity == hcl.DiagError {
			mistake := &SyntaxError{Summary: d.Summary, Detail: d.Detail}
			if d.Subject != nil {
				mistake.Line = d.Subject.Start.Line
			}
			return nil, mistake
		}
	}
	return reader{source: source}.block(&hclsyntax.Block{Body: file.Body.(*hclsyntax.Body)}), nil
}

// Unfold spreads the one-line blocks of valid HCL over several lines, so that they can take more arguments.
func Unfold(text string) string {
	text = strings.TrimSpace(text) + "\n"
	file, _ := hclsyntax.ParseConfig([]byte(text), "", hcl.InitialPos)
	var unfold func(blocks hclsyntax.Blocks)
	unfold = func(blocks hclsyntax.Blocks) {
		for _, block := range slices.Backward(blocks) {
			unfold(block.Body.Blocks)
			if open, shut := block.OpenBraceRange.End, block.CloseBraceRange.Start; open.Line == shut.Line {
				text = text[:open.Byte] + strings.TrimSuffix("\n"+text[open.Byte:shut.Byte], "\n") + "\n" + text[shut.Byte:]
			}
		}
	}
	unfold(file.Body.(*hclsyntax.Body).Blocks)
	return text
}

// ParseValue reads one expression.
func ParseValue(text string) (Value, bool) {
	file, err := Parse("value = " + text)
	if err != nil {
		return Value{}, false
	}
	return file.Values["value"], true
}

// reader holds the source that expressions point into.
type reader struct {
	source []byte
	unmark bool // read sensitive(x) as x
}

func (r reader) block(from *hclsyntax.Block) *Block {
	b := &Block{Type: from.Type, Labels: from.Labels, Line: from.TypeRange.Start.Line, Values: map[string]Value{}}
	for name, attribute := range from.Body.Attributes {
		value := r.value(attribute.Expr)
		value.Unmarked = reader{source: r.source, unmark: true}.value(attribute.Expr).Canonical
		b.Values[name] = value
	}
	for _, inner := range from.Body.Blocks {
		b.Blocks = append(b.Blocks, r.block(inner))
	}
	return b
}

func (r reader) value(expr hclsyntax.Expression) Value {
	v := Value{Line: expr.Range().Start.Line}
	switch e := expr.(type) {
	case *hclsyntax.ParenthesesExpr:
		return r.value(e.Expression)
	case *hclsyntax.TemplateWrapExpr:
		return r.value(e.Wrapped)
	case *hclsyntax.ObjectConsKeyExpr:
		if name := hcl.ExprAsKeyword(e.Wrapped); name != "" && !e.ForceNonLiteral {
			return v.literal(name)
		}
		return r.value(e.Wrapped)
	case *hclsyntax.LiteralValueExpr:
		if !e.Val.IsNull() {
			v.Bare = e.Val.Type() != cty.String
			return v.literal(scalar(e.Val))
		}
		v.Canonical = "null"
	case *hclsyntax.TemplateExpr:
		parts, canonical := r.values(e.Parts)
		if !slices.ContainsFunc(parts, func(part Value) bool { return part.Kind != Literal }) {
			var text strings.Builder
			for _, part := range parts {
				text.WriteString(part.Text)
			}
			return v.literal(text.String())
		}
		v.Canonical = "template(" + canonical + ")"
	case *hclsyntax.ScopeTraversalExpr:
		v.Kind, v.Text = Reference, address(e.Traversal)
		v.Canonical = v.Text
	case *hclsyntax.TupleConsExpr:
		v.Items, v.Canonical = r.values(e.Exprs)
		v.Kind, v.Canonical = List, "["+v.Canonical+"]"
	case *hclsyntax.FunctionCallExpr:
		if r.unmark && e.Name == "sensitive" && len(e.Args) == 1 {
			return r.value(e.Args[0])
		}
		_, arguments := r.values(e.Args)
		v.Canonical = fmt.Sprintf("%s(%s %t)", e.Name, arguments, e.ExpandFinal)
	case *hclsyntax.ObjectConsExpr:
		var entries []string
		v.Entries = map[string]Value{}
		for _, item := range e.Items {
			key, value := r.value(item.KeyExpr), r.value(item.ValueExpr)
			entries, v.Entries[key.Text] = append(entries, key.Canonical+"="+value.Canonical), value
		}
		slices.Sort(entries)
		v.Canonical = "{" + strings.Join(entries, ",") + "}"
	default:
		v.Canonical = r.tokens(expr.Range())
	}
	return v
}

func (v Value) literal(text string) Value {
	v.Kind, v.Text, v.Canonical = Literal, text, strconv.Quote(text)
	return v
}

func (r reader) values(exprs []hclsyntax.Expression) (values []Value, canonical string) {
	each := make([]string, len(exprs))
	for i, expr := range exprs {
		values = append(values, r.value(expr))
		each[i] = values[i].Canonical
	}
	return values, strings.Join(each, ",")
}

// tokens spells an expression without its spacing and comments.
func (r reader) tokens(at hcl.Range) string {
	tokens, _ := hclsyntax.LexExpression(at.SliceBytes(r.source), "", hcl.InitialPos) // it has been parsed
	var kept []string
	for _, token := range tokens {
		if token.Type != hclsyntax.TokenComment && token.Type != hclsyntax.TokenNewline && token.Type != hclsyntax.TokenEOF {
			kept = append(kept, string(token.Bytes))
		}
	}
	return strings.Join(kept, " ")
}

func scalar(value cty.Value) string {
	switch value.Type() {
	case cty.String:
		return value.AsString()
	case cty.Number:
		number, _ := value.AsBigFloat().Float64() // printing 1e999999999 exactly would take minutes
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return strconv.FormatBool(value.RawEquals(cty.True))
}

// address spells a reference as a plan would.
func address(traversal hcl.Traversal) string {
	var text strings.Builder
	for _, step := range traversal {
		switch step := step.(type) {
		case hcl.TraverseRoot:
			text.WriteString(step.Name)
		case hcl.TraverseAttr:
			text.WriteString("." + step.Name)
		case hcl.TraverseIndex:
			key := scalar(step.Key)
			if step.Key.Type() == cty.String {
				key = strconv.Quote(key)
			}
			text.WriteString("[" + key + "]")
		}
	}
	return strings.TrimPrefix(text.String(), "resource.")
}

// Address is what other code calls a block: aws_instance.web, var.password, output.url.
func Address(blockType string, labels []string) string {
	switch blockType {
	case "resource":
		return strings.Join(labels, ".")
	case "variable":
		blockType = "var"
	}
	return strings.Join(append([]string{blockType}, labels...), ".")
}

// Address is what other code calls the block.
func (b *Block) Address() string { return Address(b.Type, b.Labels) }

// Find returns the blocks directly inside b that have an address or, lacking labels, a type.
func (b *Block) Find(address string) (found []*Block) {
	for _, inner := range b.Blocks {
		if inner.Address() == address {
			found = append(found, inner)
		}
	}
	return found
}

// Descend returns the blocks that a path of addresses leads to.
func (b *Block) Descend(path []string) []*Block {
	if len(path) == 0 {
		return []*Block{b}
	}
	var found []*Block
	for _, inner := range b.Find(path[0]) {
		found = append(found, inner.Descend(path[1:])...)
	}
	return found
}

// Remove takes blocks out of b.
func (b *Block) Remove(blocks ...*Block) {
	b.Blocks = slices.DeleteFunc(b.Blocks, func(inner *Block) bool { return slices.Contains(blocks, inner) })
}
