package console_test

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
)

// runSecure starts a shard whose console has a certificate for 127.0.0.1.
func runSecure(t *testing.T, settings ...string) *rig {
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	pair, file := lender.TLS.Certificates[0], filepath.Join(t.TempDir(), "pair.pem")
	key, err := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	require.NoError(t, err)
	text := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	require.NoError(t, os.WriteFile(file, text, 0o600))
	r := run(t, append(settings, "console.certificate="+file, "console.key="+file)...)
	r.url, r.http = strings.Replace(r.url, "http", "https", 1), lender.Client()
	t.Cleanup(r.http.CloseIdleConnections)
	return r
}

// A proxy stands before a console, under a path, and speaks HTTPS and HTTP/2 to visitors.
type proxy struct {
	cut    atomic.Bool // it drops each request, as a broken network does
	client string      // is given as the address of every visitor
}

func (p *proxy) front(r *rig) {
	backend, err := url.Parse(r.url)
	require.NoError(r.t, err)
	forward := http.StripPrefix("/staff", &httputil.ReverseProxy{
		Transport: r.http.Transport, ErrorLog: log.New(r, "", 0),
		Rewrite: func(q *httputil.ProxyRequest) {
			q.SetURL(backend)
			q.SetXForwarded()
			q.Out.Host = q.In.Host
			q.Out.Header.Set("X-Forwarded-For", strings.TrimPrefix(q.In.Header.Get("X-Forwarded-For")+", "+p.client, ", "))
		},
	})
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, q *http.Request) {
		if p.cut.Load() {
			panic(http.ErrAbortHandler)
		}
		forward.ServeHTTP(w, q)
	}))
	server.EnableHTTP2, server.Config.ErrorLog = true, log.New(r, "", 0)
	server.StartTLS()
	r.t.Cleanup(server.Close)
	r.url, r.http = server.URL+"/staff", server.Client()
}

// work signs in, gets a file, a list and a picture, gives a command and signs out, with the headers of a browser at a host.
func work(t *testing.T, r *rig, host string) {
	v := r.visitor("Host", host, "Origin", "https://"+host, "X-Forwarded-For", "203.0.113.1")
	require.Equal(t, "text/javascript; charset=utf-8", v.send("GET", "/js/main.js", "").header.Get("Content-Type"))
	require.Equal(t, 200, v.signIn("owner", password).status)
	require.True(t, v.cookie.Secure && strings.HasPrefix(v.cookie.Name, "__Host-") && v.cookie.Path == "/", v.cookie)
	require.Equal(t, 7, read[page](v, "accounts").Total)
	require.Equal(t, 256, v.picture("x=1&y=2").Bounds().Dx())
	require.True(t, v.command("block 192.0.2.1").OK)
	require.Equal(t, 403, v.send("POST", "/api/command", `{"line":"help"}`, "Origin", "https://other.example").status)
	require.Equal(t, 421, v.send("GET", "/api/players", "", "Host", "other.example").status)
	kept := &visitor{rig: r, cookie: v.cookie}
	require.Equal(t, 200, v.send("DELETE", "/api/session", "").status)
	require.True(t, v.cookie.Secure && v.cookie.MaxAge < 0, v.cookie)
	require.Equal(t, 401, kept.get("players").status)
}

func lastAddress(r *rig, account string) (addr string) {
	r.with(func(w *world.World) { addr = w.Account(account).Addresses()[0].String() })
	return addr
}

func TestItWorksOverHTTPS(t *testing.T) {
	r := runSecure(t, island(t, true), "console.hosts=example.com")
	work(t, r, "example.com")
	require.Equal(t, "127.0.0.1", lastAddress(r, "owner"), "no proxy is trusted")

	transport := r.http.Transport.(*http.Transport).Clone()
	transport.TLSClientConfig.MinVersion, transport.TLSClientConfig.MaxVersion = tls.VersionTLS10, tls.VersionTLS11
	_, err := (&http.Client{Transport: transport}).Get(r.url)
	require.ErrorContains(t, err, "protocol version")
	r.url = strings.Replace(r.url, "https", "http", 1)
	require.Equal(t, 400, r.visitor().send("GET", "/", "").status, "in plain HTTP")
	require.NotContains(t, r.logged(), "handshake")
}

func TestItWorksBehindAReverseProxy(t *testing.T) {
	settings := []string{island(t, true), "console.hosts=example.com", "console.proxies=127.0.0.1/32"}
	for _, r := range []*rig{run(t, settings...), runSecure(t, settings...)} {
		(&proxy{client: "198.51.100.7"}).front(r)
		work(t, r, "example.com:8443")
		require.Equal(t, "198.51.100.7", lastAddress(r, "owner"))
	}
}
