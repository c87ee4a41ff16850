package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Origin says what made an attempt's row.
type Origin int

// The origins. Their numbers are stored, and a higher one's verdict prevails.
const (
	Answered   Origin = iota // a learner's answer
	Regraded                 // the grader's later marking of an answer
	Overridden               // an instructor's marking of an answer
)

const (
	passed = "passed"
	failed = "failed"
)

// maxKey bounds indexed text, well inside what PostgreSQL can index.
const maxKey = 400

// Attempt is one marking of one answer. Once saved, it is never edited.
type Attempt struct {
	ID       int64
	PersonID int64
	Exercise string // its key
	Version  string // of the exercise that marked it
	Seed     uint64 // a drill's
	Answer   string // as typed
	Outcome  string // "passed", "failed" or "unreadable"
	Verdict  []byte // opaque to the store
	Hazards  []Sighting
	Origin   Origin
	Of       int64  // the answer that this row marks again
	Comment  string // an instructor's
	Key      string // if not empty, unique for the person
	At       time.Time
}

// Sighting is a hazard that an exercise held, and whether the answer caught it.
type Sighting struct {
	Kind   string `json:"kind"`
	Caught bool   `json:"caught"`
}

// AddAttempt saves an answer for the holder of a token, making a guest if need be,
// and sets its ID, PersonID and At. A PersonID that is set already must be the
// holder's, or it gives ErrStale. An answer with a Key is saved only once:
// if the person has used that Key, or gave the same answer a moment ago, it
// returns the earlier attempt.
func (s *Store) AddAttempt(ctx context.Context, token string, a Attempt) (Attempt, error) {
	if a.Origin != Answered || a.Of != 0 {
		return Attempt{}, errors.New("only a learner's own answer can be recorded")
	}
	if len(a.Key) > maxKey || len(a.Exercise) > maxKey {
		return Attempt{}, fmt.Errorf("an attempt's key and exercise may each have at most %d bytes", maxKey)
	}
	a.At = s.now()
	return write(ctx, s, func(c sqldb.Conn) (Attempt, error) {
		person, err := ensurePerson(c, token, a.At)
		if err != nil {
			return Attempt{}, err
		}
		if a.PersonID != 0 && a.PersonID != person.ID {
			return Attempt{}, ErrStale
		}
		if err := lockPerson(c, person.ID); err != nil {
			return Attempt{}, err
		}
		a := a // the transaction may be run again
		a.PersonID = person.ID
		if a.Key != "" {
			if earlier, err := justAnswered(c, a); !errors.Is(err, ErrNotFound) {
				return earlier, err
			}
		}
		a.ID, err = insertAttempt(c, a)
		if errors.Is(err, ErrNotFound) {
			return readAttempt(c.Row(`SELECT `+asWritten+` WHERE a.person_id = $1 AND a.request_key = $2`, a.PersonID, a.Key))
		}
		if err != nil {
			return Attempt{}, err
		}
		return a, advanceStanding(c, a)
	})
}

// justAnswered finds the person's last answer to the exercise, if it is the same one and recent.
// The second half of a double click has a new key if the first was answered in between.
func justAnswered(c sqldb.Conn, a Attempt) (Attempt, error) {
	const window = 5 * time.Second
	return readAttempt(c.Row(`SELECT `+asWritten+` WHERE a.id =
		(SELECT last_id FROM standings WHERE person_id = $1 AND lesson = $2 AND exercise = $3 AND last_at > $4)
		AND a.answer = $5 AND a.version = $6 AND a.seed = $7`,
		a.PersonID, lessonOf(a.Exercise), a.Exercise, a.At.Add(-window), a.Answer, a.Version, int64(a.Seed)))
}

// insertAttempt returns ErrNotFound if the key is taken.
func insertAttempt(c sqldb.Conn, a Attempt) (id int64, err error) {
	var hazards []byte
	if len(a.Hazards) > 0 {
		if hazards, err = json.Marshal(a.Hazards); err != nil {
			return 0, err
		}
	}
	err = c.Row(`INSERT INTO attempts (person_id, exercise, version, seed, origin, of_id, outcome, request_key,
			created_at, hazards, comment, answer, verdict)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
		ON CONFLICT (person_id, request_key) WHERE request_key IS NOT NULL DO NOTHING RETURNING id`,
		a.PersonID, a.Exercise, a.Version, int64(a.Seed), int(a.Origin), orNull(a.Of), a.Outcome, orNull(a.Key),
		a.At, string(hazards), a.Comment, a.Answer, a.Verdict)(&id)
	return id, err
}
