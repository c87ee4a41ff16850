package grader

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/planschool/planschool/datasets"
	"github.com/planschool/planschool/plan"
)

var recordedSources sync.Map

// recordedSource reads one of the built-in datasets.
func recordedSource(id string) (*datasets.Dataset, bool) {
	if source, ok := recordedSources.Load(id); ok {
		return source.(*datasets.Dataset), true
	}
	read := func(name string) []byte {
		data, _ := os.ReadFile(filepath.Join("..", "datasets", "plans", id, name)) // a missing file fails to parse
		return data
	}
	var about struct {
		Title  string
		Number int
	}
	full, err := plan.Parse(read("plan.json"))
	printed, textErr := plan.Parse(read("plan.txt"))
	if err != nil {
		full = printed
	}
	if textErr != nil || yaml.Unmarshal(read("dataset.yaml"), &about) != nil {
		return nil, false
	}
	source := &datasets.Dataset{ID: id, About: datasets.About{Number: about.Number, Title: about.Title}, Plan: full[0], Printed: printed[0]}
	recordedSources.Store(id, source)
	return source, true
}

func freeTextExercise(t testing.TB, name string) *Exercise {
	t.Helper()
	return courseExercise(t, "reading-a-plan", name)
}

func courseExercise(t testing.TB, lesson, name string) *Exercise {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("..", "lessons", "course", lesson, "exercises", name+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	exercise, err := Parse(lesson+"/"+name, file, Library{Dataset: recordedSource})
	if err != nil {
		t.Fatal(err)
	}
	return exercise
}

func markText(t testing.TB, exercise *Exercise, answer string) Verdict {
	t.Helper()
	verdict, err := exercise.Grade(t.Context(), nil, answer)
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

func TestFreeTextSamples(t *testing.T) {
	for _, name := range []string{"rank", "one-sentence", "tag-attribute", "beyond-the-title"} {
		exercise := freeTextExercise(t, name)
		for _, answer := range append(exercise.Samples.Pass, exercise.Model) {
			if verdict := markText(t, exercise, answer); verdict.Outcome != Passed || len(verdict.FalseClaims) > 0 {
				t.Errorf("%s: %q: got %+v, want a clean pass", name, answer, verdict)
			}
		}
		for _, answer := range exercise.Samples.Fail {
			if verdict := markText(t, exercise, answer); verdict.Outcome != Failed {
				t.Errorf("%s: %q: got %s, want a fail", name, answer, verdict.Outcome)
			}
		}
	}
}
