package redact

import "github.com/planschool/planschool/plan/internal/secrets"

// Masker holds the secrets that were found in a file. The zero value has none.
type Masker struct{ known *secrets.Masker }

// Mask masks the same secrets, and whatever looks like a credential, in other
// text: a title, a code diff, or another file of the same upload. It is safe
// for concurrent use.
func (m Masker) Mask(text string) string {
	masker := m.maskerFor(text)
	if IsDiff(text) {
		text = withoutColour(text)
		return masker.Copies(text, readDiff(text, nil, new(secrets.Set)).Places, nil)
	}
	if masked, ok := maskJSONStrings(text, masker); ok {
		return masked
	}
	return masker.Text(text, nil)
}

// MaskCopies masks the same secrets in other text, and nothing else.
func (m Masker) MaskCopies(text string) string { return m.maskerFor(text).Copies(text, nil, nil) }

func (m Masker) maskerFor(text string) *secrets.Masker {
	if m.known == nil {
		return new(secrets.Set).Masker("").For(text)
	}
	return m.known.For(text)
}
