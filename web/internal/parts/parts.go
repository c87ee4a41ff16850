// Package parts builds a page out of parts that are rendered and compressed
// once, and then reused for as long as they are in demand.
package parts

import (
	"bytes"
	"context"
	"io"
	"time"

	"github.com/a-h/templ"
	"github.com/a-h/templ/runtime"
	"github.com/maypok86/otter/v2"
)

type part struct {
	html []byte
	compressed
}

var rendered = otter.Must(&otter.Options[any, *part]{
	MaximumWeight: 8 << 20,
	Weigher:       func(_ any, p *part) uint32 { return uint32(256 + len(p.html) + len(p.blocks)) },
	// A key may point at a lesson that has been replaced, which must be let go.
	ExpiryCalculator: otter.ExpiryAccessing[any, *part](2 * time.Minute),
})

// Part is a component that is its own key, so that it can show nothing that the key leaves out.
// Whatever it points to must never change.
type Part interface {
	comparable
	templ.Component
}

// Reuse renders a part, unless an equal one was rendered lately.
func Reuse[P Part](key P) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		ctx := context.Background()        // the request's would tell the part who is asking
		buffered, _ := w.(*runtime.Buffer) // what a template hands to the components inside it
		if buffered == nil {
			return key.Render(ctx, w)
		}
		page, _ := buffered.Underlying.(*Page)
		if page == nil {
			return key.Render(ctx, w)
		}
		found, ok := rendered.GetIfPresent(key)
		if !ok {
			var html bytes.Buffer
			if err := key.Render(ctx, &html); err != nil {
				return err
			}
			found = &part{bytes.Clone(html.Bytes()), compress(html.Bytes())}
			rendered.Set(key, found)
		}
		if err := buffered.Flush(); err != nil {
			return err
		}
		page.reused = append(page.reused, placed{len(page.own), found})
		return nil
	})
}

// Page is what a template renders into. Its zero value is empty.
type Page struct {
	own    []byte // the HTML around the reused parts
	reused []placed
	joined []byte
}

type placed struct {
	at int // in own
	*part
}

// Reset empties the page. It keeps its memory, unless a rare, huge page has swollen that.
func (p *Page) Reset() {
	clear(p.reused)
	p.own, p.reused = p.own[:0], p.reused[:0]
	if cap(p.own)+cap(p.joined) > 1<<20 {
		*p = Page{}
	}
}

func (p *Page) Write(html []byte) (int, error) {
	p.own = append(p.own, html...)
	return len(html), nil
}

// Reuses reports whether any of the page is compressed already.
func (p *Page) Reuses() bool { return len(p.reused) > 0 }

// HTML is the page. It is valid until the next call of any method.
func (p *Page) HTML() []byte {
	if !p.Reuses() {
		return p.own
	}
	out, done := p.joined[:0], 0
	for _, each := range p.reused {
		out, done = append(append(out, p.own[done:each.at]...), each.html...), each.at
	}
	p.joined = append(out, p.own[done:]...)
	return p.joined
}

// Gzip is the page, compressed. It is valid until the next call of any method.
func (p *Page) Gzip() []byte {
	stream, done := newStream(p.joined), 0
	for _, each := range p.reused {
		stream.write(p.own[done:each.at])
		stream.join(each.compressed)
		done = each.at
	}
	stream.write(p.own[done:])
	p.joined = stream.finish()
	return p.joined
}
