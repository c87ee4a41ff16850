package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/planschool/planschool/plan"
)

type redactCommand struct {
	File string   `arg:"" help:"A plan in any format, or - for standard input."`
	Mask []string `sep:"none" placeholder:"TEXT" help:"More text to mask wherever it stands. Repeat it for each."`
	List bool     `help:"List what was masked, and why, on standard error."`
}

func (c *redactCommand) Run(ctx context.Context, std streams) error {
	data, err := readToRedact(c.File, std.in)
	if err != nil {
		return err
	}
	redaction, err := plan.RedactContext(ctx, data, nil, c.Mask...)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if c.List {
		for _, m := range redaction.Masked {
			fmt.Fprintf(std.err, "%s: %s\n", oneLine(m.Where), m.Why)
		}
	}
	for piece := range slices.Chunk(redaction.Data, 32<<10) { // the terminal copies what it is given
		if _, err := std.out.Write(piece); err != nil {
			return err
		}
	}
	return nil
}
