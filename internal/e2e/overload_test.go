package e2e

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

const endlessLoop = "while True:\n    pass"

func TestAFloodOfCellsGetsBusyWhilePagesLoad(t *testing.T) {
	t.Setenv("GOMAXPROCS", "2") // which sizes the sandbox
	s := startServer(t)
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	var flood sync.WaitGroup
	var busy atomic.Int32
	for range 100 {
		flood.Go(func() {
			status, body, err := post(ctx, s.url+cellPath, rand.Text(), url.Values{"answer": {endlessLoop}})
			switch {
			case err != nil && ctx.Err() != nil, status == http.StatusSeeOther:
			case status == http.StatusServiceUnavailable && strings.Contains(body, "busy") && strings.Contains(body, endlessLoop):
				busy.Add(1)
			default:
				t.Errorf("status %d, error %v", status, err)
			}
		})
	}
	eventually(t, "a busy page", func() bool { return busy.Load() > 0 })
	v := s.visitor()
	v.Get(firstLesson).Is(http.StatusOK)
	v.Answer(countID, "19").Has("Passed")
	leave()
	flood.Wait()
	eventually(t, "cells to run again", func() bool { return strings.Contains(v.Answer(cellID, "7000 + 1").Text(), "7001") })
}

func TestRunawayCodeIsStoppedAndExplained(t *testing.T) {
	v := startServer(t).visitor()
	for code, message := range map[string]string{
		endlessLoop: "ran for too long",
		"x = []\nwhile True:\n    x.append('x' * 10000000)": "too much memory",
		"def f(n):\n    return f(n + 1)\nf(0)":              "recursion",
	} {
		v.Answer(cellID, code).Is(http.StatusOK).Has(message)
	}
	v.Answer(cellID, "7000 + 1").Has("7001")
}

// dial sends the start of a request. The connection outlasts any timeout under test.
func (s *server) dial(format string, args ...any) net.Conn {
	s.t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
	check(s.t, err)
	s.t.Cleanup(func() { conn.Close() })
	check(s.t, conn.SetDeadline(time.Now().Add(time.Minute)))
	_, err = fmt.Fprintf(conn, format, args...)
	check(s.t, err)
	return conn
}

const formHead = "POST " + countPath + " HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/x-www-form-urlencoded\r\n"

func expectStatus(t *testing.T, from *bufio.Reader, want int) {
	t.Helper()
	response, err := http.ReadResponse(from, nil)
	if err != nil {
		t.Errorf("want status %d: %v", want, err)
		return
	}
	defer response.Body.Close()
	if response.StatusCode != want {
		t.Errorf("status %d, want %d", response.StatusCode, want)
	}
}

func TestSlowClientsAreCutOff(t *testing.T) {
	s := startServer(t, "--client-timeout", "2s")
	script := regexp.MustCompile(`/static/\S+/htmx.min.js`).FindString(s.visitor().Get("/").Body)
	var clients sync.WaitGroup
	for name, client := range map[string]struct{ start, more string }{
		"headers that trickle":        {"GET / HTTP/1.1\r\nHost: localhost\r\n", "X-More: 1\r\n"},
		"a body that trickles":        {formHead + "Content-Length: 1000000\r\n\r\nanswer=", "1"},
		"a body that no page reads":   {"GET / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100000\r\n\r\n", "1"},
		"a client that reads nothing": {"", strings.Repeat("GET "+script+" HTTP/1.1\r\nHost: localhost\r\n\r\n", 20)},
	} {
		conn := s.dial("%s", client.start)
		clients.Go(func() {
			var err error
			for ; err == nil; time.Sleep(50 * time.Millisecond) {
				_, err = io.WriteString(conn, client.more)
			}
			if errors.Is(err, os.ErrDeadlineExceeded) {
				t.Errorf("%s: still connected after a minute", name)
			}
		})
	}

	// A large body may take longer than the timeout, as long as it keeps coming.
	const pieces = 8
	piece := strings.Repeat("x", 128<<10)
	steady := s.dial(formHead+"Content-Length: %d\r\n\r\nanswer=19&x=", len("answer=19&x=")+pieces*len(piece))
	for range pieces {
		time.Sleep(400 * time.Millisecond)
		_, err := io.WriteString(steady, piece)
		check(t, err)
	}
	expectStatus(t, bufio.NewReader(steady), http.StatusSeeOther)
	clients.Wait()
}

func TestOversizedRequestsAreCutOff(t *testing.T) {
	s := startServer(t)
	expectStatus(t, bufio.NewReader(s.dial(formHead+"Content-Length: %d\r\n\r\n", 1<<30)), http.StatusRequestEntityTooLarge)

	chunk := strings.Repeat("x", 1<<16)
	for start, want := range map[string]int{
		formHead + "Transfer-Encoding: chunked\r\n\r\n40000000\r\n": http.StatusRequestEntityTooLarge,
		formHead + "X-Endless: ":                                    http.StatusRequestHeaderFieldsTooLarge,
	} {
		conn, sent := s.dial("%s", start), make(chan int, 1)
		go func() {
			total := 0
			for err := error(nil); err == nil; total += len(chunk) {
				_, err = io.WriteString(conn, chunk)
			}
			sent <- total
		}()
		expectStatus(t, bufio.NewReader(conn), want)
		if total := <-sent; total > 64<<20 {
			t.Errorf("the server took %d bytes before it hung up", total)
		}
	}
	s.visitor()
}

func TestSIGTERMFinishesRequestsUnderWay(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	s, token, form := startServer(t), rand.Text(), url.Values{"answer": {"7000 + 1"}}.Encode()
	conn := s.dial(strings.Replace(formHead, countPath, cellPath, 1)+
		"Cookie: planschool=%s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", token, len(form))
	responses := bufio.NewReader(conn)
	expectStatus(t, responses, http.StatusContinue)

	check(t, s.process.Process.Signal(syscall.SIGTERM))
	s.awaitOutput("stopping")
	_, err := io.WriteString(conn, form)
	check(t, err)
	expectStatus(t, responses, http.StatusSeeOther)
	check(t, s.process.Wait())

	s.start()
	v := s.visitor()
	v.Client.Jar = nil
	v.Header.Set("Cookie", "planschool="+token)
	v.Get(firstLesson).Has("7001")
}

func TestLargeUploadsWaitForRoom(t *testing.T) {
	s := startServer(t)
	upload := func() net.Conn {
		return s.dial(strings.Replace(formHead, countPath, "/inspect", 1)+"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n", 32<<20)
	}
	var admitted net.Conn
	for range 2 {
		admitted = upload()
		expectStatus(t, bufio.NewReader(admitted), http.StatusContinue)
	}
	waiting := upload()
	s.visitor().Answer(countID, "19").Has("Passed")
	check(t, waiting.SetReadDeadline(time.Now().Add(200*time.Millisecond)))
	if _, err := waiting.Read(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Fatalf("a third upload was not made to wait: %v", err)
	}
	check(t, admitted.Close())
	check(t, waiting.SetReadDeadline(time.Now().Add(time.Minute)))
	expectStatus(t, bufio.NewReader(waiting), http.StatusContinue)
}
