// Package storetest gives tests fresh databases, which go when the test ends.
package storetest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/planschool/planschool/internal/need"
	"github.com/planschool/planschool/store"
)

// File names a SQLite file that does not exist yet.
func File(t testing.TB) string { return filepath.Join(t.TempDir(), "planschool.db") }

// Postgres gives the URL of an empty schema on the server that
// PLANSCHOOL_TEST_POSTGRES names, and skips the test if it names none.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("PLANSCHOOL_TEST_POSTGRES")
	if server == "" {
		need.Missing(t, "no PostgreSQL server: source .ci/postgres.sh, or set PLANSCHOOL_TEST_POSTGRES to a URL")
	}
	location, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	run := func(statement string) {
		admin, err := sql.Open("pgx", server)
		if err != nil {
			t.Fatal(err)
		}
		defer admin.Close()
		if _, err := admin.Exec(statement); err != nil {
			t.Fatal(err)
		}
	}
	schema := "test_" + strings.ToLower(rand.Text())
	run("CREATE SCHEMA " + schema)
	t.Cleanup(func() { run("DROP SCHEMA " + schema + " CASCADE") })
	query := location.Query()
	query.Set("search_path", schema)
	location.RawQuery = query.Encode()
	return location.String()
}

// Open opens a store on a file or URL, and closes it when the test ends.
func Open(t testing.TB, fileOrURL string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), fileOrURL)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}

// New opens an empty SQLite store.
func New(t testing.TB) *store.Store {
	t.Helper()
	return Open(t, File(t))
}

// Each runs a test on an empty SQLite database and on an empty PostgreSQL one.
func Each(t *testing.T, test func(t *testing.T, fileOrURL string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, File(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}
