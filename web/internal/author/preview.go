package author

import (
	"net/http"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/web/internal/exercise"
	"github.com/planschool/planschool/web/internal/site"
)

// previewed loads a draft for its preview. Its plans have no pages yet, so they are folded into the cards.
func previewed(l lesson) (*lessons.Lesson, error) {
	loaded, err := l.Load(l.Files)
	if err != nil {
		return nil, site.Errorf(http.StatusConflict, "The draft has a mistake to mend first: %v", err)
	}
	for _, dataset := range loaded.Datasets {
		dataset.Unlisted = true
	}
	return loaded, nil
}

// card is an exercise with no answer yet, unless it is the one just answered.
func (l lesson) card(of *lessons.Exercise, answered exercise.Card) exercise.Card {
	if answered.Exercise == of {
		return answered
	}
	return exercise.Card{Exercise: of, Action: l.url("/preview/" + of.Name), Answer: of.Form.Starter, ShowsReading: true}
}

func preview(w http.ResponseWriter, r *site.Request, l lesson) error {
	loaded, err := previewed(l)
	if err != nil {
		return err
	}
	return render(w, r, "Preview", refusal{}, previewPage(l, loaded, exercise.Card{}))
}

// previewAnswer marks an answer, and records nothing.
func previewAnswer(w http.ResponseWriter, r *site.Request, l lesson) error {
	loaded, err := previewed(l)
	if err != nil {
		return err
	}
	asked, ok := loaded.Exercise(r.Param("name"))
	if !ok {
		return school.ErrNotFound
	}
	card := l.card(asked, exercise.Card{})
	if !r.PostForm.Has("reset") {
		answer := exercise.ReadChoice(r).Onto(exercise.ReadAnswer(r, asked.Form))
		verdict, err := l.Try(r.Context(), asked, answer)
		if err != nil {
			return err
		}
		card = card.WithVerdict(answer, verdict)
		card.Standing.Passed = card.Verdict.Outcome == grader.Passed
		if card.Verdict.Outcome == grader.Failed {
			card.Standing.Tries = 1
		}
	}
	if r.WantsFragment() {
		return site.Fragment(w, r, http.StatusOK, exercise.Update(card))
	}
	return render(w, r, "Preview", refusal{}, previewPage(l, loaded, card))
}
