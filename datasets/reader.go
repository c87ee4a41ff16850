package datasets

import (
	"context"
	"crypto/sha256"

	"github.com/maypok86/otter/v2"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/redact"
)

// A Reader parses and masks the files of one upload or one dataset, and parses none of them twice.
// The zero Reader is ready to use. It is not safe for concurrent use, and its plans must not be changed.
type Reader struct{ read map[digest]parsed }

type digest = [sha256.Size]byte

type parsed struct {
	plans []*plan.Plan
	size  int // of their file
}

// A draft is loaded for each of its author's pages, so Readers share what they learn of files without secrets.
var (
	kept = otter.Must(&otter.Options[digest, parsed]{
		MaximumWeight: 32 << 20, // bytes of files, which is more than one upload
		Weigher:       func(_ digest, p parsed) uint32 { return uint32(max(p.size, 4<<10)) },
	})
	clean = otter.Must(&otter.Options[[3]digest, bool]{MaximumSize: 1 << 14})
)

// Parse gives the plans of a file in UTF-8.
func (r *Reader) Parse(ctx context.Context, text []byte) ([]*plan.Plan, error) {
	id := sha256.Sum256(text)
	if known, ok := r.read[id]; ok {
		return known.plans, nil
	}
	if known, ok := kept.GetIfPresent(id); ok {
		return known.plans, nil
	}
	plans, err := plan.ParseText(ctx, text)
	if err == nil {
		r.Note(text, plans...)
	}
	return plans, err
}

// Note spares the Reader a file that has been parsed elsewhere, as a redacted one has.
func (r *Reader) Note(text []byte, plans ...*plan.Plan) {
	if r.read == nil {
		r.read = map[digest]parsed{}
	}
	r.read[sha256.Sum256(text)] = parsed{plans, len(text)}
}

// Keep leaves a bundle's plans for later Readers. Call it only once the bundle has no secret left.
func (r *Reader) Keep(files redact.Bundle) {
	for _, text := range [][]byte{files.JSON, files.Text} {
		id := sha256.Sum256(text)
		if known, ok := r.read[id]; ok {
			kept.Set(id, known)
		}
	}
}

// Models is Parse as a redact.Parser.
func (r *Reader) Models(ctx context.Context) redact.Parser {
	return func(text []byte) ([]*model.Plan, error) {
		plans, err := r.Parse(ctx, text)
		return plan.Models(plans), err
	}
}

// Mask is files.Mask, which it spares for files that have been found clean before.
func (r *Reader) Mask(ctx context.Context, files redact.Bundle, extra ...string) (redact.MaskedBundle, error) {
	if len(extra) > 0 {
		return files.Mask(ctx, r.Models(ctx), extra...)
	}
	id := [3]digest{sha256.Sum256(files.JSON), sha256.Sum256(files.Text), sha256.Sum256(files.Diff)}
	if _, known := clean.GetIfPresent(id); known {
		return redact.MaskedBundle{Bundle: files}, nil
	}
	masked, err := files.Mask(ctx, r.Models(ctx))
	if err == nil && masked.Leaks == nil {
		clean.Set(id, true)
	}
	return masked, err
}
