package draft

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const annotated = `# Written after the outage.
kind: explain   # not a review
title: 15.10    # the version
dataset:   'pr-12'
prompt: |  # keep it short
  Say what happens.
  # This line is text.

hints:
  # gentlest first
  - First.   # one
  # the second
  - "Second # of three."
  - >-  # three
    Third,
    folded.
  # no more than three

checks:
  # the main one
  - id: gone  # stable
    # shown first
    label: Gone
    states: {finding: data-destroyed}  # any
  # a lesser one
  - {id: count, label: Count, states: {action: delete, count: true}} # flow
samples: {pass: [0600], fail: [~]}  # from the class
# The end.
`

// saveForm does what the site does: it trims each field, and saves the same form twice.
func saveForm(t *testing.T, file string, change func(*Exercise)) string {
	t.Helper()
	form, err := ReadExercise([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []*string{&form.Prompt, &form.Model, &form.Debrief} {
		*text = strings.TrimSpace(*text)
	}
	change(&form)
	once, err := form.Onto([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	if twice, err := form.Onto(once); err != nil || string(twice) != string(once) {
		t.Errorf("a second save: %v\n%s", err, cmp.Diff(string(once), string(twice)))
	}
	if reread, err := ReadExercise(once); err != nil || !cmp.Equal(form, reread, cmp.Transformer("trim", strings.TrimSpace)) {
		t.Errorf("the form does not read back: %v\n%s", err, once)
	}
	return string(once)
}

func TestSavingAFormChangesOnlyWhatWasEdited(t *testing.T) {
	const first, second = "  # gentlest first\n  - First.   # one\n", "  # the second\n  - \"Second # of three.\"\n"
	const lesser = "  # a lesser one\n  - {id: count, label: Count, states: {action: delete, count: true}} # flow\n"
	for name, test := range map[string]struct {
		change   func(*Exercise)
		replaced []string
	}{
		"nothing":       {func(*Exercise) {}, nil},
		"a line":        {func(e *Exercise) { e.Title = "15.20" }, []string{"15.10", `"15.20"`}},
		"a block":       {func(e *Exercise) { e.Prompt = "One.\nTwo." }, []string{"|  #", "|-  #", "Say what happens.\n  # This line is text.", "One.\n  Two."}},
		"a new key":     {func(e *Exercise) { e.Model = "Gone." }, []string{"# The end", "model: Gone.\n# The end"}},
		"a key emptied": {func(e *Exercise) { e.Title = "" }, []string{"title: 15.10    #", "#"}},
		"an item":       {func(e *Exercise) { e.Hints[0] = "Look." }, []string{"First.", "Look."}},
		"items swapped": {func(e *Exercise) { e.Hints[0], e.Hints[1] = e.Hints[1], e.Hints[0] }, []string{first + second, second + first}},
		"an item added": {func(e *Exercise) { e.Hints = slices.Insert(e.Hints, 1, "New.") }, []string{second, "  - New.\n" + second}},
		"an item gone": {func(e *Exercise) { e.Hints = e.Hints[1:] },
			[]string{first, "", "  # no more", "  # gentlest first\n  # one\n  # no more"}},
		"one gone, one reworded": {func(e *Exercise) { e.Hints = []string{"Second of three.", e.Hints[2]} },
			[]string{first, "", `"Second # of three."`, "Second of three.", "  # no more", "  # gentlest first\n  # one\n  # no more"}},
		"a check edited and moved": {func(e *Exercise) { e.Checks[0].Label = "Lost"; slices.Reverse(e.Checks) },
			[]string{"label: Gone", "label: Lost", lesser, "", "checks:\n", "checks:\n" + lesser}},
		"a flow mapping": {func(e *Exercise) { e.Samples.Fail = append(e.Samples.Fail, "1e3") },
			[]string{"samples: {pass: [0600], fail: [~]}  # from the class\n", "samples:  # from the class\n  pass:\n    - \"0600\"\n  fail:\n    - \"~\"\n    - \"1e3\"\n"}},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(strings.NewReplacer(test.replaced...).Replace(annotated), saveForm(t, annotated, test.change)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestSavingAFormInOtherLayouts(t *testing.T) {
	reverse := func(e *Exercise) { slices.Reverse(e.Hints) }
	retitle := func(e *Exercise) { e.Title = "New" }
	for _, test := range []struct {
		file   string
		change func(*Exercise)
		want   string
	}{
		{"hints:\n- A # a\n- B # b\ntitle: T", reverse, "hints:\n- B # b\n- A # a\ntitle: T\n"},
		{"hints: [ # all\n  A, # a\n  # over b\n  B\n]\n", reverse, "hints: # all\n  # over b\n  - B\n  - A # a\n"},
		{"hints:\n  - # a\n    A\n  -   B\n", reverse, "hints:\n  -   B\n  - # a\n    A\n"},
		{"---\n# é\r\ntitle: Zoë # ü\r\nkind: spot\r\n...\n", retitle, "---\n# é\ntitle: New # ü\nkind: spot\n...\n"},
		{"  title: Old\n    and long # t\n  hints: []\n", retitle, "  title: New # t\n  hints: []\n"},
		{"# j\n{\"title\": \"Old\", \"kind\": \"spot\"} # k\n", retitle, "# j\ntitle: New\nkind: spot # k\n"},
		{"title: Old\nprompt: &p P # p\nmodel: *p\n", retitle, "title: New\nprompt: &p P # p\nmodel: *p\n"},
		{"title: &t Old # t\nprompt: *t # p\n", retitle, "title: New # t\nprompt: Old # p\n"},
		{"hints: &h # h\n  - A # a\n  - B\nshows: *h\n", reverse, "hints: &h # h\n  - B\n  - A # a\nshows:\n  - A\n  - B\n"},
		{"title: Old\n    # deep\nkind: spot\n", func(e *Exercise) { e.Title = "A\nB" }, "title: |-\n  A\n  B\n# deep\nkind: spot\n"},
		{"checks:\n- id: a # i\n  hint: H # h\n  lists: all # l\n", func(e *Exercise) { e.Checks[0].ID = "b" }, "checks:\n- id: b # i\n  hint: H # h\n  lists: all # l\n"},
		{"checks:\n- hint: H # h\n  id: a\n  lists: all\n", func(e *Exercise) { e.Checks[0].Hint = "" }, "checks:\n  # h\n- id: a\n  lists: all\n"},
		{"# only this\n", retitle, "# only this\ntitle: New\n"},
	} {
		if got := saveForm(t, test.file, test.change); got != test.want {
			t.Errorf("%q:\n got %q\nwant %q", test.file, got, test.want)
		}
	}
}

func TestEachExerciseOfTheCourseKeepsItsLinesThroughAForm(t *testing.T) {
	course := os.DirFS("../../lessons/course")
	names, err := fs.Glob(course, "*/exercises/*.yaml")
	if err != nil || len(names) == 0 {
		t.Fatal(names, err)
	}
	for _, name := range names {
		data, err := fs.ReadFile(course, name)
		if err != nil {
			t.Fatal(err)
		}
		file := string(data)
		if saved := saveForm(t, file, func(*Exercise) {}); saved != file {
			t.Errorf("%s, untouched: %s", name, cmp.Diff(file, saved))
		}
		saved := saveForm(t, file, func(e *Exercise) {
			e.Title += " again"
			slices.Reverse(e.Hints)
			slices.Reverse(e.Checks)
		})
		for line := range strings.Lines(file) {
			if !strings.Contains(saved, line) && !strings.HasPrefix(line, "title:") {
				t.Errorf("%s lost %q", name, line)
			}
		}
	}
}

func TestTheTextAndPlanFormsKeepComments(t *testing.T) {
	const (
		lesson = "---\n# Ours.\nformat: 1\ntitle: 1.10 # short\nminutes: 5 # timed\nteaches: [restart]\n# Done.\n---\n\nBody.\n"
		about  = "# From the wiki.\ntitle: Old # theirs\nnumber: 012\ntool: 1.10 # pinned\n"
	)
	files := Files{LessonFile: []byte(lesson), aboutFile("a"): []byte(about)}
	text, p := ReadText(files), Plans(files)[0]
	text.Minutes, p.Title = 9, "New"
	for range 2 {
		text.Save(files)
		p.Describe(files)
		if diff := cmp.Diff(strings.Replace(lesson, "5", "9", 1), string(files[LessonFile])) +
			cmp.Diff(strings.Replace(about, "Old", "New", 1), string(files[aboutFile("a")])); diff != "" {
			t.Error(diff)
		}
	}
}
