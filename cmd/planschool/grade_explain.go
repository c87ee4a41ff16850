package main

import (
	"cmp"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
)

// writeStatements puts the learner's words last, since they are the one column that may be long.
func writeStatements(out io.Writer, exercise *lessons.Exercise, statements []grader.Statement) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	switch {
	case !exercise.ReadsWords():
		fmt.Fprintln(w, "\nThis kind of exercise has no free text to read.")
	case len(statements) == 0:
		fmt.Fprintln(w, "\nThe grader found no statement in this answer.")
	default:
		fmt.Fprintln(w, "\nSUBJECT\tCLAIM\tSTANCE\tBEARING\tWORDS")
		for _, s := range statements {
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%q\n", cmp.Or(s.Subject, "-"), cmp.Or(s.Claim, "-"), s.Stance, cmp.Or(s.Bearing, "-"), s.Text)
		}
	}
	return w.Flush()
}
