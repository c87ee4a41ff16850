package store

import (
	"context"
	"slices"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Wanted names the exercises, by key, of which to read each part of Work.
type Wanted struct{ Latest, First, Standings []string }

// Work is some of what a person has done, by exercise key. It may hold the neighbours of what was wanted too.
type Work struct {
	Latest    map[string]Latest
	First     map[string]Attempt  // their first readable answers, with the markings in force
	Standings map[string]Standing // those of Latest included
}

// Work reads a person's work in one trip.
func (s *Store) Work(ctx context.Context, personID int64, wanted Wanted) (Work, error) {
	work := newWork(wanted)
	if personID == 0 {
		return work, nil
	}
	return work, s.db.ReadBatch(ctx, work.steps(wanted, workByID, personID)...)
}

func newWork(wanted Wanted) Work {
	n := len(wanted.Latest)
	return Work{make(map[string]Latest, n), map[string]Attempt{}, make(map[string]Standing, n)}
}

// workQueries each take a person, and a lesson.
type workQueries struct{ latest, first, standings string }

var workByID = workQueries{
	latest: `SELECT s.exercise, s.tries, s.passed, s.last_id, s.last_at, s.person_id, a.answer, COALESCE(m.outcome, a.outcome),
			COALESCE(m.verdict, ` + shownVerdict + `), COALESCE(m.origin, 0), ` + appealStateColumns + `
		FROM standings s JOIN attempts a ON a.id = s.last_id LEFT JOIN attempts m ON m.id = ` + lastMarking + ` ` + joinAppealState + `
		WHERE s.person_id = $1 AND s.lesson = $2`,
	first: `SELECT ` + inForce + `WHERE a.id IN (
		SELECT (SELECT f.id FROM attempts f WHERE f.person_id = s.person_id AND f.exercise = s.exercise
			AND f.origin = 0 AND f.outcome <> 'unreadable' ORDER BY f.id LIMIT 1)
		FROM standings s WHERE s.person_id = $1 AND s.lesson = $2)`,
	standings: standingsOf + ` AND lesson = $2`,
}

const shownVerdict = `COALESCE((SELECT verdict FROM outputs WHERE attempt_id = a.id), a.verdict)`

// steps fill in the work.
func (w Work) steps(wanted Wanted, queries workQueries, person any) []sqldb.Step {
	return slices.Concat(
		ofLessons(readStandingInto(w.Standings), queries.standings, wanted.Standings, person),
		ofLessons(w.readLatest(), queries.latest, wanted.Latest, person),
		ofLessons(w.readFirst, queries.first, wanted.First, person))
}

func (w Work) readLatest() func(sqldb.Row) error {
	var exercise string
	var l Latest
	x := &l.Appeal
	return func(scan sqldb.Row) error {
		err := scan(&exercise, &l.Tries, &l.Passed, &l.LastID, &l.LastAt, &l.PersonID, &l.Answer, &l.Outcome, &l.Verdict, &l.Origin,
			&x.InClass, &x.AttemptID, &x.Resolved, &x.Overridden, &x.Reply)
		w.Latest[exercise], w.Standings[exercise] = l, l.Standing
		return err
	}
}

func (w Work) readFirst(scan sqldb.Row) error {
	a, err := readAttempt(scan)
	w.First[a.Exercise] = a
	return err
}
