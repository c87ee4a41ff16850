package store

import (
	"context"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Member finds a person in a class.
func (s *Store) Member(ctx context.Context, classID, personID int64) (Member, error) {
	return get(ctx, s, readMember, `SELECT `+personColumns+`, m.joined_at FROM members m JOIN people p ON p.id = m.person_id
		WHERE m.class_id = $1 AND m.person_id = $2`, classID, personID)
}

// ExerciseTally is how a class has fared with one exercise.
type ExerciseTally struct {
	Learners int // those with an answer that could be marked
	Passed   int
	Tries    int // as in Standing, summed
}

// ExerciseTallies sums up a class's standings in these exercises, and perhaps their neighbours, by key.
func (s *Store) ExerciseTallies(ctx context.Context, classID int64, exercises ...string) (map[string]ExerciseTally, error) {
	tallies := map[string]ExerciseTally{}
	err := s.eachOfLessons(ctx, func(scan sqldb.Row) error {
		var exercise string
		var t ExerciseTally
		err := scan(&exercise, &t.Learners, &t.Passed, &t.Tries)
		tallies[exercise] = t
		return err
	}, `SELECT s.exercise, COUNT(*), COUNT(*) FILTER (WHERE s.passed), SUM(s.tries) FROM members c CROSS JOIN standings s
		WHERE c.class_id = $1 AND s.person_id = c.person_id AND s.lesson = $2 AND (s.passed OR s.tries > 0)
		GROUP BY s.exercise`, classID, exercises)
	return tallies, err
}

// FirstVerdicts lists the verdict in force on each member's first answer to an
// exercise, leaving out answers that could not be read.
func (s *Store) FirstVerdicts(ctx context.Context, classID int64, exercise string) ([][]byte, error) {
	return list(ctx, s, sqldb.Column[[]byte], `SELECT m.verdict FROM (
			SELECT (SELECT f.id FROM attempts f WHERE f.person_id = c.person_id AND f.exercise = $2
				AND f.origin = 0 AND f.outcome <> 'unreadable' ORDER BY f.id LIMIT 1) AS id
			FROM members c WHERE c.class_id = $1) a`+joinMarking+`ORDER BY a.id`, classID, exercise)
}

// Taught gives the names of everyone in an instructor's classes, by id.
func (s *Store) Taught(ctx context.Context, instructorID int64) (map[int64]string, error) {
	names := map[int64]string{}
	err := s.each(ctx, func(scan sqldb.Row) error {
		p, err := readPerson(scan)
		names[p.ID] = p.Name
		return err
	}, `SELECT `+personColumns+` FROM classes c JOIN members m ON m.class_id = c.id JOIN people p ON p.id = m.person_id
		WHERE c.owner_id = $1`, instructorID)
	return names, err
}
