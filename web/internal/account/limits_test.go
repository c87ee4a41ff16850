package account_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/school"
)

// door signs in to one site as if from any address, by calling its handler.
type door struct {
	*sitetest.Site
	t      *testing.T
	device *http.Cookie // of the browser that Ada registered in
}

func newDoor(t *testing.T) door {
	s := sitetest.Start(t, school.Config{})
	d := door{Site: s, t: t}
	for _, cookie := range registered(s).Client.Jar.Cookies(&url.URL{Scheme: "http", Host: strings.TrimPrefix(s.URL, "http://"), Path: "/sign-in"}) {
		if strings.HasSuffix(cookie.Name, "-device") {
			d.device = cookie
		}
	}
	return d
}

func (d door) try(want int, from, email, password string, cookies ...*http.Cookie) {
	d.t.Helper()
	request := httptest.NewRequestWithContext(d.t.Context(), http.MethodPost, "/sign-in", strings.NewReader(details("", email, password).Encode()))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.RemoteAddr = from
	for _, cookie := range cookies {
		request.AddCookie(cookie)
	}
	response := httptest.NewRecorder()
	d.Handler.ServeHTTP(response, request)
	if waits := response.Header().Get("Retry-After") != ""; response.Code != want || waits != (want == stopped) {
		d.t.Fatalf("%s from %s: status %d, want %d; told to wait: %v", email, from, response.Code, want, waits)
	}
}

const (
	admitted = http.StatusSeeOther
	wrong    = http.StatusUnprocessableEntity
	stopped  = http.StatusTooManyRequests

	office, home = "192.0.2.1:1000", "198.51.100.1:1000"
)

// longGuess counts as a failure, but is too long to be worth hashing, which keeps these tests quick.
var longGuess = strings.Repeat("x", 2000)

func TestGuessingIsStoppedWithoutLockingOutTheOwner(t *testing.T) {
	d := newDoor(t)
	for _, guessed := range []string{email, "nobody@example.com"} {
		for port := range 10 {
			d.try(wrong, fmt.Sprint("192.0.2.1:", port), strings.ToUpper(guessed), longGuess)
		}
		d.try(stopped, office, guessed, password)
	}
	d.try(admitted, home, email, password)
	d.try(admitted, office, email, password, d.device)
	d.try(stopped, office, email, password, &http.Cookie{Name: d.device.Name, Value: "a" + d.device.Value})

	d.Store.Now = func() time.Time { return time.Now().Add(16 * time.Minute) }
	d.try(admitted, office, email, password)
}

func TestABusyOfficeStillGetsIn(t *testing.T) {
	d := newDoor(t)
	for i := range 100 {
		d.try(wrong, office, fmt.Sprint(i, "@example.com"), longGuess)
	}
	for _, want := range []int{wrong, wrong, stopped} {
		d.try(want, office, "next@example.com", longGuess)
	}
	d.try(wrong, office, email, longGuess)
	d.try(admitted, office, email, password)
}

func TestGuessingFromManyAddressesIsStopped(t *testing.T) {
	d := newDoor(t)
	for i := range 199 {
		d.try(wrong, fmt.Sprintf("[2001:db8:%x::1]:1", i), email, longGuess)
		if i == 30 {
			d.try(wrong, "[2001:db8::2]:1", email, longGuess) // the same /64 as the first
			d.try(stopped, "[2001:db8::3]:1", email, longGuess)
			d.try(admitted, home, email, password)
		}
	}
	d.try(stopped, home, email, password)
	d.try(admitted, home, email, password, d.device)
}
