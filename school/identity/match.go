package identity

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/store"
)

// served is an exercise that needs its key.
type served struct {
	*lessons.Exercise
	source store.Source
	traits traits
}

// known is an exercise that was served before.
type known struct {
	store.Exercise
	traits traits
}

// rules say when an exercise is one that is known, the surest first.
var rules = []func(served, known) bool{
	func(s served, k known) bool { return s.stays(k) && (s.Formerly == "" || s.formerKey() == k.Key) },
	func(s served, k known) bool { return s.formerKey() == k.Key },
	served.stays,
	served.isInRenamedLesson,
	served.isRenamed,
}

// formerKey is the key that the exercise's file claims, which may leave out the lesson.
func (s served) formerKey() string {
	if s.Formerly == "" || strings.Contains(s.Formerly, "/") {
		return s.Formerly
	}
	return path.Dir(s.ID) + "/" + s.Formerly
}

// stays reports whether the exercise is the one that had its name.
func (s served) stays(k known) bool {
	switch {
	case k.Name != s.ID:
		return false
	case s.source == store.BuiltIn && (k.Source == store.BuiltIn || k.Source == store.Folder && k.traits.Kind == ""):
		return true // we never reuse a name
	case k.Traits == "" && k.Source == s.source:
		return true // its name is all that was kept
	case s.source == store.Authored && k.traits.Kind == s.Kind && s.traits.Parts == nil:
		return s.traits.hasNoNewPlan(k.traits) // a form may reword all the rest
	default:
		return s.isEditOf(k)
	}
}

// isEditOf reports whether the exercise asks what k did, though some of it may have changed.
func (s served) isEditOf(k known) bool {
	switch now, was := s.traits, k.traits; {
	case was.Kind == "":
		return grader.SameTask(s.Version, k.Version)
	case now.Kind != was.Kind || !now.hasNoNewPlan(was):
		return false
	case s.Form.Questions != nil && now.Parts != nil:
		return overlap(now.Parts, was.Parts) || grader.SameTask(s.Version, k.Version)
	default:
		return grader.SameTask(s.Version, k.Version) || now.Title == was.Title || now.Prompt == was.Prompt || overlap(now.Parts, was.Parts)
	}
}

// isInRenamedLesson and isRenamed ask more than isEditOf, since the name is no longer evidence.
func (s served) isInRenamedLesson(k known) bool {
	return k.Source == s.source && path.Base(k.Name) == s.Name && s.isEditOf(k) && (grader.SameTask(s.Version, k.Version) || s.traits.Prompt == k.traits.Prompt)
}

func (s served) isRenamed(k known) bool {
	switch {
	case k.Source != s.source || !s.isEditOf(k):
		return false
	case k.traits.Kind == "":
		return path.Dir(s.ID) == path.Dir(k.Name)
	default:
		return s.traits.Prompt == k.traits.Prompt && (s.traits.Title == k.traits.Title || grader.SameTask(s.Version, k.Version))
	}
}

// match pairs each exercise with at most one of the candidates, and gives those that are left over.
// Candidates with answers go first, so a copy whose original is then deleted counts as a rename.
func match(exercises []served, candidates []store.Exercise) (pairs map[*lessons.Exercise]store.Exercise, left []store.Exercise) {
	pairs = map[*lessons.Exercise]store.Exercise{}
	slices.SortStableFunc(candidates, func(a, b store.Exercise) int { return cmp.Compare(b.LastAnswer, a.LastAnswer) })
	var answered, unanswered []known
	for _, candidate := range candidates {
		if k := (known{candidate, readTraits(candidate.Traits)}); k.LastAnswer > 0 {
			answered = append(answered, k)
		} else {
			unanswered = append(unanswered, k)
		}
	}
	for _, free := range [][]known{answered, unanswered} {
		for _, rule := range rules {
			for _, s := range exercises {
				if _, paired := pairs[s.Exercise]; paired {
					continue
				}
				if i := slices.IndexFunc(free, func(k known) bool { return rule(s, k) }); i >= 0 {
					pairs[s.Exercise] = free[i].Exercise
					free = slices.Delete(free, i, i+1)
				}
			}
		}
		for _, k := range free {
			left = append(left, k.Exercise)
		}
	}
	return pairs, left
}

// freshKey is an exercise's id, numbered if other work has had that key. No name holds a tilde.
func freshKey(id string, taken map[string]bool) string {
	key := id
	for n := 2; taken[key]; n++ {
		key = fmt.Sprint(id, "~", n)
	}
	return key
}
