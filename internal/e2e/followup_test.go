package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/internal/sitetest"
)

func TestAnUnclearReviewIsAskedOnceAndThenMended(t *testing.T) {
	const words = "the key of this table worries me"
	for _, javaScript := range []bool{true, false} {
		t.Run(fmt.Sprint("JavaScript=", javaScript), func(t *testing.T) {
			s, asked := startServer(t), sitetest.Asked(t)
			b, within := openBrowser(t, s, javaScript), card(asked.Exercise)
			question := within + " [data-follow-up]"
			b.resize(390, 700)
			b.visit("/lessons/review-queue")
			b.answer(asked.Exercise, sitetest.UnclearReview, grader.Unreadable)
			b.see(question, words)
			b.awaitOnScreen(question + " .option")
			b.click(fmt.Sprintf("%s [value=%q]", question, asked.Wrong[0]))

			if javaScript {
				b.audit("follow-up")
				s.stop()
				b.click(question + " button")
				b.see(question+" [role=alert]", "could not be reached")
				b.awaitOnScreen(question + " [role=alert]")
				s.start()
				b.scrollToTop(question + " fieldset")
			}
			b.do(chromedp.KeyEvent(kb.Enter))
			b.see(within+" [data-misreading]", asked.Wrong[0])
			if got := b.value(within + " [name=comment]"); got != words || b.count(question) > 0 {
				t.Errorf("the box holds %q, under %d questions", got, b.count(question))
			}
			b.awaitOnScreen(within + " .verdict-head")
			if javaScript {
				b.await(`document.activeElement.matches("[data-result]")`)
				b.audit("misreading")
			}

			b.answer(asked.Exercise, sitetest.UnclearReview+".", grader.Failed)
			b.answer(asked.Exercise, asked.Exercise.Model, grader.Passed)
		})
	}
}
