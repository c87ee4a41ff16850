package jsondoc

import (
	"encoding/json"
	"iter"
	"slices"
)

// Kind is a value's type.
type Kind uint8

// The kinds.
const (
	Missing Kind = iota
	Null
	False
	True
	Number
	String
	Array
	Object
)

// Value is a JSON value, with its key if it is a member. The zero Value is a missing one.
// A method that wants another kind of value finds nothing in it.
type Value struct {
	store *Store
	node
}

// Kind is the value's type.
func (v Value) Kind() Kind { return Kind(v.shape & (1<<kindBits - 1)) }

// IsNull reports whether the value is null or missing.
func (v Value) IsNull() bool { return v.Kind() <= Null }

// IsTrue reports whether the value is the boolean true.
func (v Value) IsTrue() bool { return v.Kind() == True }

// Key is a member's key, and 0 for any other value.
func (v Value) Key() Text { return v.key }

// Name spells a member's key.
func (v Value) Name() string { return v.store.Spelling(v.key) }

// Named gives the value another key.
func (v Value) Named(key Text) Value {
	v.key = key
	return v
}

// Text is a string's text, or a number's as it was written.
func (v Value) Text() Text {
	if kind := v.Kind(); kind != String && kind != Number {
		return 0
	}
	return Text(v.at)
}

// String spells a string, and is empty for any other value.
func (v Value) String() string {
	if v.Kind() != String {
		return ""
	}
	return v.store.Spelling(Text(v.at))
}

// Scalar spells a string or a number, and is empty for any other value.
func (v Value) Scalar() string {
	if v.Text() == 0 {
		return ""
	}
	return v.store.Spelling(v.Text())
}

// Len counts an array's items or an object's members.
func (v Value) Len() int { return int(v.shape >> kindBits) }

func (v Value) kids() []node {
	if v.Len() == 0 {
		return nil
	}
	return v.store.pages[v.at>>pageBits][v.at%pageSize:][:v.Len()]
}

// Kids yields an array's items, or an object's members in the order of their keys.
func (v Value) Kids() iter.Seq2[int, Value] {
	return func(yield func(int, Value) bool) {
		for i, kid := range v.kids() {
			if !yield(i, Value{v.store, kid}) {
				return
			}
		}
	}
}

// If is the value if it is of that kind, and otherwise a missing one.
func (v Value) If(kind Kind) Value {
	if v.Kind() != kind {
		return Value{}
	}
	return v
}

// Item returns an array's item.
func (v Value) Item(i int) Value {
	if v.Kind() != Array || i >= v.Len() {
		return Value{}
	}
	return Value{v.store, v.kids()[i]}
}

// Get returns an object's member.
func (v Value) Get(key string) Value {
	for members := v.If(Object).kids(); len(members) > 0; {
		mid := len(members) / 2
		switch name := v.store.Spelling(members[mid].key); {
		case name == key:
			return Value{v.store, members[mid]}
		case name < key:
			members = members[mid+1:]
		default:
			members = members[:mid]
		}
	}
	return Value{}
}

// Equal reports whether two values of one store are the same, with the same key.
func (v Value) Equal(other Value) bool {
	return v.node == other.node || v.key == other.key && v.shape == other.shape && v.Kind() >= Array &&
		slices.EqualFunc(v.kids(), other.kids(), func(a, b node) bool { return Value{v.store, a}.Equal(Value{v.store, b}) })
}

// Any gives the value as encoding/json would, with a number as a json.Number.
func (v Value) Any() any {
	switch v.Kind() {
	case Object:
		object := make(map[string]any, v.Len())
		for _, member := range v.Kids() {
			object[member.Name()] = member.Any()
		}
		return object
	case Array:
		list := make([]any, v.Len())
		for i, item := range v.Kids() {
			list[i] = item.Any()
		}
		return list
	case String:
		return v.String()
	case Number:
		return json.Number(v.Scalar())
	case True, False:
		return v.IsTrue()
	}
	return nil
}
