package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/planschool/planschool/internal/sitetest"
)

func (b *bench) start(ctx context.Context) error {
	var starts, grades []time.Duration
	var resident int
	for range 5 {
		started := time.Now()
		site, err := b.serve(ctx, "start.db")
		if err != nil {
			return err
		}
		starts, resident = append(starts, time.Since(started)), site.peakMiB()
		site.stop()

		rank := b.exercise("rank")
		grade := exec.CommandContext(ctx, b.Binary, "grade", rank.ID)
		grade.Stdin = strings.NewReader(rank.Model)
		took, err := timed(grade.Run)
		if err != nil {
			return err
		}
		grades = append(grades, took)
	}
	note("serve, until it listens", "%v, with %d MiB resident", percentile(starts, 50), resident)
	note("grade, a ranking", "%v", percentile(grades, 50))
	return nil
}

func (b *bench) weight(ctx context.Context) error {
	site, err := b.serve(ctx, "weight.db")
	if err != nil {
		return err
	}
	heaviest, most := "", 0
	for _, lesson := range b.course.Lessons {
		_, total, err := sitetest.PageWeight(ctx, "http://"+site.addr+"/lessons/"+lesson.Slug)
		if err != nil {
			return err
		}
		if total > most {
			heaviest, most = lesson.Slug, total
		}
	}
	b.judge(most < sitetest.MaxLessonWeight, "first visit to the heaviest lesson", "%d KB (%s); target under %d", most/1000, heaviest, sitetest.MaxLessonWeight/1000)
	return nil
}

// cellPause is a gap between runs, in which the next child gets ready, as it does between learners.
const cellPause = 40 * time.Millisecond

func (b *bench) cell(ctx context.Context) error {
	source := filepath.Join(b.dir, "empty.go")
	if err := os.WriteFile(source, []byte("package main\n\nfunc main() {}\n"), 0o600); err != nil {
		return err
	}
	empty, err := b.build(ctx, source)
	if err != nil {
		return err
	}
	site, err := b.serve(ctx, "cell.db")
	if err != nil {
		return err
	}
	clients, err := connect(ctx, site, 1, takesGzip)
	if err != nil {
		return err
	}
	for _, cell := range b.lesson().Exercises {
		if !cell.Form.Ungraded {
			continue
		}
		var runs, starts []time.Duration
		for began := time.Now(); time.Since(began) < b.Time; {
			time.Sleep(cellPause)
			start, err := timed(exec.CommandContext(ctx, empty).Run)
			if err != nil {
				return err
			}
			run, err := timed(func() error { return clients[0].answer(cell, fromHTMX, edited(cell, cell.Model)) })
			if err != nil {
				return err
			}
			runs, starts = append(runs, run), append(starts, start)
		}
		run, start := percentile(runs, 50), percentile(starts, 50)
		budget := 2*start + 10*time.Millisecond
		b.judge(run <= budget, cell.Name+", "+string(cell.Form.Language), "%v; an empty process %v; target %v", run, start, budget)
	}
	return nil
}
