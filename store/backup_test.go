package store_test

import (
	"context"
	"os"
	"testing"

	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/store"
)

func TestABackupDuringWritesIsWhole(t *testing.T) {
	s, out := openSite(t, storetest.File(t)), storetest.File(t)
	_, ann := s.populate()
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() {
		var err error
		for err == nil {
			_, err = s.AddAttempt(ctx, "ann", store.Attempt{Exercise: "l/a", Outcome: "failed"})
		}
		stopped <- err
	}()
	eventually(t, func() bool { return s.standing(ann.ID, "l/a").Tries >= 20 })
	err := store.Backup(t.Context(), s.location, out)
	stop()
	refused(t, <-stopped, context.Canceled)
	check(t, err)
	equal(t, len(folder(t, out)), 1)

	restored := openSite(t, out)
	saved := len(must(restored.Attempts(t.Context(), ann.ID, "l/a", 0, 1e6))(t))
	if tries := restored.standing(ann.ID, "l/a").Tries; saved < 20 || tries != saved {
		t.Errorf("the backup has %d attempts and %d tries; want the same, and at least 20", saved, tries)
	}
}

func TestABackupNeverOverwritesOrInvents(t *testing.T) {
	s, out := openSite(t, storetest.File(t)), storetest.File(t)
	refused(t, store.Backup(t.Context(), storetest.File(t), out), os.ErrNotExist)
	mentions(t, store.Backup(t.Context(), "postgres://127.0.0.1/site", out), "pg_dump")
	mentions(t, store.Backup(t.Context(), s.location, s.location), "exists already")
	check(t, os.WriteFile(out, []byte("precious"), 0o600))
	mentions(t, store.Backup(t.Context(), s.location, out), "exists already")
	equal(t, folder(t, out), map[string]string{"planschool.db": "precious"})
}

func TestCopyMovesAWholeSite(t *testing.T) {
	ctx := t.Context()
	from, to := openSite(t, storetest.File(t)), openSite(t, storetest.Postgres(t))
	owner, ann := from.populate()
	deleted := from.answer("gone", "l/a", "failed")
	check(t, from.DeletePerson(ctx, deleted.PersonID))
	for _, s := range []*site{from, to} {
		s.sql(`CREATE TABLE added_later (note TEXT, done BOOLEAN)`)
	}
	from.sql(`INSERT INTO added_later VALUES ('', TRUE), (NULL, NULL)`)

	check(t, from.Close())
	rows := must(store.Copy(ctx, from.location, to.location))(t)
	from = openSite(t, from.location)
	equal(t, rows["added_later"], 2)
	for _, person := range []store.Person{owner, ann} {
		equal(t, to.visitor(person.Name), person)
		equal(t, to.exported(person.ID), from.exported(person.ID))
		equal(t, must(to.Standings(ctx, person.ID))(t), must(from.Standings(ctx, person.ID))(t))
	}
	_, files, err := to.PublishedLesson(ctx, "ours")
	check(t, err)
	equal(t, files, store.Files{"lesson.md": []byte("# Ours\x00\xff"), "empty": nil})
	next := to.answer("newcomer", "l/a", "failed")
	equal(t, []int64{next.ID, next.PersonID}, []int64{deleted.ID + 1, deleted.PersonID + 1})

	check(t, from.Close())
	mentions(t, errOf(store.Copy(ctx, from.location, to.location)), "not empty")
}

func TestACopyThatDiffersIsUndone(t *testing.T) {
	from, to := openSite(t, storetest.File(t)), openSite(t, storetest.Postgres(t))
	from.populate()
	from.sql(`CREATE TABLE codes (code TEXT); INSERT INTO codes VALUES ('a')`)
	to.sql(`CREATE TABLE codes (code CHAR(4))`) // pads what it is given
	check(t, from.Close())
	mentions(t, errOf(store.Copy(t.Context(), from.location, to.location)), "differ")
	equal(t, to.visitor("ann"), store.Person{})
}
