package store

import (
	"cmp"
	"context"
	"encoding/json"
	"math"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Queries name an attempt a, and the row that supplies its marking m.
const (
	attemptColumns = `a.id, a.person_id, a.exercise, a.seed, a.answer, a.request_key, a.created_at, COALESCE(a.of_id, 0),
		m.version, m.outcome, m.verdict, m.hazards, m.origin, m.comment`

	asWritten = attemptColumns + ` FROM attempts a JOIN attempts m ON m.id = a.id`

	// joinMarking finds the marking in force: the last override, or else the
	// last regrade, or else the answer's own.
	joinMarking = ` JOIN attempts m ON m.id = COALESCE(` + lastMarking + `, a.id) `
	lastMarking = `(SELECT r.id FROM attempts r WHERE r.of_id = a.id ORDER BY r.origin DESC, r.id DESC LIMIT 1)`
)

func readAttempt(scan sqldb.Row) (Attempt, error) { return readAttemptAnd(scan) }

// readAttemptAnd scans attemptColumns, and the columns after them into more.
func readAttemptAnd(scan sqldb.Row, more ...any) (a Attempt, err error) {
	var seed int64
	var hazards string
	err = scan(append([]any{&a.ID, &a.PersonID, &a.Exercise, &seed, &a.Answer, &a.Key, &a.At, &a.Of,
		&a.Version, &a.Outcome, &a.Verdict, &hazards, &a.Origin, &a.Comment}, more...)...)
	if err != nil {
		return Attempt{}, err
	}
	a.Seed = uint64(seed)
	a.Hazards, err = decodeHazards(hazards)
	return a, err
}

func decodeHazards(stored string) (hazards []Sighting, err error) {
	if stored != "" {
		err = json.Unmarshal([]byte(stored), &hazards)
	}
	return hazards, err
}

const inForce = attemptColumns + ` FROM attempts a` + joinMarking

// Attempt finds one of a person's answers, with its marking in force.
func (s *Store) Attempt(ctx context.Context, personID, id int64) (Attempt, error) {
	return get(ctx, s, readAttempt, `SELECT `+inForce+`WHERE a.person_id = $1 AND a.id = $2 AND a.of_id IS NULL`, personID, id)
}

// Attempts pages through a person's answers, newest first, with their markings
// in force. An empty exercise means all of them. For the next page, before is
// the last id of this one; for the first, it is 0.
func (s *Store) Attempts(ctx context.Context, personID int64, exercise string, before int64, limit int) ([]Attempt, error) {
	// Choosing ids first spares reading every answer in order to sort them.
	const query = `SELECT ` + inForce + `WHERE a.id IN (SELECT id FROM attempts
		WHERE person_id = $1 AND origin = 0 AND id < $2 AND ($3 = '' OR exercise = $3) ORDER BY id DESC LIMIT $4)
		ORDER BY a.id DESC`
	return list(ctx, s, readAttempt, query, personID, cmp.Or(before, math.MaxInt64), exercise, max(limit, 0))
}

// ExerciseAttempts pages through everyone's answers to an exercise, oldest
// first, with their markings in force. For the next page, after is the last id
// of this one.
func (s *Store) ExerciseAttempts(ctx context.Context, exercise string, after int64, limit int) ([]Attempt, error) {
	return list(ctx, s, readAttempt, `SELECT `+inForce+`WHERE a.exercise = $1 AND a.of_id IS NULL AND a.id > $2
		ORDER BY a.id LIMIT $3`, exercise, after, max(limit, 0))
}

// CountAttempts counts everyone's answers to an exercise.
func (s *Store) CountAttempts(ctx context.Context, exercise string) (int, error) {
	return get(ctx, s, sqldb.Column[int], `SELECT COUNT(*) FROM attempts WHERE exercise = $1 AND of_id IS NULL`, exercise)
}

// CountOutdated counts the answers to an exercise that another version marked, and no instructor has since.
func (s *Store) CountOutdated(ctx context.Context, exercise, version string) (int, error) {
	return get(ctx, s, sqldb.Column[int], `SELECT COUNT(*) FROM attempts a`+joinMarking+`
		WHERE a.exercise = $1 AND a.of_id IS NULL AND m.version <> $2 AND m.origin <> 2`, exercise, version)
}

// FirstVerdicts lists the verdict in force on each member's first answer to an
// exercise, leaving out answers that could not be read.
func (s *Store) FirstVerdicts(ctx context.Context, ownerID, classID int64, exercise string) ([][]byte, error) {
	return list(ctx, s, sqldb.Column[[]byte], `SELECT m.verdict FROM (
			SELECT (SELECT f.id FROM attempts f WHERE f.person_id = c.person_id AND f.exercise = $3
				AND f.origin = 0 AND f.outcome <> 'unreadable' ORDER BY f.id LIMIT 1) AS id
			FROM members c WHERE c.class_id = `+ownClass+`) a`+joinMarking+`ORDER BY a.id`, ownerID, classID, exercise)
}

// SamplePasses picks members at random, and gives the first answer of each to an exercise that
// the grader passes, oldest first. An answer that an instructor has marked is left out.
func (s *Store) SamplePasses(ctx context.Context, ownerID, classID int64, exercise string, limit int) ([]Attempt, error) {
	return list(ctx, s, readAttempt, `SELECT `+inForce+`WHERE a.id IN (
		SELECT MIN(a.id) FROM members c CROSS JOIN attempts a`+joinMarking+`
		WHERE c.class_id = `+ownClass+` AND a.person_id = c.person_id AND a.exercise = $3 AND a.origin = 0
			AND m.outcome = 'passed' AND m.origin <> 2
		GROUP BY a.person_id ORDER BY random() LIMIT $4) ORDER BY a.id`, ownerID, classID, exercise, max(limit, 0))
}
