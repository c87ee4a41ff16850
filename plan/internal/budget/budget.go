// Package budget keeps the memory that reading takes in proportion to the file.
package budget

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/planschool/planschool/plan/internal/halt"
)

// itemSize is roughly the memory of one attribute, line or JSON value.
const itemSize = 96

// mostSharedPaths is passed only by long lists, whose paths seldom come twice.
const mostSharedPaths = 1 << 15

// Budget keeps the model's memory in proportion to its file. Every leaf
// repeats its parents' names, so a small file could otherwise fill any machine.
type Budget struct {
	bytes int
	paths map[string]string
	halt  halt.Signal
}

// New allows 16 MiB, and sixteen times the file. It is spent as soon as stop is given.
func New(fileSize int, stop halt.Signal) *Budget {
	return &Budget{bytes: 16<<20 + 16*fileSize, paths: map[string]string{}, halt: stop}
}

// Spent reports whether the reader must give up.
func (b *Budget) Spent() bool { return b.bytes < 0 || b.halt.Given() }

// Halt is given when nobody waits for the reader any more.
func (b *Budget) Halt() halt.Signal { return b.halt }

// Room is how many more items would fit.
func (b *Budget) Room() int { return b.bytes / itemSize }

// AdmitLines refuses a text with more lines than would fit.
func (b *Budget) AdmitLines(text []byte) error {
	lines := bytes.Count(text, []byte("\n")) + bytes.Count(text, []byte("\r")) - bytes.Count(text, []byte("\r\n"))
	switch {
	case lines > MaxLines:
		return ErrTooLong
	case lines > b.Room():
		return ErrTooDense
	}
	return nil
}

// Path charges for one attribute, and returns a string that equal paths share.
func (b *Budget) Path(path []byte) string {
	b.bytes -= itemSize + len(path)
	if b.Spent() {
		return ""
	}
	s, ok := b.paths[string(path)]
	if !ok {
		if s = string(path); len(b.paths) < mostSharedPaths {
			b.paths[s] = s
		}
	}
	return s
}

// The limits that hold whatever the file's size.
const (
	MaxLines = 4_000_000 // in a text plan or a log
	MaxDepth = 200       // levels of lists and objects inside one resource
)

// The refusals.
var (
	ErrTooLong  = fmt.Errorf("this file has more than %d lines, the most that can be read as a plan", MaxLines)
	ErrTooDeep  = fmt.Errorf("this file's values are nested more than %d levels deep, the most that can be read as a plan", MaxDepth)
	ErrTooDense = errors.New("this file packs in far more lines or values, or far longer names, than any plan of its size")
)
