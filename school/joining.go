package school

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/planschool/planschool/store"
)

// ClassByCode finds the class of a join code, or of a link that ends in one.
func (s *School) ClassByCode(ctx context.Context, typed string) (store.Class, error) {
	code, err := readLine("code", typed, maxCode, "Give the code that your instructor shared.")
	if err != nil {
		return store.Class{}, err
	}
	// A link at the end of a sentence is often copied with its full stop.
	class, err := s.store.ClassByCode(ctx, strings.TrimRight(path.Base(code), ".,)>"))
	if errors.Is(err, store.ErrNotFound) {
		err = &Refusal{Reason: NotFound, Field: "code", Message: "No class has this code. Check it against your instructor’s, who may have replaced it."}
	}
	return class, err
}

// Offer is a class as someone who holds its code sees it.
type Offer struct {
	store.Class
	Instructor string
	Joined     bool
}

// Offer says what the actor would join with a code.
func (s *School) Offer(ctx context.Context, a Actor, code string) (Offer, error) {
	class, err := s.ClassByCode(ctx, code)
	if err != nil {
		return Offer{}, err
	}
	owner, ownerErr := s.store.Person(ctx, class.OwnerID)
	joined, err := s.JoinedClasses(ctx, a)
	return Offer{class, owner.Name, slices.ContainsFunc(joined, func(c store.Class) bool { return c.ID == class.ID })}, cmp.Or(ownerErr, err)
}

// Join puts the actor in the class of a code.
func (s *School) Join(ctx context.Context, a Actor, code string) error {
	if !a.SignedIn() {
		return errNoAccount
	}
	class, err := s.ClassByCode(ctx, code)
	if err == nil {
		_, err = s.store.AddMember(ctx, a.Token, class.Code)
	}
	return err
}

// JoinedClasses lists the classes that the actor is in.
func (s *School) JoinedClasses(ctx context.Context, a Actor) ([]store.Class, error) {
	return s.store.JoinedClasses(ctx, a.Person.ID)
}

// Leave takes the actor out of a class.
func (s *School) Leave(ctx context.Context, a Actor, classID int64) error {
	return s.store.RemoveMember(ctx, a.Person.ID, classID, a.Person.ID)
}
