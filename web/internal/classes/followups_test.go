package classes_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/store"
)

const pr301Report = "/exercises/review-queue/pr-301"

func TestInstructorSeesWhatTheirClassWasAskedAndHolds(t *testing.T) {
	s, asked := sitetest.Start(t, school.Config{}), sitetest.Asked(t)
	teacher, ada, bob, cy, dee, outsider := s.Instructor("Tess"), s.Learner("Ada"), s.Learner("Bob"), s.Learner("Cy"), s.Learner("Dee"), s.Learner("Otto")
	class := s.Class(teacher, "Platform", ada, bob, cy, dee)
	report := address(class) + pr301Report

	dee.Answer(asked.Exercise.ID, sitetest.UnclearReview)
	teacher.Get(report).Has("Put to 1 learner, of whom 0 chose.", asked.Right+" Right").Lacks("An earlier version", "Nobody in this class", "Pass rate")
	for learner, option := range map[*sitetest.Visitor]string{ada: asked.Right, bob: asked.Wrong[0], cy: asked.Wrong[0], outsider: asked.Wrong[1]} {
		learner.Answer(asked.Exercise.ID, sitetest.UnclearReview).FormWith("option").With("option", option).Send(learner)
		learner.Answer(asked.Exercise.ID, sitetest.UnclearReview)
	}
	teacher.Get(report).Is(http.StatusOK).
		Has("Put to 4 learners, of whom 3 chose.", asked.Right+" Right", asked.Wrong[0]+" Misreading", "2 learners hold this misreading: "+asked.Wrong[0]).
		Lacks("misreading: " + asked.Wrong[1])
	teacher.Get(fmt.Sprint(address(class), "/learners/", s.Person(dee).ID)).Has(">Asked<", "0 wrong answers", "data-reading").Lacks(`name="option"`)
}

func TestInstructorReadsASampleOfPasses(t *testing.T) {
	s, review := sitetest.Start(t, school.Config{}), sitetest.Asked(t).Exercise
	teacher, ada, bob := s.Instructor("Tess"), s.Learner("Ada Passed"), s.Learner("Bob Failed")
	class := s.Class(teacher, "Platform", ada, bob)
	sample := address(class) + pr301Report + "/passes"
	count := func() int { return strings.Count(teacher.Get(sample).Is(http.StatusOK).Body, "data-pass>") }
	teacher.Get(sample).Has("passed nobody")

	for _, learner := range []*sitetest.Visitor{ada, ada, s.Learner("Otto Outside")} {
		learner.Answer(review.ID, review.Model)
	}
	bob.Answer(review.ID, "Approve")
	teacher.Get(address(class) + pr301Report).Has(sample)
	teacher.Get(sample).Has("Ada Passed", review.Model, "The lines that they picked", "Stance"+review.Statements(review.Model)[0].Stance).
		Lacks("Bob Failed", "Otto Outside", "Draw another")
	if got := count(); got != 1 {
		t.Errorf("one learner has %d passes in the sample", got)
	}

	for range school.PassesSampled {
		member := s.Learner("Mia")
		member.Post("/join/"+class.Code, nil)
		member.Answer(review.ID, review.Model)
	}
	if got := count(); got != school.PassesSampled {
		t.Errorf("the sample has %d passes", got)
	}
}

func TestAHearingShowsTheReadingAndItsOverrideIsNoSampledPass(t *testing.T) {
	s, asked := sitetest.Start(t, school.Config{}), sitetest.Asked(t)
	teacher, ada := s.Instructor("Tess"), s.Learner("Ada")
	class := s.Class(teacher, "Platform", ada)
	failed := ada.Answer(asked.Exercise.ID, sitetest.UnclearReview).FormWith("option").With("option", asked.Wrong[0]).Send(ada)
	failed.FormWith("message").With("message", "I slipped.").Send(ada).Lacks("data-reading")

	appeals, err := s.Store.Appeals(t.Context(), s.Person(ada).ID)
	if err != nil || len(appeals) != 1 {
		t.Fatalf("got %v and %v", appeals, err)
	}
	hearing := fmt.Sprint("/teach/appeals/", appeals[0].ID)
	teacher.Get(hearing).Has("How the grader reads it", "Chosen: "+asked.Wrong[0])
	teacher.Post(hearing, url.Values{"decision": {school.Override}, "reply": {"So you did."}, "met": checkIDs(t, appeals[0].Attempt)}).Has("Passed")
	teacher.Get(address(class) + pr301Report).Lacks("this misreading")
	teacher.Get(address(class) + pr301Report + "/passes").Has("passed nobody")
}

func checkIDs(t *testing.T, attempt store.Attempt) (ids []string) {
	verdict, err := school.ReadVerdict(attempt.Verdict)
	if err != nil {
		t.Fatal(err)
	}
	for _, check := range verdict.Checks {
		ids = append(ids, check.ID)
	}
	return ids
}
