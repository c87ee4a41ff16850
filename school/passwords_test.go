package school

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/alexedwards/argon2id"
)

func TestAHashWaitsForAPlace(t *testing.T) {
	h := newHasher()
	h.places.TryAcquire(hashesAtOnce)
	gaveUp, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	if _, err := h.hash(gaveUp, "a password"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with every place taken: %v", err)
	}
	h.places.Release(1)
	if _, err := h.hash(t.Context(), "a password"); err != nil || !h.places.TryAcquire(1) {
		t.Errorf("with a place free: %v, or the place was not given back", err)
	}
}

func TestTheDecoyCostsAsMuchAsARealHash(t *testing.T) {
	if cost, _, _, err := argon2id.DecodeHash(decoyHash); err != nil || *cost != hashCost {
		t.Errorf("the decoy's cost is %+v (%v), want %+v", cost, err, hashCost)
	}
}

// BenchmarkUnknownEmail sets the check of an unknown email's password beside that of a real account's.
func BenchmarkUnknownEmail(b *testing.B) {
	h := newHasher()
	stored, err := h.hash(b.Context(), "a password")
	if err != nil {
		b.Fatal(err)
	}
	timed := func(hash string) time.Duration {
		start := time.Now()
		if right, err := h.matches(b.Context(), "a guess", hash); right || err != nil {
			b.Fatal(right, err)
		}
		return time.Since(start)
	}
	var known, unknown time.Duration
	for b.Loop() {
		// Both orders, since the collector runs after every other hash.
		known, unknown = known+timed(stored), unknown+timed(decoyHash)
		unknown, known = unknown+timed(decoyHash), known+timed(stored)
	}
	b.ReportMetric(float64(unknown)/float64(known), "x-known")
}
