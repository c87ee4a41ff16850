package sqldb

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// Step is one statement of a batch. PostgreSQL gets a whole batch in one trip, so no step can wait on another's result.
type Step struct {
	Query string
	Args  []any
	Each  func(Row) error // for every row, if there are any

	locks bool
	// returning and then are set by InsertThen.
	returning string
	then      []string
}

// InsertThen is a step that inserts at most one row, and gives each its returning columns. If there is a row,
// the other statements run too, with the same arguments and those columns in a table called added.
// On PostgreSQL they are all one statement, so none may rely on seeing what another writes.
func InsertThen(insert, returning string, then []string, each func(Row) error, args ...any) Step {
	return Step{Query: insert + ` RETURNING ` + returning, Args: args, Each: each, returning: returning, then: then}
}

// statement joins a step's parts, as only PostgreSQL can.
func (s Step) statement() string {
	if s.then == nil {
		return s.Query
	}
	parts := []string{`WITH added AS (`, s.Query}
	for i, statement := range s.then {
		parts = append(parts, `), then`, strconv.Itoa(i), ` AS (`, statement)
	}
	return strings.Join(append(parts, `) SELECT * FROM added`), "")
}

func (c Conn) insertThen(step Step) error {
	var added []any
	err := c.Each(func(scan Row) error {
		return step.Each(func(dest ...any) error {
			added = slices.Clone(dest)
			return scan(dest...)
		})
	}, step.Query, step.Args...)
	if err != nil || added == nil {
		return err
	}
	places := make([]string, len(added))
	for i := range added {
		places[i] = "$" + strconv.Itoa(len(step.Args)+i+1)
	}
	with, args := `WITH added (`+step.returning+`) AS (VALUES (`+strings.Join(places, ", ")+`)) `, slices.Concat(step.Args, added)
	for _, statement := range step.then {
		if err := c.Exec(with+statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// LockIDs is a step that locks the ids in a table's column until the write ends, as Conn.Lock does a name.
func LockIDs(column, from string, args ...any) Step {
	return Step{Query: `SELECT pg_advisory_xact_lock(` + column + `) FROM ` + from, Args: args, locks: true}
}

// Run runs steps one at a time.
func (c Conn) Run(steps ...Step) (err error) {
	for _, step := range steps {
		switch {
		case step.locks && !c.postgres:
		case step.then != nil && !c.postgres:
			err = c.insertThen(step)
		case step.Each == nil:
			err = c.Exec(step.Query, step.Args...)
		default:
			err = c.Each(step.Each, step.statement(), step.Args...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ReadBatch runs steps that only read.
func (db *DB) ReadBatch(ctx context.Context, steps ...Step) error {
	return db.readBatch(ctx, callTimeout, steps)
}

// GlanceBatch is ReadBatch for what every request waits on. It gives up sooner.
func (db *DB) GlanceBatch(ctx context.Context, steps ...Step) error {
	return db.readBatch(ctx, glanceTimeout, steps)
}

func (db *DB) readBatch(ctx context.Context, timeout time.Duration, steps []Step) error {
	if db.reads == nil {
		return db.pipeline(ctx, timeout, steps)
	}
	return db.read(ctx, timeout, func(c Conn) error { return c.Run(steps...) })
}

// WriteBatch runs steps as one transaction, and returns once that is durable. It may run them more than once.
func (db *DB) WriteBatch(ctx context.Context, steps ...Step) error {
	if db.writer != nil {
		return db.writer.do(ctx, func(c Conn) error { return c.Run(steps...) })
	}
	err := db.pipeline(ctx, callTimeout, steps)
	if postgresCode(err) == deadlockDetected {
		err = db.pipeline(ctx, callTimeout, steps)
	}
	return err
}

// pipeline sends steps to PostgreSQL together, which makes one transaction of them.
func (db *DB) pipeline(ctx context.Context, timeout time.Duration, steps []Step) error {
	var batch pgx.Batch
	for _, step := range steps {
		if queued := batch.Queue(step.statement(), encode(step.Args)...); step.Each != nil {
			queued.Query(func(rows pgx.Rows) (err error) {
				scan := func(dest ...any) error { return rows.Scan(decode(dest)...) }
				for err == nil && rows.Next() {
					err = step.Each(scan)
				}
				return errors.Join(err, rows.Err())
			})
		}
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	conn, err := db.pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driverConn any) error { return driverConn.(*stdlib.Conn).Conn().SendBatch(ctx, &batch).Close() })
}
