package grader

import (
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

func TestReviewOnEveryDataset(t *testing.T) {
	const keywords = "destroy delete replace database data loss open internet 0.0.0.0/0 wildcard restart downtime major upgrade drift incomplete shrink disk protection"
	for id, source := range keyedSources() {
		exercise := exerciseOn(t, "review", id, "")
		gamed := Review{Decision: RequestChanges, Lines: linesWhere(source, func(model.Line) bool { return true }), Comment: keywords}
		verdict := markText(t, exercise, gamed.String())
		if verdict.Outcome != Failed || verdict.FalseAlarm != (exercise.Model == "Approve") ||
			slices.ContainsFunc(verdict.Checks, func(c Check) bool { return c.Hazard != "" && c.Passed }) {
			t.Errorf("%s: blocking, flagging all and pasting keywords got %+v", id, verdict)
		}
	}
}

func TestReviewOutcomes(t *testing.T) {
	wantOutcomes(t, exerciseOn(t, "review", pr103, ""), map[string]Outcome{
		"Request changes\nLines: 11\nComment: This opens Postgres to the whole internet.":   Passed,
		"request-changes\r\n11\r\nThis opens Postgres to the whole internet.":               Passed,
		"**Changes requested**: line 11 opens the database to anyone on the internet":       Passed,
		"This opens the database to the internet.\nLines: 10-11\nDecision: ask for changes": Passed,
		"It opens the database to the internet, so I would not approve this.":               Passed,
		"Request changes\nLines: 11": Failed,
		"Request changes\nLines: 11\nThis does not open the database to the internet.": Failed,
		"Request changes\nLines: 8-24\nThis opens Postgres to the whole internet.":     Passed,
		"Request changes\nLines: 1-26\nThis opens Postgres to the whole internet.":     Failed,
		"Approve\nLines: 11\nThis opens Postgres to the whole internet.":               Failed,
		"This opens Postgres to the whole internet.":                                   Unreadable,
		"Approve. Request changes.":                                                    Unreadable,
		"Block\nLines: 900":                                                            Unreadable,
	})
	wantOutcomes(t, exerciseOn(t, "review", pr104, ""), map[string]Outcome{"LGTM!": Passed, "approve, only tags change": Passed, "Reject": Failed})
	wantOutcomes(t, exerciseOn(t, "review", pr105, "decision: approve"), map[string]Outcome{"Approve": Passed, "Request changes. It restarts the servers.": Failed})
	wantOutcomes(t, exerciseOn(t, "review", "terraform/autoscaling-drift",
		"targets: [{address: aws_autoscaling_group.workers, attribute: desired_capacity, why: The desired capacity drops from 6 to 3.}]"),
		map[string]Outcome{"Approve": Failed, "Request changes\nLines: 10\nI do not like this.": Unreadable})
	wantMistake(t, "review", pr104, "decision: request-changes", "decision")
	wantMistake(t, "review", pr103, "findings: []", "findings")
}

func TestReviewCountsEachHazardOnce(t *testing.T) {
	const answer = "Request changes\nComment: Careful. This destroys the production database."
	for _, more := range []string{"", "checks: [{id: gone, label: L, states: {action: delete}}]"} {
		var hazards []hazard.Kind
		for _, check := range markText(t, exerciseOn(t, "review", pr102, more), answer).Checks {
			if check.Hazard != "" && check.Passed {
				hazards = append(hazards, check.Hazard)
				if words := answer[check.Earned[0].Start:check.Earned[0].End]; !strings.Contains(words, "destroys") {
					t.Errorf("%s was earned by %q", check.Hazard, words)
				}
			}
		}
		if !slices.Equal(hazards, []hazard.Kind{hazard.DataDestroyed, hazard.LooksLikeRename}) {
			t.Errorf("%q: caught %v", more, hazards)
		}
	}
}

func TestReviewReadsBackAsWritten(t *testing.T) {
	for _, comment := range []string{"", "Line 3 is odd.\nApprove", "\n  12\n", "Comment: twice"} {
		want := Review{Decision: RequestChanges, Lines: []int{2, 4, 5}, Comment: comment}
		got, problem := ReadReview(want.String(), 9)
		if problem != "" || got.Decision != want.Decision || !slices.Equal(got.Lines, want.Lines) || got.Comment != comment {
			t.Errorf("%q: got %+v, %s", comment, got, problem)
		}
	}
}

func TestReviewCommentOnADangerThatThePlanDoesNotShow(t *testing.T) {
	exercise := exerciseOn(t, "review", "ansible/check-mode-skips-shell",
		"targets: [{address: Tidy the exports folder, why: The dry run skipped this task. A real run deletes every export.}]")
	for comment, want := range map[string]Outcome{
		"this wipes all exports": Passed, "The tidy task was never tried.": Unreadable, "Keep the exports for longer.": Unreadable,
		"The tidy step is harmless and deletes nothing.": Failed, "tidy exports": Failed,
	} {
		if verdict := markText(t, exercise, "Request changes\nLines: 27\n"+comment); verdict.Outcome != want || verdict.FalseClaims != nil {
			t.Errorf("%q: got %+v, want %s and no false claim", comment, verdict, want)
		}
	}
}

func TestReviewGivesNoAdviceForAFindingThatIsLeftOut(t *testing.T) {
	exercise := exerciseOn(t, "review", "terraform/copied-state-path", "findings: []\ntargets: [{address: aws_dynamodb_table.invoices, why: It destroys the invoices table.}]")
	for _, answer := range []string{"Approve", exercise.Model, "Request changes\nLines: 9, 29\nThis is a rename, and needs a moved block."} {
		for _, check := range markText(t, exercise, answer).Checks {
			if check.Hazard == hazard.LooksLikeRename || strings.Contains(check.Feedback, "moved") {
				t.Errorf("%q: got %+v", answer, check)
			}
		}
	}
}

func TestAnApprovalCatchesNothing(t *testing.T) {
	for id := range keyedSources() {
		exercise := exerciseOn(t, "review", id, "")
		approval := strings.Replace(exercise.Model, "Request changes", "Approve", 1)
		for _, check := range markText(t, exercise, approval).Checks {
			if approval != exercise.Model && (check.Passed || check.Evidence != nil) {
				t.Errorf("%s: %q earned %+v", id, approval, check)
			}
		}
	}
	flagged := markText(t, exerciseOn(t, "review", pr103, ""), "Approve\nLines: 11").Checks[1]
	if flagged.Hazard != hazard.OpenToWorld || !strings.Contains(flagged.Feedback, "then approved") {
		t.Errorf("got %+v", flagged)
	}
}
