package web

import (
	"io"
	"net/http"

	"github.com/klauspost/compress/gzhttp"

	"github.com/planschool/planschool/school"
	"github.com/planschool/planschool/web/internal/site"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func securityHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		next.ServeHTTP(w, r)
	})
}

func crossOriginProtection(s *site.Site) func(http.Handler) http.Handler {
	protection := http.NewCrossOriginProtection()
	protection.SetDenyHandler(s.Refuse(site.Errorf(http.StatusForbidden,
		"That form was sent from another site, so nothing was done with it.")))
	return protection.Handler
}

// compress offers gzip alone, since each zstd encoder holds megabytes.
func compress(next http.Handler) http.Handler {
	wrap, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false)) // it fails only on a bad option
	return wrap(next)
}

const healthPattern = "/healthz"

func health(s *school.School) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if err := s.Ping(r.Context()); err != nil {
			http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n")
	}
}
