package grader

import (
	"errors"
	"strings"
	"testing"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
)

func parseNumber(expect string) (*Exercise, error) {
	p := &plan.Plan{Counts: model.Counts{Add: 1, Change: 2, Destroy: 2}, Changes: []model.Change{
		{Type: "aws_instance", Action: model.Update}, {Type: "aws_db_instance", Action: model.Update},
		{Type: "aws_instance", Action: model.Replace}, {Type: "aws_eip", Action: model.Delete},
	}}
	library := Library{Dataset: func(id string) (*datasets.Dataset, bool) {
		return &datasets.Dataset{ID: id, About: datasets.About{Number: 7}, Plan: p, Printed: p}, true
	}}
	return Parse("lesson/count", []byte("kind: number\ntitle: Count\ndataset: a/b\nexpect: "+expect), library)
}

func TestNumberKeyComesFromThePlan(t *testing.T) {
	for expect, want := range map[string]string{
		"{count: destroy}": "2", "{count: delete}": "1", "{count: Replace}": "1", "{count: create}": "0",
		"{count: update, type: aws_instance}": "1", "{count: destroy, type: aws_instance}": "1",
	} {
		exercise, err := parseNumber(expect)
		if err != nil || exercise.Model != want {
			t.Errorf("%s: got %+v, %v; want the key %s", expect, exercise, err, want)
		}
	}
	for expect, want := range map[string]string{
		"{count: lots}": "expect.count", "{count: ok}": "expect.count", "{count: update, type: aws_vpc}": "expect.type",
	} {
		_, err := parseNumber(expect)
		if field, ok := errors.AsType[*FieldError](err); !ok || field.Path != want {
			t.Errorf("%s: got %v, want a mistake at %s", expect, err, want)
		}
	}
}

func TestNumberOutcomes(t *testing.T) {
	exercise, err := parseNumber("{count: update}")
	if err != nil {
		t.Fatal(err)
	}
	for answer, want := range map[string]Outcome{
		"two": Passed, "PR 7 changes 2": Passed,
		"7": Failed, "2.5": Failed,
		"1 to add, 2 to change": Unreadable, "not 2": Unreadable, " \n": Unreadable, strings.Repeat(" ", MaxAnswer) + "2": Unreadable,
	} {
		if verdict, err := exercise.Grade(t.Context(), nil, answer); err != nil || verdict.Outcome != want {
			t.Errorf("%.30q: got %v, %v; want %v", answer, verdict.Outcome, err, want)
		}
	}
}

func TestVersionFollowsTheRubricAlone(t *testing.T) {
	base, _ := parseNumber("{count: update}")
	reworded, _ := parseNumber("{count: update}\nprompt: Other words")
	rekeyed, _ := parseNumber("{count: delete}")
	if base.Version != reworded.Version || base.Version == rekeyed.Version {
		t.Errorf("base %s, reworded %s, rekeyed %s", base.Version, reworded.Version, rekeyed.Version)
	}
}

func TestNumberAnswersALikelySlip(t *testing.T) {
	wantFeedback(t, exerciseOn(t, "number", pr104, "expect: {count: update}\nwrong: {38: Those are lines.}"),
		map[string]string{"38": "Those are lines.", "38.5": "Count again", "18": "Count again", "19": ""})
	wantMistake(t, "number", pr104, "expect: {count: update}\nwrong: {19: No.}", "wrong")
}
