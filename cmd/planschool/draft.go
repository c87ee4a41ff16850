package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/lessons/draft"
)

type draftCommand struct {
	Out    string   `required:"" placeholder:"DIR" help:"The folder to write, which must be new or empty. Its name is the lesson's slug."`
	Title  string   `help:"The lesson's title. The folder's name by default."`
	Mask   []string `sep:"none" placeholder:"TEXT" help:"More text to mask wherever it stands. Repeat it for each."`
	Update bool     `help:"Draft the folder's exercises again, after a change to a dataset.yaml or to the rules. Those that you have edited keep your words."`
	Files  []string `arg:"" optional:"" name:"file" help:"Plans in any format, or - for standard input. NAME.diff is the code change of NAME.json or NAME.txt."`
}

func (c *draftCommand) Validate() error {
	if c.Update != (len(c.Files) == 0) {
		return errors.New("name the plans to draft from, or give --update and no plans")
	}
	return nil
}

func (c *draftCommand) Run(ctx context.Context, std streams) error {
	out, err := filepath.Abs(c.Out)
	if err != nil {
		return err
	}
	if c.Update {
		return c.update(ctx, std, out)
	}
	if entries, err := os.ReadDir(out); len(entries) > 0 {
		return fmt.Errorf("%s already has files in it; name a new or empty folder", c.Out)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	batch, err := c.read(ctx, std.in)
	if err != nil {
		return fmt.Errorf("%w\nNothing was written", err)
	}
	slug := filepath.Base(out)
	files, err := draft.New(ctx, slug, batch.Mask(cmp.Or(c.Title, draft.Title(slug))), batch.Plans)
	if err != nil {
		return err
	}
	course, err := lessons.Builtin()
	if err != nil {
		return err
	}
	loaded, err := course.Load(draft.FS(files), slug)
	if err != nil {
		return err
	}
	if err := os.CopyFS(out, draft.FS(files)); err != nil {
		return err
	}
	asked := c.ask(ctx, std.err, slug, files)
	if _, ranked := loaded[0].Exercise("rank"); !ranked && !asked && len(batch.Plans) > 1 {
		fmt.Fprintln(std.err, "planschool: these plans make no sound ranking task, so there is none; try fewer of them")
	}
	masked := 0
	for _, p := range batch.Plans {
		masked += len(p.Masked)
	}
	_, err = fmt.Fprintf(std.out, "Wrote %s (plans: %d, exercises: %d, places masked: %d).\nRead the plans for secrets before you commit them. To try it: planschool serve --content %s\n",
		c.Out, len(batch.Plans), len(loaded[0].Exercises), masked, shellWord(c.Out))
	return err
}

// shellWord spells a path so that it can be pasted into a shell.
func shellWord(path string) string {
	if !strings.ContainsAny(path, " '\"$&;()<>|*?`") {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

// read redacts the files, and names every one that is at fault.
func (c *draftCommand) read(ctx context.Context, stdin io.Reader) (*draft.Batch, error) {
	if len(c.Files) > 3*draft.MaxPlans { // JSON, text and a diff for each
		return nil, fmt.Errorf("that is %d files, and a lesson takes up to %d plans", len(c.Files), draft.MaxPlans)
	}
	var faults []error
	for _, name := range c.Files {
		if info, err := os.Stat(name); err == nil && name != "-" {
			if err := draft.CheckSize(name, info.Size()); err != nil {
				faults = append(faults, fmt.Errorf("%s: %w", name, err))
			}
		}
	}
	if faults != nil {
		return nil, errors.Join(faults...)
	}
	var files []draft.File
	for _, name := range c.Files {
		data, err := readToRedact(name, stdin)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		files = append(files, draft.File{Name: filepath.ToSlash(name), Data: data})
	}
	batch, err := draft.Read(ctx, nil, files, c.Mask)
	if err != nil {
		return nil, err
	}
	for _, refusal := range batch.Refused {
		faults = append(faults, refusal)
	}
	return batch, errors.Join(faults...)
}
