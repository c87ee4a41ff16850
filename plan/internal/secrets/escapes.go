package secrets

import (
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"hash"
	"iter"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// view is a text with some layers of escaping undone.
type view struct {
	text   string
	layers [][]escape // outermost first; nil for the original itself
}

// escape is where one character stands, and where it was spelt in the layer above.
type escape struct {
	at, from      int32
	length, width uint8
}

// mostLayers is enough for a URL, in JSON, in a string, in a log.
const mostLayers = 4

func (v view) original(offset int) int {
	for _, escapes := range slices.Backward(v.layers) {
		if i := sort.Search(len(escapes), func(i int) bool { return int(escapes[i].at) > offset }); i > 0 {
			e := escapes[i-1]
			if past := offset - int(e.at) - int(e.length); past < 0 {
				offset = int(e.from)
			} else {
				offset = int(e.from) + int(e.width) + past
			}
		}
	}
	return offset
}

// views yields text, and then text with each further layer of backslash and
// percent escapes undone. That finds a secret however an encoder chose to spell it.
func views(text string) iter.Seq[view] {
	return func(yield func(view) bool) {
		v := view{text: text}
		for layer := 0; yield(v) && layer < mostLayers && mayHaveEscapes(v.text); layer++ {
			next := v.unescaped()
			if len(next.text) == len(v.text) {
				return
			}
			v = next
		}
	}
}

func mayHaveEscapes(text string) bool {
	return strings.Contains(text, `\`) || strings.Contains(text, "%") || strings.Contains(text, "$${")
}

func (v view) unescaped() view {
	var text strings.Builder
	var escapes []escape
	var buffer [utf8.UTFMax]byte
	done := 0
	for i := 0; i < len(v.text); i++ {
		if c := v.text[i]; c != '\\' && c != '%' && c != '$' {
			continue
		}
		if character, width := appendUnescaped(buffer[:0], v.text[i:]); width > 1 {
			if done == 0 {
				text.Grow(len(v.text))
			}
			text.WriteString(v.text[done:i])
			escapes = append(escapes, escape{int32(text.Len()), int32(i), uint8(len(character)), uint8(width)})
			text.Write(character)
			done, i = i+width, i+width-1
		}
	}
	if done == 0 {
		return v
	}
	text.WriteString(v.text[done:])
	return view{text.String(), append(slices.Clip(v.layers), escapes)}
}

// appendUnescaped appends the first character of s, and says how many bytes spelt it.
func appendUnescaped(text []byte, s string) ([]byte, int) {
	switch s[0] {
	case '%', '$':
		if strings.HasPrefix(s, "$${") || strings.HasPrefix(s, "%%{") { // HCL's escapes
			return append(text, s[0]), 2
		}
		if s[0] == '%' && len(s) >= 3 {
			if b, err := hex.AppendDecode(text, []byte(s[1:3])); err == nil {
				return b, 3
			}
		}
	case '\\':
		if r, width := unicodeEscape(s); width > 0 {
			return utf8.AppendRune(text, r), width
		}
		if len(s) > 1 {
			if i := strings.IndexByte(`bfnrt"'\/$`, s[1]); i >= 0 {
				return append(text, "\b\f\n\r\t\"'\\/$"[i]), 2
			}
		}
	}
	return append(text, s[0]), 1
}

func unicodeEscape(s string) (r rune, width int) {
	const length = len(`\u0000`)
	unit := func(s string) rune {
		if len(s) >= length && strings.HasPrefix(s, `\u`) {
			if n, err := strconv.ParseUint(s[2:length], 16, 16); err == nil {
				return rune(n)
			}
		}
		return -1
	}
	switch r = unit(s); {
	case r < 0:
		return 0, 0
	case utf16.IsSurrogate(r) && unit(s[length:]) >= 0:
		return utf16.DecodeRune(r, unit(s[length:])), 2 * length
	}
	return r, length
}

// encodings lists how a secret reads in hexadecimal and in base64. In a longer
// encoded text it can start at any of three alignments, and the characters at
// its ends depend on its neighbours.
func encodings(secret string) []string {
	forms := []string{hex.EncodeToString([]byte(secret))}
	for shift := range 3 {
		encoded := base64.RawStdEncoding.EncodeToString([]byte("\x00\x00"[:shift] + secret))
		core := encoded[(shift*8+5)/6 : (shift+len(secret))*8/6]
		if forms = append(forms, core); strings.ContainsAny(core, "+/") {
			forms = append(forms, urlAlphabet.Replace(core))
		}
	}
	return forms
}

// digests lists a secret's checksums, which providers keep unmarked beside it, and which allow guessing.
func digests(secret string) (forms []string) {
	for _, h := range []hash.Hash{md5.New(), sha1.New(), sha256.New(), sha512.New()} {
		h.Write([]byte(secret))
		sum := h.Sum(nil)
		forms = append(forms, hex.EncodeToString(sum), base64.RawStdEncoding.EncodeToString(sum))
	}
	return forms
}

var urlAlphabet = strings.NewReplacer("+", "-", "/", "_")
