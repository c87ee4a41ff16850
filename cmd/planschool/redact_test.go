package main

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/redact"
)

func TestTooLargeAFileIsRefusedUnread(t *testing.T) {
	dir := t.TempDir()
	sparse := func(name string, size int64) string {
		name = filepath.Join(dir, name)
		if err := errors.Join(os.WriteFile(name, nil, 0o600), os.Truncate(name, size)); err != nil {
			t.Fatal(err)
		}
		return name
	}
	large, allowed, out := sparse("large.json", redact.MaxSize+1), sparse("allowed.json", redact.MaxSize), filepath.Join(dir, "out")
	for _, c := range []struct {
		says string
		args []string
	}{
		{"large.json: this file is larger than 128 MiB", []string{"redact", large}},
		{"large.json: this file is larger than 128 MiB", []string{"draft", "--out", out, allowed, large}},
		{"a code diff may be 1 MiB at most", []string{"draft", "--out", out, allowed, sparse("allowed.diff", 64<<20)}},
		{"larger than 512 MiB", []string{"summarise", sparse("huge.json", plan.MaxSize+1)}},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, stderr, status := planschool(t, "", c.args...)
		runtime.ReadMemStats(&after)
		if took := (after.TotalAlloc - before.TotalAlloc) >> 20; status != exitFailure || !strings.Contains(stderr, c.says) || took > 48 {
			t.Errorf("%v: status %d after allocating %d MiB, want a refusal with %q:\n%s", c.args, status, took, c.says, stderr)
		}
	}
}

func TestRedactCommand(t *testing.T) {
	const source = `{"format_version":"1.2","variables":{},"resource_changes":[{"address":"a_b.c",` +
		`"change":{"actions":["create"],"after":{"owner":"Acme, Ltd","password":"planted"}}}]}`
	var out, errs strings.Builder
	status := run(t.Context(), []string{"redact", "--list", "--mask", "Acme, Ltd", "-"}, streams{strings.NewReader(source), &out, &errs})
	const want = `{"format_version":"1.2","resource_changes":[{"address":"a_b.c",` +
		`"change":{"actions":["create"],"after":{"owner":"REDACTED-1","password":"REDACTED-2"}}}]}` + "\n"
	if status != 0 || out.String() != want || !strings.Contains(errs.String(), "a_b.c: password: named like a credential") {
		t.Errorf("got status %d, output %s and list %s", status, &out, &errs)
	}

	out.Reset()
	status = run(t.Context(), []string{"redact", "-"}, streams{strings.NewReader(`{"lineage":"planted"}`), &out, &errs})
	if status != exitFailure || out.Len() > 0 || !strings.Contains(errs.String(), "state file") {
		t.Errorf("a state file gives status %d, output %s and errors %s", status, &out, &errs)
	}
}
