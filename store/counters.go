package store

import (
	"cmp"
	"context"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// RevisionCounter is a number that grows whenever a published lesson or its audience
// changes. It costs one row, so a server can check it on every request. Read
// it before the lessons that it is to stand for.
func (s *Store) RevisionCounter(ctx context.Context) (revision int64, err error) {
	err = s.db.Glance(ctx, func(c sqldb.Conn) error {
		return c.Row(readRevision)(&revision)
	})
	return revision, err
}

const readRevision = `SELECT COALESCE((SELECT value FROM counters WHERE name = 'revision'), 0)`

// changeCourse runs a write that other servers must notice.
func (s *Store) changeCourse(ctx context.Context, fn func(sqldb.Conn) error) error {
	return s.db.Write(ctx, func(c sqldb.Conn) error {
		if err := advanceRevision(c); err != nil {
			return err
		}
		return fn(c)
	})
}

func advanceRevision(c sqldb.Conn) error {
	return c.Exec(`INSERT INTO counters (name, value) VALUES ('revision', 1)
		ON CONFLICT (name) DO UPDATE SET value = counters.value + 1`)
}

// deleteOwned deletes the row that a table and condition name by key. Someone else's gives
// ErrNotFound. One that is gone is taken as deleted, since a double click asks twice.
func (s *Store) deleteOwned(ctx context.Context, ownerID int64, row string, key any) error {
	return s.changeCourse(ctx, func(c sqldb.Conn) error {
		var others int
		if err := c.Row(`SELECT COUNT(*) FROM `+row+` AND owner_id <> $2`, key, ownerID)(&others); err != nil || others > 0 {
			return cmp.Or(err, ErrNotFound)
		}
		return c.Exec(`DELETE FROM `+row+` AND owner_id = $2`, key, ownerID)
	})
}
