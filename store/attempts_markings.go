package store

import (
	"context"
	"time"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Marking is a later judgement of an answer. It is saved as a row of its own,
// and stands in whole for the answer's earlier marking.
type Marking struct {
	Of      int64 // the answer's id
	Version string
	Outcome string
	Verdict []byte
	Hazards []Sighting
	Comment string
}

// AddMarkings saves the grader's new markings in batches, and counts them. It skips
// an answer that has been deleted or that this version marked last, so a regrade
// can be run again after it was cut short, or on two servers at once.
func (s *Store) AddMarkings(ctx context.Context, markings []Marking) (int, error) {
	now := s.now()
	return inBatches(ctx, s, markings, func(c sqldb.Conn, m Marking) error {
		if err := c.Lock("regrade"); err != nil {
			return err
		}
		var last string
		err := c.Row(`SELECT version FROM attempts WHERE id =
			COALESCE((SELECT MAX(id) FROM attempts WHERE of_id = $1 AND origin = 1), $1)`, m.Of)(&last)
		if err != nil {
			return err
		}
		if last == m.Version {
			return errSkipped
		}
		_, err = remark(c, m, Regraded, now)
		return err
	})
}

func remark(c sqldb.Conn, m Marking, origin Origin, now time.Time) (Attempt, error) {
	a, err := lockAnswer(c, m.Of)
	if err != nil {
		return Attempt{}, err
	}
	a.Version, a.Outcome, a.Verdict, a.Hazards, a.Comment = m.Version, m.Outcome, m.Verdict, m.Hazards, m.Comment
	a.Origin, a.Of, a.Key, a.At = origin, m.Of, "", now
	if a.ID, err = insertMarking(c, a); err != nil {
		return Attempt{}, err
	}
	return a, rebuildStanding(c, a.PersonID, a.Exercise)
}

// lockAnswer reads an answer under its person's lock. A sign-in may give it to
// another person while the lock is awaited.
func lockAnswer(c sqldb.Conn, id int64) (Attempt, error) {
	for locked := int64(0); ; {
		a, err := readAttempt(c.Row(`SELECT `+asWritten+` WHERE a.id = $1 AND a.of_id IS NULL`, id))
		if err != nil || a.PersonID == locked {
			return a, err
		}
		locked = a.PersonID
		if err := lockPerson(c, locked); err != nil {
			return Attempt{}, err
		}
	}
}

// Markings lists every row for a person's answer as it was written, its own first.
func (s *Store) Markings(ctx context.Context, personID, answerID int64) ([]Attempt, error) {
	// The + 0 keeps SQLite from reading all of the person's answers to find it.
	return list(ctx, s, readAttempt, `SELECT `+asWritten+` WHERE (a.id = $2 OR a.of_id = $2) AND a.person_id + 0 = $1 ORDER BY a.id`, personID, answerID)
}

func insertMarking(c sqldb.Conn, a Attempt) (id int64, err error) {
	hazards, err := encodeHazards(a.Hazards)
	if err != nil {
		return 0, err
	}
	err = c.Row(`INSERT INTO attempts (person_id, exercise, version, seed, origin, of_id, outcome, created_at, hazards, comment, answer, verdict)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) RETURNING id`,
		a.PersonID, a.Exercise, a.Version, int64(a.Seed), int(a.Origin), a.Of, a.Outcome, a.At, hazards, a.Comment, a.Answer, a.Verdict)(&id)
	return id, err
}
