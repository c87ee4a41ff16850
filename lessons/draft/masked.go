package draft

import (
	"context"
	"maps"
	"path"
	"slices"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/datasets/contentfile"
	"github.com/planschool/planschool/plan/redact"
)

// Masked is a stored lesson's files without the secrets that its plans and diffs still have.
// With none, it is files itself. It takes no notice of made_up_secrets, so no form can unmask a plan.
func Masked(files Files) Files { return masked(context.Background(), files) }

// masked is Masked, but its result is of no use once ctx has ended.
func masked(ctx context.Context, files Files) Files {
	var maskers redact.Maskers
	for _, name := range slices.Sorted(maps.Keys(files)) {
		folder := path.Base(path.Dir(name))
		if name != aboutFile(folder) || ctx.Err() != nil {
			continue
		}
		bundle, err := storedBundle(files, folder)
		if err != nil {
			continue // the loader reports it
		}
		var reader datasets.Reader
		result, err := reader.Mask(ctx, bundle)
		if err != nil { // the loader reports this too, but the diff can still be masked
			result, _ = reader.Mask(ctx, redact.Bundle{Diff: bundle.Diff})
		}
		if reader.Keep(result.Bundle); result.Leaks == nil {
			continue
		}
		if maskers.Add(result.Masker); maskers.Len() == 1 {
			files = maps.Clone(files)
		}
		store(files, folder, result.Bundle)
	}
	for name, data := range files {
		if maskers.Len() > 0 && (path.Ext(name) == ".yaml" || path.Ext(name) == ".md") {
			files[name] = maskQuotations(data, func(text string) string { return maskers.MaskCopies(ctx, text, from(0)) })
		}
	}
	return files
}

// unlikeKeys matches the words that cannot be a content file's own keys, which masking must leave.
var unlikeKeys = lazy.Delayed("[^\\s\"']*[\\p{Lu}\\d][^\\s\"']*|[^\\s\"']{16,}")

// maskQuotations masks what a lesson's text and exercises quote of a plan.
func maskQuotations(file []byte, mask func(string) string) []byte {
	text := string(file)
	if mask(text) == text {
		return file
	}
	return []byte(unlikeKeys.ReplaceAllStringFunc(text, mask))
}

func storedBundle(files Files, name string) (redact.Bundle, error) {
	own := Files{}
	for _, file := range datasets.FileNames {
		if data := files[path.Join("plans", name, file)]; data != nil {
			own[file] = data
		}
	}
	return datasets.ReadBundle(contentfile.Dir{FS: FS(own)})
}

// store writes the parts that a plan has into its folder.
func store(files Files, name string, bundle redact.Bundle) {
	for part, data := range [...][]byte{redact.JSONPart: bundle.JSON, redact.TextPart: bundle.Text, redact.DiffPart: bundle.Diff} {
		if len(data) > 0 {
			files[path.Join("plans", name, datasets.FileNames[part])] = data
		}
	}
}
