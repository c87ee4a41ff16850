package store

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/planschool/planschool/store/internal/sqldb"
)

var (
	// ErrTaken is returned when an email or a lesson's slug is already in use.
	ErrTaken = errors.New("already taken")
	// ErrRegistered is returned when a browser that is signed in tries to register.
	ErrRegistered = errors.New("already registered")
)

// Account is what a guest gives in order to register.
type Account struct {
	Name         string
	Email        string
	PasswordHash string // opaque to the store
}

// Register turns a browser's guest into a learner, who keeps all their work,
// and signs them in under the new token.
func (s *Store) Register(ctx context.Context, b Browser, account Account) (Person, error) {
	now := s.now()
	return write(ctx, s, func(c sqldb.Conn) (Person, error) {
		guest, err := ensurePerson(c, b.Token, now)
		if err != nil {
			return Person{}, err
		}
		if guest.Role != Guest {
			return Person{}, ErrRegistered
		}
		if err := register(c, guest.ID, account); err != nil {
			return Person{}, err
		}
		return signIn(c, guest.ID, b, now)
	})
}

func register(c sqldb.Conn, guestID int64, account Account) error {
	key := emailKey(account.Email)
	if key == "" || len(key) > maxKey {
		return fmt.Errorf("an email must have 1 to %d bytes", maxKey)
	}
	err := c.Change(`UPDATE people SET role = $2, name = $3, email = $4, email_key = $5, password_hash = $6 WHERE id = $1`,
		guestID, int(Learner), account.Name, strings.TrimSpace(account.Email), key, account.PasswordHash)
	if sqldb.IsDuplicate(err) {
		return ErrTaken
	}
	return err
}

func emailKey(email string) string { return strings.ToLower(strings.TrimSpace(email)) }

const personByID = `SELECT ` + personColumns + ` FROM people p WHERE p.id = $1`

// Person finds a person by id.
func (s *Store) Person(ctx context.Context, id int64) (Person, error) {
	return get(ctx, s, readPerson, personByID, id)
}

// Credentials finds an account by its email, whatever the letter case.
func (s *Store) Credentials(ctx context.Context, email string) (p Person, passwordHash string, err error) {
	err = s.db.Read(ctx, func(c sqldb.Conn) error {
		return c.Row(`SELECT `+personColumns+`, p.password_hash FROM people p WHERE p.email_key = $1`,
			emailKey(email))(&p.ID, &p.Role, &p.Name, &p.Email, &passwordHash)
	})
	return p, passwordHash, err
}

// SetName changes a person's name. A guest may have one, for a class's list.
func (s *Store) SetName(ctx context.Context, personID int64, name string) error {
	return s.change(ctx, `UPDATE people SET name = $2 WHERE id = $1`, personID, name)
}

// ChangePassword replaces an account's password, cancels its reset links, ends
// its sessions and signs the browser in afresh. It returns ErrStale unless the
// password's hash is still oldHash.
func (s *Store) ChangePassword(ctx context.Context, personID int64, b Browser, oldHash, newHash string) error {
	now := s.now()
	return s.db.Write(ctx, func(c sqldb.Conn) error {
		err := c.Change(`UPDATE people SET password_hash = $3 WHERE id = $1 AND password_hash = $2`, personID, oldHash, newHash)
		if errors.Is(err, ErrNotFound) {
			return ErrStale
		} else if err != nil {
			return err
		}
		if err := lockOut(c, personID); err != nil {
			return err
		}
		if _, err := signIn(c, personID, b, now); err != nil {
			return err
		}
		return c.Exec(`UPDATE sessions SET replaced_hash = $2 WHERE token_hash = $1`, hashToken(b.NewToken), hashToken(b.Token))
	})
}

// JustChangedPassword reports whether a person's password was changed a moment
// ago by the browser that had this token then, or was given it.
func (s *Store) JustChangedPassword(ctx context.Context, personID int64, token string) (bool, error) {
	return get(ctx, s, sqldb.Column[bool], `SELECT EXISTS (SELECT 1 FROM sessions
		WHERE person_id = $1 AND replaced_hash IS NOT NULL AND $2 IN (replaced_hash, token_hash) AND created_at > $3)`,
		personID, hashToken(token), s.now().Add(-repeatWindow))
}

// lockOut ends every way into an account but its password.
func lockOut(c sqldb.Conn, personID int64) error {
	return execAll(c, personID, `DELETE FROM links WHERE person_id = $1`, `DELETE FROM sessions WHERE person_id = $1`)
}

// Failures is a count of failed sign-ins, which lapses at Until.
type Failures struct {
	Count int
	Until time.Time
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

// Failures gives a key's count without adding to it. It is zero once lapsed.
func (s *Store) Failures(ctx context.Context, key string) (Failures, error) {
	f, err := get(ctx, s, readFailures, `SELECT count, expires_at FROM failures WHERE key_hash = $1 AND expires_at > $2`,
		hashToken(key), s.now())
	if errors.Is(err, ErrNotFound) {
		return Failures{}, nil
	}
	return f, err
}

// ClearFailures forgets a key's count.
func (s *Store) ClearFailures(ctx context.Context, key string) error {
	return s.exec(ctx, `DELETE FROM failures WHERE key_hash = $1`, hashToken(key))
}
