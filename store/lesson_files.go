package store

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"maps"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Files is a lesson's content, by paths that an fs.FS accepts.
type Files map[string][]byte

func draftIs(c sqldb.Conn, id int64, files Files) (bool, error) {
	stored, err := readFiles(c, id, false)
	return maps.EqualFunc(stored, files, bytes.Equal), err
}

func replaceDraft(c sqldb.Conn, id int64, files Files) error {
	if err := c.Exec(`DELETE FROM lesson_files WHERE lesson_id = $1 AND NOT published`, id); err != nil {
		return err
	}
	for path, content := range files {
		if !fs.ValidPath(path) || path == "." || len(path) > maxKey {
			return fmt.Errorf("%q is not a relative path of at most %d bytes", path, maxKey)
		}
		err := c.Exec(`INSERT INTO lesson_files (lesson_id, published, path, content) VALUES ($1, FALSE, $2, $3)`, id, path, content)
		if err != nil {
			return err
		}
	}
	return nil
}

// DraftLesson finds one of an instructor's lessons, with its draft's files.
func (s *Store) DraftLesson(ctx context.Context, ownerID int64, slug string) (Lesson, Files, error) {
	return s.lessonFiles(ctx, false, `l.slug = $1 AND l.owner_id = $2`, slug, ownerID)
}

// PublishedLesson finds a published lesson by slug, with the files that learners see.
func (s *Store) PublishedLesson(ctx context.Context, slug string) (Lesson, Files, error) {
	return s.lessonFiles(ctx, true, `l.slug = $1 AND l.published_edit > 0`, slug)
}

func (s *Store) lessonFiles(ctx context.Context, published bool, condition string, args ...any) (l Lesson, files Files, err error) {
	err = s.db.Snapshot(ctx, func(c sqldb.Conn) error {
		if l, err = only(findLessons(c, condition, args...)); err != nil {
			return err
		}
		files, err = readFiles(c, l.ID, published)
		return err
	})
	return l, files, err
}

func readFiles(c sqldb.Conn, id int64, published bool) (Files, error) {
	files := Files{}
	err := c.Each(func(scan sqldb.Row) error {
		var path string
		var content []byte
		err := scan(&path, &content)
		files[path] = content
		return err
	}, `SELECT path, content FROM lesson_files WHERE lesson_id = $1 AND published = $2`, id, published)
	return files, err
}
