package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/store"
)

type inviteCommand struct {
	DB    string  `default:"planschool.db" placeholder:"FILE_OR_URL" help:"A SQLite file, or a postgres:// URL."`
	URL   siteURL `placeholder:"URL" help:"The address at which people reach the site, if not http://127.0.0.1:8080."`
	Reset string  `placeholder:"EMAIL" help:"Print a link that sets this account's password instead."`
}

func (c *inviteCommand) Run(ctx context.Context, std streams) error {
	address := "http://127.0.0.1:8080"
	if c.URL.url != nil {
		address = c.URL.url.String()
	}
	if _, err := os.Stat(c.DB); errors.Is(err, fs.ErrNotExist) && !strings.Contains(c.DB, "://") {
		if c.Reset != "" {
			return fmt.Errorf("there is no database at %s; name the site's with --db", c.DB)
		}
		fmt.Fprintf(std.err, "Making a new database at %s. The link works only on a site that uses it.\n", c.DB)
	}
	db, err := store.Open(ctx, c.DB)
	if err != nil {
		return err
	}
	defer db.Close()
	path, err := c.issue(ctx, school.Operator{Store: db})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(std.out, address+path)
	return err
}

func (c *inviteCommand) issue(ctx context.Context, operator school.Operator) (string, error) {
	if c.Reset == "" {
		return operator.Invite(ctx)
	}
	return operator.Reset(ctx, c.Reset)
}

// offerFirstInstructor prints a link while the site has no instructor. The site can run without one.
func offerFirstInstructor(ctx context.Context, db *store.Store, address string, out, errOut io.Writer) {
	switch path, err := (school.Operator{Store: db}).InviteFirst(ctx); {
	case err != nil:
		fmt.Fprintf(errOut, "planschool: no link for the first instructor: %v\n", err)
	case path != "":
		fmt.Fprintf(out, "To become the first instructor, open this link. It works once:\n  %s%s\n", address, path)
	}
}
