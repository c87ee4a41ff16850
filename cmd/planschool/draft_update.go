package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/planschool/planschool/datasets/contentfile"
	"github.com/planschool/planschool/lessons/draft"
	"github.com/planschool/planschool/plan"
)

// ask prints what the author must decide, and reports whether a plan has no key.
func (c *draftCommand) ask(ctx context.Context, out io.Writer, slug string, files draft.Files) bool {
	questions := draft.Questions(ctx, slug, files)
	for _, q := range questions {
		fmt.Fprintf(out, "%s: %s\n", filepath.Join(c.Out, "plans", q.Plan, "dataset.yaml"), q.Text)
	}
	undecided := slices.ContainsFunc(questions, func(q draft.Question) bool { return !q.OfTitle })
	if undecided {
		fmt.Fprintf(out, `To decide a plan, add "decision: approve" to its dataset.yaml, or describe what goes wrong there:
  hazards:
    - lines: ["a guilty line, copied from the plan"]
      outcome: What happened.
      misreadings: [What people wrongly assumed.]
      cure: What to do instead.
Then run: planschool draft --update --out %s
`, shellWord(c.Out))
	}
	return undecided
}

// update rewrites only exercises and lesson.md, and only where they change.
func (c *draftCommand) update(ctx context.Context, std streams, out string) error {
	if _, err := os.Stat(filepath.Join(out, draft.LessonFile)); err != nil {
		return fmt.Errorf("%s has no %s; name one lesson's folder", c.Out, draft.LessonFile)
	}
	if _, _, err := loadCourse(c.Out); err != nil {
		return err
	}
	before, err := readLesson(os.DirFS(out))
	if err != nil {
		return err
	}
	slug := filepath.Base(out)
	after, err := draft.Refresh(ctx, slug, before)
	if err != nil {
		return err
	}
	all := maps.Clone(before)
	maps.Copy(all, after)
	changes := 0
	for _, name := range slices.Sorted(maps.Keys(all)) {
		file, did := filepath.Join(out, filepath.FromSlash(name)), "Wrote"
		switch {
		case bytes.Equal(before[name], after[name]):
			continue
		case after[name] == nil:
			did, err = "Removed", os.Remove(file)
		default:
			if err = os.MkdirAll(filepath.Dir(file), 0o777); err == nil {
				err = os.WriteFile(file, after[name], 0o666)
			}
		}
		if err != nil {
			return err
		}
		changes++
		fmt.Fprintln(std.out, did, filepath.Join(c.Out, name))
	}
	if changes == 0 {
		fmt.Fprintln(std.out, "Nothing needed drafting again.")
	}
	c.ask(ctx, std.err, slug, after)
	return nil
}

func readLesson(folder fs.FS) (draft.Files, error) {
	files, dir := draft.Files{}, contentfile.Dir{FS: folder}
	return files, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && slices.Contains([]string{".md", ".yaml", ".json", ".txt", ".diff"}, path.Ext(name)):
			files[name], err = dir.Read(name, plan.MaxSize)
		}
		return err
	})
}
