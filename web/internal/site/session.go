package site

import (
	"crypto/rand"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/planschool/planschool/store"
	"github.com/planschool/planschool/web/internal/ui"
)

// The cookie holds a token. An account's has its id and a dot in front, which opens
// nothing, but tells a session that has ended from a guest who has saved nothing yet.
const (
	cookieName = "planschool"
	cookieLife = 400 * 24 * time.Hour // the longest that browsers allow
	// tokenLength is that of rand.Text, which holds 128 bits.
	tokenLength = 26
)

func (s *Site) findVisitor(w http.ResponseWriter, raw *http.Request) *Request {
	r := &Request{Request: raw, Course: s.Catalog.Public()}
	cookie, err := raw.Cookie(cookieName)
	if err == nil {
		r.Token = cookie.Value
		if account, token, ok := strings.Cut(cookie.Value, "."); ok {
			r.Account, r.Token = readID(account), token
		}
	}
	if len(r.Token) < tokenLength {
		r.Become(w, store.Person{}, rand.Text())
		return r
	}
	if r.Person, err = s.Store.PersonByToken(raw.Context(), r.Token); err != nil {
		s.Degrade(r, "looking up the visitor", err)
	} else if r.SignedIn() && r.Account != r.Person.ID {
		r.Become(w, r.Person, r.Token)
	}
	return r
}

func readID(text string) int64 {
	id, _ := strconv.ParseInt(text, 10, 64) // anything else is 0, which is nobody's
	return id
}

// Become gives the browser a token, which is this person's.
func (r *Request) Become(w http.ResponseWriter, person store.Person, token string) {
	r.Person, r.Token, r.Account = person, token, 0
	if r.SignedIn() {
		r.Account, token = person.ID, strconv.FormatInt(person.ID, 10)+"."+token
	}
	r.SetCookie(w, cookieName, token)
}

// SetCookie sets a cookie for the whole site, or removes it if value is empty.
func (r *Request) SetCookie(w http.ResponseWriter, name, value string) {
	cookie := &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.TLS != nil,
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}

// SessionEnded reports whether the browser was signed in, and no longer is, without having signed out.
func (r *Request) SessionEnded() bool { return r.Account != 0 && !r.Offline && !r.SignedIn() }

// ShownTo is the account to which the form or link that made this request was shown, or 0.
func (r *Request) ShownTo() int64 {
	if r.Method == http.MethodPost {
		return readID(r.PostForm.Get(ui.ShownToField))
	}
	return readID(r.URL.Query().Get(ui.ShownToField))
}

// Sender is the account that the visitor takes themselves to be using, or 0.
func (r *Request) Sender() int64 {
	if account := r.ShownTo(); account != 0 {
		return account
	}
	return r.Account
}
