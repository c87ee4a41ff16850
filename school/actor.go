package school

import (
	"context"
	"crypto/rand"

	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/store"
)

// Actor is whoever is asking.
type Actor struct {
	// Token is their session's. A guest's row is made for it at the first write.
	Token string
	// Person is the zero Person until then.
	Person store.Person
	// Course is the content that they may see.
	Course *lessons.Course
}

// SignedIn reports whether the actor has an account.
func (a Actor) SignedIn() bool { return a.Person.Role == store.Learner || a.Teaches() }

// Teaches reports whether the actor is an instructor.
func (a Actor) Teaches() bool { return a.Person.Role == store.Instructor }

// Identify finds the holder of a token. With an error, it still gives an actor who can read the public course.
func (s *School) Identify(ctx context.Context, token string) (a Actor, err error) {
	a = Actor{Token: token, Course: s.catalogue.public()}
	if a.Person, err = s.store.PersonByToken(ctx, token); err == nil {
		a.Course, err = s.catalogue.courseOf(ctx, a.Person.ID)
	}
	return a, err
}

// Newcomer is Identify for someone who has no token yet. It gives them one.
func (s *School) Newcomer(ctx context.Context) (Actor, error) {
	course, err := s.catalogue.courseOf(ctx, 0)
	return Actor{Token: rand.Text(), Course: course}, err
}
