package grader

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/planschool/planschool/grader/internal/danger"
	"github.com/planschool/planschool/grader/internal/facts"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

// mostFalseClaims is how many a comment may make before it reads as guessing.
const mostFalseClaims = 1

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

	// rubric has the author's checks, then one for each target that words can state.
	rubric   *rubric
	authored int
	asks     questions
	statedBy map[*target]int // indexes into the rubric's checks
}

func (s *ReviewSpec) build(b *builder) (task, error) {
	found, err := s.Dangers.locate(b)
	if err != nil {
		return nil, err
	}
	t := &reviewTask{targets: found, authored: len(s.Checks), statedBy: map[*target]int{}}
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
	if err := t.addRubric(b, s.Checks); err != nil {
		return nil, err
	}
	if len(t.required) > 0 && t.required[0].findings != nil {
		f := t.required[0].findings[0]
		t.asks = questions{newQuestion(f.Address, f.Hazard)}
		b.exercise.questions = t.asks
	}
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

func (t *reviewTask) addRubric(b *builder, authored []CheckSpec) (err error) {
	checks := slices.Clone(authored)
	for i, target := range t.required {
		if states := t.factsOf(target); states != nil {
			t.statedBy[target] = len(checks)
			checks = append(checks, CheckSpec{ID: fmt.Sprintf("stated%d", i), Label: "Stated", Hint: t.nudge(target), States: states})
		}
	}
	t.rubric, err = newRubric(b, "checks", checks)
	return err
}

// factsOf gives the facts that state a target, of which any will do.
func (t *reviewTask) factsOf(target *target) factSpecs {
	if target.findings != nil && target.hazard != hazard.Described {
		var specs factSpecs
		for _, f := range target.findings[:min(len(target.findings), 20)] {
			specs = append(specs, FactSpec{Spec: facts.Spec{Finding: f.Kind, Address: f.Address}})
		}
		return specs
	}
	if target.findings != nil {
		return nil
	}
	line := t.source.Printed.Lines[target.Line-1]
	for _, change := range t.source.Plan.Changes {
		switch {
		case change.Address != line.Address || target.named.Role != "" || change.Action == model.Read:
		case target.named.Attribute == "" && target.named.Text == "":
			return factSpecs{{Spec: facts.Spec{Action: change.Action, Address: change.Address}}}
		case target.named.Attribute != "" && change.Action == model.Update && slices.ContainsFunc(change.Attributes, func(a model.Attribute) bool {
			return a.Action != model.NoOp && a.Path == target.named.Attribute
		}):
			return factSpecs{{Spec: facts.Spec{Attribute: target.named.Attribute, Address: change.Address}}}
		}
	}
	return nil
}

func (t *reviewTask) grade(_ context.Context, _ Runner, answer string) (Verdict, error) {
	answer, chosen := t.asks.split(answer)
	review, problem := ReadReview(answer, len(t.source.Printed.Lines))
	if problem != "" {
		return unreadable("%s", problem), nil
	}
	said := t.readComment(review)
	flags := t.scale.Weigh(review.Lines)

	checks := []Check{t.checkDecision(review.Decision)}
	for i, target := range t.required {
		var stated []Span
		if at, ok := t.statedBy[target]; ok && said.Checks[at].Passed {
			stated = said.Checks[at].Earned
		}
		check := t.check(i, flags, stated)
		if check.Passed && review.Decision == Approve {
			check = t.check(i, danger.Weight{}, nil)
			check.Feedback = "You pointed at this and then approved, so it would be applied all the same. It counts as caught when you ask for changes."
		}
		checks = append(checks, check)
	}
	if review.Decision == RequestChanges && len(flags.Picked) > 0 && (t.decision == RequestChanges || !flags.Precise) {
		checks = append(checks, precision(flags))
	}
	if review.Decision == RequestChanges && t.decision == RequestChanges {
		checks = append(checks, t.checkComment(review.Comment, said)...)
	}
	if last := &checks[len(checks)-1]; last.ID == "comment" && !last.Passed && t.asks != nil && len(strings.Fields(review.Comment)) > 3 && len(said.FalseClaims) == 0 {
		base := *last
		last.unclear = &unclear{t.asks[0], func(c Choice) Check {
			check := base
			check.Passed, check.Feedback = c.Right, "That is what happens."
			if !c.Right {
				check.Misreading, check.Feedback = c.Option, "The plan shows otherwise."
				check.Evidence = &Evidence{Line: t.required[0].Line, Text: strings.TrimSpace(t.source.Printed.Lines[t.required[0].Line-1].Text)}
			}
			return check
		}}
	}
	verdict := settle(checks, chosen)
	if verdict.FollowUp != nil {
		return verdict, nil
	}
	verdict.FalseClaims, verdict.Lines = said.FalseClaims, t.outcomes(flags)
	verdict.FalseAlarm = t.decision == Approve && review.Decision == RequestChanges
	return verdict, nil
}

// readComment marks the comment, with spans into the whole answer and evidence in the exercise's own lines.
func (t *reviewTask) readComment(review Review) Verdict {
	said := t.rubric.mark(review.Comment)
	if len(t.statedBy) < len(t.required) || len(t.source.Hazards) > 0 {
		said.FalseClaims = nil // a danger lies outside the plan's facts, so the truth may read as a contradiction
	}
	shift := func(span *Span) { span.Start, span.End = span.Start+review.commentAt, span.End+review.commentAt }
	for i := range said.FalseClaims {
		claim := &said.FalseClaims[i]
		shift(&claim.Span)
		if claim.Evidence != nil {
			claim.Evidence.Dataset = ""
		}
	}
	for i := range said.Checks {
		check := &said.Checks[i]
		check.Hazard, check.Evidence = "", nil // the hazards have checks of their own
		for j := range check.Earned {
			shift(&check.Earned[j])
		}
		if check.Passed && len(said.FalseClaims) > mostFalseClaims {
			check.Passed, check.Earned = false, nil
			check.Feedback = "Your comment says several things that this plan does not do, so its author cannot tell which to believe. Keep to what you can point at."
		}
	}
	return said
}

func (t *reviewTask) checkDecision(decision Decision) Check {
	check := Check{ID: "decision", Label: "The decision fits the plan", Passed: decision == t.decision}
	switch {
	case check.Passed && decision == Approve:
		check.Feedback = "The plan does what the pull request says, and holding it up would protect nobody."
	case check.Passed:
		check.Feedback = "This should not be merged as it stands."
	case decision == Approve:
		check.Feedback = "You approved, and this would be applied as it stands. Hold what the description promises against what the plan does."
	default:
		check.Feedback = "You asked for changes. What would go wrong that the author has not already said and planned for? Blocking a sound change has a cost too."
	}
	return check
}
