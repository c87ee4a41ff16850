package store_test

import (
	"database/sql"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/store"
)

func TestServersCanStartTogether(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		successes(t, 4, nil, func(int) error {
			s, err := store.Open(t.Context(), location)
			if err != nil {
				return err
			}
			defer s.Close()
			return errOf(s.EnsurePerson(t.Context(), "token"))
		})
	})
}

func TestWorkSurvivesARestartWhateverTheFileIsCalled(t *testing.T) {
	file := filepath.Join(t.TempDir(), "my site #1 100%é.db")
	s := openSite(t, file)
	a := s.answer("token", "l/a", "passed")
	check(t, s.Ping(t.Context()))
	check(t, s.Close())
	mentions(t, s.Ping(t.Context()), "closed")
	mentions(t, errOf(s.EnsurePerson(t.Context(), "token")), "closed")
	equal(t, len(folder(t, file)), 1)
	equal(t, must(openSite(t, file).Attempt(t.Context(), a.PersonID, a.ID))(t), a)
}

// folder reads a file and everything beside it.
func folder(t *testing.T, file string) map[string]string {
	files := map[string]string{}
	for _, entry := range must(os.ReadDir(filepath.Dir(file)))(t) {
		files[entry.Name()] = string(must(os.ReadFile(filepath.Join(filepath.Dir(file), entry.Name())))(t))
	}
	return files
}

func refusedUntouched(t *testing.T, location, words string) {
	t.Helper()
	if filepath.IsAbs(location) {
		before := folder(t, location)
		defer func() { equal(t, folder(t, location), before) }()
	}
	// Twice, since a first try that left tables behind would pass for ours.
	for range 2 {
		mentions(t, errOf(store.Open(t.Context(), location)), words)
	}
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, s *site) {
		check(t, s.Close())
		s.sql(`INSERT INTO planschool_migrations (version_id, is_applied) VALUES (9999, TRUE)`)
		refusedUntouched(t, s.location, "newer release")
	})
}

func TestAnotherProgramsDataIsRefused(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		runSQL(t, location, `CREATE TABLE invoices (id INTEGER)`)
		refusedUntouched(t, location, "other than a planschool database")
	})
	for _, text := range []string{"x", "Plan: 1 to add, 0 to change, 0 to destroy.\n"} {
		file := storetest.File(t)
		check(t, os.WriteFile(file, []byte(text), 0o600))
		refusedUntouched(t, file, "other than a planschool database")
	}
}

func TestAMistakenLocationIsExplained(t *testing.T) {
	for location, words := range map[string]string{
		"":                                       "name of a file",
		t.TempDir():                              "folder",
		filepath.Join(t.TempDir(), "no", "x.db"): "folder does not exist",
		"mysql://127.0.0.1/site":                 "postgres:// URL",
	} {
		mentions(t, errOf(store.Open(t.Context(), location)), words)
	}
}

func rowCounts(t *testing.T, file string) map[string]int {
	db := must(sql.Open("sqlite", file))(t)
	defer db.Close()
	var tables string
	check(t, db.QueryRow(`SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table'`).Scan(&tables))
	counts := map[string]int{}
	for table := range strings.FieldsSeq(tables) {
		var rows int
		check(t, db.QueryRow(`SELECT COUNT(*) FROM `+table).Scan(&rows))
		counts[table] = rows
	}
	return counts
}

var newFixture = flag.String("fixture", "", "write this release's database to this new file")

func TestEveryReleasesDatabaseOpens(t *testing.T) {
	if *newFixture != "" {
		s := openSite(t, storetest.File(t))
		s.populate()
		check(t, store.Backup(t.Context(), s.location, *newFixture))
	}
	fixtures := must(filepath.Glob("testdata/*.db"))(t)
	if len(fixtures) == 0 {
		t.Fatal("no fixtures in testdata")
	}
	for _, fixture := range fixtures {
		file := storetest.File(t)
		check(t, os.WriteFile(file, must(os.ReadFile(fixture))(t), 0o600))
		before := rowCounts(t, file)
		s := openSite(t, file)
		after := rowCounts(t, file)
		for table, rows := range before {
			if rows == 0 || after[table] < rows {
				t.Errorf("%s: %s has %d rows, and %d once it is opened", fixture, table, rows, after[table])
			}
		}
		ann := s.visitor("ann")
		equal(t, ann.Email, "ann@example.com")
		equal(t, must(s.LatestAttempts(t.Context(), ann.ID, "ours"))(t)["ours/rank"].Origin, store.Overridden)
		equal(t, must(s.Appeals(t.Context(), ann.ID))(t)[0].Message, "Look\x00again")
		equal(t, len(must(s.PublishedLessons(t.Context()))(t)), 1)
		appeal := must(s.Appeals(t.Context(), ann.ID))(t)[0]
		equal(t, []any{appeal.Decisions, appeal.Overridden}, []any{1, true})
		equal(t, s.standing(ann.ID, "ours/rank").Tries, 0) // the one answer was overridden to a pass
		s.answer("ann", "ours/rank", "failed")
		equal(t, s.standing(ann.ID, "ours/rank").Tries, 1)
	}
}
