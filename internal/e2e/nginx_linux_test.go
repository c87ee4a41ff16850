package e2e

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/planschool/planschool/internal/need"
	"github.com/planschool/planschool/internal/sitetest"
)

const nginxConfig = `daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
	access_log off;
	client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
	server { listen %s ssl; ssl_certificate tls.pem; ssl_certificate_key tls.pem; %s }
}`

// elsewhere is a loopback address that is not the proxy's.
const elsewhere = "127.0.0.2"

// behindNginx gives a visitor who comes from elsewhere, through nginx as the manual sets it up.
func behindNginx(t *testing.T, s *server) *sitetest.Visitor {
	nginx, err := exec.LookPath("nginx")
	if err != nil {
		need.Missing(t, "nginx is not on the PATH")
	}
	manual, err := os.ReadFile("../../docs/operating.md")
	check(t, err)
	location := regexp.MustCompile(`(?s)location / \{.*?\}`).Find(manual)

	// httptest lends its certificate, a client that trusts it, and a free port.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	check(t, err)
	dir, addr := t.TempDir(), lender.Listener.Addr().String()
	check(t, os.WriteFile(filepath.Join(dir, "tls.pem"), append(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...), 0o600))
	config := fmt.Sprintf(nginxConfig, addr, strings.Replace(string(location), "http://127.0.0.1:8080", s.url, 1))
	check(t, os.WriteFile(filepath.Join(dir, "nginx.conf"), []byte(config), 0o600))

	proxy := exec.Command(nginx, "-e", "stderr", "-p", dir, "-c", filepath.Join(dir, "nginx.conf"))
	proxy.Stderr = s.output
	check(t, proxy.Start())
	t.Cleanup(func() {
		_ = proxy.Process.Signal(syscall.SIGTERM)
		_ = proxy.Wait()
	})
	eventually(t, "nginx", func() bool {
		conn, err := net.Dial("tcp", addr)
		return err == nil && conn.Close() == nil
	})
	return fromElsewhere(t, lender.URL, lender.Client().Transport.(*http.Transport))
}

// fromElsewhere is a visitor who claims to be at another address, and to use TLS.
func fromElsewhere(t *testing.T, base string, transport *http.Transport) *sitetest.Visitor {
	transport.DialContext = (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(elsewhere)}}).DialContext
	v := sitetest.NewVisitor(t, base)
	v.Client.Transport = transport
	v.Header.Set("X-Forwarded-For", "203.0.113.9")
	v.Header.Set("X-Forwarded-Proto", "https")
	return v
}

func secureCookie(t *testing.T, page sitetest.Page) bool {
	t.Helper()
	cookie, err := http.ParseSetCookie(page.Header.Get("Set-Cookie"))
	check(t, err)
	return cookie.Secure
}

func TestBehindNginx(t *testing.T) {
	s := startServer(t, "--trusted-proxies", "127.0.0.1")
	v := behindNginx(t, s)
	if !secureCookie(t, v.Get("/")) {
		t.Error("the cookie is not Secure")
	}
	v.Header.Set("Origin", v.Base)
	v.Answer(countID, "19").Is(http.StatusOK).Has("Passed")
	v.Get("/datasets/terraform/pet-first-plan").Has(v.Base + "/datasets/")
	v.Post("/inspect", url.Values{"plan": {"No changes. Your infrastructure matches the configuration.\n" + strings.Repeat(" ", 3<<20)}}).Is(http.StatusOK)

	if secureCookie(t, fromElsewhere(t, s.url, &http.Transport{}).Get("/reference")) {
		t.Error("a stranger's X-Forwarded-Proto was believed")
	}
	for _, route := range []string{"/", "/reference"} {
		if client := s.awaitOutput(`route=` + route + ` .*client=(\S+)`); client != elsewhere {
			t.Errorf("%s was logged as from %s, want %s", route, client, elsewhere)
		}
	}
}

func TestAPublicURLSetsLinksAndCookies(t *testing.T) {
	s := startServer(t, "--url", "https://plans.example.com/")
	s.awaitOutput(`https://plans\.example\.com/invite/\w+`)
	v := sitetest.NewVisitor(t, s.url)
	if !secureCookie(t, v.Get("/datasets/terraform/pet-first-plan").Has("https://plans.example.com/datasets/")) {
		t.Error("the cookie is not Secure")
	}
	v.Header.Set("Origin", "https://plans.example.com")
	v.Answer(countID, "19").Is(http.StatusOK)
}
