package e2e

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/store"
)

const (
	firstLesson = "/lessons/reading-a-plan"
	countID     = "reading-a-plan/in-place"
	countPath   = firstLesson + "/exercises/in-place"
	cellID      = "reading-a-plan/overview"
	cellPath    = firstLesson + "/exercises/overview"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// command runs planschool, and gives all that it printed.
func command(t *testing.T, args ...string) (string, error) {
	output, err := exec.CommandContext(t.Context(), binary, args...).CombinedOutput()
	return string(output), err
}

func mustRun(t *testing.T, args ...string) string {
	t.Helper()
	output, err := command(t, args...)
	if err != nil {
		t.Fatalf("planschool %s: %v\n%s", args[0], err, output)
	}
	return output
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// awaitOutput waits for the server to print or log a match, and gives its last group.
func (s *server) awaitOutput(pattern string) string {
	s.t.Helper()
	var match []string
	wanted := regexp.MustCompile(pattern)
	eventually(s.t, pattern, func() bool {
		match = wanted.FindStringSubmatch(s.output.String())
		return match != nil
	})
	return match[len(match)-1]
}

// visitor has been to the site, and so has a cookie.
func (s *server) visitor() *sitetest.Visitor {
	s.t.Helper()
	v := sitetest.NewVisitor(s.t, s.url)
	v.Get("/reference").Is(http.StatusOK)
	return v
}

func (s *server) database() string { return filepath.Join(s.dir, "planschool.db") }

// at is the same browser, visiting another server on the same host.
func at(s *server, v *sitetest.Visitor) *sitetest.Visitor {
	moved := *v
	moved.Base = s.url
	return &moved
}

func TestVersion(t *testing.T) {
	t.Setenv("PLANSCHOOL_VERSION", "1.2.3") // as a deployment script might
	if output := mustRun(t, "--version"); !regexp.MustCompile(`^planschool \S+\n$`).MatchString(output) {
		t.Errorf("got %q", output)
	}
	mustRun(t, "summarise", "../../datasets/plans/terraform/pet-first-plan/plan.json")
}

func TestLogsAndMetricsNameRoutesAndNoSecrets(t *testing.T) {
	s := startServer(t, "--log-format", "json", "--log-level", "debug", "--metrics-addr", "127.0.0.1:0")
	link := s.awaitOutput(`/invite/\w+`)
	v := s.visitor()
	v.Get(link).Is(http.StatusOK)
	v.Get("/private-path?code=private-query").Is(http.StatusNotFound)
	v.Send("PRIVATE", "/", "", nil)
	v.Answer(cellID, `print("private-answer")`).Has("private-answer")
	v.Get("/metrics").Is(http.StatusNotFound)

	metrics := sitetest.NewVisitor(t, s.awaitOutput(`(http://\S+)/metrics`)).Get("/metrics").Has(
		`planschool_http_requests_total{method="GET",route="/invite/{token}",status="200"} 1`,
		`planschool_sandbox_jobs_total{language="starlark",result="ok"} 1`,
		"planschool_database_up 1", "planschool_http_request_duration_seconds_bucket", "go_goroutines")
	s.stop()

	logged := regexp.MustCompile(`(?m)^\{.*$`).FindAllString(s.output.String(), -1)
	routes := map[string]int{}
	for _, line := range logged {
		var entry struct {
			Route  string
			Status int
		}
		check(t, json.Unmarshal([]byte(line), &entry))
		routes[entry.Route] = entry.Status
	}
	if routes["/invite/{token}"] != http.StatusOK || routes["/lessons/{slug}/exercises/{name}"] != http.StatusSeeOther {
		t.Errorf("logged %v", routes)
	}
	for _, secret := range []string{"private", v.Token(), filepath.Base(link)} {
		if strings.Contains(strings.ToLower(strings.Join(logged, "\n")+metrics.Body), strings.ToLower(secret)) {
			t.Errorf("the log or the metrics hold %q", secret)
		}
	}
}

func TestADatabasePasswordIsNeverPrinted(t *testing.T) {
	notPostgres := strings.TrimPrefix(startServer(t).url, "http://")
	for _, location := range []string{
		"postgres://ann:hunter2@" + notPostgres + "/site",
		"postgres://ann:hunter2@" + notPostgres + "/site?sslmode=perhaps",
		"postgres://ann@" + notPostgres + "/site?password=hunter2&sslmode=perhaps",
		"postgres://ann:hunter2%@" + notPostgres + "/site",
		"postgres://ann:hunter2/x@" + notPostgres + "/site",
	} {
		for _, args := range [][]string{{"serve", "--addr", "127.0.0.1:0", "--db", location}, {"backup", "--db", location, storetest.File(t)}} {
			if output, err := command(t, args...); err == nil || strings.Contains(output, "hunter2") {
				t.Errorf("%s: %v: %s", args, err, output)
			}
		}
	}
}

func TestIdleGuestsAreRemoved(t *testing.T) {
	file := storetest.File(t)
	db := storetest.Open(t, file)
	for token, idle := range map[string]int{"gone": 181, "kept": 179} {
		db.Now = func() time.Time { return time.Now().AddDate(0, 0, -idle) }
		_, err := db.AddAttempt(t.Context(), token, store.Attempt{Exercise: "symbols/quiz", Outcome: "failed", Verdict: []byte("{}")})
		check(t, err)
	}
	startServer(t, "--db", file).awaitOutput(`removed idle guests" count=1\n`)
}

func TestANewerReleasesDatabaseIsRefusedUntouched(t *testing.T) {
	s := startServer(t)
	s.stop()
	db, err := sql.Open("sqlite", s.database())
	check(t, err)
	_, err = db.Exec(`INSERT INTO planschool_migrations (version_id, is_applied) VALUES (9999, TRUE)`)
	check(t, err)
	check(t, db.Close())
	folder := func() (all []string) {
		names, err := filepath.Glob(filepath.Join(s.dir, "*"))
		check(t, err)
		for _, name := range names {
			content, err := os.ReadFile(name)
			check(t, err)
			all = append(all, name, string(content))
		}
		return all
	}
	before := fmt.Sprint(folder())
	if output, err := command(t, "serve", "--addr", "127.0.0.1:0", "--db", s.database()); err == nil || !strings.Contains(output, "newer release") {
		t.Errorf("%v: %s", err, output)
	}
	if fmt.Sprint(folder()) != before {
		t.Error("the database's folder has changed")
	}
}

func TestASiteMovesToPostgres(t *testing.T) {
	location, old := storetest.Postgres(t), startServer(t)
	v := old.visitor()
	v.Answer(countID, "19").Has("Passed")
	old.stop()
	if output := mustRun(t, "move-to-postgres", "--db", old.database(), location); !regexp.MustCompile(`attempts +1\n`).MatchString(output) {
		t.Errorf("it printed:\n%s", output)
	}
	v = at(startServer(t, "--db", location), v)
	v.Get(firstLesson).Has(`value="19"`, "Passed")
	v.Answer(countID, "7001").Has(`value="7001"`)
	if output, err := command(t, "move-to-postgres", "--db", old.database(), location); err == nil {
		t.Errorf("it moved into a database that is in use:\n%s", output)
	}
}

func TestTwoServersOnOnePostgresBehaveAsOne(t *testing.T) {
	location := storetest.Postgres(t)
	var servers [2]*server
	var starting sync.WaitGroup
	for i := range servers {
		starting.Go(func() { servers[i] = startServer(t, "--db", location) })
	}
	if starting.Wait(); t.Failed() {
		return
	}
	here := servers[0].visitor()
	there := at(servers[1], here)
	here.Answer(countID, "7001")
	there.Get(firstLesson).Has(`value="7001"`, "1 try")

	account := url.Values{"name": {"Ann Okafor"}, "email": {"ann@example.com"}, "password": {"a long walk on the moor"}}
	there.Post(servers[0].awaitOutput(`/invite/\w+`), account).Is(http.StatusOK)
	here.Get("/teach").Is(http.StatusOK).Has("Ann Okafor")

	db := storetest.Open(t, location)
	owner, err := db.PersonByToken(t.Context(), here.Token())
	check(t, err)
	lesson, err := db.CreateLesson(t.Context(), owner.ID, "ours", "Our plans",
		store.Files{"lesson.md": []byte("---\nformat: 1\ntitle: Our plans\nsummary: What we ship.\nminutes: 5\n---\n\nRead them all.\n")})
	check(t, err)
	onBoth := func(status int) {
		t.Helper()
		for _, s := range servers {
			s.visitor().Get("/lessons/ours").Is(status)
		}
	}
	onBoth(http.StatusNotFound)
	check(t, db.PublishLesson(t.Context(), lesson.OwnerID, lesson.ID, lesson.Edit, store.Audience{Everyone: true}))
	onBoth(http.StatusOK)
	there.Post("/teach/lessons/ours/unpublish", nil).Is(http.StatusOK)
	onBoth(http.StatusNotFound)

	// A copy of the cookie shows that the session has ended, and was not merely forgotten.
	copied := sitetest.NewVisitor(t, servers[0].url)
	copied.Client.Jar = nil
	copied.Header.Set("Cookie", "planschool="+here.Token())
	copied.Get("/").Has("Ann Okafor")
	there.Post("/sign-out", nil)
	copied.Get("/").Lacks("Ann Okafor")
}
