package web_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/sandbox"
	"github.com/planschool/planschool/school"
)

// numberingRunner prints how many jobs it has been given, and fails the code "fail".
type numberingRunner struct{ jobs atomic.Int32 }

func (r *numberingRunner) Run(_ context.Context, job sandbox.Job) (sandbox.Result, error) {
	result := sandbox.Result{Output: []sandbox.Block{{Text: fmt.Sprint("job number ", r.jobs.Add(1))}}}
	if job.Code == "fail" {
		result.Failure = &sandbox.Failure{Message: "Your code ran for too long."}
	}
	return result, nil
}

func TestACellRunsTheSameCodeOnceUnlessItFails(t *testing.T) {
	site := sitetest.Start(t, school.Config{Runner: new(numberingRunner)})
	for _, run := range []struct {
		cell, code string
		job        int
	}{
		{"overview", "one", 1}, {"overview", "other", 2}, {"overview", "one", 1},
		{"changed-attributes", "one", 3}, {"overview", "fail", 4}, {"overview", "fail", 5},
	} {
		site.Visitor().Answer("reading-a-plan/"+run.cell, run.code).Has(fmt.Sprint("job number ", run.job))
	}
}
