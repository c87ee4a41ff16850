package e2e

import (
	"database/sql"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// fillWithReviews adds answers whose rows the upgrade rewrites, more than SQLite holds in memory.
const fillWithReviews = `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 30000)
	INSERT INTO attempts (person_id, exercise, version, seed, origin, outcome, created_at, hazards, comment, answer, verdict)
	SELECT (SELECT MAX(id) FROM people), 'ours/review', 'v', 0, 0, 'failed', i, '[{"kind":"data-loss","caught":true}]', '', hex(randomblob(500)),
		CAST('{"outcome":"failed","checks":[{"id":"decision","label":"The decision fits the plan","passed":false,"feedback":""}]}' AS BLOB) FROM n`

// contents is a database's schema number, how many reviews it has rewritten, and a summary of what no upgrade may change.
func contents(t *testing.T, file string) (schema, rewritten int, whole string) {
	db, err := sql.Open("sqlite", file)
	check(t, err)
	defer db.Close()
	check(t, db.QueryRow(`SELECT (SELECT MAX(version_id) FROM planschool_migrations),
		(SELECT COUNT(*) FROM attempts WHERE exercise = 'ours/review' AND hazards LIKE '%false%'),
		(SELECT group_concat(integrity_check) FROM pragma_integrity_check)
			|| (SELECT group_concat(id || outcome || substr(answer, -16) || length(verdict)) FROM attempts)
			|| (SELECT group_concat(email || password_hash) FROM people) || (SELECT group_concat(path || hex(content)) FROM lesson_files)
			|| (SELECT group_concat(hex(message)) FROM appeals) || (SELECT COUNT(*) FROM members)`).Scan(&schema, &rewritten, &whole))
	return schema, rewritten, whole
}

func TestAServerKilledDuringAnUpgradeLosesNothing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "planschool.db")
	released, err := os.ReadFile("../../store/testdata/schema-3.db")
	check(t, err)
	check(t, os.WriteFile(file, released, 0o600))
	db, err := sql.Open("sqlite", file)
	check(t, err)
	_, err = db.Exec(fillWithReviews)
	check(t, err)
	check(t, db.Close())
	_, _, want := contents(t, file)

	for _, logged := range []int64{1 << 20, 10 << 20} {
		server := exec.CommandContext(t.Context(), binary, "serve", "--addr", "127.0.0.1:0", "--db", file)
		check(t, server.Start())
		for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(time.Millisecond) {
			if log, err := os.Stat(file + "-wal"); err == nil && log.Size() > logged {
				break
			}
		}
		check(t, server.Process.Kill())
		_ = server.Wait()
		if schema, rewritten, got := contents(t, file); schema != 3 || rewritten != 0 || got != want {
			t.Fatalf("killed with %d bytes logged: schema %d, %d rows rewritten, and whole is %v", logged, schema, rewritten, got == want)
		}
	}

	s := startServer(t, "--db", file)
	s.visitor().Get(firstLesson).Is(http.StatusOK)
	s.stop()
	if schema, rewritten, got := contents(t, file); schema <= 3 || rewritten != 30000 || got != want {
		t.Errorf("after a whole start: schema %d, %d rows rewritten, and whole is %v", schema, rewritten, got == want)
	}
}
