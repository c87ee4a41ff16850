// Package jsontree holds JSON values as trees that are cheap to build and compare.
package jsontree

import (
	"bytes"
	"errors"
	"slices"

	"github.com/go-faster/jx"

	"github.com/planschool/planschool/plan/internal/halt"
)

// The errors for a value past the parser's limits.
var (
	ErrTooDeep = errors.New("nested too deeply")
	ErrTooMany = errors.New("too many values")
)

// Node is a JSON value. Its methods take a nil node as a missing value.
type Node struct {
	Type jx.Type
	Key  []byte // its name in the enclosing object
	Text []byte // a string unquoted, a number or boolean as written
	Kids []Node // an object's members sorted by key, or an array's items
}

// Parser builds trees in memory that it reuses.
type Parser struct {
	MaxDepth, MaxValues int
	Halt                halt.Signal // once it is given, any value is too many

	open, closed []Node // closed is the latest block of finished containers' children
	retired      int    // how many the blocks before it hold
	earlier      int    // values of other trees, which do not count against the limit
}

var trueText, falseText = []byte("true"), []byte("false")

// Parse reads the next value. The tree points into the decoder's input, and
// lasts until the next call.
func (p *Parser) Parse(d *jx.Decoder) (*Node, error) {
	if err := p.emptied().add(d); err != nil {
		return nil, err
	}
	return &p.open[0], nil
}

// Each gives visit the items of an array in turn, while another core parses
// those that follow. A tree lasts until visit returns.
func (p *Parser) Each(d *jx.Decoder, visit func(*Node)) (err error) {
	const batchSize = 4096 // values: enough to pay for waking the other side
	parsed, free := make(chan *Parser, 2), make(chan *Parser, 2)
	free <- &Parser{MaxDepth: p.MaxDepth, MaxValues: p.MaxValues, Halt: p.Halt}
	go func() {
		defer close(parsed)
		batch := p.emptied()
		err = d.Arr(func(d *jx.Decoder) error {
			if batch.size() >= batchSize {
				parsed <- batch
				batch = (<-free).emptied()
			}
			return batch.add(d)
		})
		parsed <- batch
	}()
	for batch := range parsed {
		for i := range batch.open {
			visit(&batch.open[i])
		}
		free <- batch
	}
	return err
}

func (p *Parser) size() int { return len(p.open) + len(p.closed) + p.retired }

func (p *Parser) emptied() *Parser {
	p.open, p.closed, p.retired = p.open[:0], p.closed[:0], 0
	return p
}

// add leaves one more tree on the stack, or none if it fails.
func (p *Parser) add(d *jx.Decoder) error {
	trees := len(p.open)
	p.earlier = p.size()
	err := p.push(d, nil, 0)
	if err != nil {
		p.open = p.open[:trees]
	}
	return err
}

func (p *Parser) push(d *jx.Decoder, key []byte, depth int) (err error) {
	if depth > p.MaxDepth {
		return ErrTooDeep
	}
	if p.size()-p.earlier > p.MaxValues || p.Halt.Given() {
		return ErrTooMany
	}
	n, first := Node{Type: d.Next(), Key: key}, len(p.open)
	switch n.Type {
	case jx.String:
		n.Text, err = d.StrBytes()
	case jx.Number:
		n.Text, err = d.Raw()
	case jx.Bool:
		var yes bool
		n.Text = falseText
		if yes, err = d.Bool(); yes {
			n.Text = trueText
		}
	case jx.Array:
		err = d.Arr(func(d *jx.Decoder) error { return p.push(d, nil, depth+1) })
		n.Kids = p.close(first)
	case jx.Object:
		err = d.ObjBytes(func(d *jx.Decoder, key []byte) error { return p.push(d, key, depth+1) })
		n.Kids = p.close(first)
		sortByKey(n.Kids)
	default:
		err = d.Skip()
	}
	p.open = append(p.open, n)
	return err
}

// close moves a finished container's children off the stack.
func (p *Parser) close(first int) []Node {
	const largestBlock = 1 << 14
	if kids := p.open[first:]; len(kids) > max(largestBlock, first) { // it is cheaper to move the rest of the stack
		p.open, p.retired = slices.Clone(p.open[:first]), p.retired+len(kids)
		return kids
	} else if len(kids) > cap(p.closed)-len(p.closed) { // growing would leave the old block in use, beside its copy
		p.retired += len(p.closed)
		p.closed = make([]Node, 0, max(len(kids), min(2*cap(p.closed), largestBlock)))
	}
	start := len(p.closed)
	p.closed = append(p.closed, p.open[first:]...)
	p.open = p.open[:first]
	return p.closed[start:]
}

func sortByKey(members []Node) {
	for i := 1; i < len(members); i++ {
		if CompareKeys(members[i-1].Key, members[i].Key) > 0 {
			slices.SortStableFunc(members, func(a, b Node) int { return bytes.Compare(a.Key, b.Key) })
			return
		}
	}
}

// CompareKeys orders keys as bytes.Compare does. Most differ in their first byte.
func CompareKeys(a, b []byte) int {
	if len(a) > 0 && len(b) > 0 && a[0] != b[0] {
		return int(a[0]) - int(b[0])
	}
	return bytes.Compare(a, b)
}

// Is reports whether the value is present and of the given type.
func (n *Node) Is(t jx.Type) bool { return n != nil && n.Type == t }

// IsNull reports whether the value is null or missing.
func (n *Node) IsNull() bool { return n == nil || n.Type == jx.Null }

// IsTrue reports whether the value is the boolean true.
func (n *Node) IsTrue() bool { return n.Is(jx.Bool) && n.Text[0] == 't' }

// String returns a scalar's text, and "" for anything else.
func (n *Node) String() string {
	if n == nil {
		return ""
	}
	return string(n.Text)
}

// Value gives the node as encoding/json would, but with a number as its text.
func (n *Node) Value() any {
	switch n.Type {
	case jx.Object:
		object := make(map[string]any, len(n.Kids))
		for i := range n.Kids {
			object[string(n.Kids[i].Key)] = n.Kids[i].Value()
		}
		return object
	case jx.Array:
		list := make([]any, len(n.Kids))
		for i := range n.Kids {
			list[i] = n.Kids[i].Value()
		}
		return list
	case jx.Bool:
		return n.IsTrue()
	case jx.Null:
		return nil
	}
	return n.String()
}

// Members returns an object's members, sorted by key.
func (n *Node) Members() []Node {
	if !n.Is(jx.Object) {
		return nil
	}
	return n.Kids
}

// Items returns an array's items.
func (n *Node) Items() []Node {
	if !n.Is(jx.Array) {
		return nil
	}
	return n.Kids
}

// Get returns an object's member.
func (n *Node) Get(key string) *Node { return n.Member([]byte(key)) }

// Member is Get for a key taken from another tree.
func (n *Node) Member(key []byte) *Node {
	members := n.Members()
	for len(members) > 0 {
		mid := len(members) / 2
		switch order := CompareKeys(members[mid].Key, key); {
		case order < 0:
			members = members[mid+1:]
		case order > 0:
			members = members[:mid]
		default:
			return &members[mid]
		}
	}
	return nil
}

// Item returns an array's item.
func (n *Node) Item(i int) *Node {
	if items := n.Items(); i >= 0 && i < len(items) {
		return &items[i]
	}
	return nil
}

// Equal reports whether two values are the same.
func Equal(a, b *Node) bool {
	if a.IsNull() || b.IsNull() {
		return a.IsNull() && b.IsNull()
	}
	if a.Type != b.Type || len(a.Kids) != len(b.Kids) || !bytes.Equal(a.Text, b.Text) {
		return false
	}
	for i := range a.Kids {
		if !bytes.Equal(a.Kids[i].Key, b.Kids[i].Key) || !Equal(&a.Kids[i], &b.Kids[i]) {
			return false
		}
	}
	return true
}
