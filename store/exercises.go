package store

import (
	"context"
	"slices"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Source is where an exercise comes from.
type Source int

// The sources. Their numbers are stored.
const (
	BuiltIn Source = iota + 1
	Folder
	Authored
)

// Exercise is what the store remembers of an exercise, so as to know it again under another name.
type Exercise struct {
	Key      string // what its attempts call it
	Name     string // lesson-slug/name, as last served
	Source   Source
	LessonID int64 // the authored lesson that has or had it, or 0
	Version  string
	Traits   string // opaque to the store; empty for one that was last served before they were kept
	// LastAnswer is the id of anyone's last answer to it, or 0. It is only read.
	LastAnswer int64
}

const allExercises = `SELECT exercise, name, source, lesson_id, version, traits,
	COALESCE((SELECT MAX(id) FROM attempts a WHERE a.exercise = e.exercise AND a.of_id IS NULL), 0) FROM exercises e ORDER BY exercise`

func readExercise(scan sqldb.Row) (e Exercise, err error) {
	err = scan(&e.Key, &e.Name, &e.Source, &e.LessonID, &e.Version, &e.Traits, &e.LastAnswer)
	return e, err
}

// ReviseExercises gives revise every exercise that is known, and saves those
// that it returns. revise may run more than once, and its last run counts. If it
// changes nothing, nothing is written, so a full disk does not stop a site.
func (s *Store) ReviseExercises(ctx context.Context, revise func(known []Exercise) []Exercise) error {
	changes := func(known []Exercise) []Exercise {
		same := make(map[Exercise]bool, len(known))
		for _, e := range known {
			same[e] = true
		}
		return slices.DeleteFunc(revise(known), func(e Exercise) bool { return same[e] })
	}
	known, err := list(ctx, s, readExercise, allExercises)
	if err != nil || len(changes(known)) == 0 {
		return err
	}
	return s.db.Write(ctx, func(c sqldb.Conn) error {
		if err := c.Lock("exercises"); err != nil {
			return err
		}
		known, err := sqldb.All(c, readExercise, allExercises)
		if err != nil {
			return err
		}
		for _, e := range changes(known) {
			err := c.Exec(`INSERT INTO exercises (exercise, name, source, lesson_id, version, traits) VALUES ($1, $2, $3, $4, $5, $6)
				ON CONFLICT (exercise) DO UPDATE SET name = $2, source = $3, lesson_id = $4, version = $5, traits = $6`,
				e.Key, e.Name, int(e.Source), e.LessonID, e.Version, e.Traits)
			if err != nil {
				return err
			}
		}
		return nil
	})
}
