package store

import (
	"context"
	"crypto/sha256"
	"errors"
	"time"

	"github.com/planschool/planschool/store/internal/sqldb"
)

const (
	// A guest's session is their only key to their work, so it lasts longer.
	guestIdleLimit   = 180 * 24 * time.Hour
	accountIdleLimit = 30 * 24 * time.Hour

	seenInterval = time.Hour              // how stale a session's last-seen time may be
	seenPatience = 250 * time.Millisecond // how long a read waits to update it
)

// PersonByToken finds who holds a browser's token. It gives the zero Person for a
// token that is unknown or has expired.
func (s *Store) PersonByToken(ctx context.Context, token string) (Person, error) {
	hash, now := hashToken(token), s.now()
	var v visit
	err := s.db.Glance(ctx, func(c sqldb.Conn) (err error) {
		v, err = findVisit(c, hash, now)
		return err
	})
	if err != nil {
		return Person{}, err
	}
	if v.stale {
		s.noteSeen(ctx, hash, now)
	}
	return v.Person, nil
}

// noteSeen keeps a session alive if it can. Pages must still load when the
// disk is full or the database is locked, and the next visit tries again.
func (s *Store) noteSeen(ctx context.Context, hash []byte, now time.Time) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), seenPatience)
	go func() {
		defer cancel()
		_ = s.change(ctx, touchSession, hash, now)
	}()
	<-ctx.Done()
}

const touchSession = `UPDATE sessions SET seen_at = $2 WHERE token_hash = $1`

// ensurePerson finds who holds a token, and makes a guest if nobody does. It
// holds the token's lock for the rest of the transaction.
func ensurePerson(c sqldb.Conn, token string, now time.Time) (Person, error) {
	if token == "" {
		return Person{}, errors.New("the session token is empty")
	}
	hash := hashToken(token)
	if err := c.Lock(string(hash)); err != nil {
		return Person{}, err
	}
	v, err := findVisit(c, hash, now)
	switch {
	case err != nil:
		return Person{}, err
	case v.stale:
		return v.Person, c.Exec(touchSession, hash, now)
	case v.ID != 0:
		return v.Person, nil
	}
	var guest Person
	if err := c.Row(`INSERT INTO people (created_at) VALUES ($1) RETURNING id`, now)(&guest.ID); err != nil {
		return Person{}, err
	}
	// An expired session may still hold the token.
	return guest, c.Exec(`INSERT INTO sessions (token_hash, person_id, created_at, seen_at) VALUES ($1, $2, $3, $3)
		ON CONFLICT (token_hash) DO UPDATE SET person_id = $2, device = '', created_at = $3, seen_at = $3`,
		hash, guest.ID, now)
}

// visit is the holder of a live session, or zero.
type visit struct {
	Person
	stale bool // the last-seen time wants updating
}

func findVisit(c sqldb.Conn, hash []byte, now time.Time) (visit, error) {
	var p Person
	var seen time.Time
	err := c.Row(`SELECT `+personColumns+`, s.seen_at FROM sessions s JOIN people p ON p.id = s.person_id
		WHERE s.token_hash = $1`, hash)(&p.ID, &p.Role, &p.Name, &p.Email, &seen)
	if errors.Is(err, ErrNotFound) {
		return visit{}, nil
	}
	idle := now.Sub(seen)
	if err != nil || idle > guestIdleLimit || p.Role != Guest && idle > accountIdleLimit {
		return visit{}, err
	}
	return visit{Person: p, stale: idle > seenInterval}, nil
}

// hashToken needs no salt or stretching, since tokens are long and random.
func hashToken(token string) []byte {
	hash := sha256.Sum256([]byte(token))
	return hash[:]
}
