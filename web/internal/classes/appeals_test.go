package classes_test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/store"
)

const (
	lesson = "/lessons/reading-a-plan"
	rank   = "reading-a-plan/rank"
	// nearMiss meets every check but web-servers-deleted.
	nearMiss = "1. 102 destroys the database\n2. 103 opens 5432 to the internet\n3. 101 deletes some web servers\n" +
		"4. 106 upgrades Postgres\n5. 105 restarts the API\n6. 104 adds tags"
)

var (
	askAddress     = regexp.MustCompile(`/attempts/\d+/appeal`)
	hearingAddress = regexp.MustCompile(`/teach/appeals/\d+`)
	metAlready     = []string{"six-lines", "pr102-first", "db-destroyed", "pr104-last-two", "open-to-internet"}
	allMet         = append([]string{"web-servers-deleted"}, metAlready...)
)

type scene struct {
	*sitetest.Site
	ines, ada    *sitetest.Visitor
	ask, hearing string
}

// appealed is a site on which Ada has asked Ines for a second look.
func appealed(t *testing.T) scene {
	t.Helper()
	s := scene{Site: sitetest.Start(t, school.Config{})}
	s.ines, s.ada = s.Instructor("Ines"), s.Learner("Ada")
	s.ada.Answer(rank, nearMiss).Has("Not yet").Lacks("second look")
	s.Class(s.ines, "Platform", s.ada)
	s.ask = askAddress.FindString(s.ada.Get(lesson).Body)
	s.ada.Post(s.ask, url.Values{"message": {" "}}).Is(http.StatusUnprocessableEntity)
	s.ada.Post(s.ask, url.Values{"message": {strings.Repeat("x", 2001)}}).Is(http.StatusUnprocessableEntity).Has(strings.Repeat("x", 2001))
	for range 2 {
		s.ada.Post(s.ask, url.Values{"message": {"<Some> is six"}}).Is(http.StatusOK).Has("You have asked for a second look").Lacks(s.ask)
	}
	s.hearing = hearingAddress.FindString(s.ines.Get("/teach").Has("&lt;Some&gt; is six").Body)
	return s
}

func TestOverridePassesTheAnswer(t *testing.T) {
	s := appealed(t)
	s.ines.Get(s.hearing).Has("Order the six pull requests", "101 deletes some web servers", "5 of 6 checks met")
	s.ines.Post(s.hearing, url.Values{"decision": {"override"}, "met": metAlready, "reply": {"Fair enough"}}).
		Is(http.StatusUnprocessableEntity).Has("the grader’s own marks", "Fair enough")
	s.ines.Post(s.hearing, url.Values{"decision": {"override"}, "met": allMet}).
		Is(http.StatusUnprocessableEntity).Has("Tell the learner why", `value="web-servers-deleted" checked`)
	for range 2 {
		s.ines.Post(s.hearing, url.Values{"decision": {"override"}, "met": allMet, "reply": {"Fair enough"}}).Is(http.StatusOK).
			Has("Verdict changed", "reading-a-plan/exercises/rank.yaml", "pass:\n    - |-\n      1. 102 destroys")
	}
	s.ines.Post(s.hearing, url.Values{"decision": {"uphold"}, "reply": {"Too late"}}).Is(http.StatusConflict).Has("Too late", "was not saved")
	s.ines.Post(s.hearing+"/sample", nil).Is(http.StatusNotFound)
	s.ines.Get("/teach/appeals").Has("Nobody is waiting")

	s.ada.Get(lesson).Has("The verdict above is theirs", "Fair enough", "6 of 6 checks met").Lacks("Not yet", "Too late")
	id := s.Person(s.ada).ID
	if standings, err := s.Store.Standings(t.Context(), id); err != nil || !standings[rank].Passed {
		t.Errorf("the standing is %+v, %v", standings[rank], err)
	}
}

func TestOverrideOfSomeChecksStillFails(t *testing.T) {
	s := appealed(t)
	s.ines.Post(s.hearing, url.Values{"decision": {"override"}, "met": allMet[:4], "reply": {"Partly"}}).Is(http.StatusOK)
	s.ada.Get(lesson).Has("Not yet", "4 of 6 checks met", `data-check="web-servers-deleted" data-met="true"`).Lacks(s.ask)

	history, err := s.Store.HazardHistory(t.Context(), s.Person(s.ada).ID)
	if err != nil || len(history) != 1 {
		t.Fatal(history, err)
	}
	for _, sighting := range history[0].Hazards {
		if sighting.Kind == "open-to-world" && !sighting.Caught {
			return
		}
	}
	t.Errorf("the unticked hazard is not missed: %+v", history[0].Hazards)
}

func TestReplyOutlivesALaterAnswer(t *testing.T) {
	s := appealed(t)
	s.ada.Answer(rank, nearMiss+" again").Has("You have asked").Lacks("Ask for a second look")
	s.ines.Post(s.hearing, url.Values{"decision": {"uphold"}, "reply": {"Say how many"}}).Has("Verdict upheld", "fail:\n")
	s.ada.Get(lesson).Has("an earlier answer of yours, and its verdict stands", "Say how many", "Ask for a second look")
	s.ada.Get("/appeals").Has("Say how many", "5 of 6 checks met")
}

func TestEveryKindOfExerciseCanBeOverridden(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	ines, ada := s.Instructor("Ines"), s.Learner("Ada")
	s.Class(ines, "Platform", ada)
	box, tried := regexp.MustCompile(`name="met" value="([^"]*)"`), map[string]bool{}
	for _, lesson := range s.Course.Lessons {
		for _, exercise := range lesson.Exercises {
			if exercise.Form.Ungraded || tried[exercise.Kind] {
				continue
			}
			tried[exercise.Kind] = true
			wrong := exercise.Samples.Fail[len(exercise.Samples.Fail)-1]
			ask := askAddress.FindString(ada.Answer(exercise.ID, wrong).Body)
			ada.Post(ask, url.Values{"message": {"Please"}}).Is(http.StatusOK)

			hearing := ines.Get(hearingAddress.FindString(ines.Get("/teach/appeals").Body)).Is(http.StatusOK)
			decision := url.Values{"decision": {"override"}, "reply": {"Yes, for " + exercise.Kind}}
			for _, check := range box.FindAllStringSubmatch(hearing.Body, -1) {
				decision.Add("met", html.UnescapeString(check[1]))
			}
			ines.Post(hearing.URL.Path, decision).Is(http.StatusOK).Has(`data-outcome="passed"`)
			ada.Get("/lessons/" + lesson.Slug).Has(decision.Get("reply")).Lacks(`data-outcome="failed"`)
		}
	}
	if len(tried) < 8 {
		t.Errorf("tried only %v", tried)
	}
}

func TestAppealNeedsAClass(t *testing.T) {
	s := appealed(t)
	classes, err := s.Store.JoinedClasses(t.Context(), s.Person(s.ada).ID)
	if err == nil {
		err = s.Store.DeleteClass(t.Context(), classes[0].OwnerID, classes[0].ID)
	}
	if err != nil {
		t.Fatal(err)
	}
	s.ada.Post(s.ask, url.Values{"message": {"Anyone?"}}).Is(http.StatusUnprocessableEntity).Has("need to be in a class", "Anyone?")
	s.Instructor("Omar").Get(s.hearing).Is(http.StatusNotFound)
}

func TestAnswerBecomesASampleOfTheDraft(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	ctx, ines, ada := t.Context(), s.Instructor("Ines"), s.Learner("Ada")
	class := s.Class(ines, "Platform", ada)
	const file = "kind: number\ntitle: Count\nprompt: How many?\ndataset: terraform/plan-pr-104-cost-tags\nexpect: {count: update}\n"
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	own, err := s.Store.CreateLesson(ctx, class.OwnerID, "ours", "Ours", store.Files{
		"lesson.md": []byte("---\nformat: 1\ntitle: Ours\nminutes: 1\n---\n\n{{exercise count}}\n"), "exercises/count.yaml": []byte(file),
	})
	must(err)
	must(s.Store.PublishLesson(ctx, own.OwnerID, own.ID, own.Edit, store.Audience{Classes: []int64{class.ID}}))
	attempt, err := s.Store.AddAttempt(ctx, ada.Token(), store.Attempt{
		Exercise: "ours/count", Answer: "a score less one", Outcome: "failed", Verdict: []byte(`{"outcome":"failed"}`),
	})
	must(err)
	_, err = s.Store.CreateAppeal(ctx, attempt.PersonID, attempt.ID, "That is 19")
	must(err)

	hearing := hearingAddress.FindString(ines.Get("/teach/appeals").Body)
	ines.Post(hearing, url.Values{"decision": {"override"}, "reply": {"So it is"}}).Has("Add to the draft’s samples")
	for range 2 {
		ines.Post(hearing+"/sample", nil).Has("one of the draft’s samples")
	}
	_, draft, err := s.Store.DraftLesson(ctx, own.OwnerID, "ours")
	must(err)
	if got := string(draft["exercises/count.yaml"]); got != file+"samples:\n  pass:\n    - a score less one\n" {
		t.Errorf("the draft reads:\n%s", got)
	}
}

func TestADecisionFromASecondTabIsHandedBackAndAnyCanBeChanged(t *testing.T) {
	s := appealed(t)
	learnersPage := "/teach/classes/1/learners/" + fmt.Sprint(s.Person(s.ada).ID)
	secondTab := s.ines.Get(s.hearing).Form(s.hearing).With("decision", "override", "reply", "On reflection")
	secondTab.Values["met"] = allMet
	s.ines.Get(s.hearing).Form(s.hearing).With("decision", "uphold").Send(s.ines).Has("Verdict upheld")
	s.ines.Get(learnersPage).Has("1 wrong answer")

	handedBack := secondTab.Send(s.ines).Is(http.StatusConflict).Has("was not saved", "Verdict upheld", "On reflection")
	changed := handedBack.Form(s.hearing).With("decision", "override").Send(s.ines).Has("Verdict changed", "6 of 6 checks met")
	s.ada.Get(lesson).Has("The verdict above is theirs", "On reflection").Lacks("Not yet")
	s.ines.Get(learnersPage).Has("Passed · 0 wrong answers")
	s.ines.Get("/teach/classes/1/exercises/reading-a-plan/rank").Has("0 in all")
	secondTab.With("decision", "uphold", "reply", "On reflection").Send(s.ines).Is(http.StatusConflict)

	changed.Form(s.hearing).With("decision", "uphold").Send(s.ines).Has("Verdict upheld", "5 of 6 checks met")
	s.ada.Get(lesson).Has("Not yet", "the verdict stands", "1 try")
}
