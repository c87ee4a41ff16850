package jsondoc

import (
	"hash/maphash"
	"strings"
	"unicode/utf8"
)

// Text numbers a distinct key, string or number within its store, from 0 for the empty one.
type Text uint32

// texts is a hash table without pointers, in a third of the memory of a map.
type texts struct {
	spellings *strings.Builder
	entries   []entry // by Text
	slots     []Text  // 0 where free
	lastKey   Text
}

type entry struct {
	start, end uint32 // in spellings
	next       Text   // as a key, the one that last came after it
	head       uint16 // its first two bytes, which settle most comparisons
	plain      bool   // JSON spells it without escapes
}

var seed = maphash.MakeSeed()

func newTexts() texts {
	return texts{spellings: new(strings.Builder), entries: []entry{{plain: true}}, slots: make([]Text, 64)}
}

// Texts is one more than the highest Text.
func (t *texts) Texts() int { return len(t.entries) }

// Spelling gives a text without quotes or escapes.
func (t *texts) Spelling(text Text) string {
	e := &t.entries[text]
	return t.spellings.String()[e.start:e.end]
}

// Intern gives a text's number. Like a JSON decoder, it takes a byte that is not UTF-8 for U+FFFD.
func (t *texts) Intern(spelling string) Text { return t.intern([]byte(spelling)) }

func (t *texts) intern(spelling []byte) Text {
	if len(spelling) == 0 {
		return 0
	}
	slot := int(maphash.Bytes(seed, spelling)) & (len(t.slots) - 1)
	for ; t.slots[slot] != 0; slot = (slot + 1) & (len(t.slots) - 1) {
		if t.Spelling(t.slots[slot]) == string(spelling) {
			return t.slots[slot]
		}
	}
	e := entry{start: uint32(t.spellings.Len()), head: uint16(spelling[0]) << 8, plain: isPlain(spelling)}
	if !e.plain && !utf8.Valid(spelling) {
		return t.Intern(string([]rune(string(spelling))))
	}
	if len(spelling) > 1 {
		e.head |= uint16(spelling[1])
	}
	t.spellings.Grow(len(spelling)) // it doubles, where a write would not
	t.spellings.Write(spelling)
	e.end = uint32(t.spellings.Len())
	text := Text(len(t.entries))
	if t.slots[slot], t.entries = text, append(t.entries, e); 2*len(t.entries) > len(t.slots) {
		t.grow()
	}
	return text
}

// internKey is intern for a key, which is nearly always the one that came after the previous key before.
func (t *texts) internKey(spelling []byte) Text {
	key := t.entries[t.lastKey].next
	if t.Spelling(key) != string(spelling) {
		key = t.intern(spelling)
		t.entries[t.lastKey].next = key
	}
	t.lastKey = key
	return key
}

func (t *texts) grow() {
	t.slots = make([]Text, 2*len(t.slots))
	t.entries = append(make([]entry, 0, len(t.slots)/2+1), t.entries...)
	for text := Text(1); int(text) < len(t.entries); text++ {
		slot := int(maphash.String(seed, t.Spelling(text))) & (len(t.slots) - 1)
		for t.slots[slot] != 0 {
			slot = (slot + 1) & (len(t.slots) - 1)
		}
		t.slots[slot] = text
	}
}

func isPlain(spelling []byte) bool {
	for _, c := range spelling {
		if c < ' ' || c >= utf8.RuneSelf || c == '"' || c == '\\' {
			return false
		}
	}
	return true
}
