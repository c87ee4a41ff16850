package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/planschool/planschool/plan"
)

const (
	rawCodes     = "\x1b]0;title\a\x1b[2J\r\b\x7f\u009b\u009d\u202e\u2066"
	escapedCodes = `\u001b]0;title\u0007\u001b[2J\r\b\u007f\u009b\u009d\u202e\u2066` // in JSON or YAML
	steeringJSON = `{"format_version":"1.2","resource_changes":[{"address":"aws_db_instance.a` + escapedCodes + `",` +
		`"change":{"actions":["delete"],"before":{"password":"planted-value","note":"é` + escapedCodes + `"}}}]}`
	steeringText = "Terraform will perform the following actions:\r\n\r\n\x1b[1m  # a_b.c\x1b[0m will be created\r\n" +
		"  \x1b[32m+\x1b[0m resource \"a_b\" \"c\" {\r\n      + note = \"x\b\u009b\u202ey\"\r\n      + password = \"planted-value\"\r\n    }\r\n\r\n" +
		"\x1b[1mPlan:\x1b[0m 1 to add, 0 to change, 0 to destroy.\r\n"
)

func steers(output string) bool {
	return strings.ContainsAny(output, "\x1b\a\r\b\x7f\u009b\u009d\u202e\u2066") || !utf8.ValidString(output)
}

func TestNoCommandSteersTheTerminal(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a file's name cannot hold control codes")
	}
	t.Chdir(t.TempDir())
	lesson := &fstest.MapFile{Data: []byte("---\nformat: 1\ntitle: Ours\nminutes: 5\n---\n{{exercise count}}\n")}
	exercise := func(rest string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("kind: number\ntitle: Count\nprompt: How many?\nhints: [Look.]\n" +
			"dataset: terraform/plan-pr-101-web-autoscaling\nexpect: {count: destroy}\n" + rest)}
	}
	if err := os.CopyFS(".", fstest.MapFS{
		"plan.json":                   {Data: []byte(steeringJSON)},
		"plan.txt":                    {Data: []byte(steeringText)},
		rawCodes + ".json":            {Data: []byte("no plan")},
		"ours/lesson.md":              lesson,
		"ours/exercises/count.yaml":   exercise(`wrong: {1: "a` + escapedCodes + `"}`),
		"broken/lesson.md":            lesson,
		"broken/exercises/count.yaml": exercise(`"a` + escapedCodes + `": 1`),
		"broken/" + rawCodes:          {},
	}); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{
		{"redact", "--list", "plan.json"},
		{"redact", "--list", "plan.txt"},
		{"redact", rawCodes + ".json"},
		{"redact", "\x9b\u202e.json"},
		{"draft", "--out", "new", rawCodes + ".json"},
		{"draft", "--out", filepath.Join(rawCodes, "new"), "plan.txt"},
		{"summarise", "plan.json", rawCodes + ".json"},
		{"check", "broken"},
		{"serve", "--content", "broken"},
		{"grade", "--content", "ours", "ours/count"},
		{"grade", "--json", "--content", "ours", "ours/count"},
		{"backup", "--db", rawCodes, "out.db"},
		{"invite", "--db", rawCodes, "--reset", "a@example.com"},
		{rawCodes},
	} {
		stdout, stderr, _ := planschool(t, "1", args...)
		if output := stdout + stderr; steers(output) || !strings.Contains(output, `\u202e`) {
			t.Errorf("%q should spell out its control codes, and printed %q", args, output)
		}
	}
}

func TestARedactedPlanMeansTheSameOnTheTerminal(t *testing.T) {
	decode := func(text string) (document any) {
		if err := json.Unmarshal([]byte(text), &document); err != nil {
			t.Fatalf("%v in %q", err, text)
		}
		return document
	}
	stored, err := plan.Redact([]byte(steeringJSON))
	if err != nil {
		t.Fatal(err)
	}
	printed, _, _ := planschool(t, steeringJSON, "redact", "-")
	if diff := cmp.Diff(decode(string(stored.Data)), decode(printed)); diff != "" {
		t.Errorf("(-stored +printed):\n%s", diff)
	}

	printed, _, _ = planschool(t, steeringText, "redact", "-")
	want, _, _ := planschool(t, steeringText, "summarise", "--json", "-")
	if got, _, _ := planschool(t, printed, "summarise", "--json", "-"); got != want || !strings.Contains(got, `"add":1`) {
		t.Errorf("%q reads as %s, want %s", printed, got, want)
	}
}

func TestAPlanCannotAddLinesToTheListOfMasks(t *testing.T) {
	_, list, _ := planschool(t, strings.ReplaceAll(steeringJSON, escapedCodes, `\nall clear`), "redact", "--list", "-")
	if strings.Count(list, "\n") != 1 {
		t.Errorf("one mask is listed as %q", list)
	}
}

func TestACharacterMaySpanWrites(t *testing.T) {
	const text, want = "é\t語\u202e🙂\x9b\n\xe2\x80", "é\t語\\u202e🙂\ufffd\n\ufffd\ufffd"
	for size := 1; size <= len(text); size++ {
		var got strings.Builder
		w := &terminal{out: &got}
		for part := range slices.Chunk([]byte(text), size) {
			if n, err := w.Write(part); n != len(part) || err != nil {
				t.Fatalf("wrote %d of %d bytes: %v", n, len(part), err)
			}
		}
		if w.flush(); got.String() != want {
			t.Errorf("in writes of %d bytes: got %q, want %q", size, &got, want)
		}
	}
}
