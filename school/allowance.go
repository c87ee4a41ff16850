package school

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/planschool/planschool/store"
)

// Allowances are how many bytes of answers and appeals may be stored in 30 days.
type Allowances struct {
	Visitor int64
	// Address is for an address's guests, and as much again for its accounts, so that guests cannot use up theirs.
	Address int64
}

var defaultAllowances = Allowances{Visitor: 32 << 20, Address: 8 << 30}

const (
	allowanceWindow = 30 * 24 * time.Hour
	rowSize         = 512 // beyond its text, with its indexes
	// A server tells the database only of whole units, since an office's answers would otherwise queue for one row.
	allowanceUnit = 256 << 10
)

// usage is what a server knows of one allowance.
type usage struct {
	mu       sync.Mutex
	untold   int
	spentTil time.Time
}

func newUsages() *otter.Cache[string, *usage] {
	return otter.Must(&otter.Options[string, *usage]{MaximumSize: 20_000})
}

// allowance is one of those that an actor draws on.
type allowance struct {
	*usage
	key, whose string
	limit      int64
}

func (s *School) allowancesOf(a Actor) (visitor, address allowance) {
	find := func(key, whose string, limit int64) allowance {
		used, _ := s.usages.ComputeIfAbsent(key, func() (*usage, bool) { return new(usage), false })
		return allowance{used, key, whose, limit}
	}
	visitor = allowance{usage: new(usage)} // a first write has no person yet
	if a.Person.ID != 0 {
		visitor = find(fmt.Sprint("stored by ", a.Person.ID), "one person", s.allowances.Visitor)
	}
	return visitor, find(fmt.Sprint("stored from ", network(a.Address), " ", a.SignedIn()), "one network address", s.allowances.Address)
}

// mayStore refuses an actor who has used up an allowance. It comes before the work that would be stored.
func (s *School) mayStore(a Actor) error {
	visitor, address := s.allowancesOf(a)
	for _, each := range []allowance{visitor, address} {
		each.mu.Lock()
		until := each.spentTil
		each.mu.Unlock()
		if wait := until.Sub(s.store.Now()); wait > 0 {
			message := fmt.Sprintf("This was not saved, because %s may store %d MiB in 30 days, and that is used up until %s. Earlier work is safe.",
				each.whose, each.limit>>20, until.Format("2 January"))
			if !a.SignedIn() && each == address {
				message += " Sign in to go on."
			}
			return &Refusal{Reason: TooOften, RetryAfter: wait, Message: message}
		}
	}
	return nil
}

// countStored draws on the actor's allowances. What replaces an earlier output takes a visitor no more room, but may be a new guest's first.
func (s *School) countStored(ctx context.Context, a Actor, kept, replacing int) error {
	visitor, address := s.allowancesOf(a)
	if a.Person.ID != 0 {
		if err := visitor.draw(ctx, s.store, rowSize+kept); err != nil {
			return err
		}
	}
	return address.draw(ctx, s.store, rowSize+kept+replacing)
}

func (a allowance) draw(ctx context.Context, db *store.Store, bytes int) error {
	a.mu.Lock()
	units := (a.untold + bytes) / allowanceUnit
	a.untold = (a.untold + bytes) % allowanceUnit
	a.mu.Unlock()
	if units == 0 {
		return nil
	}
	tally, err := db.AddToTally(context.WithoutCancel(ctx), a.key, units, allowanceWindow)
	if err == nil && int64(tally.Count)*allowanceUnit >= a.limit {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.spentTil = tally.Until
	}
	return err
}
