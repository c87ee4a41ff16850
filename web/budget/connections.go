package budget

import (
	"container/list"
	"context"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
)

const (
	connectionCost = 24 << 10 // its goroutine and buffers
	headerCost     = 16       // for each byte, since many short headers make a large map
)

// crowd is connections, in the order that they last began or ended a request. A client
// can stall on any of them, so nobody waits for room: the one at the front is closed.
type crowd struct {
	mu          sync.Mutex
	seats       list.List
	used, limit int64
}

// seat is a connection, with its place in a crowd. A nil one, of a server that Serve did not start, costs nothing.
type seat struct {
	*net.TCPConn
	active atomic.Bool // its request's headers have been read

	// Only the connection's own goroutine moves it. The crowd's lock guards the rest.
	crowd *crowd
	place *list.Element // nil once it has left
	cost  int64
}

type seatKey struct{}

func seatOf(ctx context.Context) *seat {
	s, _ := ctx.Value(seatKey{}).(*seat)
	return s
}

// Serve is server.Serve, with the connections charged to the budget.
func (b *Budget) Serve(server *http.Server, listener *net.TCPListener) error {
	server.ConnContext = func(ctx context.Context, conn net.Conn) context.Context {
		return context.WithValue(ctx, seatKey{}, conn)
	}
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		s := conn.(*seat)
		switch s.active.Store(state == http.StateActive); state {
		case http.StateNew, http.StateIdle:
			s.leave()
			s.join(&b.public, connectionCost)
		case http.StateActive:
			s.moveTo(&b.public)
		default:
			s.leave()
		}
	}
	return server.Serve(seating{listener})
}

type seating struct{ *net.TCPListener }

func (l seating) Accept() (net.Conn, error) {
	conn, err := l.AcceptTCP()
	if err != nil {
		return nil, err
	}
	return &seat{TCPConn: conn}, nil
}

func (s *seat) Read(p []byte) (int, error) {
	n, err := s.TCPConn.Read(p)
	if n > 0 && !s.active.Load() {
		s.grow(int64(n) * headerCost)
	}
	return n, err
}

func (s *seat) join(c *crowd, cost int64) {
	c.mu.Lock()
	s.crowd, s.place, s.cost = c, c.seats.PushBack(s), 0
	c.mu.Unlock()
	s.grow(cost)
}

func (s *seat) leave() (cost int64) {
	if s.crowd == nil {
		return 0
	}
	s.crowd.mu.Lock()
	defer s.crowd.mu.Unlock()
	s.crowd.remove(s)
	return s.cost
}

func (s *seat) moveTo(c *crowd) {
	if s != nil {
		s.join(c, s.leave())
	}
}

func (s *seat) grow(bytes int64) {
	if s == nil {
		return
	}
	var ousted []*seat
	c := s.crowd
	c.mu.Lock()
	if s.place != nil {
		s.cost, c.used = s.cost+bytes, c.used+bytes
	}
	for c.used > c.limit {
		first := c.seats.Front().Value.(*seat)
		c.remove(first)
		ousted = append(ousted, first)
	}
	c.mu.Unlock()
	for _, each := range ousted {
		_ = each.Close() // its client may have closed it already
	}
}

func (c *crowd) remove(s *seat) {
	if s.place != nil {
		c.seats.Remove(s.place)
		c.used, s.place = c.used-s.cost, nil
	}
}
