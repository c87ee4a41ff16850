package store

import (
	"context"
	"errors"
	"time"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Export is everything kept about a person, apart from password and token hashes.
type Export struct {
	Person        Person
	Since         time.Time
	Sessions      []Session
	Attempts      []Attempt // every row as it was written, regrades and overrides included
	Appeals       []Appeal
	JoinedClasses []Class // without their join codes
	OwnedClasses  []Class
	Lessons       []Lesson // their own, whose files DraftLesson gives
}

// ExportPerson gathers a person's data as it stood at one moment.
func (s *Store) ExportPerson(ctx context.Context, personID int64) (e Export, err error) {
	err = s.db.Snapshot(ctx, func(c sqldb.Conn) error {
		var errs [8]error
		e.Person, errs[0] = readPerson(c.Row(personByID, personID))
		errs[1] = c.Row(`SELECT created_at FROM people WHERE id = $1`, personID)(&e.Since)
		e.Sessions, errs[2] = sqldb.All(c, readSession, sessionsOf, personID, []byte{}, time.Time{})
		e.Attempts, errs[3] = sqldb.All(c, readAttempt, `SELECT `+asWritten+` WHERE a.person_id = $1 ORDER BY a.id`, personID)
		e.Appeals, errs[4] = sqldb.All(c, readAppeal, appealsBy, personID)
		e.JoinedClasses, errs[5] = sqldb.All(c, readClass, joinedClasses, personID)
		e.OwnedClasses, errs[6] = sqldb.All(c, readClass, ownedClasses, personID)
		e.Lessons, errs[7] = findLessons(c, `l.owner_id = $1`, personID)
		return errors.Join(errs[:]...)
	})
	return e, err
}
