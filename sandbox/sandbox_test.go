package sandbox

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	Main()
	os.Exit(m.Run())
}

var documents = []Document{
	{Name: "rename", JSON: []byte(`{"format_version": "1.2", "resource_changes": [
		{"address": "aws_db_instance.prod", "type": "aws_db_instance", "change": {"actions": ["delete"], "before": {"size": 20}, "after": null}},
		{"address": "aws_db_instance.main", "type": "aws_db_instance", "change": {"actions": ["create"], "before": null, "after": {"size": 20.5}}}]}`)},
	{Name: "empty", JSON: []byte(`{"format_version": "1.2"}`)},
}

func newPool(t testing.TB, options Options) *Pool {
	t.Helper()
	pool := New(options)
	t.Cleanup(pool.Close)
	return pool
}

func run(t testing.TB, pool *Pool, job Job) Result {
	t.Helper()
	result, err := pool.Run(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// render writes a result as the cases in testdata do.
func render(result Result) string {
	var text strings.Builder
	for _, block := range result.Output {
		text.WriteString(block.Text)
		if block.Columns != nil {
			for _, row := range append([][]string{block.Columns}, block.Rows...) {
				fmt.Fprintf(&text, "| %s |\n", strings.Join(row, " | "))
			}
		}
	}
	writeFailure := func(failure *Failure) {
		if failure != nil {
			fmt.Fprintln(&text, strings.TrimSpace(fmt.Sprintf("line %d: %s\n%s", failure.Line, failure.Message, failure.Advice)))
		}
	}
	for _, returned := range result.Returns {
		if writeFailure(returned.Failure); returned.Failure == nil {
			fmt.Fprintf(&text, "=> %s\n", returned.Value)
		}
	}
	writeFailure(result.Failure)
	return text.String()
}

func TestEachLanguageRuns(t *testing.T) {
	pool := newPool(t, Options{Warm: true})
	for language, code := range map[Language]string{
		Starlark: `for name, plan in plans.items(): print(name, len(plan.get("resource_changes", [])))`,
		JQ:       `"\(input_filename) \(.resource_changes | length)"`,
	} {
		if got := render(run(t, pool, Job{Language: language, Code: code, Documents: documents})); got != "rename 2\nempty 0\n" {
			t.Errorf("%s printed %q", language, got)
		}
	}
}
