// Package jsondoc holds whole JSON documents in twelve bytes a value, with each distinct text once.
// Values never change, so an edited document shares all that it leaves alone.
package jsondoc

import (
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/internal/halt"
)

// Store holds the values of one file. It is not safe for concurrent use.
type Store struct {
	texts
	halt  halt.Signal
	pages [][]node // the children of finished containers
	spare int      // the page that has room left
	open  []node   // the children of those being built
}

// node has no pointer, so the garbage collector need not read a document.
type node struct {
	key   Text
	shape uint32 // its Kind, under its number of children
	at    uint32 // a scalar's Text, or the page and offset of the children
}

const (
	kindBits = 3
	pageBits = 12
	pageSize = 1 << pageBits
)

// NewStore returns an empty store, whose decoding fails once stop is given.
func NewStore(stop halt.Signal) *Store {
	return &Store{texts: newTexts(), halt: stop, pages: [][]node{nil}}
}

// String makes a string.
func (s *Store) String(text Text) Value {
	return Value{s, node{shape: uint32(String), at: uint32(text)}}
}

// Null makes a null.
func (s *Store) Null() Value { return Value{s, node{shape: uint32(Null)}} }

// Bool makes a boolean.
func (s *Store) Bool(yes bool) Value {
	if yes {
		return Value{s, node{shape: uint32(True)}}
	}
	return Value{s, node{shape: uint32(False)}}
}

// Array makes an array.
func (s *Store) Array(items ...Value) Value { return s.container(Array, items) }

// Object makes an object of named values. It leaves out a missing one, and of two with one key keeps the later.
func (s *Store) Object(members ...Value) Value { return s.container(Object, members) }

func (s *Store) container(kind Kind, kids []Value) Value {
	first := len(s.open)
	for _, kid := range kids {
		if kind == Array {
			kid.key = 0
		}
		if kid.Kind() != Missing {
			s.open = append(s.open, kid.node)
		}
	}
	return Value{s, s.close(kind, first)}
}

// Map gives an array or object with what change returns for each child. If that is the same for all, so is the result.
func (v Value) Map(change func(i int, kid Value) Value) Value {
	s, kids, first := v.store, v.kids(), -1
	for i, kid := range kids {
		changed := change(i, Value{s, kid}).node
		if first < 0 && changed != kid {
			first, s.open = len(s.open), append(slices.Grow(s.open, len(kids)), kids[:i]...)
		}
		if first >= 0 {
			s.open = append(s.open, changed)
		}
	}
	if first < 0 {
		return v
	}
	return Value{s, s.close(v.Kind(), first)}.Named(v.key)
}

// close makes a container of the open nodes from first on.
func (s *Store) close(kind Kind, first int) node {
	kids := s.open[first:]
	if s.open = s.open[:first]; kind == Object {
		kids = s.sorted(kids)
	}
	n := node{shape: uint32(len(kids))<<kindBits | uint32(kind)}
	switch room := cap(s.pages[s.spare]) - len(s.pages[s.spare]); {
	case len(kids) == 0:
		return n
	case len(kids) > pageSize/8:
		if len(kids) > max(first, cap(kids)/2) { // it is cheaper to move the rest of the stack
			s.open = slices.Clone(s.open)
		} else {
			kids = slices.Clone(kids)
		}
		n.at, s.pages = uint32(len(s.pages))<<pageBits, append(s.pages, kids)
		return n
	case len(kids) > room:
		size := min(pageSize, max(len(kids), 32, 4*cap(s.pages[s.spare]))) // most stores are of one short text
		s.spare, s.pages = len(s.pages), append(s.pages, make([]node, 0, size))
	}
	n.at = uint32(s.spare<<pageBits | len(s.pages[s.spare]))
	s.pages[s.spare] = append(s.pages[s.spare], kids...)
	return n
}

// sorted orders members by key, and keeps the last of each key.
func (s *Store) sorted(members []node) []node {
	inOrder := true
	for i := 1; i < len(members) && inOrder; i++ {
		inOrder = s.compare(members[i-1].key, members[i].key) < 0
	}
	if inOrder {
		return members
	}
	slices.SortStableFunc(members, func(a, b node) int { return s.compare(a.key, b.key) })
	kept := members[:0]
	for i, member := range members {
		if i+1 == len(members) || members[i+1].key != member.key {
			kept = append(kept, member)
		}
	}
	return kept
}

func (s *Store) compare(a, b Text) int {
	if x, y := s.entries[a].head, s.entries[b].head; x != y {
		return int(x) - int(y)
	}
	return strings.Compare(s.Spelling(a), s.Spelling(b))
}
