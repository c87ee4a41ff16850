package sandbox

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata; read the diff before keeping it")

// Each case is a piece of code, and then a file "output" with what it gives.
// A case whose name starts with "function" has its summarise called.
func TestCases(t *testing.T) {
	pool := newPool(t, Options{Warm: true})
	for _, language := range []Language{Starlark, JQ, Rego} {
		path := filepath.Join("testdata", string(language)+".txtar")
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < len(archive.Files); i += 2 {
			code, output := archive.Files[i], &archive.Files[i+1]
			t.Run(string(language)+"/"+code.Name, func(t *testing.T) {
				job := Job{Language: language, Code: string(code.Data), Documents: documents}
				if strings.HasPrefix(code.Name, "function") {
					job.Function = "summarise"
				}
				got := render(run(t, pool, job))
				if *update {
					output.Data = []byte(got)
				}
				if diff := cmp.Diff(string(output.Data), got); diff != "" {
					t.Errorf("output differs (-want +got):\n%s", diff)
				}
			})
		}
		if *update {
			if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestPastedCode(t *testing.T) {
	programs := map[Language]string{
		Starlark: "for name in plans:\n    if name == \"rename\":\n        print(name + \" isn't safe\")\n",
		JQ:       "select(input_filename == \"rename\")\n    | \"rename isn't safe\"\n",
		Rego:     "package main\ndeny contains \"rename isn't safe\" if {\n    input.resource_changes\n}\n",
	}
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	pool := newPool(t, Options{Warm: true})
	for name, mangle := range map[string]func(string) string{
		"CRLF":                replace("\n", "\r\n"),
		"CR":                  replace("\n", "\r"),
		"NUL":                 replace("\n", "\x00\n"),
		"tabs":                replace("    ", "\t"),
		"non-breaking spaces": replace(" ", "\u00a0"),
		"smart quotes":        replace(` "`, " “", `"`, "”"),
		"common indent":       func(code string) string { return "  " + strings.ReplaceAll(code, "\n", "\n  ") },
		"byte order mark":     func(code string) string { return "\ufeff" + code },
		"code fence":          func(code string) string { return "```text\n" + code + "```" },
	} {
		for language, code := range programs {
			result := run(t, pool, Job{Language: language, Code: mangle(code), Documents: documents})
			if got := render(result); result.Failure != nil || !strings.Contains(got, "rename isn't safe") {
				t.Errorf("%s with %s gave %q", language, name, got)
			}
		}
	}
}
