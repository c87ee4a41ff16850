package sqldb

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	writing = "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)" +
		"&_pragma=temp_store(MEMORY)&_pragma=cache_size(-8192)&_pragma=journal_size_limit(16777216)" +
		"&_pragma=secure_delete(1)"
	reading = "_pragma=query_only(1)"
	alone   = writing + "&_pragma=locking_mode(EXCLUSIVE)"
)

func openSQLite(ctx context.Context, path string, migrations fs.FS) (*DB, error) {
	if path == "" || path == ":memory:" {
		return nil, errors.New("it needs the name of a file")
	}
	if err := createPrivate(path); errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("its folder does not exist")
	} else if err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	// Only a move keeps readers out for long, and a server should not queue up to run on the file that it leaves.
	if err := retry(ctx, 5*time.Second, func() error { return inspectFile(ctx, path, migrations) }); isBusy(err) {
		return nil, errors.New("another program, such as move-to-postgres, has locked it")
	} else if err != nil {
		return nil, err
	}
	writes, err := connect(path, writing)
	if err != nil {
		return nil, err
	}
	writes.SetMaxOpenConns(1)
	if err := migrate(ctx, writes, sqliteDialect, migrations); err != nil {
		return nil, errors.Join(err, writes.Close())
	}
	presence, err := holdOpen(ctx, path)
	if err != nil {
		return nil, errors.Join(err, writes.Close())
	}
	writes.SetMaxIdleConns(0) // a connection that the writer gives up is closed
	reads, err := connect(path, reading)
	if err != nil {
		return nil, errors.Join(err, presence.Close(), writes.Close())
	}
	readers := min(max(4, 2*runtime.GOMAXPROCS(0)), 16)
	reads.SetMaxOpenConns(readers)
	reads.SetMaxIdleConns(readers)
	return &DB{pool: reads, reads: &statements{prepare: reads.PrepareContext}, writer: startWriter(writes), presence: presence}, nil
}

// holdOpen keeps holdAlone out, however idle the site is: in WAL mode, a
// connection has a shared lock on the file from its first read until it closes.
func holdOpen(ctx context.Context, path string) (*sql.DB, error) {
	pool, err := connect(path, reading)
	if err != nil {
		return nil, err
	}
	if _, err := pool.ExecContext(ctx, `SELECT COUNT(*) FROM sqlite_schema`); err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return pool, nil
}

// holdAlone shuts every other connection out of the file until the pool is
// closed. It fails as busy if one is open already.
func holdAlone(ctx context.Context, path string) (*sql.DB, error) {
	pool, err := connect(path, alone)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(1)
	// Waiting for the lock would stall a running site's new connections.
	if _, err := pool.ExecContext(ctx, `PRAGMA busy_timeout = 0; BEGIN EXCLUSIVE; COMMIT`); err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return pool, nil
}

// createPrivate makes an empty file that only its owner can read.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// inspectFile checks that a file is ours without changing it.
func inspectFile(ctx context.Context, path string, migrations fs.FS) error {
	if info, err := os.Stat(path); err != nil {
		return err
	} else if info.IsDir() {
		return errors.New("it is a folder, not a file")
	} else if info.Size() == 1 { // SQLite would take it for an empty database
		return errForeign
	}
	pool, err := connectUntouched(path)
	if err != nil {
		return err
	}
	defer pool.Close()
	err = inspect(ctx, pool, sqliteDialect, migrations)
	if sqliteCode(err) == sqlite3.SQLITE_NOTADB {
		return errForeign
	}
	return err
}

// connectUntouched leaves the folder as it found it. A read-only connection
// would leave a new log behind, and any other would fold an old one into the file.
func connectUntouched(path string) (*sql.DB, error) {
	if _, err := os.Stat(path + "-wal"); err == nil {
		return connect(path, "mode=ro")
	}
	return connect(path, "mode=rw")
}

func connect(path, options string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	dsn := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_pragma=busy_timeout(5000)&" + options,
	}
	return sql.Open("sqlite", dsn.String())
}

// retry repeats fn while another server that is starting gets in its way.
// SQLite does not wait by itself for a lock to change the journal mode.
func retry(ctx context.Context, patience time.Duration, fn func() error) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		err := fn()
		contended := errors.Is(err, errRaced) || isBusy(err)
		if !contended || ctx.Err() != nil || time.Now().After(deadline) {
			return err
		}
	}
}

func isBusy(err error) bool { return sqliteCode(err) == sqlite3.SQLITE_BUSY }

// sqliteCode is the primary result code in err, or 0.
func sqliteCode(err error) int {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		return fault.Code() & 0xff
	}
	return 0
}
