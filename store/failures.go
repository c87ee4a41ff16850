package store

import (
	"context"
	"errors"
	"time"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Failures is a count of failed sign-ins, which lapses at Until.
type Failures struct {
	Count int
	Until time.Time
}

// Failures gives a key's count without adding to it. It is zero once lapsed.
func (s *Store) Failures(ctx context.Context, key string) (Failures, error) {
	f, err := get(ctx, s, readFailures, `SELECT count, expires_at FROM failures WHERE key_hash = $1 AND expires_at > $2`,
		hashToken(key), s.now())
	if errors.Is(err, ErrNotFound) {
		return Failures{}, nil
	}
	return f, err
}

func readFailures(scan sqldb.Row) (f Failures, err error) {
	err = scan(&f.Count, &f.Until)
	return f, err
}

// AddFailure counts a sign-in against a key, such as an email and an address,
// until window has passed since the first. Count before checking the password
// and clear on success, so that guesses sent at once cannot pass a limit.
func (s *Store) AddFailure(ctx context.Context, key string, window time.Duration) (Failures, error) {
	now := s.now()
	return write(ctx, s, func(c sqldb.Conn) (Failures, error) {
		return readFailures(c.Row(`INSERT INTO failures (key_hash, count, expires_at) VALUES ($1, 1, $3)
			ON CONFLICT (key_hash) DO UPDATE SET
				count = CASE WHEN failures.expires_at > $2 THEN failures.count + 1 ELSE 1 END,
				expires_at = CASE WHEN failures.expires_at > $2 THEN failures.expires_at ELSE $3 END
			RETURNING count, expires_at`, hashToken(key), now, now.Add(window)))
	})
}

// ClearFailures forgets a key's count.
func (s *Store) ClearFailures(ctx context.Context, key string) error {
	return s.exec(ctx, `DELETE FROM failures WHERE key_hash = $1`, hashToken(key))
}
