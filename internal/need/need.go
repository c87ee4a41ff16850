// Package need skips a test for want of a tool. Under scripts/test.sh, which installs them all, it fails the test instead.
package need

import (
	"os"
	"os/exec"
	"testing"
)

// Missing ends a test that cannot run here.
func Missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("PLANSCHOOL_TEST_ALL") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// Program ends a test unless a program is on the PATH.
func Program(t testing.TB, name string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		Missing(t, name+" is not on the PATH")
	}
}
