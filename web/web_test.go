package web_test

import (
	"html"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/planschool/planschool/internal/sitetest"
	"github.com/planschool/planschool/sandbox"
	"github.com/planschool/planschool/school"
)

func TestMain(m *testing.M) {
	sandbox.Main()
	os.Exit(m.Run())
}

var localLink = regexp.MustCompile(`(?:href|src|data-dock)="(/[^"#]*)`)

func TestEveryLocalLinkLeadsSomewhere(t *testing.T) {
	visitor := sitetest.Start(t, school.Config{}).Visitor()
	linkedFrom := map[string]string{"/": ""}
	for queue := []string{"/"}; len(queue) > 0; queue = queue[1:] {
		page := visitor.Get(queue[0])
		if page.Status != http.StatusOK {
			t.Errorf("%s, linked from %s: status %d", queue[0], linkedFrom[queue[0]], page.Status)
		}
		// An address with a query is a view of a page that has been crawled already.
		if !strings.HasPrefix(page.Header.Get("Content-Type"), "text/html") || page.URL.RawQuery != "" {
			continue
		}
		for _, match := range localLink.FindAllStringSubmatch(page.Body, -1) {
			link := html.UnescapeString(match[1])
			if _, seen := linkedFrom[link]; !seen {
				linkedFrom[link], queue = queue[0], append(queue, link)
			}
		}
	}
	if _, reached := linkedFrom["/datasets/terraform/plan-pr-104-cost-tags.json"]; !reached {
		t.Error("the crawl never reached a download")
	}
}

func TestPagesCarryAStrictPolicyAndASafeCookie(t *testing.T) {
	page := sitetest.Start(t, school.Config{}).Visitor().Get("/")
	if policy := page.Header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("policy: %s", policy)
	}
	if cookie, err := http.ParseSetCookie(page.Header.Get("Set-Cookie")); err != nil || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode {
		t.Errorf("cookie: %v, %v", cookie, err)
	}
}

func TestCrossSitePostIsRefused(t *testing.T) {
	visitor := sitetest.Start(t, school.Config{}).Visitor()
	visitor.Header.Set("Sec-Fetch-Site", "cross-site")
	page := visitor.Answer("reading-a-plan/in-place", "19").Is(http.StatusForbidden).Has("another site")
	if cookie := page.Header.Get("Set-Cookie"); cookie != "" {
		t.Errorf("the refusal replaces the browser's cookie with %s", cookie)
	}
}

func TestUnknownAddressesGetTheErrorPage(t *testing.T) {
	visitor := sitetest.Start(t, school.Config{}).Visitor()
	for _, path := range []string{
		"/nowhere", "/lessons/nothing", "/lessons/reading-a-plan/exercises/nothing", "/datasets/terraform/nothing",
		"/datasets/terraform/plan-pr-104-cost-tags.xml", "/datasets/terraform/hidden-reads", "/datasets/terraform/hidden-reads.json",
	} {
		visitor.Get(path).Is(http.StatusNotFound).Has("No such page", "Go to the course")
	}
}

func TestDownloadsAreTheRecordedFiles(t *testing.T) {
	visitor := sitetest.Start(t, school.Config{}).Visitor()
	for _, extension := range []string{".json", ".txt"} {
		want, err := os.ReadFile("../datasets/plans/terraform/plan-pr-104-cost-tags/plan" + extension)
		if err != nil {
			t.Fatal(err)
		}
		if got := visitor.Get("/datasets/terraform/plan-pr-104-cost-tags" + extension).Body; got != string(want) {
			t.Errorf("%s differs from the recording", extension)
		}
	}
}

func TestHealthFollowsTheDatabase(t *testing.T) {
	site := sitetest.Start(t, school.Config{})
	site.Visitor().Get("/healthz").Is(http.StatusOK)
	site.Store.Close()
	site.Visitor().Get("/healthz").Is(http.StatusServiceUnavailable)
}
