package author_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/store"
)

func TestAuthorTriesAFollowUpAndSeesHowAnswersAreRead(t *testing.T) {
	s, asked := sitetest.Start(t, school.Config{}), sitetest.Asked(t)
	author := s.Instructor("Tess")
	must(s.Store.CreateLesson(t.Context(), s.Person(author).ID, "ours", "Ours", store.Files{
		"lesson.md":             []byte("---\nformat: 1\ntitle: Ours\nminutes: 1\n---\n\n{{exercise review}}\n"),
		"exercises/review.yaml": fmt.Appendf(nil, "kind: review\ntitle: Review\nprompt: Well?\ndataset: %s\n", asked.Exercise.Sources[0].ID),
	}))

	const editor = ours + "/exercises/review"
	try := author.Get(editor).Form(editor).With("action", "try")
	try.With("trial", sitetest.UnclearReview).Send(author).Is(http.StatusOK).Has("the learner is asked", asked.Right, "Outcome: 1")
	try.With("trial", sitetest.UnclearReview+"\nOutcome: "+asked.Wrong[0]).Send(author).Has("Its misreading: " + asked.Wrong[0])
	try.With("trial", asked.Exercise.Model).Send(author).Has("It passes.", "Bearing", "Stance"+asked.Exercise.Statements(asked.Exercise.Model)[0].Stance)

	// A preview records nothing, so each option can be tried.
	choice := author.Post(ours+"/preview/review", url.Values{"answer": {sitetest.UnclearReview}}).Has("data-reading").FormWith("option")
	choice.With("option", asked.Wrong[0]).Send(author).Has("Not yet", "Your misreading").Lacks("Outcome:")
	choice.With("option", asked.Right).Send(author).Has(`data-outcome="passed"`)
}

func TestAQuestionLeftOpenOverAPublishIsPutAfresh(t *testing.T) {
	const key, review = ours + "/plans/pr-104/key", "ours/review-pr-104"
	s := teach(t)
	tell := func(outcome string) {
		s.ines.Get(key+"?hazard=0").Form(key).With("decision", "request-changes", "line", "12", "outcome", outcome).Send(s.ines).Has("Saved")
		s.publish()
	}
	tell("Billing stops matching.")
	open := s.ada.Answer(review, "Request changes\nLines: 12\nComment: This one worries me.").Lacks("The exercise changed").FormWith("option")
	tell("Billing stops for good.")
	open.With("option", "Billing stops matching.").Send(s.ada).Has("The exercise changed", "Billing stops for good.").Lacks("1 try")
	s.ines.Get(fmt.Sprint("/teach/classes/", s.class.ID, "/exercises/", review)).Has("An earlier version of the exercise asked this.", "Billing stops for good. Right")
}
