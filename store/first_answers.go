package store

import (
	"context"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// FirstAnswers is Latest for a person's first readable answers, with their markings in force.
func (s *Store) FirstAnswers(ctx context.Context, personID int64, exercises ...string) (map[string]Attempt, error) {
	first := map[string]Attempt{}
	err := s.eachOfLessons(ctx, func(scan sqldb.Row) error {
		attempt, err := readAttempt(scan)
		first[attempt.Exercise] = attempt
		return err
	}, `SELECT `+inForce+`WHERE a.id IN (
		SELECT (SELECT f.id FROM attempts f WHERE f.person_id = s.person_id AND f.exercise = s.exercise
			AND f.origin = 0 AND f.outcome <> 'unreadable' ORDER BY f.id LIMIT 1)
		FROM standings s WHERE s.person_id = $1 AND s.lesson = $2)`, personID, exercises)
	return first, err
}
