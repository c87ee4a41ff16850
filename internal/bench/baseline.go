package main

import (
	"context"
	"database/sql"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"sync/atomic"

	"github.com/jackc/pgx/v5/pgxpool"
	_ "modernc.org/sqlite" // the driver that the store uses
)

// serveBaseline runs the bare handlers. /page gives back the bytes last put there, and /row commits one synced row.
func serveBaseline(ctx context.Context, db string) error {
	open := sqliteInserter
	if isPostgres(db) {
		open = postgresInserter
	}
	insert, err := open(ctx, db)
	if err != nil {
		return err
	}

	var page atomic.Pointer[[]byte]
	mux := http.NewServeMux()
	mux.HandleFunc("POST /page", func(_ http.ResponseWriter, r *http.Request) {
		content, _ := io.ReadAll(r.Body) // the benchmark compares the sizes
		page.Store(&content)
	})
	mux.HandleFunc("GET /page", func(w http.ResponseWriter, _ *http.Request) {
		content := *page.Load()
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Length", strconv.Itoa(len(content)))
		_, _ = w.Write(content)
	})
	mux.HandleFunc("POST /row", func(w http.ResponseWriter, r *http.Request) {
		if err := insert(r.PostFormValue("answer")); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	})

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	fmt.Printf("The baseline is running at http://%s\n", listener.Addr())
	return http.Serve(listener, mux)
}

func sqliteInserter(_ context.Context, file string) (func(string) error, error) {
	db, err := sql.Open("sqlite", file+"?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if _, err := db.Exec(`CREATE TABLE IF NOT EXISTS answers (id INTEGER PRIMARY KEY, answer TEXT)`); err != nil {
		return nil, err
	}
	insert, err := db.Prepare(`INSERT INTO answers (answer) VALUES (?)`)
	return func(answer string) error {
		_, err := insert.Exec(answer)
		return err
	}, err
}

func postgresInserter(ctx context.Context, url string) (func(string) error, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	config.MaxConns = 16 // as the store has
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	_, err = pool.Exec(ctx, `CREATE TABLE answers (id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY, answer TEXT)`)
	return func(answer string) error {
		_, err := pool.Exec(ctx, `INSERT INTO answers (answer) VALUES ($1)`, answer)
		return err
	}, err
}
