package school

import (
	"context"
	"slices"
	"strings"

	"github.com/maypok86/otter/v2"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/sandbox"
)

// guestRunner keeps guests' code out of the places of people who are signed in.
type guestRunner struct{ grader.Runner }

func (r guestRunner) Run(ctx context.Context, job sandbox.Job) (sandbox.Result, error) {
	job.Guest = true
	return r.Runner.Run(ctx, job)
}

const cellCacheBytes = 8 << 20

type cellRun struct{ id, version, code string }

func newCellCache() *otter.Cache[cellRun, grader.Verdict] {
	const perEntry = 256
	return otter.Must(&otter.Options[cellRun, grader.Verdict]{
		MaximumWeight: cellCacheBytes,
		Weigher: func(run cellRun, verdict grader.Verdict) uint32 {
			return uint32(perEntry + len(run.code) + outputSize(verdict.Output))
		},
	})
}

// grade spares the sandbox where a cell has lately run the same code to its end, as most of a class's do.
func (s *School) grade(ctx context.Context, a Actor, exercise *lessons.Exercise, answer string) (grader.Verdict, error) {
	runner := s.runner
	if !a.SignedIn() {
		runner = guestRunner{runner}
	}
	if !exercise.Form.Ungraded {
		return exercise.Grade(ctx, runner, answer)
	}
	run := cellRun{exercise.ID, exercise.Version, strings.Clone(answer)} // which may be a slice of a much larger form
	if verdict, ok := s.cells.GetIfPresent(run); ok {
		return verdict, nil
	}
	verdict, err := exercise.Grade(ctx, runner, answer)
	if err == nil && verdict.Failure == nil {
		s.cells.Set(run, verdict)
	}
	return verdict, err
}

func outputSize(output []sandbox.Block) (bytes int) {
	const perString = 32
	for _, block := range output {
		bytes += len(block.Text) + 2*perString
		for _, cell := range slices.Concat(block.Columns, slices.Concat(block.Rows...)) {
			bytes += len(cell) + perString
		}
	}
	return bytes
}
