package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/lessons"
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

// cellPause lets the server fall idle between runs, as it does between learners.
const cellPause = 5 * time.Millisecond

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
	cells := only(b.lesson().Exercises, func(e *lessons.Exercise) bool { return e.Form.Ungraded })
	measure := func(cell *lessons.Exercise, code string) (run, start, wait time.Duration, _ error) {
		var waits []time.Duration
		before := site.processorTime()
		for began := time.Now(); time.Since(began) < b.Time; {
			time.Sleep(cellPause)
			process := exec.CommandContext(ctx, empty)
			if err := process.Run(); err != nil {
				return 0, 0, 0, err
			}
			start += process.ProcessState.UserTime() + process.ProcessState.SystemTime()
			took, err := timed(func() error { return clients[0].answer(cell, "", edited(cell, code)) })
			if err != nil {
				return 0, 0, 0, err
			}
			waits = append(waits, took)
		}
		mean := func(sum time.Duration) time.Duration {
			return (sum / time.Duration(len(waits))).Round(10 * time.Microsecond)
		}
		return mean(site.processorTime() - before), mean(start), percentile(waits, 50), nil
	}
	run, start, _, err := measure(cells[0], "len(plans)")
	if err != nil {
		return err
	}
	b.judge(run < 2*start, "a small cell, in processor time", "%v; an empty process %v; ratio %.2f, target under 2", run, start, float64(run)/float64(start))
	for _, cell := range cells {
		run, start, wait, err := measure(cell, cell.Model)
		if err != nil {
			return err
		}
		note(cell.Name+", "+string(cell.Form.Language), "%v, ratio %.2f; the learner waits %v", run, float64(run)/float64(start), wait)
	}
	return nil
}
