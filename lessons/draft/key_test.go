package draft

import (
	"bytes"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
)

func updatePlan(resourceType string, edits ...string) string {
	return fmt.Sprintf("  # %s.x will be updated in-place\n  ~ resource %[1]q \"x\" {\n      %s\n    }\n\nPlan: 0 to add, 1 to change, 0 to destroy.\n",
		resourceType, strings.Join(edits, "\n      "))
}

var keyPlans = map[string]string{
	"tagged":  updatePlan("aws_sqs_queue", `~ tags = {`, `    + "team" = "billing"`, `  }`),
	"unknown": updatePlan("acme_widget", `~ colour = "red" -> "blue"`, `~ mode   = "warm" -> "cold"`),
	"emptied": updatePlan("aws_ecs_service", `~ desired_count = 6 -> 0`),
}

func keyLesson(t *testing.T) Files {
	t.Helper()
	var brought []File
	for name, text := range keyPlans {
		brought = append(brought, File{Name: name + ".txt", Data: []byte(text)})
	}
	files, err := New(t.Context(), "ours", "Ours", read(t, brought).Plans)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func loadOurs(t *testing.T, files Files) *lessons.Lesson {
	t.Helper()
	course, err := lessons.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := course.Load(FS(files), "ours")
	if err != nil {
		t.Fatal(err)
	}
	return loaded[0]
}

// outcomeOf is empty if the lesson has no such exercise.
func outcomeOf(t *testing.T, files Files, name, answer string) grader.Outcome {
	t.Helper()
	exercise, ok := loadOurs(t, files).Exercise(name)
	if !ok {
		return ""
	}
	verdict, err := exercise.Grade(t.Context(), nil, answer)
	if err != nil {
		t.Fatal(err)
	}
	return verdict.Outcome
}

func withKey(t *testing.T, files Files, name string, key Key) Files {
	t.Helper()
	changed, err := SetKey(t.Context(), "ours", files, name, key)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := loadOurs(t, changed).Check(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	return changed
}

func TestADraftApprovesOnlyWhatIsKnownToBeHarmless(t *testing.T) {
	files := keyLesson(t)
	for name, want := range map[string]grader.Outcome{"tagged": grader.Passed, "emptied": grader.Failed, "unknown": ""} {
		if got := outcomeOf(t, files, "review-"+name, "Approve"); got != want {
			t.Errorf("approving %s: got %q, want %q", name, got, want)
		}
	}
	if bytes.Contains(files[ExerciseFile(rankName)], []byte("unknown")) || files[ExerciseFile("spot-unknown")] != nil {
		t.Error("a plan that has no key is ranked, or asked about")
	}
	questions := Questions(t.Context(), "ours", files)
	if len(questions) != 1 || questions[0].Plan != "unknown" || !strings.Contains(questions[0].Text, "colour goes from red to blue") {
		t.Errorf("got %+v", questions)
	}
}

func TestAnAuthorsWordIsTheKey(t *testing.T) {
	drafted := keyLesson(t)
	for _, name := range []string{"unknown", "emptied"} {
		if got := outcomeOf(t, withKey(t, drafted, name, Key{Decision: datasets.Approve}), "review-"+name, "Approve"); got != grader.Passed {
			t.Errorf("approving %s, as its author did: got %q", name, got)
		}
	}

	story := datasets.Story{Lines: []string{`mode = "warm"`}, Outcome: "Every *order* waited an hour.", Misreadings: []string{"It only saves power."}, Cure: "Keep it warm."}
	told := withKey(t, drafted, "unknown", Key{Hazards: []datasets.Story{story}})
	for answer, want := range map[string]grader.Outcome{"4": grader.Passed, "3": grader.Failed, "none": grader.Failed} {
		if got := outcomeOf(t, told, "spot-unknown", answer); got != want {
			t.Errorf("picking %s: got %q, want %q", answer, got, want)
		}
	}
	review, _ := loadOurs(t, told).Exercise("review-unknown")
	for _, words := range []string{"Every *order* waited an hour.", "It only saves power.", "Keep it warm."} {
		if !strings.Contains(review.DebriefHTML, words) || strings.Contains(review.HintsHTML[0], words) {
			t.Errorf("%q is not in the debrief, or is in the first hint: %s", words, review.DebriefHTML)
		}
	}
	if !bytes.Contains(told[ExerciseFile(rankName)], []byte("unknown")) || Questions(t.Context(), "ours", told) != nil {
		t.Error("the plan is still left out, or asked about")
	}

	story.Outcome = "Nothing was sent."
	retold, _ := loadOurs(t, withKey(t, told, "unknown", Key{Hazards: []datasets.Story{story}})).Exercise("review-unknown")
	if retold.Version == review.Version || !grader.SameTask(retold.Version, review.Version) || !strings.Contains(retold.Debrief, story.Outcome) {
		t.Errorf("after a new story, version %s became %s, with the debrief %q", review.Version, retold.Version, retold.Debrief)
	}
	if got := outcomeOf(t, withKey(t, told, "unknown", Key{}), "review-unknown", "Approve"); got != "" {
		t.Errorf("with its key taken back, approving it gives %q", got)
	}
}

func TestHintsTellAsHistoryOnlyWhatItsAuthorTold(t *testing.T) {
	for want, misreadings := range map[string][]string{"It is easy to assume": nil, "At the time, people assumed": {"It scales itself up."}} {
		story := datasets.Story{Lines: []string{"desired_count"}, Outcome: "Nobody could pay.", Misreadings: misreadings}
		review, _ := loadOurs(t, withKey(t, keyLesson(t), "emptied", Key{Hazards: []datasets.Story{story}})).Exercise("review-emptied")
		if last := review.Hints[len(review.Hints)-1]; !strings.HasPrefix(last, want) {
			t.Errorf("with the misreadings %q, the hint is %q", misreadings, last)
		}
	}
}

func TestALaterExerciseGoesUnderItsOwnHeading(t *testing.T) {
	story := datasets.Story{Lines: []string{`mode = "warm"`}, Outcome: "Every order waited an hour."}
	text := string(withKey(t, keyLesson(t), "unknown", Key{Hazards: []datasets.Story{story}})[LessonFile])
	rest := text
	for _, next := range []string{spotHeading, "{{exercise spot-unknown}}\n\n", reviewHeading, "{{exercise review-unknown}}"} {
		var found bool
		if _, rest, found = strings.Cut(rest, next); !found || strings.Count(text, next) != 1 {
			t.Fatalf("%q is out of place in:\n%s", next, text)
		}
	}
}

func TestMistakesInAKeyAreNamed(t *testing.T) {
	files := keyLesson(t)
	for yaml, want := range map[string]string{
		"decision: maybe": "dataset.yaml:2: a decision is",
		"hazards:\n  - {lines: [nowhere], outcome: O}":                      `no line of the plan has "nowhere"`,
		"hazards:\n  - {lines: ['->'], outcome: O}":                         "fits 2 lines that differ",
		"hazards:\n  - {lines: [mode]}":                                     "under outcome",
		"hazards:\n  - {lines: [mode], outcome: O, kind: scary}":            "no kind of finding",
		"decision: Approve\nhazards:\n  - {lines: [mode], outcome: O}":      "cannot be approved",
		"decision: Request Changes\nhazards: [{lines: [mode], outcome: O}]": "",
	} {
		changed := maps.Clone(files)
		changed[aboutFile("unknown")] = []byte("title: T\n" + yaml + "\n")
		if _, err := Datasets("ours", changed); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", yaml, err, want)
		}
	}
}

// The last release drafted these for any plan in which it found nothing.
func TestALessonKeyedSafeForWantOfARuleLoadsAndIsMended(t *testing.T) {
	files := keyLesson(t)
	for _, name := range []string{"emptied", "unknown"} {
		if files[ExerciseFile("review-"+name)] == nil {
			files[LessonFile] = append(files[LessonFile], "\n{{exercise review-"+name+"}}\n"...)
		}
		files[ExerciseFile("review-"+name)] = []byte("kind: review\ntitle: My title\nprompt: P\ndataset: " + name +
			"\nhints: [H]\nsamples:\n  pass: [Approve]\n  fail: [\"Request changes\\nComment: This looks risky to me.\"]\n")
	}
	files[ExerciseFile(rankName)] = []byte("kind: ranking\ntitle: R\nprompt: P\ndatasets: [emptied, tagged]\nchecks: [{id: last, label: L, ranks: {dataset: emptied, last: 1}}]\n")

	var changes []string
	for _, exercise := range loadOurs(t, files).ChangedKeys(t.Context()) {
		changes = append(changes, exercise.Name+": "+exercise.KeyChange())
		if got := outcomeOf(t, files, exercise.Name, "Approve"); got == grader.Passed {
			t.Errorf("%s still passes an approval", exercise.Name)
		}
	}
	for _, want := range []string{"rank: It has no key", "review-unknown: It has no key", "review-emptied: Its key no longer agrees with its samples. The key is now: line 3 (Capacity cut)."} {
		if all := strings.Join(changes, "\n"); len(changes) != 3 || !strings.Contains(all, want) {
			t.Errorf("want %q among three, and got:\n%s", want, all)
		}
	}

	refreshed, err := Refresh(t.Context(), "ours", files)
	if err != nil {
		t.Fatal(err)
	}
	mended := withKey(t, refreshed, "unknown", Key{Decision: datasets.Approve})
	if !bytes.Contains(mended[ExerciseFile("review-emptied")], []byte("My title")) {
		t.Error("its author's title is gone")
	}
}

func TestATitleEarnsNoCheck(t *testing.T) {
	const destroyed = "  # aws_db_instance.x will be destroyed\n  - resource \"aws_db_instance\" \"x\" {\n      - id = \"x\" -> null\n    }\n\nPlan: 0 to add, 0 to change, 1 to destroy.\n"
	for name, tells := range map[string]bool{"destroy-the-database": true, "tidy-up": false} {
		plans := read(t, []File{{Name: name + ".txt", Data: []byte(destroyed)}, {Name: "tagged.txt", Data: []byte(keyPlans["tagged"])}}).Plans
		files, err := New(t.Context(), "ours", "Ours", plans)
		if err != nil {
			t.Fatal(err)
		}
		asks, warns := bytes.Contains(files[ExerciseFile(rankName)], []byte("states:")), len(Questions(t.Context(), "ours", files)) == 1
		if asks == tells || warns != tells || files[ExerciseFile("count-"+name)] != nil {
			t.Errorf("%s: the ranking asks for its hazard: %t; its author is warned: %t; exercises: %v", name, asks, warns, Exercises(files))
		}
	}
}
