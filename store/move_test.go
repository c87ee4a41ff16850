package store_test

import (
	"database/sql"
	"testing"

	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/store"
)

func connectTo(t *testing.T, driver, location string) *sql.DB {
	t.Helper()
	db := must(sql.Open(driver, location))(t)
	t.Cleanup(func() { db.Close() })
	return db
}

func count(t *testing.T, db *sql.DB, query string) (n int) {
	t.Helper()
	check(t, db.QueryRowContext(t.Context(), query).Scan(&n))
	return n
}

func TestCopyRefusesAFileThatIsOpen(t *testing.T) {
	for name, open := range map[string]func(t *testing.T, file string) (closeIt func() error){
		"a store that has done nothing yet": func(t *testing.T, file string) func() error { return openSite(t, file).Close },
		"a store that has written": func(t *testing.T, file string) func() error {
			s := openSite(t, file)
			s.answer("ann", "l/b", "passed")
			return s.Close
		},
		"a plain connection that once read": func(t *testing.T, file string) func() error {
			db := connectTo(t, "sqlite", file)
			count(t, db, `SELECT COUNT(*) FROM people`)
			return db.Close
		},
	} {
		t.Run(name, func(t *testing.T) {
			from, to := openSite(t, storetest.File(t)), storetest.Postgres(t)
			from.answer("ann", "l/a", "passed")
			check(t, from.Close())

			closeIt := open(t, from.location)
			mentions(t, errOf(store.Copy(t.Context(), from.location, to)), "in use")
			equal(t, count(t, connectTo(t, "pgx", to), `SELECT COUNT(*) FROM pg_tables WHERE schemaname = current_schema()`), 0)
			check(t, closeIt())
			equal(t, must(store.Copy(t.Context(), from.location, to))(t)["people"], 1)
		})
	}
}

func TestNothingReadsOrWritesTheFileDuringACopy(t *testing.T) {
	ctx := t.Context()
	from, to := openSite(t, storetest.File(t)), openSite(t, storetest.Postgres(t))
	from.answer("ann", "l/a", "passed")
	check(t, from.Close())

	postgres := connectTo(t, "pgx", to.location)
	stall := must(postgres.BeginTx(ctx, nil))(t)
	defer func() { _ = stall.Rollback() }()
	must(stall.ExecContext(ctx, `LOCK TABLE attempts`))(t)
	copied := make(chan error, 1)
	go func() { copied <- errOf(store.Copy(ctx, from.location, to.location)) }()
	eventually(t, func() bool {
		return count(t, postgres, `SELECT COUNT(*) FROM pg_locks WHERE NOT granted AND relation = 'attempts'::regclass`) > 0
	})

	latecomer := connectTo(t, "sqlite", from.location)
	for _, statement := range []string{`SELECT COUNT(*) FROM people`, `DELETE FROM attempts`} {
		mentions(t, errOf(latecomer.ExecContext(ctx, statement)), "locked")
	}
	mentions(t, errOf(store.Open(ctx, from.location)), "move-to-postgres")
	check(t, stall.Rollback())
	check(t, <-copied)
	equal(t, count(t, latecomer, `SELECT COUNT(*) FROM attempts`), 1)
}
