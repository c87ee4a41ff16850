package jsondoc

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
	"testing"
)

// jx pairs up a run of surrogates that starts with a lone one differently.
var surrogates = regexp.MustCompile(`(?i)(\\ud[89a-f]..){3}`)

func FuzzADocumentIsWrittenAsEncodingJSONWould(f *testing.F) {
	f.Add(`{"b":[1.50,-0,true,null,{}],"a":"first","":[],"a":"<\u2028\b\ud83d\ude00\ud800>","ab":"` + "\xff\x7f" + `"}`)
	f.Add(`{"long":[` + strings.Repeat(`{"k":[0]},`, 2*pageSize) + `0],"after":[` + strings.Repeat("1,", pageSize/4) + `2]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if !json.Valid([]byte(text)) || surrogates.MatchString(text) {
			t.Skip()
		}
		var value any
		var want bytes.Buffer
		d, e := json.NewDecoder(strings.NewReader(text)), json.NewEncoder(&want)
		d.UseNumber()
		e.SetEscapeHTML(false)
		if d.Decode(&value) != nil || e.Encode(value) != nil {
			t.Skip()
		}
		store := NewStore(nil)
		doc := store.Decode([]byte(text))
		if got := string(doc.Append(nil)) + "\n"; got != want.String() || !doc.Equal(store.Decode(want.Bytes())) {
			t.Errorf("got  %s\nwant %s", got, &want)
		}
	})
}

func TestMapSortsNewKeysAndLeavesTheOriginal(t *testing.T) {
	const source = `{"a":1,"b":2,"c":3}`
	store := NewStore(nil)
	doc := store.Decode([]byte(source))
	renamed := doc.Map(func(_ int, member Value) Value {
		if member.Name() == "b" {
			return member
		}
		return member.Named(store.Intern("z"))
	})
	if got, was := string(renamed.Append(nil)), string(doc.Append(nil)); got != `{"b":2,"z":3}` || was != source {
		t.Errorf("got %s from %s", got, was)
	}
}

func TestDecodingStopsWhenHalted(t *testing.T) {
	stop := make(chan struct{})
	close(stop)
	if doc := NewStore(stop).Decode([]byte(`[[1],[2]]`)); doc.Kind() != Missing {
		t.Errorf("got %s", doc.Append(nil))
	}
}
