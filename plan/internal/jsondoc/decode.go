package jsondoc

import (
	"errors"
	"io"
	"iter"
	"slices"

	"github.com/go-faster/jx"
)

var errHalted = errors.New("halted")

// Decode returns the value that text starts with, or a missing one.
func (s *Store) Decode(text []byte) Value { return s.next(jx.DecodeBytes(text)) }

// DecodeAll yields the values of a text in turn. The last is a missing one if the rest is not JSON.
func (s *Store) DecodeAll(text []byte) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		d := jx.DecodeBytes(text)
		for d.Next() != jx.Invalid {
			if v := s.next(d); !yield(v) || v.Kind() == Missing {
				return
			}
		}
		if !errors.Is(d.Skip(), io.EOF) {
			yield(Value{})
		}
	}
}

// Length is that of the value that text starts with, or 0 if it starts with none.
func Length(text []byte) int {
	raw, _ := jx.DecodeBytes(text).Raw() // nil on an error
	return len(raw)
}

func (s *Store) next(d *jx.Decoder) (v Value) {
	first := len(s.open)
	if s.push(d, 0) == nil {
		v = Value{s, s.open[first]}
	}
	s.open = s.open[:first]
	return v
}

func (s *Store) push(d *jx.Decoder, key Text) (err error) {
	var n node
	var text []byte
	switch first := len(s.open); d.Next() {
	case jx.String:
		text, err = d.StrBytes()
		n = node{shape: uint32(String), at: uint32(s.intern(text))}
	case jx.Number:
		text, err = d.Raw()
		n = node{shape: uint32(Number), at: uint32(s.intern(text))}
	case jx.Bool:
		var yes bool
		yes, err = d.Bool()
		n = s.Bool(yes).node
	case jx.Array:
		err = d.Arr(func(d *jx.Decoder) error { return s.push(d, 0) })
		n = s.close(Array, first)
	case jx.Object:
		err = d.ObjBytes(func(d *jx.Decoder, key []byte) error { return s.push(d, s.internKey(key)) })
		n = s.close(Object, first)
	default:
		n.shape, err = uint32(Null), d.Null()
	}
	if len(s.open) == cap(s.open) {
		s.open = slices.Grow(s.open, len(s.open)) // append would copy a long list many more times
	}
	n.key = key
	if s.open = append(s.open, n); (n.shape>>kindBits > 0 || len(s.open)%64 == 0) && s.halt.Given() {
		return errHalted
	}
	return err
}
