package appeals

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/internal/verdicts"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/lessons/draft"
	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/exercise"
	"github.com/planschool/planschool/web/internal/form"
	"github.com/planschool/planschool/web/internal/site"
	"github.com/planschool/planschool/web/internal/ui"
)

// hearing is an appeal as its instructor sees it.
type hearing struct {
	store.Appeal
	answer     exercise.Answer
	verdict    *grader.Verdict // in force
	lesson     *lessons.Lesson // nil, as exercise is, if that is no longer published
	exercise   *lessons.Exercise
	title      string
	ownsLesson bool
	form       form.Form
	sampled    bool
}

func appealURL(id int64) string { return fmt.Sprintf("/teach/appeals/%d", id) }

var errNotYours = site.Errorf(http.StatusNotFound,
	"There is no such request for you to answer. Its learner may have left your class, or its lesson may have been withdrawn.")

func (h handlers) find(r *site.Request) (view hearing, err error) {
	view.Appeal, err = h.Store.Appeal(r.Context(), r.Person.ID, form.ID(r, "appeal"))
	if errors.Is(err, store.ErrNotFound) {
		return view, errNotYours
	} else if err != nil {
		return view, err
	}
	answers, err := exercise.WithHistory(r.Context(), h.Store, view.Attempt)
	if err != nil {
		return view, err
	}
	view.answer, view.title, view.form = answers[0], title(r.Course, view.Attempt.Exercise), form.From(r)
	if view.lesson, view.exercise = r.Course.Answered(view.Attempt.Exercise); view.lesson != nil && !h.Catalog.Reserved(view.lesson.Slug) {
		authored, err := h.Store.Lesson(r.Context(), view.lesson.Slug)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return view, err
		}
		view.ownsLesson = authored.OwnerID == r.Person.ID
	}
	view.verdict, err = exercise.VerdictOf(view.Attempt)
	return view, err
}

// ticked is the state of a check's box: as the instructor left it, or else as the verdict has it.
func (v hearing) ticked(check grader.Check) bool {
	if v.form.Refused() {
		return slices.Contains(v.form.Values["met"], check.ID)
	}
	return check.Passed
}

func (v hearing) render(w http.ResponseWriter, r *site.Request, status int) error {
	return site.Render(w, r, ui.Page{Title: "A second look for " + v.Learner.Name, Status: status}, hearingPage(v))
}

func (h handlers) show(w http.ResponseWriter, r *site.Request) error {
	view, err := h.find(r)
	if err != nil {
		return err
	}
	view.sampled = r.URL.Query().Get("done") == "sample"
	return view.render(w, r, http.StatusOK)
}

func (h handlers) resolve(w http.ResponseWriter, r *site.Request) error {
	view, err := h.find(r)
	if err != nil {
		return err
	}
	decision, err := view.readDecision()
	if err != nil {
		return err
	}
	if view.form.Refused() {
		return view.render(w, r, http.StatusUnprocessableEntity)
	}
	if !view.stands(decision) {
		err = h.Store.DecideAppeal(r.Context(), view.ID, decision)
	}
	if errors.Is(err, store.ErrStale) {
		if view, err = h.find(r); err != nil {
			return err
		}
		if !view.stands(decision) {
			view.form.Refuse("late", "This request was decided from elsewhere while you had it open, so your decision was not saved. "+
				"The one that stands is above. Send yours again to replace it.")
			return view.render(w, r, http.StatusConflict)
		}
	} else if err != nil {
		status := h.unsaved(r, &view.form, "reply", err)
		return view.render(w, r, status)
	}
	return site.Redirect(w, r, appealURL(view.ID))
}

// stands reports whether this is the appeal's decision already, as it is after the first half of a double click.
func (v hearing) stands(d store.Decision) bool {
	return v.Decisions > 0 && v.Reply == d.Reply && v.Overridden == d.Overridden &&
		(d.Marking == nil || bytes.Equal(d.Marking.Verdict, v.Attempt.Verdict))
}

// readDecision starts from the grader's verdict, whatever an instructor has made of it since.
func (v *hearing) readDecision() (d store.Decision, err error) {
	f, graders := &v.form, v.answer.Graders()
	verdict, err := exercise.VerdictOf(graders)
	if err != nil {
		return d, err
	}
	d.Follows, _ = strconv.Atoi(f.Values.Get("follows")) // absent for a request that is open
	switch f.Values.Get("decision") {
	case "uphold":
		if d.Reply = f.Text("reply", exercise.MaxAppeal, ""); v.Attempt.Origin != store.Overridden {
			return d, nil
		}
	case "override":
		d.Reply, d.Overridden = f.Text("reply", exercise.MaxAppeal, "Tell the learner why the verdict changes."), true
		var changed bool
		if *verdict, changed = override(*verdict, f.Values["met"]); !changed {
			f.Refuse("met", "These are the grader’s own marks. Tick the checks that the answer meets, or uphold the verdict.")
		}
	default:
		f.Refuse("reply", "Choose whether to override the verdict or uphold it.")
		return d, nil
	}
	marking, err := verdicts.Marking(graders.Version, *verdict)
	marking.Comment, d.Marking = d.Reply, &marking
	return d, err
}

// override is the verdict with exactly these checks met. It passes if they all are.
func override(verdict grader.Verdict, met []string) (_ grader.Verdict, changed bool) {
	verdict.Checks = slices.Clone(verdict.Checks)
	outcome := grader.Passed
	for i, check := range verdict.Checks {
		passed := slices.Contains(met, check.ID)
		if !passed {
			outcome = grader.Failed
		}
		if passed != check.Passed {
			// The grader's feedback and evidence argued for the other mark.
			verdict.Checks[i] = grader.Check{ID: check.ID, Label: check.Label, Hazard: check.Hazard, Passed: passed, Feedback: "Marked by an instructor."}
			changed = true
		}
	}
	changed = changed || outcome != verdict.Outcome
	verdict.Outcome, verdict.Message = outcome, ""
	if outcome == grader.Passed {
		verdict.Failure, verdict.FalseAlarm, verdict.FalseClaims, verdict.Lines = nil, false, nil, nil
	}
	return verdict, changed
}

func (h handlers) addSample(w http.ResponseWriter, r *site.Request) error {
	view, err := h.find(r)
	if err != nil {
		return err
	}
	if !view.ownsLesson || view.ResolvedAt.IsZero() {
		return site.ErrNotFound
	}
	lesson, files, err := h.Store.DraftLesson(r.Context(), view.lesson.Slug)
	if err != nil {
		return err
	}
	files, path := draft.Masked(files), view.samplePath()
	if files[path] == nil {
		return site.Errorf(http.StatusConflict, "The lesson’s draft no longer has `%s`, so there is nothing to add the sample to.", path)
	}
	if files[path], err = withSample(files[path], view.Attempt.Answer, view.verdict.Outcome); err != nil {
		return site.Errorf(http.StatusConflict, "The sample could not be added to `%s`. Mend that exercise in the draft, or add the sample to it by hand.", path)
	}
	err = h.Store.SaveLesson(r.Context(), lesson.ID, lesson.Edit, lesson.Title, files)
	if errors.Is(err, store.ErrStale) {
		return site.Errorf(http.StatusConflict, "The lesson was saved from elsewhere at the same moment. Go back, and add the sample again.")
	} else if err != nil {
		return err
	}
	return site.Redirect(w, r, appealURL(view.ID)+"?done=sample")
}

func (v hearing) samplePath() string { return draft.ExerciseFile(v.exercise.Name) }

func (v hearing) sampleYAML() (string, error) {
	file, err := withSample(nil, v.Attempt.Answer, v.verdict.Outcome)
	return string(file), err
}
