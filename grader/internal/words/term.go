// Package words turns text into terms: words and phrases, each with what the
// word list says that it means and its place in the text.
package words

import "strings"

// Shape is the written form of a term.
type Shape uint8

// The shapes.
const (
	Word    Shape = iota
	Number        // 6, six, half a dozen
	Ordinal       // 1st, first
	Version       // 15.4
	Network       // 10.0.0.0/16
	Code          // aws_instance.web, engine_version
	Index         // [0], [0-5], ["a"]
	Mark          // punctuation
	Newline
)

// Span is a range of bytes in the text.
type Span struct{ Start, End int }

// To returns the smallest span that covers both.
func (s Span) To(other Span) Span { return Span{min(s.Start, other.Start), max(s.End, other.End)} }

// Term is a word, a phrase or a mark.
type Term struct {
	Span
	Meaning
	Shape Shape
	Text  string   // in lower case, with marks and contractions made regular
	Stems []string // one for each word
	Value int      // of a number or an ordinal; a line's indent, for the Newline before it

	cues []string // those that list its text
}

// Is reports whether the term plays any of these parts in a sentence.
func (t *Term) Is(parts ...Part) bool {
	for _, part := range parts {
		if t.Part == part {
			return true
		}
	}
	return false
}

// IsMark reports whether the term is one of the characters in marks.
func (t *Term) IsMark(marks string) bool { return t.Shape == Mark && strings.Contains(marks, t.Text) }

// EndsSentence reports a mark that closes a sentence, or the end of a line.
func (t *Term) EndsSentence() bool { return t.IsMark(".!?;") || t.Shape == Newline }

// Unknown reports a word that the list does not have.
func (t *Term) Unknown() bool { return (t.Shape == Word || t.Shape == Code) && t.Meaning == Meaning{} }
