package store

import (
	"context"
	"errors"
	"time"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Tally is a count, such as of failed sign-ins, which lapses at Until. Its table is failures.
type Tally struct {
	Count int
	Until time.Time
}

// Tally gives a key's count without adding to it. It is zero once lapsed.
func (s *Store) Tally(ctx context.Context, key string) (Tally, error) {
	t, err := get(ctx, s, readTally, `SELECT count, expires_at FROM failures WHERE key_hash = $1 AND expires_at > $2`,
		hashToken(key), s.now())
	if errors.Is(err, ErrNotFound) {
		return Tally{}, nil
	}
	return t, err
}

func readTally(scan sqldb.Row) (t Tally, err error) {
	err = scan(&t.Count, &t.Until)
	return t, err
}

// AddToTally counts against a key, such as an email and an address, until window has passed since the first count.
func (s *Store) AddToTally(ctx context.Context, key string, count int, window time.Duration) (Tally, error) {
	now := s.now()
	return write(ctx, s, func(c sqldb.Conn) (Tally, error) {
		return readTally(c.Row(`INSERT INTO failures (key_hash, count, expires_at) VALUES ($1, $4, $3)
			ON CONFLICT (key_hash) DO UPDATE SET
				count = $4 + CASE WHEN failures.expires_at > $2 THEN failures.count ELSE 0 END,
				expires_at = CASE WHEN failures.expires_at > $2 THEN failures.expires_at ELSE $3 END
			RETURNING count, expires_at`, hashToken(key), now, now.Add(window), count))
	})
}

// ClearTally forgets a key's count.
func (s *Store) ClearTally(ctx context.Context, key string) error {
	return s.exec(ctx, `DELETE FROM failures WHERE key_hash = $1`, hashToken(key))
}
