package store

import (
	"context"
	"slices"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// PublishLesson shows a copy of the draft to an audience. edit is that of the draft
// that the caller checked, and any other gives ErrStale. A class that is not
// the lesson owner's gives ErrNotFound.
func (s *Store) PublishLesson(ctx context.Context, ownerID, id int64, edit int, audience Audience) error {
	now := s.now()
	return s.changeCourse(ctx, func(c sqldb.Conn) error {
		if err := holdEdit(c, ownerID, id, edit); err != nil {
			return err
		}
		if err := withdraw(c, ownerID, id); err != nil {
			return err
		}
		for _, classID := range slices.Compact(slices.Sorted(slices.Values(audience.Classes))) {
			err := c.Change(`INSERT INTO lesson_classes (lesson_id, class_id)
				SELECT l.id, c.id FROM lessons l JOIN classes c ON c.owner_id = l.owner_id WHERE l.id = $1 AND c.id = $2`, id, classID)
			if err != nil {
				return err
			}
		}
		err := execAll(c, id,
			`INSERT INTO lesson_files (lesson_id, published, path, content)
				SELECT lesson_id, TRUE, path, content FROM lesson_files WHERE lesson_id = $1`,
			`INSERT INTO published_slugs (slug, owner_id) SELECT slug, owner_id FROM lessons WHERE id = $1 ON CONFLICT DO NOTHING`)
		if err != nil {
			return err
		}
		return c.Exec(`UPDATE lessons SET published_edit = edit, published_at = $2, everyone = $3 WHERE id = $1`,
			id, now, audience.Everyone)
	})
}

// UnpublishLesson hides a lesson from learners, and keeps its draft.
func (s *Store) UnpublishLesson(ctx context.Context, ownerID, id int64) error {
	return s.changeCourse(ctx, func(c sqldb.Conn) error { return withdraw(c, ownerID, id) })
}

func withdraw(c sqldb.Conn, ownerID, id int64) error {
	if err := c.Change(`UPDATE lessons SET published_edit = 0, published_at = NULL, everyone = FALSE
		WHERE owner_id = $1 AND id = $2`, ownerID, id); err != nil {
		return err
	}
	return execAll(c, id,
		`DELETE FROM lesson_files WHERE lesson_id = $1 AND published`,
		`DELETE FROM lesson_classes WHERE lesson_id = $1`)
}
