package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// server is a child process that listens on loopback.
type server struct {
	addr, metrics string
	process       *exec.Cmd
}

// serve starts planschool as an operator would, with its request log and metrics on.
func (b *bench) serve(ctx context.Context, db string) (*server, error) {
	return b.launch(ctx, b.Binary, "serve", "--addr", "127.0.0.1:0", "--metrics-addr", "127.0.0.1:0", "--db", b.location(db))
}

// location takes a URL, or the name of a file in the run's folder.
func (b *bench) location(db string) string {
	if isPostgres(db) {
		return db
	}
	return filepath.Join(b.dir, db)
}

func (b *bench) baseline(ctx context.Context, db string) (*server, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return b.launch(ctx, self, "--baseline", b.location(db))
}

func (b *bench) launch(ctx context.Context, program string, args ...string) (*server, error) {
	log, err := os.CreateTemp(b.dir, "log")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	s := &server{process: exec.CommandContext(ctx, program, args...)}
	s.process.Stderr = log
	printed, err := s.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := s.process.Start(); err != nil {
		return nil, err
	}
	b.servers = append(b.servers, s)
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if _, address, ok := strings.Cut(lines.Text(), "metrics are at "); ok {
			s.metrics = strings.TrimSuffix(address, "/metrics")
		} else if _, s.addr, ok = strings.Cut(lines.Text(), "running at http://"); ok {
			return s, nil
		}
	}
	said, _ := os.ReadFile(log.Name())
	return nil, fmt.Errorf("%s did not start: %s", program, said)
}

func (s *server) stop() {
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
}

// profile saves the server's next few seconds, if profiles were asked for. It returns a wait for the end.
func (b *bench) profile(s *server, name string, length time.Duration) (wait func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		if b.Profiles == "" {
			return
		}
		address := fmt.Sprintf("%s/debug/pprof/profile?seconds=%d", s.metrics, max(length/time.Second, 1))
		if err := download(address, filepath.Join(b.Profiles, name+".prof")); err != nil {
			fmt.Fprintln(os.Stderr, "no profile:", err)
		}
	}()
	return func() { <-done }
}

func download(address, file string) error {
	response, err := http.Get(address)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	return os.WriteFile(file, content, 0o600)
}
