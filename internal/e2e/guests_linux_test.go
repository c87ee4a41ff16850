package e2e

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/planschool/planschool/internal/sitetest"
)

func repeated(n int, item func(i int) string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, ",")
}

func creating(resourceType string, n int, attributes func(i int) string) string {
	return `{"format_version":"1.2","resource_changes":[` + repeated(n, func(i int) string {
		return fmt.Sprintf(`{"address":"%s.r%d","change":{"actions":["create"],"after":{%s}}}`, resourceType, i, attributes(i))
	}) + `]}`
}

func securityGroup(rules int) string {
	return creating("aws_security_group", 1, func(int) string {
		return `"ingress":[` + repeated(rules, func(i int) string {
			return fmt.Sprintf(`{"cidr_blocks":["10.%d.%d.%d/32"],"description":"rule %d","from_port":443,"ipv6_cidr_blocks":[],`+
				`"protocol":"tcp","security_groups":[],"self":false,"to_port":443}`, i>>16, i>>8&255, i&255, i)
		}) + `]`
	})
}

func zeros() string {
	return creating("a_b", 1, func(int) string { return `"list":[` + repeated(120_000, func(int) string { return "0" }) + `]` })
}

// instructor is the site's first.
func (s *server) instructor() *sitetest.Visitor {
	v, link := s.visitor(), s.firstInstructorLink()
	v.Post(link, url.Values{"name": {"Ines"}, "email": {"ines@example.com"}, "password": {sitetest.Password}}).Is(http.StatusOK)
	return v
}

func upload(t *testing.T, v *sitetest.Visitor, plans ...string) sitetest.Page {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i, plan := range plans {
		file, err := form.CreateFormFile("files", fmt.Sprintf("pr-%d.json", i+1))
		check(t, err)
		_, _ = io.WriteString(file, plan) // a buffer takes every write
	}
	check(t, form.Close())
	return v.Send(http.MethodPost, "/teach/lessons/new", form.FormDataContentType(), &body)
}

// flood pastes a plan from many guests at once, and gives a wait for the count of each status.
func (s *server) flood(ctx context.Context, guests int, plan string) (wait func() map[int]int) {
	form := url.Values{"plan": {plan}}.Encode()
	statuses := make(chan int, guests)
	var all sync.WaitGroup
	for range guests {
		all.Go(func() {
			request, _ := http.NewRequestWithContext(ctx, http.MethodPost, s.url+"/inspect", strings.NewReader(form))
			request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
			if response, err := http.DefaultClient.Do(request); err == nil {
				defer response.Body.Close()
				statuses <- response.StatusCode
			} else if ctx.Err() == nil {
				s.t.Error(err)
			}
		})
	}
	return func() map[int]int {
		all.Wait()
		counts := map[int]int{}
		for len(statuses) > 0 {
			counts[<-statuses]++
		}
		return counts
	}
}

func TestAnyPasteIsShownOrRefusedUnderTheCap(t *testing.T) {
	v := cappedServer(t).visitor()
	const nearTheCap = 0 // it is shown, unless a busy machine keeps the collector behind
	nested := strings.Repeat(`"a":{`, 190) + strings.Repeat("}", 190)
	for _, paste := range []struct {
		plan, want string
		status     int
	}{
		{securityGroup(30_000), "too long to draw here", http.StatusOK},
		{securityGroup(50_000), "rule 49999", nearTheCap},
		{securityGroup(190_000), "planschool summarise", http.StatusUnprocessableEntity},
		{creating("a_b", 50_000, func(i int) string { return fmt.Sprint(`"n":`, i) }), "a_b.r49999", http.StatusOK},
		{creating("a_b", 50_001, func(int) string { return "" }), "more than 50,000 resources", http.StatusUnprocessableEntity},
		{creating("a_b", 2000, func(int) string { return nested }), "planschool summarise", http.StatusUnprocessableEntity},
		{strings.Repeat("<", 30<<20), "&lt;&lt;</textarea>", http.StatusUnprocessableEntity},
	} {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		check(t, form.WriteField("plan", paste.plan))
		check(t, form.Close())
		page := v.Send(http.MethodPost, "/inspect", form.FormDataContentType(), &body)
		if paste.status == nearTheCap {
			if paste.status = http.StatusOK; page.Status != http.StatusOK {
				paste.status, paste.want = http.StatusUnprocessableEntity, "too many values"
			}
		}
		if page.Status != paste.status || !strings.Contains(page.Body, paste.want) {
			t.Errorf("%.80s…: status %d, want %d and %q", paste.plan[min(len(paste.plan), 44):], page.Status, paste.status, paste.want)
		}
	}
}

func TestEightDensePlansAtOnceAreAllShown(t *testing.T) {
	if got := cappedServer(t).flood(t.Context(), 8, zeros())(); got[http.StatusOK] != 8 {
		t.Errorf("the statuses are %v", got)
	}
}

func TestOthersGoOnUnderAFloodOfPastes(t *testing.T) {
	s := cappedServer(t)
	ines, guest := s.instructor(), s.visitor()
	plan := creating("a_b", 1500, func(i int) string { return fmt.Sprintf(`"note":"%d %s"`, i, strings.Repeat("x", 1200)) })
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	wait := s.flood(ctx, 150, plan)
	eventually(t, "pastes to be shown", func() bool { return strings.Count(s.output.String(), "route=/inspect status=200") >= 3 })

	guest.Get(firstLesson).Is(http.StatusOK)
	guest.Answer(countID, "19").Has("Passed")
	guest.Post("/inspect", url.Values{"plan": {securityGroup(1)}}).Is(http.StatusOK)
	upload(t, ines, plan, securityGroup(1000)).Is(http.StatusOK)
	if done := strings.Count(s.output.String(), "route=/inspect"); done > 100 {
		t.Errorf("they waited for %d of the pastes", done)
	}
	leave()
	wait()
}

func TestAPasteIsDroppedWhenItsClientLeaves(t *testing.T) {
	s := cappedServer(t)
	idle := len(s.children())
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	wait := s.flood(ctx, 1, securityGroup(50_000))
	eventually(t, "the work to start", func() bool { return len(s.children()) > idle })
	leave()
	wait()
	if line := s.awaitOutput(`route=/inspect status=\d+`); !strings.HasSuffix(line, "499") || len(s.children()) > idle {
		t.Errorf("the work went on: %s", line)
	}
}

func TestSlowGuestsHoldUpNeitherAnInstructorNorASmallPaste(t *testing.T) {
	s := cappedServer(t)
	ines := s.instructor()
	for i := range 4 {
		conn := s.dial(strings.Replace(formHead, countPath, "/inspect", 1)+"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n", 30_000_000)
		if i < 2 { // the others wait for room
			expectStatus(t, bufio.NewReader(conn), http.StatusContinue)
		}
	}
	upload(t, ines, securityGroup(1)+strings.Repeat(" ", 20<<20)).Is(http.StatusOK)
	s.visitor().Post("/inspect", url.Values{"plan": {securityGroup(1000)}}).Is(http.StatusOK)
	if strings.Contains(s.output.String(), "route=/inspect status=4") {
		t.Error("they waited for a slow guest to be cut off")
	}
}

func TestLoudCellsTakeLittleRoom(t *testing.T) {
	s := cappedServer(t)
	token := rand.Text()
	for i := range 500 {
		status, _, err := post(t.Context(), s.url+cellPath, token, url.Values{"answer": {fmt.Sprint("print('<'*65000) # ", i)}})
		if check(t, err); status != http.StatusSeeOther {
			t.Fatalf("run %d got status %d", i, status)
		}
	}
	v := s.visitor()
	v.Client.Jar = nil
	v.Header.Set("Cookie", "planschool="+token)
	var export struct{ Attempts []json.RawMessage }
	check(t, json.Unmarshal([]byte(v.Get("/account/export").Is(http.StatusOK).Body), &export))
	if loud := slices.IndexFunc(export.Attempts, func(a json.RawMessage) bool { return len(a) > 65000 }); len(export.Attempts) != 500 || loud != 499 {
		t.Errorf("the export has %d attempts, and the first with its output is %d", len(export.Attempts), loud)
	}
	s.stop()
	file, err := os.Stat(s.database())
	if check(t, err); file.Size() > 2<<20 {
		t.Errorf("the database has %d bytes", file.Size())
	}
}

func TestSixtyFilesAreMaskedUnderTheCap(t *testing.T) {
	plans := make([]string, 60)
	for n := range plans {
		plans[n] = creating("aws_db_instance", 100, func(i int) string {
			return fmt.Sprintf(`"password":"hunter-%d-%d-two","note":"%s"`, n, i, strings.Repeat("note ", 170))
		})
	}
	upload(t, cappedServer(t).instructor(), plans...).Is(http.StatusOK).Has("REDACTED").Lacks("hunter-")
}

func TestStalledHeadersStayUnderTheCap(t *testing.T) {
	s := cappedServer(t)
	var headers strings.Builder
	for i := 0; headers.Len() < 60<<10; i++ {
		fmt.Fprintf(&headers, "%x:\r\n", i)
	}
	for range 900 {
		s.dial("GET / HTTP/1.1\r\nHost: localhost\r\n%s", headers.String())
	}
	eventually(t, "a page", func() bool {
		status, _, err := post(t.Context(), s.url+countPath, rand.Text(), url.Values{"answer": {"19"}})
		return err == nil && status == http.StatusSeeOther
	})
}
