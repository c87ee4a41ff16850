package sqldb

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// Copy copies every table that a SQLite database has into PostgreSQL, in one
// transaction, with the file to itself. Tables go in the order that they were
// made, so a table may refer only to itself and to older ones.
func Copy(ctx context.Context, file, url string, migrations fs.FS) (counts map[string]int, err error) {
	if isURL(file) || !isURL(url) {
		return nil, errors.New("the source must be a SQLite file, and the destination a postgres:// URL")
	}
	source, err := claimSource(ctx, file, migrations)
	if isBusy(err) {
		return nil, fmt.Errorf("%q is in use, so nothing was copied; stop every server and other program that has it open, then try again", file)
	} else if err != nil {
		return nil, err
	}
	defer source.Close()
	target, err := Open(ctx, url, migrations)
	if err != nil {
		return nil, err
	}
	defer target.Close()
	conn, err := target.pool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	defer conn.Close()

	err = conn.Raw(func(driverConn any) error {
		return pgx.BeginFunc(ctx, driverConn.(*stdlib.Conn).Conn(), func(to pgx.Tx) (err error) {
			counts, err = copyTables(Conn{ctx: ctx, on: source}, to)
			return err
		})
	})
	return counts, err
}

// claimSource locks the file before it migrates it, which would break an older server that is running.
func claimSource(ctx context.Context, file string, migrations fs.FS) (*sql.DB, error) {
	if err := checkSource(ctx, file, migrations); err != nil {
		return nil, err
	}
	source, err := holdAlone(ctx, file)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, source, sqliteDialect, migrations); err != nil {
		return nil, errors.Join(err, source.Close())
	}
	return source, nil
}

func copyTables(from Conn, to pgx.Tx) (map[string]int, error) {
	tables, err := All(from, Column[string], sqliteDialect.tables)
	if err != nil {
		return nil, err
	}
	tables = slices.DeleteFunc(tables, func(table string) bool { return table == versionTable })
	for _, table := range tables {
		if err := claimEmpty(from.ctx, to, table); err != nil {
			return nil, err
		}
	}
	counts := map[string]int{}
	for _, table := range tables {
		if counts[table], err = copyTable(from, to, table); err != nil {
			return nil, fmt.Errorf("table %s: %w", table, err)
		}
	}
	// SQLite remembers the ids of deleted rows too, and they must not come back.
	return counts, from.Each(func(scan Row) error {
		var table string
		var lastID int64
		if err := scan(&table, &lastID); err != nil {
			return err
		}
		_, err := to.Exec(from.ctx, `SELECT setval(pg_get_serial_sequence($1, 'id'), $2)`, quote(table), lastID)
		return err
	}, `SELECT name, seq FROM sqlite_sequence WHERE name <> $1 AND seq > 0`, versionTable)
}

func quote(name string) string { return pgx.Identifier{name}.Sanitize() }

func claimEmpty(ctx context.Context, to pgx.Tx, table string) error {
	if _, err := to.Exec(ctx, `LOCK TABLE `+quote(table)+` IN EXCLUSIVE MODE`); err != nil {
		return err
	}
	var used bool
	err := to.QueryRow(ctx, `SELECT EXISTS (SELECT 1 FROM `+quote(table)+`)`).Scan(&used)
	if err == nil && used {
		return fmt.Errorf("the destination is not empty (table %s has rows), and was left as it is", table)
	}
	return err
}

func copyTable(from Conn, to pgx.Tx, table string) (int, error) {
	rows, err := from.on.QueryContext(from.ctx, `SELECT * FROM `+quote(table))
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	var names, quotedNames []string
	values, targets := make([]any, len(columns)), make([]any, len(columns))
	for i, column := range columns {
		names, quotedNames = append(names, column.Name()), append(quotedNames, quote(column.Name()))
		targets[i] = &values[i]
	}
	var sent digest
	_, err = to.CopyFrom(from.ctx, pgx.Identifier{table}, names, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		err := rows.Scan(targets...)
		for i, value := range values {
			if blob, ok := value.([]byte); ok && blob == nil {
				values[i] = []byte{} // not NULL
			} else if n, ok := value.(int64); ok && columns[i].DatabaseTypeName() == "BOOLEAN" {
				values[i] = n != 0
			}
		}
		sent.add(values)
		return values, err
	}))
	if err != nil {
		return 0, err
	}
	stored, err := digestOf(from.ctx, to, `SELECT `+strings.Join(quotedNames, ", ")+` FROM `+quote(table))
	if err != nil {
		return 0, err
	}
	if stored != sent {
		return 0, fmt.Errorf("the %d rows read back differ from the %d sent", stored.rows, sent.rows)
	}
	_, err = to.Exec(from.ctx, `ANALYZE `+quote(table))
	return sent.rows, err
}

// digest sums the hashes of rows, so their order does not matter.
type digest struct {
	rows int
	sum  uint64
}

func (d *digest) add(row []any) {
	hash := sha256.New()
	for _, value := range row {
		switch value := value.(type) {
		case string, []byte:
			fmt.Fprintf(hash, "text %x,", value)
		default:
			fmt.Fprintf(hash, "%v,", value)
		}
	}
	d.rows++
	d.sum += binary.BigEndian.Uint64(hash.Sum(nil))
}

func digestOf(ctx context.Context, tx pgx.Tx, query string) (d digest, err error) {
	rows, err := tx.Query(ctx, query)
	if err != nil {
		return d, err
	}
	defer rows.Close()
	for rows.Next() {
		values, err := rows.Values()
		if err != nil {
			return d, err
		}
		d.add(values)
	}
	return d, rows.Err()
}
