package exercise

import (
	"strconv"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/web/internal/site"
)

// ReadChoice reads a follow-up's form. Any other form gives no choice.
func ReadChoice(r *site.Request) school.Choice {
	return school.Choice{Question: typed(r, "follow-up"), Option: typed(r, "option")}
}

// WithVerdict is the card with an answer that was just marked, and is stored nowhere.
func (c Card) WithVerdict(answer string, verdict *grader.Verdict) Card {
	c.Answer, c.marked, c.Verdict = c.WithoutChoices(answer), answer, verdict
	return c
}

// MayAsk reports a card that may hold a follow-up. That form names its visitor, so the card is not one to share.
func (c Card) MayAsk() bool { return c.outcome == grader.Unreadable }

func (c Card) options() []string {
	return c.Verdict.FollowUp.OptionsFor(strconv.FormatInt(c.author, 10))
}

// ownWords is what the learner wrote, without a review's decision and flags.
func (c Card) ownWords() string {
	if c.Form.Input != grader.ReviewInput {
		return c.Answer
	}
	review, _ := grader.ReadReview(c.Answer, len(c.lines()))
	return review.Comment
}
