package store

import (
	"context"
	"fmt"

	"github.com/planschool/planschool/store/internal/sqldb"
)

// Backup writes a consistent copy of a SQLite database to a new file, while
// the site goes on running. It neither migrates the database nor replaces a file.
func Backup(ctx context.Context, file, out string) error {
	if err := sqldb.Backup(ctx, file, out, migrations); err != nil {
		return fmt.Errorf("back up: %w", err)
	}
	return nil
}

// Copy puts a whole SQLite site into an empty PostgreSQL database, ids and
// all, and gives the number of rows in each table. It reads every row back
// before it commits; after an error, no rows have been copied. Like Open, it
// first brings both databases up to this release. It refuses a file that is
// open anywhere else, and nothing can open the file until it is done.
func Copy(ctx context.Context, file, postgresURL string) (map[string]int, error) {
	rows, err := sqldb.Copy(ctx, file, postgresURL, migrations)
	if err != nil {
		return nil, fmt.Errorf("copy to PostgreSQL: %w", err)
	}
	return rows, nil
}
