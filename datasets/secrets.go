package datasets

import (
	"context"
	"fmt"
	"strings"

	"github.com/planschool/planschool/datasets/contentfile"
	"github.com/planschool/planschool/plan/redact"
)

// mostLeaksListed keeps one dataset's report to a screen.
const mostLeaksListed = 20

// parseAndMask takes the secrets out of a dataset, and notes where they are in its files.
func (d *Dataset) parseAndMask(ctx context.Context, dir contentfile.Dir, files redact.Bundle) error {
	var reader Reader
	if err := d.parse(ctx, dir, files, reader.Parse); err != nil {
		return err
	}
	masked, err := reader.Mask(ctx, files)
	if err != nil {
		return dir.Errorf(".", 0, "%v", err)
	}
	if reader.Keep(masked.Bundle); masked.Leaks == nil {
		return nil
	}
	for _, leak := range masked.Leaks[:min(len(masked.Leaks), mostLeaksListed)] {
		place := ""
		if leak.Where != "" {
			place = " at " + strings.Map(printable, leak.Where)
		}
		d.Leaks = append(d.Leaks, dir.Errorf(FileNames[leak.Part], leak.Line, "a secret stands%s (%s)", place, leak.Why))
	}
	more := ""
	if n := len(masked.Leaks) - mostLeaksListed; n > 0 {
		more = fmt.Sprintf("%d more places have secrets. ", n)
	}
	d.Leaks = append(d.Leaks, dir.Errorf(".", 0, "%sThe site masks these secrets, but whoever has the files can read them: rotate them, "+
		"and put what `planschool draft` writes in their place. If they are made up for teaching, add `made_up_secrets: true` to dataset.yaml", more))
	d.Title, d.Description = masked.Masker.MaskCopies(d.Title), masked.Masker.MaskCopies(d.Description)
	for i := range d.Hazards {
		story := &d.Hazards[i]
		story.Outcome, story.Cure = masked.Masker.MaskCopies(story.Outcome), masked.Masker.MaskCopies(story.Cure)
		for _, texts := range [][]string{story.Lines, story.Misreadings} {
			for j := range texts {
				texts[j] = masked.Masker.MaskCopies(texts[j])
			}
		}
	}
	return d.parse(ctx, dir, masked.Bundle, reader.Parse)
}

func printable(r rune) rune {
	if r < ' ' || r >= 0x7f && r < 0xa0 {
		return '?'
	}
	return r
}
