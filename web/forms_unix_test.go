//go:build linux || darwin

package web_test

import (
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A cap on this process's file sizes stands in for the disk.
func TestEveryFormGives503OnAFullDisk(t *testing.T) {
	writesNothing := []string{"/practice", "/inspect", "/teach/lessons/{slug}/preview/{name}", "/teach/lessons/{slug}/redraft"}
	eachForm(t, func(t *testing.T, c formCase, fresh func() filled) {
		f := fresh()
		before := f.records()
		var roomy syscall.Rlimit
		f.must(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
		f.must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: roomy.Max}))
		page := f.Send(f.sender)
		f.must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))

		if slices.Contains(writesNothing, c.address) {
			page.Is(http.StatusOK)
			return
		}
		if page.Is(http.StatusServiceUnavailable); strings.Contains(strings.Join(c.fill, " "), typedText) {
			page.Has(typedText)
		}
		if diff := cmp.Diff(before, f.records()); diff != "" {
			t.Errorf("something was saved:\n%s", diff)
		}
		f.Send(f.sender).Is(http.StatusOK)
	})
}
