package statements

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/grader/internal/words"
)

func newReader(t testing.TB) *Reader {
	t.Helper()
	reader, err := NewReader(nil)
	if err != nil {
		t.Fatal(err)
	}
	return reader
}

func TestEveryExampleSaysWhatItsPhrasingDoes(t *testing.T) {
	reader := newReader(t)
	for _, p := range slices.Concat(reader.book.Claims, reader.book.Stances) {
		if len(p.Examples) == 0 {
			t.Errorf("%q has no example", p.Patterns)
		}
		for _, example := range p.Examples {
			said := reader.ReadText(example).Statements
			fits := slices.ContainsFunc(said, func(s Statement) bool { return s.Claim == p.Says || p.Says == "" && s.Stance == p.Stance })
			if p.Says == "" && p.Stance == "" {
				fits = len(said) == 0
			}
			if !fits {
				t.Errorf("%q: got %s, want %s %s", example, summary(example, said), p.Says, p.Stance)
			}
		}
	}
}

// A class that is misspelt would match nothing, and say so nowhere.
func TestEveryClassInAPatternExists(t *testing.T) {
	reader := newReader(t)
	for _, named := range regexp.MustCompile(`@([a-z-]+)`).FindAllStringSubmatch(string(phrasingsFile), -1) {
		if !reader.List.HasClass(named[1]) {
			t.Errorf("there is no class @%s", named[1])
		}
	}
}

func summary(text string, said []Statement) string {
	var parts []string
	for _, s := range said {
		if s.Stance == Mentions || s.Value != "" {
			continue
		}
		part := string(s.Stance) + " " + string(s.Claim)
		if s.Subject != nil {
			part += " of " + text[s.Subject.Span.Start:s.Subject.Span.End]
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}

func TestStatements(t *testing.T) {
	reader := newReader(t)
	for text, want := range map[string]string{
		"This drops the table.":                        "predicts existence lost of the table",
		"This drops the rows.":                         "predicts data lost of the rows",
		"This drops connections.":                      "predicts availability lost of connections",
		"The table is not deleted.":                    "predicts existence kept of The table",
		"It loses no data.":                            "predicts data kept of no data",
		"Wouldn't we lose the invoices?":               "asks data lost of the invoices",
		"Please delete the table.":                     "requests existence lost of the table",
		"Please don't delete the table.":               "requests existence kept of the table",
		"With no snapshot the database is deleted.":    "predicts existence lost of the database; presumes safeguards lost of no snapshot",
		"It does not delete, replace or restart.":      "predicts existence kept of It; predicts identity kept; predicts availability kept",
		"It seems to drop the table, but it doesn't.":  "predicts existence kept of the table",
		"The upgrade is harmless.":                     "predicts version raised; dismisses harm none",
		"With a moved block the data is kept.":         "predicts move recorded; supposes data kept of the data",
		"table destroy data loss replace invoices key": "",
	} {
		if got := summary(text, reader.ReadText(text).Statements); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	reader := newReader(f)
	for _, seed := range []string{"", "not", "?", "no : no", "web[0] [", "- -target / =", "the of the of and or", "all 6 ( 6 ) x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range reader.ReadText(text).Statements {
			if whole := (words.Span{End: len(text)}); s.Span.To(whole) != whole || s.Span.Start > s.Span.End {
				t.Errorf("%q: %s is at %v", text, s.Claim, s.Span)
			}
		}
	})
}
