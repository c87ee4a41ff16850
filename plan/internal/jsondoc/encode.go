package jsondoc

import (
	"bytes"
	"encoding/json"
)

// Append adds the value to out as encoding/json writes it: without spaces, and with its keys in order.
// Characters that are special in HTML stay as they are.
func (v Value) Append(out []byte) []byte {
	e := &encoder{store: v.store}
	e.quoter = json.NewEncoder(&e.quoted)
	e.quoter.SetEscapeHTML(false)
	return e.value(out, v.node)
}

// Size is about the length that Append adds, and seldom less.
func (v Value) Size() int {
	size := len(`"":false,`)
	if v.Kind() == Missing {
		return size
	} else if v.key == 0 {
		size = len("false,")
	}
	if v.Text() != 0 {
		size -= len("false") - len(`""`)
	}
	size += v.store.size(v.key) + v.store.size(v.Text())
	for _, kid := range v.kids() {
		size += Value{v.store, kid}.Size()
	}
	return size
}

func (t *texts) size(text Text) int {
	e := &t.entries[text]
	size := int(e.end - e.start)
	if e.plain {
		return size
	}
	return size + size/4
}

type encoder struct {
	store  *Store
	quoter *json.Encoder
	quoted bytes.Buffer
}

func (e *encoder) value(out []byte, n node) []byte {
	switch v := (Value{e.store, n}); v.Kind() {
	case Object:
		out = append(out, '{')
		for i, member := range v.kids() {
			if i > 0 {
				out = append(out, ',')
			}
			out = e.value(append(e.text(out, member.key), ':'), member)
		}
		return append(out, '}')
	case Array:
		out = append(out, '[')
		for i, item := range v.kids() {
			if i > 0 {
				out = append(out, ',')
			}
			out = e.value(out, item)
		}
		return append(out, ']')
	case String:
		return e.text(out, Text(n.at))
	case Number:
		return append(out, e.store.Spelling(Text(n.at))...)
	case True:
		return append(out, "true"...)
	case False:
		return append(out, "false"...)
	}
	return append(out, "null"...)
}

func (e *encoder) text(out []byte, text Text) []byte {
	if e.store.entries[text].plain {
		return append(append(append(out, '"'), e.store.Spelling(text)...), '"')
	}
	e.quoted.Reset()
	_ = e.quoter.Encode(e.store.Spelling(text)) // any string can be encoded
	return append(out, e.quoted.Bytes()[:e.quoted.Len()-len("\n")]...)
}
