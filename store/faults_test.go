package store_test

import (
	"database/sql"
	"io"
	"net"
	"net/url"
	"sync"
	"testing"

	"github.com/planschool/planschool/internal/storetest"
	"github.com/planschool/planschool/store"
)

// relay forwards a loopback port to the test server until it is cut.
func relay(t *testing.T, from, to string) (addr string, cut func()) {
	listener := must(net.Listen("tcp", from))(t)
	var accepting sync.WaitGroup
	accepting.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			defer client.Close()
			server, err := net.Dial("tcp", to)
			if err != nil {
				return
			}
			defer server.Close()
			go func() { _, _ = io.Copy(client, server) }()
			go func() { _, _ = io.Copy(server, client) }()
		}
	})
	cut = func() {
		_ = listener.Close()
		accepting.Wait()
	}
	t.Cleanup(cut)
	return listener.Addr().String(), cut
}

func TestALostServerIsAnErrorUntilItReturns(t *testing.T) {
	location := must(url.Parse(storetest.Postgres(t)))(t)
	server := location.Host
	addr, cut := relay(t, "127.0.0.1:0", server)
	location.Host = addr
	s := openSite(t, location.String())
	a := s.answer("token", "l/a", "failed")

	cut()
	if errOf(s.AddAttempt(t.Context(), "token", store.Attempt{Exercise: "l/a", Outcome: "failed"})) == nil || s.Ping(t.Context()) == nil {
		t.Fatal("the store answered without its server")
	}
	relay(t, addr, server)
	s.answer("token", "l/a", "failed")
	equal(t, s.standing(a.PersonID, "l/a").Tries, 2)
}

func TestAWriteThatSinksItsTransactionFailsAlone(t *testing.T) {
	s := openSite(t, storetest.File(t))
	s.sql(`CREATE TRIGGER sink BEFORE INSERT ON attempts WHEN NEW.seed = 1 BEGIN SELECT RAISE(ROLLBACK, 'sunk'); END`)
	var group sync.WaitGroup
	for i := range 64 {
		group.Go(func() {
			_, err := s.AddAttempt(t.Context(), "token", store.Attempt{Exercise: "l/a", Outcome: "failed", Seed: uint64(i % 8)})
			if (err != nil) != (i%8 == 1) {
				t.Errorf("write %d: %v", i, err)
			}
		})
	}
	group.Wait()
	equal(t, s.standing(s.visitor("token").ID, "l/a").Tries, 56)
}

func TestPagesLoadWhileAnotherProcessHoldsTheFile(t *testing.T) {
	s := openSite(t, storetest.File(t))
	ann := s.learner("ann")
	other := must(sql.Open("sqlite", s.location+"?_txlock=immediate"))(t)
	defer other.Close()
	tx := must(other.Begin())(t)
	s.wait(day) // so that the visit wants to be noted
	equal(t, s.visitor("ann"), ann)
	check(t, tx.Rollback())
}
