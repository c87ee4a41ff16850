package web

import (
	"crypto/tls"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
)

// behindProxy makes a request look as it did when it reached the proxy, so that
// handlers need only r.RemoteAddr, r.Host and whether r.TLS is set.
func behindProxy(config Config) func(http.Handler) http.Handler {
	warn := sync.OnceFunc(func() {
		config.Log.Warn("ignoring X-Forwarded-For from a local address; if that is your proxy, name it with --trusted-proxies")
	})
	trusted := func(address netip.Addr) bool {
		return slices.ContainsFunc(config.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(address) })
	}
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if config.URL != nil {
				r.Host = config.URL.Host
				noteScheme(r, config.URL.Scheme)
			}
			peer := hopAddress(r.RemoteAddr) // no prefix contains the zero address
			if trusted(peer) {
				r.RemoteAddr = netip.AddrPortFrom(forwardedClient(r.Header, peer, trusted), 0).String()
				first, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ",")
				noteScheme(r, strings.TrimSpace(first))
			} else if (peer.IsLoopback() || peer.IsPrivate()) && r.Header.Get("X-Forwarded-For") != "" {
				warn()
			}
			next.ServeHTTP(w, r)
		})
	}
}

// forwardedClient follows X-Forwarded-For back from the peer, for as long as a
// trusted proxy wrote it. It stops at a hop with no address, such as "unknown",
// since what stands before that is the client's own word.
func forwardedClient(header http.Header, peer netip.Addr, trusted func(netip.Addr) bool) netip.Addr {
	// Quotes group nothing, or a client could open one that swallows the proxy's entry.
	isSeparator := func(r rune) bool { return strings.ContainsRune(", \t\"", r) }
	hops := strings.FieldsFunc(strings.Join(header.Values("X-Forwarded-For"), ","), isSeparator)
	client := peer
	for _, hop := range slices.Backward(hops) {
		address := hopAddress(hop)
		if !trusted(client) || !address.IsValid() {
			break
		}
		client = address
	}
	return client
}

// hopAddress reads an address with or without brackets, a zone and a port. It is zero if there is none.
func hopAddress(hop string) netip.Addr {
	parse := func(host string) netip.Addr {
		address, _ := netip.ParseAddr(strings.Trim(host, "[]"))
		return address.Unmap().WithZone("")
	}
	address := parse(hop)
	if colon := strings.LastIndexByte(hop, ':'); !address.IsValid() && colon >= 0 {
		return parse(hop[:colon])
	}
	return address
}

func noteScheme(r *http.Request, scheme string) {
	if r.TLS == nil && strings.EqualFold(scheme, "https") {
		r.TLS = &tls.ConnectionState{}
	}
}
