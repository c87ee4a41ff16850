package main

import (
	"context"
	"crypto/rand"
	"net/url"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/planschool/planschool/lessons"
)

func isPostgres(db string) bool { return strings.Contains(db, "://") }

func (b *bench) postgres(ctx context.Context) error {
	if b.Postgres == "" {
		note("left out", "give --postgres, or source .ci/postgres.sh")
		return nil
	}
	admin, err := pgx.Connect(ctx, b.Postgres)
	if err != nil {
		return err
	}
	after := context.WithoutCancel(ctx)
	defer func() { _ = admin.Close(after) }()
	var databases [2]string
	for i := range databases {
		address, err := url.Parse(b.Postgres)
		if err != nil {
			return err
		}
		name := "bench_" + strings.ToLower(rand.Text())
		if _, err := admin.Exec(ctx, "CREATE DATABASE "+name); err != nil {
			return err
		}
		defer func() { _, _ = admin.Exec(after, "DROP DATABASE "+name+" WITH (FORCE)") }()
		address.Path = "/" + name
		databases[i] = address.String()
	}

	site, ours, bare, err := b.pair(ctx, databases[0], databases[1])
	if err != nil {
		return err
	}
	rank, count := b.exercise("rank"), b.exercise("in-place")
	for _, kind := range []struct {
		name     string
		exercise *lessons.Exercise
		answer   func() string
	}{
		{"numbers", count, func() string { return strconv.FormatInt(variety.Add(1), 10) }},
		{"rankings", rank, func() string { return edited(rank, rank.Model) }},
	} {
		profiled := b.profile(site, "postgres-"+kind.name, 2*b.Time)
		rate, baseline, err := b.rates(
			load{ours, func(c *client) error { return c.answer(kind.exercise, "", kind.answer()) }},
			load{bare, func(c *client) error { return c.post("/row", "", "answer="+url.QueryEscape(kind.answer())) }})
		if profiled(); err != nil {
			return err
		}
		b.judge(rate >= baseline/2, kind.name+" by form", "%.0f a second; one row through pgx %.0f; ratio %.2f, target 0.5", rate, baseline, rate/baseline)
	}
	return nil
}
