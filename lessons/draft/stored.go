package draft

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// readable marks the bad bytes of a stored plan or diff as U+FFFD. The loader
// refuses them, but nobody can edit these files, and their lesson must load.
func readable(name string, data []byte) []byte {
	if !strings.HasPrefix(name, "plans/") || strings.HasSuffix(name, ".yaml") || utf8.Valid(data) {
		return data
	}
	text, _ := unicode.UTF8.NewDecoder().Bytes(data) // it replaces, and never fails
	return text
}
