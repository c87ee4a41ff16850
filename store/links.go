package store

import (
	"context"
	"errors"
	"time"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Purpose is what a one-time link does.
type Purpose int

// The purposes. Their numbers are stored.
const (
	FirstInstructor Purpose = iota + 1 // an invitation that works only while the site has no instructor
	Invitation
	Reset
)

// Link is a one-time link. Only its token's hash is stored.
type Link struct {
	Purpose  Purpose
	IssuerID int64 // 0 if the operator made it
	PersonID int64 // whose password a Reset sets
	Expires  time.Time
}

const (
	anInstructor = `EXISTS (SELECT 1 FROM people WHERE role = 2)`
	liveLink     = ` FROM links WHERE token_hash = $1 AND expires_at > $2 AND (purpose <> 1 OR NOT ` + anInstructor + `)`
	linkColumns  = `purpose, COALESCE(issuer_id, 0), COALESCE(person_id, 0), expires_at`
)

func readLink(scan sqldb.Row) (l Link, err error) {
	err = scan(&l.Purpose, &l.IssuerID, &l.PersonID, &l.Expires)
	return l, err
}

// HasInstructor reports whether the site has an instructor yet.
func (s *Store) HasInstructor(ctx context.Context) (bool, error) {
	return get(ctx, s, sqldb.Column[bool], `SELECT `+anInstructor)
}

// AddLink saves a link under a long random token of the caller's making.
func (s *Store) AddLink(ctx context.Context, linkToken string, l Link) error {
	if linkToken == "" {
		return errors.New("the link's token is empty")
	}
	return s.exec(ctx, `INSERT INTO links (token_hash, purpose, issuer_id, person_id, expires_at) VALUES ($1, $2, $3, $4, $5)`,
		hashToken(linkToken), int(l.Purpose), orNull(l.IssuerID), orNull(l.PersonID), l.Expires)
}

// Link looks at a link without using it up. One that is used or has expired is
// not found.
func (s *Store) Link(ctx context.Context, linkToken string) (Link, error) {
	return get(ctx, s, readLink, `SELECT `+linkColumns+liveLink, hashToken(linkToken), s.now())
}

func takeLink(c sqldb.Conn, linkToken string, now time.Time) (Link, error) {
	if err := c.Lock("links"); err != nil { // or two people could each be the first instructor
		return Link{}, err
	}
	return readLink(c.Row(`DELETE`+liveLink+` RETURNING `+linkColumns, hashToken(linkToken), now))
}

// AcceptInvitation uses up a FirstInstructor or Invitation link, and makes the
// browser's person an instructor. A guest is registered with account and signed in;
// someone who is signed in keeps their account and session. After an error the link still works.
func (s *Store) AcceptInvitation(ctx context.Context, linkToken string, b Browser, account Account) (Person, error) {
	now := s.now()
	return write(ctx, s, func(c sqldb.Conn) (Person, error) {
		link, err := takeLink(c, linkToken, now)
		if err != nil {
			return Person{}, err
		}
		if link.Purpose == Reset {
			return Person{}, ErrNotFound
		}
		person, err := ensurePerson(c, b.Token, now)
		if err == nil && person.Role == Guest {
			err = register(c, person.ID, account)
		}
		if err != nil {
			return Person{}, err
		}
		if err := c.Exec(`UPDATE people SET role = $2 WHERE id = $1`, person.ID, int(Instructor)); err != nil {
			return Person{}, err
		}
		// A reset link issued for a learner must not open an instructor's account.
		if err := c.Exec(`DELETE FROM links WHERE purpose = 1 OR person_id = $1`, person.ID); err != nil {
			return Person{}, err
		}
		if person.Role != Guest {
			return readPerson(c.Row(personByID, person.ID))
		}
		return signIn(c, person.ID, b, now)
	})
}

// ResetPassword uses up a Reset link, sets the password, ends the account's
// sessions and signs the browser in.
func (s *Store) ResetPassword(ctx context.Context, linkToken string, b Browser, passwordHash string) (Person, error) {
	now := s.now()
	return write(ctx, s, func(c sqldb.Conn) (Person, error) {
		link, err := takeLink(c, linkToken, now)
		if err != nil {
			return Person{}, err
		}
		if link.Purpose != Reset {
			return Person{}, ErrNotFound
		}
		if err := c.Change(`UPDATE people SET password_hash = $2 WHERE id = $1`, link.PersonID, passwordHash); err != nil {
			return Person{}, err
		}
		if err := lockOut(c, link.PersonID); err != nil {
			return Person{}, err
		}
		return signIn(c, link.PersonID, b, now)
	})
}
