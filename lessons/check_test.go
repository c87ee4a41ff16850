package lessons

import (
	"fmt"
	"testing"

	"github.com/planschool/planschool/grader"
)

func TestASampleThatIsOnlyAskedHolds(t *testing.T) {
	const unclear = "Request changes\nLines: 19\nComment: the key of this table worries me"
	review, _ := builtinCourse(t).Exercise("review-queue/pr-301")
	for _, test := range []struct {
		key, answer string
		holds       bool
	}{
		{"samples: {fail: [Approve], pass: [%q]}", unclear, true},
		{"samples: {fail: [Approve], pass: [%q]}", "Approve", false},
		{"samples: {fail: [Approve], pass: [%q]}", "No decision", false},
		{"samples: {fail: [%q]}", unclear, true},
		{"samples: {fail: [%q]}", "No decision", true},
		{"samples: {fail: [%q]}", review.Model, false},
		{"samples: {fail: [Approve], unreadable: [%q]}", "Approve", false},
		{"samples: {fail: [Approve]}\nmodel: %q", unclear, true},
	} {
		file := "kind: review\ntitle: Review\nprompt: Well?\nhints: [Look.]\ndataset: " + review.Sources[0].ID + "\n" + fmt.Sprintf(test.key, test.answer)
		loaded, err := builtinCourse(t).Load(sampleWith(map[string]string{"exercises/count.yaml": file}), "mine")
		if err != nil {
			t.Fatal(err)
		}
		_, err = loaded[0].Check(t.Context(), nil)
		if changed := loaded[0].ChangedKeys(t.Context()); (err == nil) != test.holds || (changed == nil) != test.holds {
			t.Errorf("%+v: got %v, and %d changed keys", test, err, len(changed))
		}
	}
}

func TestBuiltinModelAnswersPassWithNoFollowUp(t *testing.T) {
	for _, lesson := range builtinCourse(t).Lessons {
		for _, exercise := range lesson.Graded() {
			if exercise.Form.Input.Runs() {
				continue // code is never asked
			}
			verdict, err := exercise.Grade(t.Context(), nil, exercise.Model)
			if err != nil || verdict.Outcome != grader.Passed || verdict.Choices != nil {
				t.Errorf("%s: got %+v and %v", exercise.ID, verdict, err)
			}
		}
	}
}
