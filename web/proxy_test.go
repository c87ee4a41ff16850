package web

import (
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
)

func clientSeen(t *testing.T, peer string, forwardedFor ...string) (client string) {
	t.Helper()
	config := Config{
		Log:            slog.New(slog.DiscardHandler),
		TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("fd00::/8")},
	}
	r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
	r.RemoteAddr, r.Header["X-Forwarded-For"] = peer, forwardedFor
	behindProxy(config)(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		client, _, _ = net.SplitHostPort(r.RemoteAddr)
	})).ServeHTTP(httptest.NewRecorder(), r)
	return client
}

func TestTheClientIsReadHoweverAProxySpellsIt(t *testing.T) {
	for want, spellings := range map[string][]string{
		"203.0.113.9": {
			"203.0.113.9", "203.0.113.9:51234", `"203.0.113.9:80"`, " \t203.0.113.9 ", "203.0.113.9,,", "::ffff:203.0.113.9",
			"[::ffff:203.0.113.9]:443", "::ffff:203.0.113.9:443", "203.0.113.9:_hidden", "203.0.113.9:1, 10.0.0.7:2, [fd00::7]:3",
			"203.0.113.9 10.0.0.7", `"203.0.113.9, ::ffff:10.0.0.7"`,
		},
		"2001:db8::9": {"2001:DB8::9", "[2001:db8::9]", "[2001:db8::9]:443", `"[2001:db8::9]:443"`, "2001:db8::9:51234", "2001:db8:0:0:0:0:0:9:443"},
		"fe80::9":     {"fe80::9%eth0", "[fe80::9%25eth0]:443", "fe80::9%3, fd00::7%eth0"},
		"10.0.0.1":    {"unknown", "_hidden", "unix:", "proxy.example:80", "203.0.113", "[]"},
		"10.0.0.7":    {"unknown, 10.0.0.7"},
	} {
		for _, spelling := range spellings {
			for _, forged := range []string{"", "198.51.100.1", "198.51.100.1:80", `"198.51.100.1`, "[", "unknown", "10.0.0.2"} {
				for _, lines := range [][]string{{spelling}, {forged + ", " + spelling}, {forged, spelling}} {
					if got := clientSeen(t, "10.0.0.1:999", lines...); got != want {
						t.Errorf("%q: the client is %s, want %s", lines, got, want)
					}
				}
			}
		}
	}
}

func TestOnlyAProxyMayNameTheClient(t *testing.T) {
	for _, c := range []struct{ peer, header, want string }{
		{"198.51.100.1:999", "203.0.113.9:80", "198.51.100.1"},
		{"[::ffff:10.0.0.1]:999", "203.0.113.9:80", "203.0.113.9"},
		{"10.0.0.1:999", "", "10.0.0.1"},
		{"10.0.0.1:999", "10.4.4.4:80, 10.0.0.7", "10.4.4.4"},
	} {
		if got := clientSeen(t, c.peer, c.header); got != c.want {
			t.Errorf("%q from %s: the client is %s, want %s", c.header, c.peer, got, c.want)
		}
	}
}
