package grader

import (
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/datasets"
)

const asked Outcome = "asked"

func outcomeOf(verdict Verdict) Outcome {
	if verdict.FollowUp != nil {
		return asked
	}
	return verdict.Outcome
}

func TestCommentsAreMarkedByWhatTheyPredict(t *testing.T) {
	for name, comments := range map[string]map[string]Outcome{
		"review-queue/pr-301": {
			"Wouldn't we lose the invoices?":                                                    Passed,
			"Half of the invoices are lost, and the rest stay.":                                 asked,
			"Lines: 19\nWe will lose the Terraform state file.":                                 asked,
			"Lines: 19\nThe invoices are gone for a few seconds, then come back by themselves.": asked,
			"The table is replaced.":                                                            asked,
			"Lines: 19\nI am uneasy about this one.":                                            asked,
			"Please delete the table.":                                                          Failed,
			"The table is replaced but the data is kept, so it is a short outage.":              Failed,
			"This destroys the table, but the items are copied over automatically.":             Failed,
			"Lines: 19\nhash_key":                                                               Failed,
			"table destroy data loss replace invoices key":                                      Failed,
			"The alarm threshold of 2 will page us all night.":                                  Failed,
			"This looks risky to me.":                                                           Failed,
		},
		"review-queue/pr-303": {
			"This gives the nightly export unrestricted access to all AWS services.": Passed,
			"Lines: 19\nPlease add a wildcard here.":                                 Failed,
		},
		"review-queue/pr-306": {
			"This allows SSH from every IPv6 address.":                                    Passed,
			"Lines: 11\nThe updates rule is open to the whole internet.":                  Failed,
			"Lines: 11\nThis lets anyone on the internet connect.":                        Failed,
			"Lines: 41\nThe v4 rule opens SSH to the whole internet.":                     Failed,
			"Lines: 41\nAnyone in the office can connect, though outsiders still cannot.": asked,
			"Port 443 is open to the world":                                               Failed,
			"Lines: 11\nThe vpn_v6 rule opens SSH to the whole internet.":                 asked,
		},
		"review-queue/pr-308": {
			"Lines: 10, 52\nThis deletes the receipts file system.":                            Passed,
			"Lines: 10, 52\nThis deletes the receipts file system. The Redis upgrade is fine.": Failed,
		},
		"renames-and-replacements/review-102": {"This needs a moved block.": Passed},
		"drift-and-state/review-144": {
			"Wrong backend key. Another team's table and queue would be deleted.": Passed,
			"This destroys the invoices table. Add a moved block.":                asked,
			"This destroys the payroll table.":                                    Failed,
		},
		"check-mode/review-161": {
			"The shell task deletes every export.":                     Passed,
			"Lines: 27\nPlease rename the tidy exports task.":          asked,
			"Lines: 27\nThe tidy step is harmless and deletes nothing": Failed,
		},
	} {
		lesson, file, _ := strings.Cut(name, "/")
		exercise := courseExercise(t, lesson, file)
		for comment, want := range comments {
			if got := outcomeOf(markText(t, exercise, "Request changes\n"+comment)); got != want {
				t.Errorf("%s: %q: got %s, want %s", name, comment, got, want)
			}
		}
	}
}

func TestAChoiceSettlesAnUnclearAnswer(t *testing.T) {
	const outcome = "The data in it is lost."
	for answer, exercise := range map[string]*Exercise{
		"Request changes\nLines: 19\nComment: The table is replaced.": courseExercise(t, "review-queue", "pr-301"),
		"Something happens to the invoices database.":                 courseExercise(t, "incomplete-plans", "what-is-lost"),
	} {
		question := markText(t, exercise, answer)
		if question.FollowUp == nil || question.Outcome != Unreadable || question.Checks != nil || !slices.Contains(question.FollowUp.Options, outcome) {
			t.Fatalf("%q: got %+v, want only a question", answer, question)
		}
		for _, option := range question.FollowUp.Options {
			chosen := WithChoice(answer, option)
			verdict := markText(t, exercise, chosen)
			if exercise.WithoutChoices(chosen) != answer || (verdict.Outcome == Passed) != (option == outcome) || verdict.FollowUp != nil {
				t.Errorf("%q: got %+v", chosen, verdict)
			}
			told := slices.ContainsFunc(verdict.Checks, func(c Check) bool { return c.Misreading == option && c.Evidence.Text != "" })
			caught := slices.ContainsFunc(verdict.Checks, func(c Check) bool { return c.Passed && c.Hazard != "" })
			if told == (option == outcome) || told == caught {
				t.Errorf("%q: told its misreading: %t, and caught the hazard: %t", chosen, told, caught)
			}
		}
	}
}

func TestEachUnclearHazardIsAskedInTurn(t *testing.T) {
	exercise := courseExercise(t, "review-queue", "pr-308")
	answer := "Request changes\nI am uneasy about the file system. I am uneasy about the cache too."
	for _, outcome := range []string{"The data in it is lost.", "It gets a major version upgrade that cannot be rolled back."} {
		question := markText(t, exercise, answer).FollowUp
		if question == nil || !slices.Contains(question.Options, outcome) {
			t.Fatalf("%q: got %+v, want to be offered %q", answer, question, outcome)
		}
		answer = WithChoice(answer, outcome)
	}
	if verdict := markText(t, exercise, answer); verdict.Outcome != Passed || len(verdict.Choices) != 2 {
		t.Errorf("got %+v", verdict)
	}
}

func TestAChoiceDoesNotMendOpposition(t *testing.T) {
	exercise := courseExercise(t, "review-queue", "pr-301")
	verdict := markText(t, exercise, WithChoice("Request changes\nLines: 19\nThe invoices are migrated to the new table.", "The data in it is lost."))
	if check := verdict.Checks[1]; verdict.Outcome != Failed || check.Misreading != "The data moves elsewhere." || check.Evidence.Line != 19 {
		t.Errorf("got %+v", verdict)
	}
}

func TestNoMisreadingPasses(t *testing.T) {
	for id, source := range keyedSources() {
		exercise := exerciseOn(t, "review", id, "")
		model, _ := ReadReview(exercise.Model, len(source.Printed.Lines))
		for _, question := range exercise.questions {
			for _, option := range question.Options {
				model.Comment = strings.ToUpper(option)
				if option != question.outcome && len(exercise.questions) == 1 && markText(t, exercise, model.String()).Outcome == Passed {
					t.Errorf("%s: %q passes", id, option)
				}
			}
		}
	}
}

func TestTheTruthIsNotCalledFalse(t *testing.T) {
	for _, test := range []struct{ lesson, name, answer string }{
		{"review-queue", "pr-303", "Request changes\nThis gives the job unrestricted access."},
		{"reading-a-plan", "rank", "1. 104 adds one tag key"},
	} {
		if found := markText(t, courseExercise(t, test.lesson, test.name), test.answer).FalseClaims; found != nil {
			t.Errorf("%q: got %+v", test.answer, found)
		}
	}
	marks := madeSource("replace", "terraform_data.marks_database", 1)
	exercise, err := explainExercise([]*datasets.Dataset{marks}, "", "{action: delete}")
	if err != nil {
		t.Fatal(err)
	}
	if verdict := markText(t, exercise, "It destroys the marks db."); verdict.Outcome != Passed || verdict.FalseClaims != nil {
		t.Errorf("got %+v", verdict)
	}
}

func BenchmarkComment(b *testing.B) {
	exercise := courseExercise(b, "review-queue", "pr-308")
	for b.Loop() {
		markText(b, exercise, exercise.Model)
	}
}
