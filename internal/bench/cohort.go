package main

import (
	"context"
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
	cohortMiB = 200
)

// tally is what the cohort has done.
type tally struct {
	mutex  sync.Mutex
	times  map[string][]time.Duration
	errors []error
}

func (b *bench) cohort(ctx context.Context) error {
	site, err := b.serve(ctx, "cohort.db")
	if err != nil {
		return err
	}
	results, end := tally{times: map[string][]time.Duration{}}, time.Now().Add(10*b.Time)
	clients, err := connect(ctx, site, b.Learners, takesGzip)
	if err != nil {
		return err
	}
	profiled := b.profile(site, "cohort", 10*b.Time)
	var learners sync.WaitGroup
	for i, c := range clients {
		learners.Go(func() { b.learn(ctx, c, rand.New(rand.NewPCG(1, uint64(i))), end, &results) })
	}
	learners.Wait()
	profiled()

	var all []time.Duration
	for _, action := range []string{"read", "answer", "run"} {
		times := results.times[action]
		note(action, "%d times; median %v, p99 %v", len(times), percentile(times, 50), percentile(times, 99))
		all = append(all, times...)
	}
	b.judge(len(results.errors) == 0, "errors", "%d in %d requests %v", len(results.errors), len(all), results.errors[:min(len(results.errors), 1)])
	b.judge(percentile(all, 99) < cohortP99, "p99", "%v; target under %v", percentile(all, 99), cohortP99)
	if peak := site.peakMiB(); peak > 0 {
		b.judge(peak < cohortMiB, "the server's peak memory", "%d MiB; target under %d", peak, cohortMiB)
	}
	return ctx.Err()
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
