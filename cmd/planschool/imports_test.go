package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var repository = os.DirFS("../..")

// eachSource visits the Go files that are not tests.
func eachSource(t *testing.T, visit func(name string, text []byte)) {
	t.Helper()
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (name == "node_modules" || name != "." && name[0] == '.'):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text, err := fs.ReadFile(repository, name)
		visit(name, text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// The table of packages is the rule, so its page cannot go stale.
func TestAFolderImportsOnlyThoseBelowIt(t *testing.T) {
	page, err := fs.ReadFile(repository, "docs/dev/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(page), "| Folder | Its one job |")
	table, _, _ = strings.Cut(strings.ReplaceAll(table, "\r", ""), "\n\n")
	rows := map[string]int{}
	for row, cell := range regexp.MustCompile("(?m)^\\| (`[^|]+`) \\|").FindAllStringSubmatch(table, -1) {
		for folder := range strings.SplitSeq(strings.ReplaceAll(cell[1], "`", ""), ", ") {
			rows[folder] = row
		}
	}
	folderOf := func(path string) (longest string) {
		for folder := range rows {
			if strings.HasPrefix(path+"/", folder+"/") && len(folder) > len(longest) {
				longest = folder
			}
		}
		if longest == "" {
			t.Errorf("%s is in no folder of the table", path)
		}
		return longest
	}
	eachSource(t, func(name string, text []byte) {
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		from := folderOf(name)
		for _, spec := range file.Imports {
			path, _ := strconv.Unquote(spec.Path.Value)
			if path, ours := strings.CutPrefix(path, "github.com/planschool/planschool/"); ours {
				if to := folderOf(path); to != from && rows[to] <= rows[from] {
					t.Errorf("%s imports %s, which is not below %s", name, path, from)
				}
			}
		}
	})
}

func TestPagesReachTheDatabaseOnlyThroughTheSchool(t *testing.T) {
	database := regexp.MustCompile(`\bstore\.(Store|Open)\b`)
	eachSource(t, func(name string, text []byte) {
		if strings.HasPrefix(name, "web/") && database.Match(text) {
			t.Errorf("%s holds the store", name)
		}
	})
}
