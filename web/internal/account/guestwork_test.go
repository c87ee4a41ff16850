package account_test

import (
	"net/http"
	"regexp"
	"testing"
	"time"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/school"
)

func TestAStrangersGuestAnswersStayTheirs(t *testing.T) {
	const strangers, question = "1. 102, says a stranger", "/account/guest-work"
	for name, enter := range map[string]func(s *sitetest.Site, shared *sitetest.Visitor){
		"signing in": func(s *sitetest.Site, shared *sitetest.Visitor) {
			registered(s)
			signIn(shared, email, password).Has("Are these answers yours?", "1 answer").Lacks(strangers).
				Form(question).With("guest-work", "not-mine").Send(shared)
		},
		"ignoring the question": func(s *sitetest.Site, shared *sitetest.Visitor) {
			registered(s)
			signIn(shared, email, password)
			shared.Get("/account").Has("Add them, if they are yours")
		},
		"resetting a password": func(s *sitetest.Site, shared *sitetest.Visitor) {
			link, err := school.Operator{Store: s.Store}.Reset(t.Context(), s.Person(registered(s)).Email)
			if err != nil {
				t.Fatal(err)
			}
			shared.Get(link).Form(link).With("password", "copper lantern tide").Send(shared).Has("Are these answers yours?")
		},
		"registering": func(_ *sitetest.Site, shared *sitetest.Visitor) {
			shared.Get("/register").Has("1 answer").Form("/register").
				With("name", "Ada", "email", email, "password", password, "guest-work", "not-mine").Send(shared).Lacks("yours?")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := sitetest.Start(t, school.Config{})
			shared := s.Visitor()
			shared.Answer(exercise, strangers)
			enter(s, shared)
			if file := exported(t, shared); file.Role != "learner" || len(file.Attempts) != 0 {
				t.Errorf("the account has %+v", file)
			}
			shared.Post("/sign-out", nil)
			shared.Get("/lessons/reading-a-plan").Has(strangers)
		})
	}
}

func TestAnEndedSessionIsNoGuest(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	ada := registered(s)
	ada.Answer(exercise, "1. 102, says Ada")
	s.Store.Now = func() time.Time { return time.Now().AddDate(0, 0, 31) }

	for _, path := range []string{"/account/delete", "/progress"} {
		if page := ada.Get(path); page.URL.Path != "/sign-in" || page.URL.Query().Get("next") != path {
			t.Errorf("%s leads to %s", path, page.URL)
		}
	}
	ada.Post("/account/delete", nil).Has("nothing was done").Lacks("is deleted")
	ada.Header.Set("HX-Request", "true")
	ada.Answer(exercise, "1. 103").Is(http.StatusUnauthorized).Has("no longer signed in", `role="alert"`)
	ada.Header.Del("HX-Request")

	ada.Get("/lessons/reading-a-plan").Has("Your session has ended").Lacks("says Ada").
		Form("/sign-out").Send(ada).Has("Reading a plan").Lacks("Your session has ended")
	ada.Answer(exercise, "1. 103").Is(http.StatusOK)
}

func TestADownloadLinkFromBeforeSignOutGivesNoEmptyFile(t *testing.T) {
	ada := registered(sitetest.Start(t, school.Config{}))
	link := regexp.MustCompile(`/account/export[^"]*`).FindString(ada.Get("/account").Body)
	ada.Get(link).Has(email)
	ada.Post("/sign-out", nil)
	ada.Get(link).Has("Sign in").Lacks(`"guest"`)
}
