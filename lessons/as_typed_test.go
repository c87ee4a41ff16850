package lessons

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"
)

func sampleWith(files map[string]string) fstest.MapFS {
	folder := folder("", func(_, text string) string { return text })
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

func TestEveryFileShowsItsTextAsTyped(t *testing.T) {
	for _, typed := range []string{"15.10", "0600", "1e3", "1.0e+3", "0x1F", "0o17", "1_000", "+1", "True", "null", "~", "2026-01-02", ".inf", ".NaN", "99999999999999999999"} {
		loaded, err := builtinCourse(t).Load(sampleWith(map[string]string{
			"lesson.md":              fmt.Sprintf("---\nformat: 1\ntitle: %s\nsummary: %[1]s\nminutes: 5\n---\n\n{{exercise count}}\n", typed),
			"plans/own/dataset.yaml": fmt.Sprintf("title: &same %s\ntool: *same\nnumber: 012\n", typed),
			"exercises/count.yaml": fmt.Sprintf("kind: quiz\ntitle: %s\nhints:\n  - %[1]s\nsamples: {fail: [%[1]s]}\n"+
				"questions:\n  - text: Which?\n    options:\n      - {text: %[1]s, correct: True, why: W}\n      - {text: B, why: W}\n", typed),
		}), "mine")
		if err != nil {
			t.Errorf("%s: %v", typed, err)
			continue
		}
		lesson := loaded[0]
		dataset, quiz := lesson.Datasets[0], lesson.Exercises[0]
		for i, shown := range []string{lesson.Title, lesson.Summary, dataset.Title, dataset.Tool, quiz.Title, quiz.Hints[0], quiz.Samples.Fail[0], quiz.Form.Questions[0].Options[0]} {
			want := typed
			if optional := i == 1; optional && (typed == "null" || typed == "~") {
				want = ""
			}
			if shown != want {
				t.Errorf("field %d shows %s as %q", i, typed, shown)
			}
		}
		if dataset.Number != 12 {
			t.Errorf("pull request 012 is number %d", dataset.Number)
		}
	}
}

func TestAFileInAnotherEncodingIsRefusedAtItsLine(t *testing.T) {
	for _, name := range []string{"lesson.md", "words.yaml", "exercises/count.yaml", "plans/own/dataset.yaml", "plans/own/plan.txt", "plans/own/change.diff"} {
		for _, text := range []string{"a\nb\nCaf\xe9\n", "a\r\nb\r\n\x93c\x94", "a\rb\r\xe9", "\uFEFFa\né\nCaf\xe9"} {
			_, err := builtinCourse(t).Load(sampleWith(map[string]string{name: text}), "mine")
			if want := "mine/" + name + ":3: this line is not UTF-8"; err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %q", text, err, want)
			}
		}
	}
}

func TestAccentsSurviveEachEncodingThatIsRead(t *testing.T) {
	const about = "title: Zoë’s café\n"
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(about)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(about)
	for _, file := range []string{about, "\uFEFF" + about, little, big} {
		loaded, err := builtinCourse(t).Load(sampleWith(map[string]string{"plans/own/dataset.yaml": file}), "mine")
		if err != nil || loaded[0].Datasets[0].Title != "Zoë’s café" {
			t.Errorf("%q: %v", file, err)
		}
	}
}
