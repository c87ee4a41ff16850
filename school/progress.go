package school

import (
	"context"
	"time"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/school/progress"
	"github.com/planschool/planschool/store"
)

// Standings is how far the actor has got with each exercise that they have answered, by its key.
func (s *School) Standings(ctx context.Context, a Actor) (map[string]store.Standing, error) {
	return s.store.Standings(ctx, a.Person.ID)
}

// Work is what a learner has done in one lesson. Its maps are by exercise key.
type Work struct {
	Latest    map[string]store.Latest
	Standings map[string]store.Standing
	Score     progress.Scorecard
}

// Work reads the actor's work in a lesson. With an error, it is as much as could be read.
func (s *School) Work(ctx context.Context, a Actor, lesson *lessons.Lesson) (Work, error) {
	latest, err := s.store.LatestAttempts(ctx, a.Person.ID, lesson.StorageKeys()...)
	work := Work{Latest: latest, Standings: make(map[string]store.Standing, len(latest))}
	for key, each := range latest {
		work.Standings[key] = each.Standing
	}
	var first map[string]progress.FirstAnswer
	if err == nil && len(latest) > 0 && lesson.HasScorecard() {
		first, err = s.firstAnswers(ctx, a, lesson)
	}
	work.Score = progress.ScorecardOf(lesson, first)
	return work, err
}

func (s *School) firstAnswers(ctx context.Context, a Actor, lesson *lessons.Lesson) (map[string]progress.FirstAnswer, error) {
	attempts, err := s.store.FirstAttempts(ctx, a.Person.ID, lesson.StorageKeys()...)
	first := map[string]progress.FirstAnswer{}
	for key, attempt := range attempts {
		verdict, err := ReadVerdict(attempt.Verdict)
		if err != nil {
			return nil, err
		}
		first[key] = progress.FirstAnswer{Hazards: attempt.Hazards, FalseAlarm: verdict.FalseAlarm}
	}
	return first, err
}

// Summary is one learner's way through a course.
type Summary struct {
	Done, Left []*lessons.Lesson
	// ToRecord lists those left that the record needs. They are the site's own, so that publishing takes nobody's record away.
	ToRecord   []*lessons.Lesson
	Passed     int
	LastActive time.Time // in a lesson that is done
	Skills     progress.Skills
}

// Summary sums up the actor's way through their own course, or through the site's.
func (s *School) Summary(ctx context.Context, a Actor, course *lessons.Course) (sum Summary, err error) {
	standings, err := s.Standings(ctx, a)
	if err != nil {
		return sum, err
	}
	for _, lesson := range course.Topics() {
		p := progress.Of(lesson, standings)
		if sum.Passed += p.Passed; p.FirstOpen != nil {
			sum.Left = append(sum.Left, lesson)
			if _, required := s.course.Lesson(lesson.Slug); required {
				sum.ToRecord = append(sum.ToRecord, lesson)
			}
			continue
		}
		sum.Done = append(sum.Done, lesson)
		if p.LastActive.After(sum.LastActive) {
			sum.LastActive = p.LastActive
		}
	}
	history, err := s.store.HazardHistory(ctx, a.Person.ID)
	sum.Skills = progress.SkillsOf(course, history)
	return sum, err
}
