package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/lessons/draft"
)

// labelledComment is one line of a file of comments. It names a built-in exercise, or a plan whose drafted review marks it.
type labelledComment struct {
	ID       string `json:"id"`
	Exercise string `json:"exercise"`
	Plan     string `json:"plan"`
	Answer   string `json:"answer"`
	Pass     bool   `json:"pass"`
}

// commentScore is how the verdicts on comments compare with their labels.
type commentScore struct {
	wrong, wrongPassed, wrongAsked int
	right, rightFailed, rightAsked int
	unmarked                       int      // their plan got no review
	misses, asked                  []string // each "id what"
}

func (s *commentScore) String() string {
	return fmt.Sprintf("wrong ones passed %s and asked %s; right ones failed %s and asked %s; %d with no review to mark them",
		ratio(s.wrongPassed, s.wrong), ratio(s.wrongAsked, s.wrong), ratio(s.rightFailed, s.right), ratio(s.rightAsked, s.right), s.unmarked)
}

func (s *commentScore) add(comment labelledComment, verdict grader.Verdict) {
	count := func(n *int, list *[]string, what string) { *n, *list = *n+1, append(*list, comment.ID+" "+what) }
	passed, asked := verdict.Outcome == grader.Passed, verdict.FollowUp != nil
	if comment.Pass {
		s.right++
	} else {
		s.wrong++
	}
	switch {
	case !comment.Pass && passed:
		count(&s.wrongPassed, &s.misses, "passed")
	case !comment.Pass && asked:
		s.wrongAsked++
	case comment.Pass && asked:
		count(&s.rightAsked, &s.asked, "asked")
	case comment.Pass && !passed:
		count(&s.rightFailed, &s.misses, "failed")
	}
}

// scoreComments marks a file of comments. A plan's path is from the file's folder, or from its parent.
func scoreComments(ctx context.Context, path string) (builtin, drafted *commentScore, err error) {
	comments, err := readLines[labelledComment](path)
	if err != nil {
		return nil, nil, err
	}
	course, err := lessons.Builtin()
	if err != nil {
		return nil, nil, err
	}
	builtin, drafted = &commentScore{}, &commentScore{}
	reviews := map[string]*lessons.Exercise{}
	for _, comment := range comments {
		exercise, _ := course.Exercise(comment.Exercise)
		score := builtin
		if comment.Plan != "" {
			if _, ok := reviews[comment.Plan]; !ok {
				if reviews[comment.Plan], err = draftReview(ctx, course, filepath.Dir(path), comment.Plan); err != nil {
					return nil, nil, err
				}
			}
			exercise, score = reviews[comment.Plan], drafted
		}
		if exercise == nil {
			score.unmarked++
			continue
		}
		verdict, err := exercise.Grade(ctx, nil, comment.Answer)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", comment.ID, err)
		}
		score.add(comment, verdict)
	}
	return builtin, drafted, nil
}

// draftReview drafts a lesson from one plan, as its author would with no more said. It is nil if that has no review.
func draftReview(ctx context.Context, course *lessons.Course, folder, name string) (*lessons.Exercise, error) {
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		if data, err = os.ReadFile(filepath.Join(folder, "..", name)); err != nil {
			return nil, err
		}
	}
	batch, err := draft.Read(ctx, nil, []draft.File{{Name: "change.txt", Data: data}}, nil)
	if err != nil {
		return nil, err
	}
	files, err := draft.New(ctx, "scored", "Scored", batch.Plans)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	loaded, err := course.Load(draft.FS(files), "scored")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	exercises := loaded[0].Graded()
	if i := slices.IndexFunc(exercises, func(e *lessons.Exercise) bool { return e.Kind == "review" }); i >= 0 {
		return exercises[i], nil
	}
	return nil, nil
}
