package web_test

import (
	"fmt"
	"html"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/grader"
	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/store"
)

const (
	queuePath    = "/lessons/review-queue"
	pr301Path    = queuePath + "/exercises/pr-301"
	unclearWords = "the key of this table worries me"
	choiceForm   = `name="option"`
)

// askedLearner has sent an unclear review, and has the question before them.
type askedLearner struct {
	*sitetest.Visitor
	sitetest.FollowUp
	t      *testing.T
	site   *sitetest.Site
	review sitetest.Form // as it was sent
	page   sitetest.Page
}

func ask(t *testing.T, site *sitetest.Site, visitor *sitetest.Visitor) askedLearner {
	l := askedLearner{Visitor: visitor, FollowUp: sitetest.Asked(t), t: t, site: site}
	l.review = visitor.Get(queuePath).Form(pr301Path).With("decision", "request-changes", "line", "19", "comment", unclearWords)
	l.page = l.review.Send(visitor).Is(http.StatusOK)
	return l
}

func (l askedLearner) choose(option string) sitetest.Page {
	return l.page.FormWith("option").With("option", option).Send(l.Visitor)
}

func (l askedLearner) comment(text string) sitetest.Page {
	return l.Get(queuePath).Form(pr301Path).With("comment", text).Send(l.Visitor).Is(http.StatusOK)
}

func (l askedLearner) latest() store.Latest {
	latest, err := l.site.Store.LatestAttempts(l.t.Context(), l.site.Person(l.Visitor).ID, l.Exercise.Key)
	if err != nil {
		l.t.Fatal(err)
	}
	return latest[l.Exercise.Key]
}

var optionField = regexp.MustCompile(choiceForm + ` value="([^"]*)"`)

func optionsOn(page sitetest.Page) (options []string) {
	for _, match := range optionField.FindAllStringSubmatch(page.Body, -1) {
		options = append(options, html.UnescapeString(match[1]))
	}
	return options
}

func TestAnUnclearCommentIsAskedAndCostsNoTry(t *testing.T) {
	site := sitetest.Start(t, school.Config{})
	l := ask(t, site, site.Visitor())
	l.page.Has(strings.ReplaceAll(l.Question, "`", ""), unclearWords+"</textarea>", unclearWords+"</p>").Lacks("1 try", "Hint 2 of", "Not marked", "data-reading")
	if l.page.URL.Fragment != "exercise-pr-301--result" {
		t.Errorf("the page opens at %q", l.page.URL.Fragment)
	}
	l.Get(pr301Path+"/answers").Has("Asked").Lacks(choiceForm, "data-reading")

	l.choose("None of those").Has(choiceForm)
	l.choose(l.Right).Has("You chose: "+l.Right, unclearWords+"</textarea>").Lacks(choiceForm)
	if got := l.latest(); !got.Passed || got.Tries != 0 || got.Answer != grader.WithChoice(sitetest.UnclearReview, l.Right) {
		t.Errorf("got %+v", got)
	}
	history, err := site.Store.HazardHistory(t.Context(), site.Person(l.Visitor).ID)
	if err != nil || len(history) != 1 || !history[0].Hazards[0].Caught {
		t.Errorf("the skills count %+v and %v, want one catch", history, err)
	}
}

func TestOptionsComeInAnOrderOfEachLearnersOwn(t *testing.T) {
	site, orders := sitetest.Start(t, school.Config{}), map[string]bool{}
	for range 8 {
		l := ask(t, site, site.Visitor())
		order := optionsOn(l.page)
		for _, again := range []sitetest.Page{l.Get(queuePath), l.comment(unclearWords + ".")} {
			if got := optionsOn(again); len(got) != len(l.Options) || !slices.Equal(got, order) {
				t.Errorf("got %q, and then %q", order, got)
			}
		}
		orders[fmt.Sprint(order)] = true
	}
	if len(orders) == 1 {
		t.Error("everyone has the same order")
	}
}

func TestTheFirstChoiceCounts(t *testing.T) {
	site := sitetest.Start(t, school.Config{})
	typed := func(lines int) func(askedLearner) sitetest.Page {
		return func(l askedLearner) sitetest.Page {
			return l.comment(unclearWords + "." + strings.Repeat("\r\n outcome: "+l.Right, lines))
		}
	}
	for way, test := range map[string]struct {
		again func(askedLearner) sitetest.Page
		tries int
	}{
		"a double click":      {func(l askedLearner) sitetest.Page { return l.choose(l.Wrong[0]) }, 1},
		"back to the choice":  {func(l askedLearner) sitetest.Page { return l.choose(l.Right) }, 1},
		"back to the comment": {func(l askedLearner) sitetest.Page { return l.review.Send(l.Visitor) }, 1},
		"a tab with another comment": {func(l askedLearner) sitetest.Page {
			return l.page.FormWith("option").With("option", l.Right, "answer", sitetest.UnclearReview+".").Send(l.Visitor)
		}, 1},
		"another comment":         {func(l askedLearner) sitetest.Page { return l.comment(unclearWords + ".") }, 2},
		"the same comment":        {func(l askedLearner) sitetest.Page { return l.Answer(l.Exercise.ID, sitetest.UnclearReview) }, 2},
		"a typed choice":          {typed(1), 2},
		"a pile of typed choices": {typed(5), 2},
	} {
		t.Run(way, func(t *testing.T) {
			l := ask(t, site, site.Learner("Ada"))
			l.choose(l.Wrong[0])
			test.again(l).Is(http.StatusOK).Has("Not yet", "You chose: "+l.Wrong[0]).Lacks(choiceForm, "You chose: "+l.Right, `role="alert"`)
			if got := l.latest(); got.Passed || got.Tries != test.tries || !strings.HasSuffix(got.Answer, l.Wrong[0]) {
				t.Errorf("got %+v and %q", got.Standing, got.Answer)
			}
		})
	}
}

func TestATypedChoiceIsNoChoice(t *testing.T) {
	site := sitetest.Start(t, school.Config{})
	l := ask(t, site, site.Visitor())
	for _, typed := range []string{"1", l.Right} {
		l.comment(unclearWords+"\nOutcome: "+typed).Has(choiceForm).Lacks("You chose", "Outcome:")
	}
}

func TestAWrongChoiceIsToldItsMisreadingAndCanStillPass(t *testing.T) {
	site := sitetest.Start(t, school.Config{})
	l := ask(t, site, site.Visitor())
	page := l.choose(l.Wrong[0]).Has("Your misreading: "+l.Wrong[0], "You can still pass", "1 try")
	if !regexp.MustCompile(`(?s)data-misreading>.{0,300}The plan says:</p>\s*<pre`).MatchString(page.Body) {
		t.Error("no line of the plan follows the misreading")
	}
	if l.Answer(l.Exercise.ID, l.Exercise.Model).Lacks("You chose"); !l.latest().Passed {
		t.Error("a clear comment does not pass")
	}
}

func TestAChoiceIsHeldWhenItsSessionHasEnded(t *testing.T) {
	site := sitetest.Start(t, school.Config{})
	l := ask(t, site, site.Learner("Ada"))
	ada := site.Person(l.Visitor)
	l.Post("/sign-out", nil)
	held := l.choose(l.Right).Is(http.StatusUnauthorized).Has(unclearWords).Form(pr301Path)
	held.With("email", ada.Email, "password", sitetest.Password).Send(l.Visitor).Is(http.StatusOK).Has("You chose: " + l.Right)
}
