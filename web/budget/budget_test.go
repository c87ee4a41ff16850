package budget

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
)

// fillLane claims as guests until one is refused.
func fillLane(t *testing.T, b *Budget, claim func(*Claim) error) (admitted []*Claim) {
	for len(admitted) < 1000 {
		c := b.Claim(t.Context(), false)
		if err := claim(c); errors.Is(err, ErrFull) {
			return admitted
		}
		admitted = append(admitted, c)
	}
	t.Fatal("nothing was refused")
	return nil
}

func TestAFullLaneHoldsUpNoOtherAndNoMember(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx := t.Context()
		lanes := map[string]func(*Claim) error{
			"forms":     func(c *Claim) error { return c.Body(ctx, largeBody) },
			"uploads":   func(c *Claim) error { return c.Body(ctx, 30<<20) },
			"light":     func(c *Claim) error { return c.Work(ctx, Light) },
			"modest":    func(c *Claim) error { return c.Work(ctx, Light+1) },
			"medium":    func(c *Claim) error { return c.Work(ctx, Medium) },
			"replies":   func(c *Claim) error { return c.Reply(4 << 20) },
			"downloads": func(c *Claim) error { return c.Stream(ctx, 4<<20) },
		}
		for full, fill := range lanes {
			b := New()
			admitted := fillLane(t, b, fill)
			for other, claim := range lanes {
				if err := claim(b.Claim(ctx, other == full)); err != nil {
					t.Errorf("with the guests' %s full, %s got %v", full, other, err)
				}
			}
			if admitted[0].Release(); fill(b.Claim(ctx, false)) != nil {
				t.Errorf("%s has no room after a release", full)
			}
		}
	})
}

func TestAMembersHeavyWorkGoesBeforeGuestsWhoWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, order := New(), make(chan bool, 4)
		running := b.Claim(t.Context(), false)
		if err := running.Work(t.Context(), Heavy); err != nil {
			t.Fatal(err)
		}
		for _, member := range []bool{false, false, false, true} {
			go func() {
				c := b.Claim(t.Context(), member)
				defer c.Release()
				order <- c.Work(t.Context(), Heavy) == nil && member
			}()
			synctest.Wait()
		}
		if len(order) > 0 {
			t.Fatal("two claims had the whole lane")
		}
		if running.Release(); !<-order {
			t.Error("a guest went first")
		}
	})
}

func TestTheLongestStalledConnectionMakesRoomUnlessItIsAMembers(t *testing.T) {
	b, claimed := New(), make(chan struct{})
	b.public.limit = 10 * connectionCost
	server := &http.Server{Handler: http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		b.Claim(r.Context(), r.URL.Path == "/member")
		claimed <- struct{}{}
		_, _ = io.Copy(io.Discard, r.Body)
	})}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	go func() { _ = b.Serve(server, listener) }()
	defer server.Close()

	stall := func(path, headers string) net.Conn {
		conn, err := net.Dial("tcp", listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { conn.Close() })
		fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: a\r\n%sContent-Length: 1\r\n\r\n", path, headers)
		<-claimed
		return conn
	}
	finishes := func(conn net.Conn) bool {
		fmt.Fprint(conn, "x")
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		return err == nil && response.Body.Close() == nil
	}
	member, oldest := stall("/member", ""), stall("/", "")
	var last net.Conn
	for range 3 { // their headers are what fills the room
		last = stall("/", strings.Repeat("A: b\r\n", 800))
	}
	if got := fmt.Sprint(finishes(member), finishes(oldest), finishes(last)); got != "true false true" {
		t.Errorf("the member, the oldest guest and the last finish: %s", got)
	}
}
