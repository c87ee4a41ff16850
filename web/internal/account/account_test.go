package account_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/sandbox"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/store"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	m.Run()
}

const (
	email    = "ada@example.com"
	password = "tin kettle harbour"
	exercise = "reading-a-plan/rank"
)

func details(name, email, password string) url.Values {
	return url.Values{"name": {name}, "email": {email}, "password": {password}}
}

func registered(s *sitetest.Site) *sitetest.Visitor {
	v := s.Visitor()
	v.Post("/register", details("Ada", email, password)).Is(http.StatusOK)
	return v
}

func signIn(v *sitetest.Visitor, email, password string) sitetest.Page {
	return v.Post("/sign-in", url.Values{"email": {email}, "password": {password}})
}

// exported is the visitor's download, as far as these tests read it.
func exported(t *testing.T, v *sitetest.Visitor) (file struct {
	Role, Name string
	Attempts   []struct{ Answer string }
},
) {
	t.Helper()
	page := v.Get("/account/export").Is(http.StatusOK).Lacks("argon2", v.Token())
	if err := json.Unmarshal([]byte(page.Body), &file); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestGuestWorkFollowsThePerson(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	laptop, phone := s.Visitor(), s.Visitor()
	laptop.Answer(exercise, "1. 102 on the laptop")
	phone.Answer(exercise, "1. 102 on the phone")
	before := []string{laptop.Token(), phone.Token()}

	laptop.Post("/register", details(" Ada  <Lovelace> ", email, password)).Is(http.StatusOK).Has("Ada &lt;Lovelace&gt;")
	signIn(phone, " Ada <ADA@Example.com> ", password).Is(http.StatusOK).Has("Sign out").Form("/account/guest-work").With("guest-work", "mine").Send(phone)

	if file := exported(t, laptop); file.Role != "learner" || len(file.Attempts) != 2 {
		t.Errorf("exported %+v, want a learner with both answers", file)
	}
	for _, token := range before {
		if person, err := s.Store.PersonByToken(t.Context(), token); err != nil || person.ID != 0 {
			t.Errorf("a token from before signing in gives %+v, %v", person, err)
		}
	}
	if _, hash, _ := s.Store.PersonByEmail(t.Context(), email); !strings.HasPrefix(hash, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Errorf("stored %q", hash)
	}
}

func TestRefusedRegistrationComesBackAsTyped(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	registered(s)
	for problem, typed := range map[string]url.Values{
		"Give the name":               details(" ", "b@example.com", password),
		"there is room for 100":       details(strings.Repeat("é", 101), "b@example.com", password),
		"does not look like an email": details("Bo", "b.example.com", password),
		"there is room for 254":       details("Bo", strings.Repeat("b", 250)+"@example.com", password),
		"that one had 7":              details("Bo", "b@example.com", "zq7zq7z"),
		"that one had 257":            details("Bo", "b@example.com", strings.Repeat("z", 257)),
		"has an account already":      details("Bo", "ADA@example.com", "another password"),
		"cannot be shown":             details("B\x01o", "b@example.com", password),
	} {
		s.Visitor().Post("/register", typed).Is(http.StatusUnprocessableEntity).
			Has(problem, `value="`+typed.Get("name")+`"`, `value="`+typed.Get("email")+`"`).Lacks(typed.Get("password"))
	}
}

func TestRegisteringTwiceSignsIn(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	if first, second := s.Person(registered(s)), s.Person(registered(s)); first != second || first.ID == 0 {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestUnknownEmailLooksLikeAWrongPassword(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	registered(s)
	known := signIn(s.Visitor(), email, "a wrong guess").Is(http.StatusUnprocessableEntity)
	unknown := signIn(s.Visitor(), "bob@example.com", "a wrong guess").Is(http.StatusUnprocessableEntity)
	if strings.ReplaceAll(unknown.Body, "bob@", "ada@") != known.Body {
		t.Errorf("the pages differ:\n%s\n%s", known.Text(), unknown.Text())
	}
}

func TestSigningInLeadsBackAndNeverAway(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	s.Visitor().Get("/teach?a=1").Is(http.StatusOK).Has(`name="next" value="/teach?a=1"`)

	ada := s.Learner("Ada")
	ada.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for next, want := range map[string]string{
		"/datasets?q=a%2Fb": "/datasets?q=a%2Fb", "": "/", "//example.com": "/", `/\example.com`: "/", "/\t/example.com": "/",
		"https://example.com": "/", "javascript:alert(1)": "/", `/a/../\example.com`: "/", "/.//example.com": "/example.com",
	} {
		if got := ada.Get("/sign-in?next=" + url.QueryEscape(next)).Header.Get("Location"); got != want {
			t.Errorf("next=%q leads to %q, want %q", next, got, want)
		}
	}
}

func TestSessionsCanBeEnded(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	laptop, phone, tablet := registered(s), s.Visitor(), s.Visitor()
	signIn(tablet, email, password)
	phone.Header.Set("User-Agent", "Mozilla/5.0 (Linux; Android 14) Chrome/120.0 Mobile Safari/537.36")
	signIn(phone, email, password)

	endPhone := regexp.MustCompile(`/account/sessions/\d+/end`).FindString(laptop.Get("/account").Has("Chrome on Android").Body)
	laptop.Post(endPhone, nil).Lacks("Chrome on Android")
	phone.Get("/account").Has("Your session has ended")
	tablet.Get("/account").Has(email)

	laptop.Post("/account/sessions/end", nil).Has(email)
	tablet.Get("/account").Has("Your session has ended")

	token := laptop.Token()
	laptop.Post("/sign-out", nil).Has("Sign in")
	if person, _ := s.Store.PersonByToken(t.Context(), token); person.ID != 0 {
		t.Error("the token still works after signing out")
	}
}

func TestChangingNameAndPassword(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	ada, other := registered(s), s.Visitor()
	signIn(other, email, password)
	ada.Post("/account/name", url.Values{"name": {"Ada King"}}).Has("Your name is saved", `value="Ada King"`)

	ada.Post("/account/password", url.Values{"current": {"not this"}, "password": {"caf\u00e9 au lait"}}).
		Is(http.StatusUnprocessableEntity).Has("not your current password")
	other.Get("/account").Has(email)
	ada.Post("/account/password", url.Values{"current": {password}, "password": {"caf\u00e9 au lait"}}).Has("password is changed", email)
	other.Get("/account").Has("Your session has ended")
	signIn(other, email, password).Is(http.StatusUnprocessableEntity)
	signIn(other, email, "cafe\u0301 au lait").Is(http.StatusOK)
}

func TestDeletingData(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	guest := s.Visitor()
	guest.Post("/account/delete", nil).Is(http.StatusOK)
	guest.Answer(exercise, "1. 102")
	id := s.Person(guest).ID
	if file := exported(t, guest); file.Role != "guest" || len(file.Attempts) != 1 || file.Attempts[0].Answer != "1. 102" {
		t.Errorf("exported %+v", file)
	}
	guest.Post("/account/delete", nil).Has("Your data is deleted")
	if left, err := s.Store.Attempts(t.Context(), id, "", 0, 1); err != nil || len(left) > 0 || len(exported(t, guest).Attempts) > 0 {
		t.Errorf("left %v, %v", left, err)
	}

	ada := registered(s)
	ada.Post("/account/delete", url.Values{"current": {"not this"}}).Is(http.StatusUnprocessableEntity)
	ada.Post("/account/delete", url.Values{"current": {password}}).Has("Your data is deleted")
	signIn(ada, email, password).Is(http.StatusUnprocessableEntity)
}

var oneTimeLink = regexp.MustCompile(`/(invite|reset)/\w+`)

func TestInvitationsWorkOnce(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	first, err := (school.Operator{Store: s.Store}).InviteFirst(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	ada := s.Visitor()
	ada.Get(first).Is(http.StatusOK)
	ada.Post(first, details("Ada", email, "short")).Is(http.StatusUnprocessableEntity)
	ada.Post(first, details("Ada", email, password)).Is(http.StatusOK).Has(`href="/teach"`)
	s.Visitor().Post(first, details("Bo", "bo@example.com", password)).Is(http.StatusNotFound).Has("has been used")
	if again, err := (school.Operator{Store: s.Store}).InviteFirst(t.Context()); again != "" || err != nil {
		t.Errorf("a second first link: %q, %v", again, err)
	}

	second := oneTimeLink.FindString(ada.Post("/teach/invitations", nil).Has(s.URL + "/invite/").Body)
	ada.Post(second, nil).Is(http.StatusOK) // an instructor does not use it up
	bo := s.Learner("Bo")
	bo.Get("/").Lacks(`href="/teach"`)
	bo.Get(strings.Replace(second, "invite", "reset", 1)).Is(http.StatusNotFound)
	bo.Post(second, nil).Is(http.StatusOK)
	if got := s.Person(bo); got.Role != store.Instructor || got.Name != "Bo" {
		t.Errorf("got %+v", got)
	}
}

func TestResetLinkLapsesWithItsIssuersRight(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	ines, ada := s.Instructor("Ines"), registered(s)
	class := s.Class(ines, "Platform", ada)
	issue := func() string {
		taught, err := s.School.Class(t.Context(), school.Actor{Person: store.Person{ID: class.OwnerID}, Course: s.Course}, class.ID)
		if err != nil {
			t.Fatal(err)
		}
		_, path, err := taught.Reset(t.Context(), s.Person(ada).ID)
		if err != nil {
			t.Fatal(err)
		}
		return path
	}
	link, phone := issue(), s.Visitor()
	phone.Get(link).Has(email)
	phone.Post(link, url.Values{"password": {"a fresh password"}}).Has("password is changed")
	phone.Get(link).Is(http.StatusNotFound)
	ada.Get("/account").Has("Your session has ended")
	signIn(ada, email, "a fresh password").Is(http.StatusOK)

	link = issue()
	if err := s.Store.RemoveMember(t.Context(), class.OwnerID, class.ID, s.Person(ada).ID); err != nil {
		t.Fatal(err)
	}
	ines.Post(link, url.Values{"password": {"now it is mine"}}).Is(http.StatusNotFound)
}

func TestSigningInForADownloadLeadsToThePageWithItsLink(t *testing.T) {
	s := sitetest.Start(t, school.Config{})
	ada := s.Learner("Ada")
	ada.Copy().Post("/sign-out", nil)
	ada.Header.Set("Referer", s.URL+"/account")
	if at := ada.Get("/account/export").URL; at.Path != "/sign-in" || at.Query().Get("next") != "/account" {
		t.Errorf("the export leads to %s", at)
	}
}
