package school

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/lessons/draft"
	"github.com/planschool/planschool/store"
)

// Export is the file that a person downloads. docs/accounts.md describes it.
type Export struct {
	Role          string            `json:"role"`
	Name          string            `json:"name"`
	Email         string            `json:"email"`
	Since         time.Time         `json:"since,omitzero"`
	Sessions      []exportedSession `json:"sessions"`
	Attempts      []exportedAttempt `json:"attempts"`
	Appeals       []exportedAppeal  `json:"appeals"`
	JoinedClasses []string          `json:"joined_classes"`
	OwnedClasses  []string          `json:"owned_classes"`
	Lessons       []exportedLesson  `json:"lessons"`
}

type exportedSession struct {
	Device  string    `json:"device"`
	Started time.Time `json:"started"`
	Seen    time.Time `json:"seen"`
}

type exportedAttempt struct {
	ID       int64            `json:"id"`
	Origin   string           `json:"origin"`
	Of       int64            `json:"of,omitzero"`
	Exercise string           `json:"exercise"`
	Key      string           `json:"exercise_key"`
	Version  string           `json:"version"`
	Seed     uint64           `json:"seed,omitzero,string"`
	Answer   string           `json:"answer"`
	Outcome  string           `json:"outcome"`
	Verdict  json.RawMessage  `json:"verdict,omitempty"`
	Hazards  []store.Sighting `json:"hazards,omitempty"`
	Comment  string           `json:"comment,omitempty"`
	At       time.Time        `json:"at"`
}

type exportedAppeal struct {
	Attempt  int64     `json:"attempt"`
	Message  string    `json:"message"`
	At       time.Time `json:"at"`
	Reply    string    `json:"reply,omitempty"`
	Resolved time.Time `json:"resolved,omitzero"`
}

type exportedLesson struct {
	Slug  string            `json:"slug"`
	Title string            `json:"title"`
	Files map[string]string `json:"files"`
}

var (
	roleNames   = [...]string{store.Guest: "guest", store.Learner: "learner", store.Instructor: "instructor"}
	originNames = [...]string{store.Answered: "answered", store.Regraded: "regraded", store.Overridden: "overridden"}
)

// Export is all that the site keeps about the actor.
func (s *School) Export(ctx context.Context, a Actor) (Export, error) {
	kept, err := s.store.ExportPerson(ctx, a.Person.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) { // a guest who has saved nothing has no row
		return Export{}, err
	}
	file := describe(kept, a.Course)
	file.Lessons, err = s.exportLessons(ctx, kept.Lessons)
	return file, err
}

func describe(kept store.Export, course *lessons.Course) Export {
	className := func(c store.Class) string { return c.Name }
	return Export{
		Role: roleNames[kept.Person.Role], Name: kept.Person.Name, Email: kept.Person.Email, Since: kept.Since,
		Sessions: convert(kept.Sessions, func(s store.Session) exportedSession {
			return exportedSession{Device: s.Device, Started: s.StartedAt, Seen: s.SeenAt}
		}),
		Attempts: convert(kept.Attempts, func(a store.Attempt) exportedAttempt {
			name := a.Exercise
			if _, exercise := course.Answered(a.Exercise); exercise != nil {
				name = exercise.ID
			}
			return exportedAttempt{
				ID: a.ID, Origin: originNames[a.Origin], Of: a.Of, Exercise: name, Key: a.Exercise, Version: a.Version, Seed: a.Seed,
				Answer: a.Answer, Outcome: a.Outcome, Verdict: a.Verdict, Hazards: a.Hazards, Comment: a.Comment, At: a.At,
			}
		}),
		Appeals: convert(kept.Appeals, func(a store.Appeal) exportedAppeal {
			return exportedAppeal{Attempt: a.Attempt.ID, Message: a.Message, At: a.At, Reply: a.Reply, Resolved: a.ResolvedAt}
		}),
		JoinedClasses: convert(kept.JoinedClasses, className),
		OwnedClasses:  convert(kept.OwnedClasses, className),
	}
}

func (s *School) exportLessons(ctx context.Context, owned []store.Lesson) ([]exportedLesson, error) {
	exported := make([]exportedLesson, len(owned))
	for i, lesson := range owned {
		_, files, err := s.store.DraftLesson(ctx, lesson.OwnerID, lesson.Slug)
		if err != nil {
			return nil, err
		}
		exported[i] = exportedLesson{Slug: lesson.Slug, Title: lesson.Title, Files: map[string]string{}}
		for path, content := range draft.Masked(files) {
			exported[i].Files[path] = string(content)
		}
	}
	return exported, nil
}

// convert never gives nil, so that an empty list is [] in JSON.
func convert[From, To any](from []From, one func(From) To) []To {
	to := make([]To, len(from))
	for i := range from {
		to[i] = one(from[i])
	}
	return to
}
