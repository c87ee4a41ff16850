package store

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/planschool/planschool/store/internal/sqldb"
)

const choicePrefix = "choice:"

// ChoiceKey is the Key of the answer that first gives a follow-up question its choice.
// A person can use a Key only once, so no race saves a second choice.
func ChoiceKey(exercise, question string) string {
	return fmt.Sprintf("%s%.16x", choicePrefix, sha256.Sum256(fmt.Appendf(nil, "%q %q", exercise, question)))
}

// FirstChoice finds the verdict, as it was written, on a person's answer with that ChoiceKey.
func (s *Store) FirstChoice(ctx context.Context, personID int64, exercise, question string) ([]byte, error) {
	return get(ctx, s, sqldb.Column[[]byte], `SELECT verdict FROM attempts WHERE person_id = $1 AND request_key = $2`,
		personID, ChoiceKey(exercise, question))
}

// MemberVerdict is a verdict on an answer by a member of a class.
type MemberVerdict struct {
	PersonID int64
	Verdict  []byte
}

// FollowUpVerdicts lists the verdicts, as they were written, that may hold a question put
// to a class or a first choice: those on unreadable answers, and on those with a ChoiceKey.
func (s *Store) FollowUpVerdicts(ctx context.Context, ownerID, classID int64, exercise string) ([]MemberVerdict, error) {
	read := func(scan sqldb.Row) (v MemberVerdict, err error) {
		err = scan(&v.PersonID, &v.Verdict)
		return v, err
	}
	return list(ctx, s, read, `SELECT a.person_id, a.verdict FROM members c CROSS JOIN attempts a
		WHERE c.class_id = `+ownClass+` AND a.person_id = c.person_id AND a.exercise = $3 AND a.origin = 0
		AND (a.outcome = 'unreadable' OR a.request_key LIKE '`+choicePrefix+`%') ORDER BY a.id`, ownerID, classID, exercise)
}
