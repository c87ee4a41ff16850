package school

import (
	"context"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/alexedwards/argon2id"
	"golang.org/x/sync/semaphore"
	"golang.org/x/text/unicode/norm"
)

const (
	// Each hash holds 19 MiB, so a rush of sign-ins queues for these few places.
	hashesAtOnce = 2
	hashPatience = 30 * time.Second

	// decoyHash is of no known password, and costs as much to check as a real one.
	decoyHash = "$argon2id$v=19$m=19456,t=2,p=1$AAAAAAAAAAAAAAAAAAAAAA$AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
)

// hashCost is OWASP's recommendation. Each hash names its own, so it can be raised later.
var hashCost = argon2id.Params{Memory: 19 << 10, Iterations: 2, Parallelism: 1, SaltLength: 16, KeyLength: 32}

// hasher normalises a password first, since keyboards differ in how they spell an accented letter.
type hasher struct{ places *semaphore.Weighted }

func newHasher() hasher { return hasher{semaphore.NewWeighted(hashesAtOnce)} }

func (h hasher) await(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, hashPatience)
	defer cancel()
	if err := h.places.Acquire(ctx, 1); err != nil {
		return fmt.Errorf("waiting to hash a password: %w", err)
	}
	return nil
}

func (h hasher) hash(ctx context.Context, password string) (string, error) {
	if err := h.await(ctx); err != nil {
		return "", err
	}
	defer h.places.Release(1)
	return argon2id.CreateHash(norm.NFKC.String(password), &hashCost)
}

func (h hasher) matches(ctx context.Context, password, hash string) (bool, error) {
	if err := h.await(ctx); err != nil {
		return false, err
	}
	defer h.places.Release(1)
	return argon2id.ComparePasswordAndHash(norm.NFKC.String(password), hash)
}

// The length of a password, in characters.
const (
	MinPassword = 8
	maxPassword = 256
)

func checkNewPassword(password, email string) error {
	switch length := utf8.RuneCountInString(password); {
	case length < MinPassword || length > maxPassword:
		return invalid("password", "A password needs %d to %d characters, and that one had %d.", MinPassword, maxPassword, length)
	case strings.EqualFold(strings.TrimSpace(password), email):
		return invalid("password", "Your email is the first thing that a stranger would try. Choose something else.")
	default:
		return nil
	}
}
