package grader

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/danger"
	"github.com/planschool/planschool/grader/internal/facts"
)

// mostReadFor is how many hazards a comment is read for. Any more are caught by their lines.
const mostReadFor = 20

// ReviewSpec asks for a review of a pull request.
type ReviewSpec struct {
	Common   `yaml:",inline"`
	Dangers  targetsSpec `yaml:",inline"`
	Decision string      `yaml:"decision"`
	Checks   []CheckSpec `yaml:"checks"`
	Comment  string      `yaml:"comment"` // the model answer's
}

type reviewTask struct {
	*targets
	decision Decision

	rubric  *rubric   // with the author's checks, if there are any
	hazards []askable // one for each required target
}

// askable is a hazard, with the question for a comment that is unclear about it.
type askable struct {
	*facts.Hazard
	question *question
}

func (s *ReviewSpec) build(b *builder) (task, error) {
	found, err := s.Dangers.locate(b)
	if err != nil {
		return nil, err
	}
	t := &reviewTask{targets: found}
	if t.decision, err = s.decide(found); err != nil {
		return nil, err
	}
	model := Review{Decision: t.decision, Comment: strings.TrimSpace(s.Comment)}
	if t.decision == RequestChanges {
		model.Lines = found.modelLines()
		model.Comment = cmp.Or(model.Comment, t.modelComment())
	} else {
		t.required = nil // what is intended need not be caught
	}
	if t.rubric, err = newRubric(b, "checks", s.Checks); err != nil {
		return nil, err
	}
	for _, target := range t.required[:min(len(t.required), mostReadFor)] {
		h := t.rubric.inventories[0].HazardOf(target.asFindings(found.source), target.Fair)
		if i := slices.IndexFunc(t.hazards, func(graver askable) bool { return graver.Entails(h) }); i >= 0 {
			t.hazards = append(t.hazards, t.hazards[i])
		} else {
			t.hazards = append(t.hazards, askable{h, t.rubric.asks.add(h)})
		}
	}
	b.exercise.questions = t.rubric.asks
	b.exercise.Model, b.exercise.KeyInWords = cmp.Or(b.exercise.Model, model.String()), found.inWords()
	return t, nil
}

func (s *ReviewSpec) decide(found *targets) (Decision, error) {
	decision := Approve
	if len(found.required) > 0 {
		decision = RequestChanges
	}
	if s.Decision != "" {
		stated, problem := ReadReview(s.Decision, 0)
		if problem != "" {
			return "", fieldErrorf("decision", "a decision is approve or request-changes")
		}
		decision = stated.Decision
	}
	switch derived := decision == Approve && s.Decision == ""; {
	case decision == RequestChanges && len(found.required) == 0:
		return "", openErrorf("decision", "no finding calls for changes; say what does under `targets`")
	case decision == Approve && len(s.Checks) > 0:
		return "", &FieldError{"checks", "an approval needs no comment, so there is nothing to check", derived}
	case derived && slices.ContainsFunc(found.source.Findings(), found.source.MustCatch):
		return "", openErrorf("findings", "this leaves out every finding; write `decision: approve` if they are intended")
	case derived && s.Dangers.isSilent() && s.Comment == "" && !s.speaksForKey():
		return Approve, found.unkeyed()
	}
	return decision, nil
}

func (t *reviewTask) modelComment() string {
	var sentences []string
	for _, target := range t.required {
		if target.findings != nil {
			sentences = append(sentences, target.findings[0].Message)
		} else {
			sentences = append(sentences, target.why)
		}
	}
	return strings.Join(sentences, " ")
}

func (t *reviewTask) grade(_ context.Context, _ Runner, answer string) (Verdict, error) {
	answer, chosen := t.rubric.asks.split(answer)
	review, problem := ReadReview(answer, len(t.source.Printed.Lines))
	if problem != "" {
		return unreadable("%s", problem), nil
	}
	flags := t.scale.Weigh(review.Lines)
	said := t.readComment(review, flags)

	checks := []Check{t.checkDecision(review.Decision)}
	for i := range t.required {
		check := t.checkHazard(i, said)
		if review.Decision == Approve && (check.Passed || check.unclear != nil) {
			pointed := check.Passed
			if check = t.check(i, danger.Weight{}, nil); pointed {
				check.Feedback = "You pointed at this and then approved, so it would be applied all the same. It counts as caught when you ask for changes."
			}
		}
		checks = append(checks, check)
	}
	if review.Decision == RequestChanges && len(flags.Picked) > 0 && !said.hasSlipped() && (t.decision == RequestChanges || !flags.Precise) {
		checks = append(checks, precision(flags))
	}
	if review.Decision == RequestChanges && t.decision == RequestChanges {
		checks = append(checks, t.checkComment(said)...)
	}
	verdict := settle(checks, chosen)
	if verdict.FollowUp != nil {
		return verdict, nil
	}
	t.undoCatches(&verdict)
	verdict.FalseClaims, verdict.Lines = said.falseClaims, t.outcomes(flags)
	verdict.FalseAlarm = t.decision == Approve && review.Decision == RequestChanges
	inOwnLines(&verdict, review.commentAt)
	return verdict, nil
}

// undoCatches takes a hazard away from one who flagged it and chose a misreading, and shows each misreading once.
func (t *reviewTask) undoCatches(verdict *Verdict) {
	for _, choice := range verdict.Choices {
		for i, h := range t.hazards {
			if !choice.Right && h.question.ID == choice.ID {
				verdict.Checks[1+i] = misread(t.check(i, danger.Weight{}, nil), choice.Option, t.guiltyLine(t.required[i]))
			}
		}
	}
	for i := range verdict.Checks {
		check := &verdict.Checks[i]
		if check.Misreading != "" && slices.ContainsFunc(verdict.Checks[:i], func(c Check) bool { return c.Misreading == check.Misreading }) {
			check.Misreading, check.Evidence, check.Feedback = "", nil, "This turns on the same misreading."
		}
	}
}

// inOwnLines moves a verdict's spans from the comment into the whole answer, and its evidence into the exercise's own lines.
func inOwnLines(verdict *Verdict, commentAt int) {
	shift := func(span *Span) { span.Start, span.End = span.Start+commentAt, span.End+commentAt }
	for i := range verdict.FalseClaims {
		shift(&verdict.FalseClaims[i].Span)
		verdict.FalseClaims[i].Evidence.Dataset = ""
	}
	for i := range verdict.Checks {
		for j := range verdict.Checks[i].Earned {
			shift(&verdict.Checks[i].Earned[j])
		}
	}
}

func (t *reviewTask) checkDecision(decision Decision) Check {
	check := Check{ID: "decision", Label: "The decision fits the plan", Passed: decision == t.decision}
	switch {
	case check.Passed && decision == Approve:
		check.Feedback = "The plan does what the pull request says, and holding it up would protect nobody."
	case check.Passed:
		check.Feedback = "This should not be merged as it stands."
	case decision == Approve:
		check.Feedback = "You approved, and this would be applied as it stands. Read each line that changes, and ask what relies on it."
	default:
		check.Feedback = "You asked for changes. What would go wrong that the author has not already said and planned for? Blocking a sound change has a cost too."
	}
	return check
}
