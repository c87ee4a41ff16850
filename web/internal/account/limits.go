package account

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/site"
)

// docs/accounts.md explains how these limits fit together.
const (
	guessWindow  = 15 * time.Minute
	guesses      = 10 // at one account, from one address, known browser or session
	fewerGuesses = 2  // the same, while the address or the account is busy

	sharedWindow  = time.Hour
	busyAddress   = 100  // failures from one address, at any accounts
	busyAccount   = 30   // failures at one account, from any addresses
	besiegedAt    = 200  // the same, after which only known browsers are heard
	registrations = 3000 // from one address, which may be a whole company
)

var errWrongPassword = errors.New("wrong password")

// limitError is a try that was refused unheard.
type limitError struct{ wait time.Duration }

func (e limitError) Error() string { return fmt.Sprintf("too many tries; wait %v", e.wait) }

// spend counts one try against a key, and refuses it if that makes more than allowed.
func (h handlers) spend(ctx context.Context, key string, allowed int, window time.Duration) error {
	tries, err := h.Store.AddFailure(ctx, key, window)
	if err == nil && tries.Count > allowed {
		return limitError{tries.Until.Sub(h.Store.Now())}
	}
	return err
}

// guess checks a password. It counts the try first, so that guesses sent at once cannot pass the limit.
func (h handlers) guess(ctx context.Context, key string, allowed int, password, hash string) error {
	if err := h.spend(ctx, key, allowed, guessWindow); err != nil {
		return err
	}
	if len(password) > maxPasswordBytes {
		return errWrongPassword
	}
	right, err := h.hasher.matches(ctx, password, hash)
	if err != nil {
		return err
	}
	if !right {
		return errWrongPassword
	}
	return h.Store.ClearFailures(ctx, key)
}

// authenticate does the same work, and gives the same errors, whether or not the email has an account.
func (h handlers) authenticate(r *site.Request, email, password string) (store.Person, string, error) {
	person, hash, err := h.Store.PersonByEmail(r.Context(), email)
	if errors.Is(err, store.ErrNotFound) {
		hash = decoyHash()
	} else if err != nil {
		return store.Person{}, "", err
	}
	if device, known := knownDevice(r, hash); known {
		return person, hash, h.guess(r.Context(), "device "+device, guesses, password, hash)
	}
	return person, hash, h.guessAsStranger(r.Context(), network(r.RemoteAddr), email, password, hash)
}

func (h handlers) guessAsStranger(ctx context.Context, address, email, password, hash string) error {
	addressKey, accountKey := "address "+address, "account "+strings.ToLower(email)
	fromAddress, err := h.Store.Failures(ctx, addressKey)
	if err != nil {
		return err
	}
	atAccount, err := h.Store.Failures(ctx, accountKey)
	if err != nil {
		return err
	}
	allowed := guesses
	switch {
	case atAccount.Count >= besiegedAt:
		return limitError{atAccount.Until.Sub(h.Store.Now())}
	case atAccount.Count >= busyAccount, fromAddress.Count >= busyAddress:
		allowed = fewerGuesses
	}
	outcome := h.guess(ctx, addressKey+" "+accountKey, allowed, password, hash)
	if errors.Is(outcome, errWrongPassword) {
		for _, key := range []string{addressKey, accountKey} {
			if _, err := h.Store.AddFailure(context.WithoutCancel(ctx), key, sharedWindow); err != nil {
				return err
			}
		}
	}
	return outcome
}

// confirm checks the password of the person whose token the browser holds, and gives its hash.
func (h handlers) confirm(r *site.Request, person store.Person, password string) (string, error) {
	_, hash, err := h.Store.PersonByEmail(r.Context(), person.Email)
	if err != nil {
		return "", err
	}
	return hash, h.guess(r.Context(), "session "+r.Token, guesses, password, hash)
}

// network is a client's address without its port. One IPv6 subscriber holds a whole /64.
func network(remote string) string {
	address, err := netip.ParseAddr(remote)
	if withPort, portErr := netip.ParseAddrPort(remote); portErr == nil {
		address, err = withPort.Addr(), nil
	}
	if err != nil {
		return remote
	}
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}
