package sandbox

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/planschool/planschool/sandbox/internal/wire"
)

const endlessLoop = "while True:\n    pass"

func regoRule(body string) string {
	return "package main\ndeny contains \"x\" if {\n" + body + "\n}"
}

func TestCaps(t *testing.T) {
	pool := newPool(t, Options{Workers: 1})
	for _, test := range []struct {
		name     string
		language Language
		code     string
		want     string // in the message or the advice
	}{
		{"loop", Starlark, endlessLoop, "too long"},
		{"loop in a built-in", Starlark, "max(range(pow(10, 15)))", "too long"},
		{"gradual bomb", Starlark, "kept = []\nwhile True:\n    kept.append('x' * 1000000)", "too much memory"},
		{"doubling bomb", Starlark, "s = 'x'\nwhile True:\n    s += s", "too much memory"},
		{"huge allocation", Starlark, "x = [0] * 1000000000", "too much memory"},
		{"impossible allocation", Starlark, "x = list(range(pow(10, 18)))", "too much memory"},
		{"recursion", Starlark, "def f(n):\n    return f(n + 1)\nf(0)", "too deep"},
		{"value that holds itself", Starlark, "p = plans['empty']\np['p'] = p\nstr(p)", "too deep"},
		{"output", Starlark, "while True:\n    print('x' * 100)", "too much output"},
		{"table", Starlark, "table([{'n': n} for n in range(20000)])", "too much output"},

		{"loop", JQ, "until(false; .)", "too long"},
		{"gradual bomb", JQ, `[range(1e9) | "x" * 1000000]`, "too much memory"},
		{"huge allocation", JQ, `"x" * 2000000000 | length`, "too much memory"},
		{"recursion", JQ, "def f: 1 + f; f", "recursion"},
		{"output", JQ, `repeat("a\tb")`, "too much output"},

		{"loop", Rego, regoRule("r := numbers.range(1, 2000)\nsome a in r\nsome b in r\nsome c in r\n(a + b) + c < 0"), "too long"},
		{"gradual bomb", Rego, regoRule(`count([s | some n in numbers.range(1, 9999); s := sprintf("%999999d", [n])]) < 0`), "too much memory"},
		{"huge allocation", Rego, regoRule(`s := sprintf("%99999s", [""])` + "\n" + `replace(s, " ", s) == ""`), "too much memory"},
		{"recursion", Rego, "package main\nf(n) := f(n + 1)\ndeny contains f(0)", "recursion"},
		{"output", Rego, regoRule("some n in numbers.range(1, 9999)\nprint(input)\nn < 0"), "too much output"},
	} {
		t.Run(string(test.language)+"/"+test.name, func(t *testing.T) {
			run(t, pool, honestJob) // so that the child is a used one
			started := time.Now()
			result := run(t, pool, Job{Language: test.language, Code: test.code, Documents: documents})
			t.Logf("stopped after %v", time.Since(started))
			if result.Failure == nil || !strings.Contains(result.Failure.Message+result.Failure.Advice, test.want) {
				t.Errorf("got %+v, want a failure that says %q", result.Failure, test.want)
			}
			if size := len(render(result)); size > 3*wire.MaxOutput {
				t.Errorf("the output has %d bytes", size)
			}
		})
	}
}

func TestCapsAddUpToUnderThreeSeconds(t *testing.T) {
	if worst := max(maxCPU, patience) + grace; worst >= 3*time.Second {
		t.Errorf("a job may run for %v", worst)
	}
}

func TestStoppedCodeKeepsItsOutputAndLine(t *testing.T) {
	result := run(t, newPool(t, Options{}), Job{Language: Starlark, Code: "print('begun')\nwhile True: x = [1][0]"})
	if got := render(result); !strings.HasPrefix(got, "begun\nline 2: Your code ran for too long") {
		t.Errorf("got %q", got)
	}
}

func TestOversizedJobs(t *testing.T) {
	pool := newPool(t, Options{})
	if result := run(t, pool, Job{Language: JQ, Code: strings.Repeat(" ", maxCode+1)}); !strings.Contains(render(result), "too long") {
		t.Errorf("long code gave %q", render(result))
	}
	large := []Document{{Name: "large", JSON: make([]byte, maxDocuments+1)}}
	if _, err := pool.Run(t.Context(), Job{Language: JQ, Code: ".", Documents: large}); err == nil {
		t.Error("oversized documents were accepted")
	}
}

func TestAGuestHasTheWholeHeapToo(t *testing.T) {
	pool := newPool(t, Options{})
	for megabytes, want := range map[int]string{60: "60\n", 300: "too much memory"} {
		code := fmt.Sprintf("kept = ['x' * 1000000 for _ in range(%d)]\nfor _ in range(300000): pass\nlen(kept)", megabytes)
		if got := render(run(t, pool, Job{Language: Starlark, Code: code, Guest: true})); !strings.Contains(got, want) {
			t.Errorf("%d MB gave %q", megabytes, got)
		}
	}
}
