package lessons

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/plan/model"
)

// wholeBlocks spells the ranges of the resources that hold these lines.
func wholeBlocks(lines []model.Line, numbers []int) (ranges []string) {
	for _, number := range numbers {
		address, first, last := lines[number-1].Address, number, number
		within := func(n int) bool {
			return n >= 1 && n <= len(lines) && address != "" && (lines[n-1].Address == address || strings.TrimSpace(lines[n-1].Text) == "")
		}
		for within(first - 1) {
			first--
		}
		for within(last + 1) {
			last++
		}
		ranges = append(ranges, fmt.Sprintf("%d-%d", first, last))
	}
	return ranges
}

func TestAWholeBlockIsACatchAndAWholePlanIsNot(t *testing.T) {
	// Each asks for one line of its plan's only resource, so the whole of that is no answer yet.
	toNarrow := []string{"hidden-effects/one-attachment", "hidden-effects/reworded-rules", "renames-and-replacements/like-staging", "secrets/mail-relay"}
	tried := 0
	for _, lesson := range builtinCourse(t).Lessons {
		for _, exercise := range lesson.Exercises {
			if exercise.Kind != "spot" && exercise.Kind != "review" {
				continue
			}
			lines := exercise.Sources[0].Printed.Lines
			picks, _ := grader.ReadPicks(exercise.Model, len(lines))
			review, _ := grader.ReadReview(exercise.Model, len(lines))
			answer := func(ranges string) string { return ranges }
			if exercise.Kind == "review" {
				picks.Lines = review.Lines
				answer = func(ranges string) string {
					return "Request changes\nLines: " + ranges + "\nComment: " + review.Comment
				}
			}
			if len(picks.Lines) == 0 {
				continue
			}
			tried++
			ranges := wholeBlocks(lines, picks.Lines)
			verdict, err := exercise.Grade(t.Context(), nil, answer(strings.Join(ranges, ", ")))
			missed := slices.ContainsFunc(verdict.Checks, func(c grader.Check) bool { return !c.Passed && c.ID != "precise" })
			if err != nil || missed || (verdict.Outcome == grader.Failed) != slices.Contains(toNarrow, exercise.ID) {
				t.Errorf("%s: %v is %s: %v%s", exercise.ID, ranges, verdict.Outcome, err, reasons(verdict))
			}
			verdict, err = exercise.Grade(t.Context(), nil, answer(fmt.Sprint("1-", len(lines))))
			if err != nil || verdict.Outcome != grader.Failed || verdict.Lines != nil {
				t.Errorf("%s: the whole plan got %+v, %v", exercise.ID, verdict, err)
			}
		}
	}
	if tried == 0 {
		t.Error("the course has no lines to pick")
	}
}
