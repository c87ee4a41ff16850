package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

const memoryCapMiB = 512

// cappedServer is killed, and fails the test, if it and its children pass the cap together.
func cappedServer(t *testing.T) *server {
	s := startServer(t)
	process, done := s.process.Process, make(chan struct{})
	var watch sync.WaitGroup
	watch.Go(func() {
		peak := 0
		for ticks := time.Tick(10 * time.Millisecond); peak <= memoryCapMiB; {
			select {
			case <-ticks:
				peak = max(peak, s.residentMiB())
			case <-done:
				t.Logf("the peak was %d MiB", peak)
				return
			}
		}
		t.Errorf("the server and its children took %d MiB", peak)
		_ = process.Kill()
	})
	t.Cleanup(func() {
		close(done)
		watch.Wait()
	})
	return s
}

// residentMiB counts once the program's own pages, which the children share.
func (s *server) residentMiB() int {
	kib := statusKiB(fmt.Sprint(s.process.Process.Pid), "VmRSS:")
	for _, child := range s.children() {
		if arguments, _ := os.ReadFile("/proc/" + child + "/cmdline"); strings.Contains(string(arguments), "--sandbox-child") { // until then it is the server's memory
			kib += statusKiB(child, "RssAnon:")
		}
	}
	return kib >> 10
}

func (s *server) children() (pids []string) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", s.process.Process.Pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		pids = append(pids, strings.Fields(string(children))...)
	}
	return pids
}

func statusKiB(pid, measure string) (kib int) {
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	_, rest, _ := strings.Cut(string(status), measure)
	_, _ = fmt.Sscan(rest, &kib)
	return kib
}
