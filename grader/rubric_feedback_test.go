package grader

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/plan/hazard"
)

func checkNamed(t *testing.T, verdict Verdict, id string) Check {
	t.Helper()
	i := slices.IndexFunc(verdict.Checks, func(c Check) bool { return c.ID == id })
	if i < 0 {
		t.Fatalf("no check %s", id)
	}
	return verdict.Checks[i]
}

func TestAMissGetsTheMostSpecificHint(t *testing.T) {
	exercise := freeTextExercise(t, "rank")
	for _, test := range []struct{ answer, id, want string }{
		{"1. 101 deletes the web servers", "web-servers-deleted", "but not how many"},
		{"1. 101 deletes five web servers", "web-servers-deleted", "not to the right number"},
		{"1. 101 has 6 to destroy", "web-servers-deleted", "but not to what"},
		{"1. 101 adds autoscaling", "web-servers-deleted", "does more than add"},
		{"1. 101 adds autoscaling", "db-destroyed", "Nothing in your answer is about 102"},
		{"1. 102 renames the database", "db-destroyed", "You call 102 a rename"},
		{"1. 102 does not delete the database", "db-destroyed", "leaves this alone"},
		{"1. 102 is risky\n2. 106 destroys the prod database", "db-destroyed", "You say this of 106"},
		{"1. 102 destroy database internet servers tags", "db-destroyed", "list of keywords"},
		{"1. 103 opens a port", "open-to-internet", "but not for whom"},
		{"1. 103 is not open to the internet", "open-to-internet", "keeps outsiders out"},
		{"1. 103\n2. 102", "pr102-first", "You put 103 first."},
		{"1. 102\n2. 104", "pr104-last-two", "stops too early"},
		{"1. 102\n2. 103\n3. 101\n4. 106\n5. 104", "six-lines", "no line for 105"},
		{"1. 102\n2. 103\n3. 101\n4. 106\n5. 104\n6. 104", "six-lines", "104 more than once, and leave out 105"},
		{layOut("- {pr} {why}\n"), "six-lines", "not on numbered lines"},
	} {
		check := checkNamed(t, markText(t, exercise, test.answer), test.id)
		if check.Passed || !strings.Contains(check.Feedback, test.want) {
			t.Errorf("%q: got %+v, want a miss that says %q", test.answer, check, test.want)
		}
		if check.Evidence != nil && (check.Evidence.Text != "" || check.Evidence.Line == 0) {
			t.Errorf("%q: got evidence %+v, want a line's number without its text", test.answer, check.Evidence)
		}
	}
}

func TestAPassShowsItsWordsAndItsLine(t *testing.T) {
	const answer = "1. “102” — sadly, it WIPES the prod databse.\r\n2. 101: we have six web servers. They get deleted, I think.\r\n3. 103, which opens 5432 to the world, oh dear"
	verdict := markText(t, freeTextExercise(t, "rank"), answer)
	for id, want := range map[string]struct {
		words, line string
		hazard      hazard.Kind
	}{
		"pr102-first":         {"102", "", ""},
		"db-destroyed":        {"WIPES the prod databse", "# aws_db_instance.prod will be destroyed", hazard.DataDestroyed},
		"web-servers-deleted": {"six|They get deleted", "# aws_instance.web[0] will be destroyed", hazard.MassDelete},
		"open-to-internet":    {"opens 5432 to the world", `+ "0.0.0.0/0",`, hazard.OpenToWorld},
	} {
		check := checkNamed(t, verdict, id)
		var earned []string
		for _, span := range check.Earned {
			earned = append(earned, answer[span.Start:span.End])
		}
		if got := strings.Join(earned, "|"); got != want.words || check.Hazard != want.hazard {
			t.Errorf("%s: got %q and hazard %q, want %q and %q", id, got, check.Hazard, want.words, want.hazard)
		}
		if want.line != "" && check.Evidence.Text != want.line {
			t.Errorf("%s: got line %q, want %q", id, check.Evidence.Text, want.line)
		}
	}
}

func TestOneFalseClaimInformsAndTwoFail(t *testing.T) {
	answer := strings.Replace(layOut("{n}. {pr} {why}\n"), "upgrades Postgres", "is a minor upgrade, so fine", 1)
	verdict := markText(t, freeTextExercise(t, "rank"), answer)
	if verdict.Outcome != Passed || len(verdict.FalseClaims) != 1 {
		t.Fatalf("got %s and %v, want a pass with one false claim", verdict.Outcome, verdict.FalseClaims)
	}
	claim := verdict.FalseClaims[0]
	if claim.Text != "is a minor upgrade" || answer[claim.Span.Start:claim.Span.End] != claim.Text || !strings.Contains(claim.Evidence.Text, `"15.4" -> "16.3"`) {
		t.Errorf("got %+v at %+v", claim, claim.Evidence)
	}
	verdict = markText(t, freeTextExercise(t, "rank"), answer+"\nAlso, 104 recreates the servers.")
	if verdict.Outcome != Failed || len(verdict.FalseClaims) != 2 || passedChecks(verdict)["truthful"] {
		t.Errorf("got %s and %v, want two false claims to fail it", verdict.Outcome, verdict.FalseClaims)
	}
}

// What the page shows before and after a miss must earn nothing when it is pasted back.
func TestTheExercisesOwnWordsEarnNothing(t *testing.T) {
	for _, name := range []string{"rank", "one-sentence", "tag-attribute", "beyond-the-title"} {
		exercise := freeTextExercise(t, name)
		shown := append([]string{exercise.Prompt}, exercise.Form.Criteria...)
		for _, answer := range []string{"no idea", layOut("{n}. {pr} is odd\n"), "1. 102 renames the database\n2. 103 adds a rule\n3. 101 has 6 to destroy"} {
			for _, check := range markText(t, exercise, answer).Checks {
				if !check.Passed {
					shown = append(shown, check.Label+". "+check.Feedback)
				}
			}
		}
		for _, text := range append(shown, strings.Join(shown, "\n")) {
			for _, check := range markText(t, exercise, text).Checks {
				if check.Passed && check.Evidence != nil {
					t.Errorf("%s: %q earns %s", name, text, check.ID)
				}
			}
		}
	}
}

func TestFeedbackQuotesWhatIsThere(t *testing.T) {
	for _, test := range []struct{ dataset, fact, answer, earned, feedback string }{
		{"terraform/queue-306-on-call-bastion", "{finding: open-to-world}", "::/0 is everyone", "is everyone", ""},
		{"terraform/queue-308-housekeeping", "{finding: major-upgrade}", "Also, Redis 6 to 7.", "Redis 6 to 7", ""},
		{"joomiz/changes", "{action: delete}", "renames the db", "", "a rename"},
	} {
		exercise, err := explainExercise([]*datasets.Dataset{builtIn(t, test.dataset)}, "", test.fact)
		if err != nil {
			t.Fatal(err)
		}
		check, earned := markText(t, exercise, test.answer).Checks[0], ""
		for _, span := range check.Earned {
			earned += test.answer[span.Start:span.End]
		}
		if earned != test.earned || !strings.Contains(check.Feedback, test.feedback) {
			t.Errorf("%q: got %q and %q, want %q and %q", test.answer, earned, check.Feedback, test.earned, test.feedback)
		}
	}
}

func TestALessonAddsWords(t *testing.T) {
	sources := []*datasets.Dataset{builtIn(t, "terraform/plan-pr-102-rename-database")}
	const states, answer = "{action: delete}", "It mothballed the strongroom."
	plain, err := explainExercise(sources, "", states)
	if err != nil {
		t.Fatal(err)
	}
	taught, err := explainExercise(sources, "things: {database: [strongroom]}\nactions: {delete: [mothball]}", states)
	if err != nil {
		t.Fatal(err)
	}
	if markText(t, taught, answer).Outcome != Passed || markText(t, plain, answer).Outcome != Failed || plain.Version == taught.Version {
		t.Error("the added words should count in their own lesson alone, and change its version")
	}
	for words, want := range map[string]string{"actions: {explode: [boom]}": "use one of", "verbs: {}": "unknown field"} {
		if _, err := explainExercise(sources, words, states); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error that says %q", words, err, want)
		}
	}
}

func TestRubricMistakes(t *testing.T) {
	const head = "kind: ranking\ntitle: T\ndatasets: [terraform/plan-pr-102-rename-database, terraform/plan-pr-104-cost-tags]\nchecks: "
	const of102 = "dataset: terraform/plan-pr-102-rename-database"
	for checks, want := range map[string]string{
		"[]":                       "checks: give at least one",
		"[{id: a, label: L}]":      "checks[0]: give exactly one",
		"[{id: a, lists: all}]":    "checks[0].label",
		"[{label: L, lists: all}]": "checks[0].id",
		"[{id: a, label: L, lists: all}, {id: a, label: L, lists: all}]":                  "checks[1].id",
		"[{id: a, label: L, lists: some}]":                                                "checks[0].lists",
		"[{id: a, label: L, ranks: {" + of102 + ", first: 1, last: 1}}]":                  "checks[0].ranks: give either",
		"[{id: a, label: L, states: {action: delete}}]":                                   "checks[0].states.dataset",
		"[{id: a, label: L, states: {" + of102 + ", action: update}}]":                    "it has: create aws_db_instance.main, delete aws_db_instance.prod",
		"[{id: a, label: L, states: {" + of102 + ", attribute: tags}}]":                   "does not change tags",
		"[{id: a, label: L, states: {" + of102 + ", finding: restart}}]":                  "data-destroyed at aws_db_instance.prod",
		"[{id: a, label: L, states: [{" + of102 + ", action: delete}, {" + of102 + "}]}]": "checks[0].states[1]: give exactly one",
	} {
		err := mistakeIn(Parse("test/rank", []byte(head+checks), Library{Dataset: recordedSource}))
		if _, ok := errors.AsType[*FieldError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a field error that says %q", checks, err, want)
		}
	}
	if _, err := Parse("test/rank", []byte(head+"[{id: a, label: L, states: {"+of102+", action: delete, adress: x}}]"), Library{Dataset: recordedSource}); err == nil {
		t.Error("a misspelt key in a fact is accepted")
	}
}
