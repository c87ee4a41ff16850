package plans

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/planschool/planschool/web/internal/site"
)

func TestALargePlanWaitsForAPlaceAndASmallOneGoesBy(t *testing.T) {
	h := inspector{semaphore.NewWeighted(1), semaphore.NewWeighted(1), 100 * time.Millisecond}
	send := func(text string) *httptest.ResponseRecorder {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/inspect", strings.NewReader(url.Values{"plan": {text}}.Encode()))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		response := httptest.NewRecorder()
		if err := h.submit(response, &site.Request{Request: request}); err != nil {
			t.Fatal(err)
		}
		return response
	}
	small := "No changes. Your infrastructure matches the configuration.\n"
	large := strings.Repeat("a line of a build's log\n", largeSize/20) + small

	h.large.TryAcquire(1)
	if got := send(large); got.Code != http.StatusServiceUnavailable || !strings.Contains(got.Body.String(), small) {
		t.Errorf("with no place free: status %d, or the paste is lost", got.Code)
	}
	if got := send(small); got.Code != http.StatusOK {
		t.Errorf("a small plan: status %d", got.Code)
	}
	h.large.Release(1)
	if got := send(large); got.Code != http.StatusOK || !h.large.TryAcquire(1) {
		t.Errorf("with a place free: status %d, or the place is still taken", got.Code)
	}
}
