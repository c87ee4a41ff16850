package store

import (
	"context"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Tests take these steps alone. The site takes them only as part of a larger one.

// Override saves an instructor's marking, which prevails over any regrade.
func (s *Store) Override(ctx context.Context, m Marking) (Attempt, error) {
	now := s.now()
	return write(ctx, s, func(c sqldb.Conn) (Attempt, error) { return remark(c, m, Overridden, now) })
}

// EnsurePerson finds who holds a token, and makes a guest if nobody does.
func (s *Store) EnsurePerson(ctx context.Context, token string) (Person, error) {
	now := s.now()
	return write(ctx, s, func(c sqldb.Conn) (Person, error) { return ensurePerson(c, token, now) })
}
