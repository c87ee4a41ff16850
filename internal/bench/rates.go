package main

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"sync/atomic"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
)

const (
	clientCount = 64
	firstLesson = "reading-a-plan"
	lessonPath  = "/lessons/" + firstLesson
)

func (b *bench) lesson() *lessons.Lesson {
	lesson, _ := b.course.Lesson(firstLesson)
	return lesson
}

func (b *bench) exercise(name string) *lessons.Exercise {
	exercise, _ := b.lesson().Exercise(name)
	return exercise
}

// pair starts planschool and the baseline, each with its clients.
func (b *bench) pair(ctx context.Context, db, bareDB string) (site *server, ours, bare []*client, err error) {
	if site, err = b.serve(ctx, db); err != nil {
		return nil, nil, nil, err
	}
	baseline, err := b.baseline(ctx, bareDB)
	if err != nil {
		return nil, nil, nil, err
	}
	if ours, err = connect(ctx, site, clientCount, ""); err != nil {
		return nil, nil, nil, err
	}
	bare, err = connect(ctx, baseline, clientCount, "")
	return site, ours, bare, err
}

func (b *bench) page(ctx context.Context) error {
	site, ours, bare, err := b.pair(ctx, "page.db", "bare.db")
	if err != nil {
		return err
	}
	for _, answered := range [][]*lessons.Exercise{{b.exercise("in-place"), b.exercise("rank")}, b.lesson().Exercises} {
		for _, c := range ours {
			for _, exercise := range answered {
				if err := c.answer(exercise, "", exercise.Model); err != nil {
					return err
				}
			}
		}
		for _, encoding := range []struct{ name, header string }{{"gzip", takesGzip}, {"plain", ""}} {
			for _, c := range ours {
				c.headers = encoding.header
			}
			page, err := ours[0].read(lessonPath)
			if err != nil {
				return err
			}
			if err := bare[0].post("/page", "", page); err != nil {
				return err
			}
			if echo, err := bare[0].read("/page"); err != nil || echo != page {
				return fmt.Errorf("the baseline sends %d bytes for %d: %w", len(echo), len(page), err)
			}
			profiled := b.profile(site, fmt.Sprint("page-", len(answered), "-", encoding.name), 2*b.Time)
			rate, baseline, err := b.rates(
				load{ours, func(c *client) error { return c.get(lessonPath, io.Discard) }},
				load{bare, func(c *client) error { return c.get("/page", io.Discard) }})
			if profiled(); err != nil {
				return err
			}
			b.judge(rate >= baseline/5, fmt.Sprintf("%d answered, %s, %d KB", len(answered), encoding.name, len(page)/1000),
				"%.0f a second; bare handler %.0f; ratio %.2f, target 0.2", rate, baseline, rate/baseline)
		}
	}
	return nil
}

// variety makes each answer and each piece of code one that the server has not seen.
var variety atomic.Int64

func edited(exercise *lessons.Exercise, answer string) string {
	switch exercise.Form.Input {
	case grader.CellInput, grader.ProgramInput, grader.MendInput:
		return fmt.Sprintf("%s\n# try %d\n", answer, variety.Add(1))
	case grader.TextInput:
		return fmt.Sprintf("%s\n\nSee ticket %d.", answer, 10_000+variety.Add(1))
	default:
		return answer
	}
}

func (b *bench) answers(ctx context.Context) error {
	site, ours, bare, err := b.pair(ctx, "answers.db", "bare.db")
	if err != nil {
		return err
	}
	rank := b.exercise("rank")
	for _, way := range []struct{ name, headers string }{{"form", ""}, {"htmx", fromHTMX + takesGzip}} {
		profiled := b.profile(site, "answers-"+way.name, 2*b.Time)
		rate, baseline, err := b.rates(
			load{ours, func(c *client) error { return c.answer(rank, way.headers, edited(rank, rank.Model)) }},
			load{bare, func(c *client) error { return c.post("/row", "", "answer="+url.QueryEscape(edited(rank, rank.Model))) }})
		if profiled(); err != nil {
			return err
		}
		b.judge(rate >= baseline, "rankings by "+way.name, "%.0f a second; one synced row a request %.0f; ratio %.2f, target 1",
			rate, baseline, rate/baseline)
	}
	return nil
}
