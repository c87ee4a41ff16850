package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/planschool/planschool/lessons"
)

const (
	leastPause, mostPause = 2 * time.Second, 8 * time.Second

	cohortP99 = 100 * time.Millisecond
	cohortMiB = 300
)

// tally is what the cohort has done.
type tally struct {
	mutex  sync.Mutex
	times  map[string][]time.Duration
	errors []error
}

// standard is how a run of the cohort went, or the worst of several.
type standard struct {
	errors, mib int
	p99         time.Duration
}

func (b *bench) cohort(ctx context.Context) error {
	var worst standard
	for run := range b.Runs {
		err := b.runPart(ctx, func(ctx context.Context) error {
			got, err := b.runCohort(ctx, run+1)
			worst = standard{max(worst.errors, got.errors), max(worst.mib, got.mib), max(worst.p99, got.p99)}
			return err
		})
		if err != nil {
			return err
		}
	}
	b.judge(worst.errors == 0, "errors, at worst", "%d", worst.errors)
	b.judge(worst.p99 < cohortP99, "p99, at worst", "%v; target under %v", worst.p99, cohortP99)
	if worst.mib > 0 {
		b.judge(worst.mib < cohortMiB, "peak memory with children, at worst", "%d MiB; target under %d", worst.mib, cohortMiB)
	}
	return nil
}

func (b *bench) runCohort(ctx context.Context, run int) (standard, error) {
	site, err := b.serve(ctx, fmt.Sprint("cohort-", run, ".db"))
	if err != nil {
		return standard{}, err
	}
	clients, err := connect(ctx, site, b.Learners, takesGzip)
	if err != nil {
		return standard{}, err
	}
	results, end := tally{times: map[string][]time.Duration{}}, time.Now().Add(10*b.Time)
	profiled := b.profile(site, "cohort", 10*b.Time)
	var learners sync.WaitGroup
	for i, c := range clients {
		learners.Go(func() { b.learn(ctx, c, rand.New(rand.NewPCG(uint64(run), uint64(i))), end, &results) })
	}
	learners.Wait()
	profiled()

	times := results.times
	all := slices.Concat(times["read"], times["answer"], times["run"])
	got := standard{len(results.errors), site.peakMiB(), percentile(all, 99)}
	note(fmt.Sprintf("run %d, %d requests", run, len(all)), "p99 %v (reads %v, answers %v, runs %v); %d MiB; %v of processor time; %d errors %v",
		got.p99, percentile(times["read"], 99), percentile(times["answer"], 99), percentile(times["run"], 99),
		got.mib, site.processorTime(), got.errors, results.errors[:min(got.errors, 1)])
	return got, ctx.Err()
}

// learn is one learner, who acts every few seconds until the end.
func (b *bench) learn(ctx context.Context, c *client, random *rand.Rand, end time.Time, results *tally) {
	lesson := b.course.Lessons[random.IntN(len(b.course.Lessons))]
	cells := only(b.lesson().Exercises, func(e *lessons.Exercise) bool { return e.Form.Ungraded })
	questions := only(lesson.Exercises, func(e *lessons.Exercise) bool { return !e.Form.Input.IsCode() })
	questions = append(questions, b.exercise("rank"))

	for pause := time.Duration(random.Int64N(int64(leastPause+mostPause) / 2)); time.Until(end) > pause && ctx.Err() == nil; {
		time.Sleep(pause)
		pause = leastPause + time.Duration(random.Int64N(int64(mostPause-leastPause)))

		action, request := "read", func() error { return c.get("/lessons/"+lesson.Slug, io.Discard) }
		switch roll := random.IntN(10); {
		case roll < 3:
			asked := questions[random.IntN(len(questions))]
			answers := slices.Concat([]string{asked.Model}, asked.Samples.Fail)
			answer := edited(asked, answers[random.IntN(len(answers))])
			action, request = "answer", func() error { return c.answer(asked, fromHTMX, answer) }
		case roll < 5:
			cell := cells[random.IntN(len(cells))]
			code := cell.Form.Starter
			if roll == 4 {
				code = edited(cell, code)
			}
			action, request = "run", func() error { return c.answer(cell, fromHTMX, code) }
		}
		took, err := timed(request)
		results.mutex.Lock()
		results.times[action] = append(results.times[action], took)
		if err != nil {
			results.errors = append(results.errors, err)
		}
		results.mutex.Unlock()
	}
}

func only(exercises []*lessons.Exercise, keep func(*lessons.Exercise) bool) []*lessons.Exercise {
	return slices.DeleteFunc(slices.Clone(exercises), func(e *lessons.Exercise) bool { return !keep(e) })
}
