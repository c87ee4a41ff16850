package author_test

import (
	"net/http"
	"testing"
)

func TestAnAuthorTellsAPlansStory(t *testing.T) {
	const key = ours + "/plans/pr-104/key"
	s := teach(t)
	s.ines.Get(ours).Has("Approve, proposed", "Request changes, proposed")
	s.ines.Get(ours+"/plans/pr-102/key").Has("The rules propose: Request changes", "the data in it is lost")
	told := []string{"decision", "request-changes", "outcome", "Billing <b>stops</b> matching.", "misreadings", "Tags are only notes.\r\n\r\n", "cure", "Tell billing first."}

	s.ines.Get(key).Form(key).With(told...).Send(s.ines).Is(http.StatusUnprocessableEntity).Has("Tick the lines", "Tell billing first.")
	s.ines.Get(key).Form(key).With(told...).With("line", "12", "decision", "approve").Send(s.ines).Has("cannot be approved", "Tell billing first.")
	s.ines.Get(key).Form(key).With(told...).With("line", "17").Send(s.ines).Has("Tick the lines") // a closing brace
	form := s.ines.Get(key).Form(key).With(told...).With("line", "12")
	form.Send(s.ines).Has("Saved").Lacks("Approve, proposed", "To mend")
	form.Send(s.ines).Has("Saved")
	s.ines.Get(ours + "/file?path=plans/pr-104/dataset.yaml").Has("Tags are only notes.")
	s.ada.Answer("ours/review-pr-104", "Approve").Has(">1 of") // the published copy is as it was

	s.ines.Get("/teach").Lacks("An earlier version")
	s.publish()
	for _, page := range []string{"/teach", ours} {
		s.ines.Get(page).Has("An earlier version", "See what a regrade would change")
	}
	s.ines.Get(ours + "/regrade").Has("1 would now fail")
	s.Learner("Bo").Get("/datasets/ours/pr-104").Is(http.StatusNotFound)
	s.ada.Answer("ours/spot-pr-104", "12").Has("Passed", "Tell billing first.", "&lt;b&gt;stops")

	s.ines.Get(key).Form(key).With("remove", "1").Send(s.ines).Has("Approve, proposed")
}
