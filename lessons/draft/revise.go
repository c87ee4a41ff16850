package draft

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/planschool/planschool/grader"
)

// Kind is a kind of exercise that can be drafted about one plan.
type Kind struct {
	Name, Title string
	draft       func(*subject) grader.Spec
	needs       string // what a plan lacks, if one cannot be drafted
}

// Kinds lists what AddExercise can draft.
func Kinds() []Kind {
	return []Kind{
		{"review", "A review", review, "is too long to review on one page"},
		{"spot", "Spot the line", spotTheLine, "is too long to pick lines from"},
		{"explain", "Explain the danger", explanation, "has no danger to explain, or one that its title gives away"},
		{"count", "A count", countQuestion, "has no count that its summary line does not give"},
	}
}

func (s *subject) unfit(kind Kind) string {
	if kind.Name != "count" && !s.keyed() {
		return "has no key until you decide it"
	}
	return kind.needs
}

var errNoPlan = errors.New("the lesson has no such plan")

// AddExercise drafts one more exercise about a plan, at the lesson's end, and gives its name.
func AddExercise(ctx context.Context, slug string, files Files, kind, planName string) (Files, string, error) {
	w, err := open(ctx, slug, files)
	if err != nil {
		return nil, "", err
	}
	s, i := w.subject(planName), slices.IndexFunc(Kinds(), func(k Kind) bool { return k.Name == kind })
	if s == nil || i < 0 {
		return nil, "", errors.New("choose a kind of exercise and a plan")
	}
	name := kind + "-" + planName
	for n := 2; files[ExerciseFile(name)] != nil; n++ {
		name = fmt.Sprintf("%s-%s-%d", kind, planName, n)
	}
	if w.place(ctx, "", name, Kinds()[i].draft(s)); w.files[ExerciseFile(name)] == nil {
		return nil, "", fmt.Errorf("the plan for %s %s; choose another kind or plan", called(s.Dataset), s.unfit(Kinds()[i]))
	}
	return w.finish(), name, nil
}

// Retitle gives a plan a new title, number and description. Its heading and
// the exercises follow, where they still stand as they were drafted.
func Retitle(ctx context.Context, slug string, files Files, p Plan) (Files, error) {
	if slices.ContainsFunc(Plans(files), func(other Plan) bool { return p.Number != 0 && other.Number == p.Number && other.Name != p.Name }) {
		return nil, fmt.Errorf("another plan has the number %d", p.Number)
	}
	changed := maps.Clone(files)
	p.Describe(changed)
	return redraft(ctx, slug, files, changed, p.Name)
}

// RemovePlan takes out a plan, with the lines that show it and the exercises
// about it alone. A ranking task that has it is drafted afresh.
func RemovePlan(ctx context.Context, slug string, files Files, name string) (Files, error) {
	w, err := open(ctx, slug, files)
	if err != nil {
		return nil, err
	}
	gone := w.subject(name)
	if gone == nil {
		return nil, errNoPlan
	}
	w.subjects = slices.DeleteFunc(w.subjects, func(s *subject) bool { return s == gone })
	maps.DeleteFunc(w.files, func(file string, _ []byte) bool { return strings.HasPrefix(file, "plans/"+name+"/") })
	for _, exercise := range Exercises(files) {
		d, _ := parseDocument(files[ExerciseFile(exercise)]) // the loader reports a mistake
		about := append(d.texts("datasets"), d.text("dataset"))
		if !slices.Contains(about, name) && !slices.Contains(about, gone.ID) {
			continue
		}
		var redrafted grader.Spec
		if exercise == rankName {
			redrafted = w.rank(ctx)
		}
		if redrafted != nil {
			w.place(ctx, "", exercise, redrafted)
		} else if exercise == rankName || len(d.texts("datasets")) < 2 {
			RemoveExercise(w.files, exercise)
		}
	}
	shown := fmt.Sprintf(`\{\{\s*(?i:pull-request|plan|diff|viewer)\s+(%s/)?%s(\s.*)?\}\}`, regexp.QuoteMeta(slug), regexp.QuoteMeta(name))
	text := line(regexp.QuoteMeta(gone.heading())+"|"+regexp.QuoteMeta(gone.link())+"|"+shown).ReplaceAll(w.files[LessonFile], nil)
	w.files[LessonFile] = withoutEmptySections(text)
	return w.files, ctx.Err()
}

func withoutEmptySections(text []byte) []byte {
	for _, heading := range []string{reviewHeading, spotHeading, rankHeading} {
		text = regexp.MustCompile(`(?m)^`+regexp.QuoteMeta(heading)+`\s*(^## |\z)`).ReplaceAll(text, []byte("$1"))
	}
	return text
}
