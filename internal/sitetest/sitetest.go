// Package sitetest runs the site inside a test, and visits it as a browser without JavaScript would.
package sitetest

import (
	"html"
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/lessons"
	"github.com/planschool/planschool/sandbox"
	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/web"
)

var builtin = sync.OnceValues(lessons.Builtin)

// Course is the built-in course, loaded once for all of a package's tests.
func Course(t testing.TB) *lessons.Course {
	t.Helper()
	course, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	return course
}

// Site is a running site.
type Site struct {
	school.Config
	School  *school.School
	Handler http.Handler
	URL     string
	t       testing.TB
}

// Start runs a site until the test ends. What config leaves out is the built-in
// course, an empty database, and a real sandbox, for which TestMain must call sandbox.Main.
func Start(t testing.TB, config school.Config) *Site {
	t.Helper()
	if config.Course == nil {
		config.Course = Course(t)
	}
	if config.Store == nil {
		config.Store = storetest.New(t)
	}
	if config.Runner == nil {
		pool := sandbox.New(sandbox.Options{})
		t.Cleanup(func() { pool.Close() })
		config.Runner = pool
	}
	if config.Log == nil {
		config.Log = slog.New(slog.NewTextHandler(t.Output(), nil))
	}
	opened, _, err := school.Open(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	config.Course = opened.Course()
	handler := web.New(web.Config{School: opened, Log: config.Log})
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return &Site{Config: config, School: opened, Handler: handler, URL: server.URL, t: t}
}

// Visitor is someone new to the site.
func (s *Site) Visitor() *Visitor { return NewVisitor(s.t, s.URL) }

// Visitor keeps cookies and follows redirects.
type Visitor struct {
	Client *http.Client
	Header http.Header // sent with every request
	Base   string
	t      testing.TB
}

// NewVisitor is someone new to the site at base.
func NewVisitor(t testing.TB, base string) *Visitor {
	jar, _ := cookiejar.New(nil) // it fails only with options
	return &Visitor{Client: &http.Client{Jar: jar}, Header: http.Header{}, Base: base, t: t}
}

// Get opens a page.
func (v *Visitor) Get(path string) Page {
	v.t.Helper()
	return v.Send(http.MethodGet, path, "", nil)
}

// Post sends a form.
func (v *Visitor) Post(path string, form url.Values) Page {
	v.t.Helper()
	return v.Send(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
}

// Answer attempts the exercise lesson-slug/name.
func (v *Visitor) Answer(id, answer string) Page {
	v.t.Helper()
	return v.Post("/lessons/"+strings.Replace(id, "/", "/exercises/", 1), url.Values{"answer": {answer}})
}

// Send makes any request.
func (v *Visitor) Send(method, path, contentType string, body io.Reader) Page {
	v.t.Helper()
	request, err := http.NewRequestWithContext(v.t.Context(), method, v.Base+path, body)
	if err != nil {
		v.t.Fatal(err)
	}
	request.Header = v.Header.Clone()
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	response, err := v.Client.Do(request)
	if err != nil {
		v.t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		v.t.Fatal(err)
	}
	return Page{Status: response.StatusCode, Header: response.Header, URL: response.Request.URL, Body: string(text), t: v.t}
}

// Page is a response, after any redirects.
type Page struct {
	Status int
	Header http.Header
	URL    *url.URL
	Body   string
	t      testing.TB
}

var tag = regexp.MustCompile(`<[^>]*>`)

// Text is the page without its markup, with each run of space as one.
func (p Page) Text() string { return squeeze(html.UnescapeString(tag.ReplaceAllString(p.Body, ""))) }

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

func (p Page) has(text string) bool {
	return strings.Contains(p.Body, text) || strings.Contains(p.Text(), squeeze(text))
}

// Is fails the test unless the page has this status.
func (p Page) Is(status int) Page {
	p.t.Helper()
	if p.Status != status {
		p.t.Fatalf("%s: status %d, want %d: %.600s", p.URL.Path, p.Status, status, p.Text())
	}
	return p
}

// Has fails the test unless each of these is in the page's markup or text.
func (p Page) Has(texts ...string) Page {
	p.t.Helper()
	for _, text := range texts {
		if !p.has(text) {
			p.t.Errorf("%s lacks %.200q; it reads: %.600s", p.URL.Path, text, p.Text())
		}
	}
	return p
}

// Lacks fails the test if any of these is in the page's markup or text.
func (p Page) Lacks(texts ...string) Page {
	p.t.Helper()
	for _, text := range texts {
		if p.has(text) {
			p.t.Errorf("%s has %.200q", p.URL.Path, text)
		}
	}
	return p
}
