package words

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/internal/need"
)

func sharedList(t testing.TB) *List {
	t.Helper()
	list, err := Shared()
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func TestTypos(t *testing.T) {
	list := sharedList(t)
	for typed, want := range map[string]string{
		"destorys": "destroys", "databse": "database", "termianted": "terminated", "intenet": "internet", "delted": "deleted",
		"terminal": "terminal", "internal": "internal", "would": "would", "crate": "crate", "remote": "remote", "intern": "intern",
	} {
		if got := list.Terms(typed)[0].Text; got != want {
			t.Errorf("%s: read as %s, want %s", typed, got, want)
		}
	}
}

// A new word in the list may be one slip from a real one, which must then be listed under ordinary.
func TestRealWordsAreNotTypos(t *testing.T) {
	dictionary, err := os.ReadFile("/usr/share/dict/words")
	if err != nil {
		need.Missing(t, "no dictionary: "+err.Error())
	}
	list := sharedList(t)
	// These are far likelier to be slips, in a review, than meant.
	slips := []string{"sever", "severs", "pubic", "wold", "serer"}
	var taken []string
	for word := range strings.FieldsSeq(string(dictionary)) {
		if strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" || slices.Contains(slips, word) {
			continue
		}
		if token := split(word); len(token) == 1 {
			if list.correct(&token[0], map[string]string{}); token[0].Text != word && token[0].Stems[0] != Stem(word) {
				taken = append(taken, word)
			}
		}
	}
	if len(taken) > 0 {
		t.Errorf("taken for typos: %s", strings.Join(taken, " "))
	}
}
