// Package store keeps people, their attempts, classes and authored lessons in
// SQLite or PostgreSQL. Each method is one transaction, unless it says that it
// works in batches, and a write returns only once it is durable.
//
// A file is named for its table. A query that reads or changes what someone owns
// takes the id of who is asking, and finds nothing of anyone else's. CROSS JOIN
// tells SQLite which table to start from, so that it reads nobody else's rows.
package store

import (
	"context"
	"embed"
	"errors"
	"slices"
	"time"

	"github.com/planschool/planschool/store/internal/sqldb"
)

//go:embed migrations/*.sql
var migrations embed.FS

// ErrNotFound is returned when the thing asked for does not exist.
var ErrNotFound = sqldb.ErrNotFound

// IsUnavailable reports whether a call failed for a reason that may pass, such as a full disk.
func IsUnavailable(err error) bool { return sqldb.IsUnavailable(err) }

// Store is a site's database. It is safe for concurrent use, and several
// processes may share one database.
type Store struct {
	// Now is the clock. Replace it only while the store is idle.
	Now func() time.Time

	db *sqldb.DB
}

// Open connects to a SQLite file or a postgres:// URL, creating the file and
// the tables as needed. It refuses, untouched, a database that belongs to
// another program or to a newer release.
func Open(ctx context.Context, fileOrURL string) (*Store, error) {
	db, err := sqldb.Open(ctx, fileOrURL, migrations)
	if err != nil {
		return nil, err
	}
	return &Store{Now: time.Now, db: db}, nil
}

// Close finishes the writes under way and disconnects.
func (s *Store) Close() error { return s.db.Close() }

// Ping returns nil if the database answers.
func (s *Store) Ping(ctx context.Context) error {
	var people int
	return s.db.Glance(ctx, func(c sqldb.Conn) error {
		return c.Row(`SELECT COUNT(*) FROM (SELECT id FROM people LIMIT 1) AS first`)(&people)
	})
}

// now is the time as the database will give it back.
func (s *Store) now() time.Time { return s.Now().UTC().Truncate(time.Microsecond) }

// get reads one row, or returns ErrNotFound.
func get[T any](ctx context.Context, s *Store, read func(sqldb.Row) (T, error), query string, args ...any) (one T, err error) {
	err = s.db.Read(ctx, func(c sqldb.Conn) error {
		one, err = read(c.Row(query, args...))
		return err
	})
	return one, err
}

// list reads all of a query's rows.
func list[T any](ctx context.Context, s *Store, read func(sqldb.Row) (T, error), query string, args ...any) (all []T, err error) {
	err = s.db.Read(ctx, func(c sqldb.Conn) error {
		all, err = sqldb.All(c, read, query, args...)
		return err
	})
	return all, err
}

// each calls fn for every row of a query.
func (s *Store) each(ctx context.Context, fn func(sqldb.Row) error, query string, args ...any) error {
	return s.db.Read(ctx, func(c sqldb.Conn) error { return c.Each(fn, query, args...) })
}

// exec runs one statement.
func (s *Store) exec(ctx context.Context, query string, args ...any) error {
	return s.db.Write(ctx, func(c sqldb.Conn) error { return c.Exec(query, args...) })
}

// change runs one statement, and returns ErrNotFound if it changed nothing.
func (s *Store) change(ctx context.Context, query string, args ...any) error {
	return s.db.Write(ctx, func(c sqldb.Conn) error { return c.Change(query, args...) })
}

// write runs a transaction that has a result.
func write[T any](ctx context.Context, s *Store, fn func(sqldb.Conn) (T, error)) (T, error) {
	var result, zero T
	err := s.db.Write(ctx, func(c sqldb.Conn) (err error) {
		result, err = fn(c)
		return err
	})
	if err != nil {
		return zero, err
	}
	return result, nil
}

// repeatWindow is how long the same request again is taken for a double click.
const repeatWindow = time.Minute

// batchSize keeps a long job's transactions short, so that answers get in between them.
const batchSize = 16

var errSkipped = errors.New("nothing to do")

// inBatches applies fn to items, and counts those for which it returned nil.
// ErrNotFound and errSkipped pass over an item; any other error stops the job.
func inBatches[T any](ctx context.Context, s *Store, items []T, fn func(sqldb.Conn, T) error) (total int, err error) {
	for batch := range slices.Chunk(items, batchSize) {
		done, err := write(ctx, s, func(c sqldb.Conn) (done int, _ error) {
			for _, item := range batch {
				if err := fn(c, item); err == nil {
					done++
				} else if !errors.Is(err, ErrNotFound) && !errors.Is(err, errSkipped) {
					return 0, err
				}
			}
			return done, nil
		})
		if err != nil {
			return total, err
		}
		total += done
	}
	return total, nil
}

// orNull stores a zero value as NULL.
func orNull[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}

func execAll(c sqldb.Conn, id int64, statements ...string) error {
	for _, statement := range statements {
		if err := c.Exec(statement, id); err != nil {
			return err
		}
	}
	return nil
}

// ErrStale is returned when something has changed since the caller read it.
var ErrStale = errors.New("changed since it was read")
