package datasets

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"sync"

	"github.com/planschool/planschool/datasets/contentfile"
	"github.com/planschool/planschool/plan/redact"
)

// mostLeaksListed keeps one dataset's report to a screen.
const mostLeaksListed = 20

// mask takes the secrets out of a dataset, and notes where they are in its files.
func (d *Dataset) mask(dir contentfile.Dir, files redact.Bundle) error {
	masked, err := Mask(files)
	if err != nil {
		return dir.Errorf(".", 0, "%v", err)
	}
	if masked.Leaks == nil {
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
	return d.parse(dir, masked.Bundle)
}

func printable(r rune) rune {
	if r < ' ' || r >= 0x7f && r < 0xa0 {
		return '?'
	}
	return r
}

// clean remembers the files that have no secret, since a draft is loaded for each of its author's pages.
var clean = struct {
	sync.Mutex
	digests map[[sha256.Size]byte]bool
}{digests: map[[sha256.Size]byte]bool{}}

const mostRemembered = 1 << 14

// Mask is files.Mask, which it spares for files that it has found clean before.
func Mask(files redact.Bundle) (redact.MaskedBundle, error) {
	digest := sha256.Sum256(fmt.Append(nil, sha256.Sum256(files.JSON), sha256.Sum256(files.Text), sha256.Sum256(files.Diff)))
	clean.Lock()
	known := clean.digests[digest]
	clean.Unlock()
	if known {
		return redact.MaskedBundle{Bundle: files}, nil
	}
	masked, err := files.Mask(Parse)
	if err == nil && masked.Leaks == nil {
		clean.Lock()
		defer clean.Unlock()
		if len(clean.digests) >= mostRemembered {
			clear(clean.digests)
		}
		clean.digests[digest] = true
	}
	return masked, err
}
