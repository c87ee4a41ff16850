package exercise

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/internal/verdicts"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/sandbox"
	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/site"
)

// Refusal is an answer that was not saved, and why.
type Refusal struct {
	Status  int
	Answer  string
	Message string
}

// onto puts the refused answer back in its box.
func (r *Refusal) onto(card Card) Card {
	card.Answer, card.Verdict, card.Problem = r.Answer, nil, r.Message
	return card
}

// Submit marks the answer in the request's form and saves the attempt. Once it
// returns nil the attempt is durable, and r.Person is its author. Only a drill has a seed.
func Submit(s *site.Site, r *site.Request, exercise *lessons.Exercise, seed uint64) *Refusal {
	answer := ReadAnswer(r, exercise.Form)
	refuse := func(status int, message string) *Refusal {
		return &Refusal{Status: status, Answer: answer, Message: message}
	}
	if verdict, refused := grader.Refuse(answer); refused {
		return refuse(http.StatusUnprocessableEntity, verdict.Message)
	}

	verdict, err := grade(r.Context(), s, exercise, answer)
	if errors.Is(err, sandbox.ErrBusy) {
		return refuse(http.StatusServiceUnavailable, "The server is busy running other people’s code. Yours is still here; run it again in a few seconds.")
	} else if err != nil {
		s.LogFault(r, "marking an answer", err)
		return refuse(http.StatusInternalServerError, "Your answer could not be marked, through a fault of ours. It is still here, and it did not count as a try.")
	}

	attempt, err := newAttempt(exercise, answer, verdict)
	if err == nil {
		attempt.PersonID, attempt.Seed, attempt.Key = r.Sender(), seed, repeatKey(r, exercise, answer)
		attempt, err = s.Store.AddAttempt(r.Context(), r.Token, attempt)
	}
	if errors.Is(err, store.ErrStale) {
		return refuse(http.StatusUnauthorized, "Your session has ended, so your answer was not saved. It is still here; sign in from another tab, then send it again.")
	} else if err != nil {
		s.LogFault(r, "saving an attempt", err)
		return refuse(http.StatusServiceUnavailable, "Your answer could not be saved, because the database is not taking writes. It is still here; send it again in a moment.")
	}
	r.Person.ID = attempt.PersonID
	return nil
}

// Respond follows Submit. It puts a refused answer back on its card, and sends the whole page or,
// to htmx, that card and the page's progress.
func Respond(w http.ResponseWriter, r *site.Request, refusal *Refusal, card Card, page func(card Card, status int) error, progress templ.Component) error {
	status := http.StatusOK
	if refusal != nil {
		card, status = refusal.onto(card), refusal.Status
	}
	switch {
	case !r.WantsFragment():
		return page(card, status)
	case refusal != nil:
		return site.Fragment(w, r, status, Update(card))
	case r.Offline:
		return site.ErrOffline
	default:
		return site.Fragment(w, r, status, templ.Join(Update(card), progress))
	}
}

// grade spares a process where a cell has lately run the same code to its end, as most of a class's do.
func grade(ctx context.Context, s *site.Site, exercise *lessons.Exercise, answer string) (grader.Verdict, error) {
	if !exercise.Form.Ungraded {
		return exercise.Grade(ctx, s.Runner, answer)
	}
	key := [2]string{exercise.ID + " " + exercise.Version, answer}
	if verdict, ok := s.Cells.Get(key); ok {
		return verdict, nil
	}
	verdict, err := exercise.Grade(ctx, s.Runner, answer)
	if err == nil && verdict.Failure == nil {
		key[1] = strings.Clone(answer) // which may be a slice of a much larger form
		s.Cells.Put(key, verdict, len(answer)+outputSize(verdict.Output))
	}
	return verdict, err
}

func outputSize(output []sandbox.Block) (bytes int) {
	const perString = 32
	for _, block := range output {
		bytes += len(block.Text) + 2*perString
		for _, cell := range slices.Concat(block.Columns, slices.Concat(block.Rows...)) {
			bytes += len(cell) + perString
		}
	}
	return bytes
}

// ReadAnswer turns a form into the text that is marked.
func ReadAnswer(r *site.Request, form grader.Form) string {
	switch answer := typed(r, "answer"); {
	case answer != "":
		return answer
	case form.Input == grader.ChoicesInput:
		return readChoices(r, form)
	case form.Input == grader.LinesInput:
		return grader.Picks{Lines: pickedLines(r), None: r.PostForm.Has("none")}.String()
	case form.Input == grader.ReviewInput:
		return grader.Review{Decision: grader.Decision(typed(r, "decision")), Lines: pickedLines(r), Comment: typed(r, "comment")}.String()
	}
	return ""
}

func typed(r *site.Request, field string) string { return site.Typed(r.PostFormValue(field)) }

func pickedLines(r *site.Request) (lines []int) {
	for _, value := range r.PostForm["line"] {
		if line, err := strconv.Atoi(value); err == nil && line > 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

func readChoices(r *site.Request, form grader.Form) string {
	choices := make([]int, len(form.Questions))
	for i := range choices {
		choice, err := strconv.Atoi(r.PostFormValue(questionField(i)))
		if err != nil {
			choice = -1
		}
		choices[i] = choice
	}
	return grader.WriteChoices(choices)
}

func questionField(i int) string { return "question-" + strconv.Itoa(i+1) }

func newAttempt(exercise *lessons.Exercise, answer string, verdict grader.Verdict) (store.Attempt, error) {
	marked, err := verdicts.Marking(exercise.Version, verdict)
	return store.Attempt{
		Exercise: exercise.Key, Version: marked.Version,
		Answer: answer, Outcome: marked.Outcome, Verdict: marked.Verdict, Hazards: marked.Hazards,
	}, err
}

// repeatKey is the same for both halves of a double click: one answer, sent
// from a form that showed the same earlier attempt.
func repeatKey(r *site.Request, exercise *lessons.Exercise, answer string) string {
	if !r.PostForm.Has("follows") {
		return ""
	}
	sum := sha256.Sum256([]byte(r.URL.Path + "\x00" + exercise.Key + "\x00" + exercise.Version + "\x00" + r.PostFormValue("follows") + "\x00" + answer))
	return hex.EncodeToString(sum[:16])
}
