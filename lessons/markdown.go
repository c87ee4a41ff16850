package lessons

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

// markdown drops raw HTML and script links, so an author's text stays text.
// Alignment goes in attributes because the site's policy forbids inline styles.
var markdown = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(goldmark.WithExtensions(
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.NewTypographer(extension.WithTypographicSubstitutions(map[extension.TypographicPunctuation][]byte{
			extension.EnDash: nil, extension.EmDash: nil, // --check is a flag
		})),
	))
})

// RenderMarkdown gives an author's Markdown as HTML that is safe to show.
func RenderMarkdown(source string) string {
	var html strings.Builder
	_ = markdown().Convert([]byte(source), &html) // only the writer can fail, and this one does not
	return html.String()
}
