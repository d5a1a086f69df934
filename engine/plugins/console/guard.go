package console

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/internal/httpd"
)

// policy lets a page load only the console's own files, and turn no text into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// guard keeps other sites from using a browser of the staff's against the console.
func (set *settings) guard(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Frame-Options", "DENY")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Referrer-Policy", "same-origin")
		switch site := r.Header.Get("Sec-Fetch-Site"); {
		case !httpd.IsDirect(r.Host) && !slices.Contains(set.Hosts, httpd.HostName(r.Host)):
			http.Error(w, fmt.Sprintf("The name %.80q is not in the setting console.hosts.", httpd.HostName(r.Host)), http.StatusMisdirectedRequest)
		case strings.HasPrefix(r.URL.Path, "/api/") && (site == "cross-site" || site == "same-site"):
			http.Error(w, "Another site may not ask.", http.StatusForbidden) // not even to read, which takes the loop's time
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (set *settings) isProxy(addr netip.Addr) bool {
	return slices.ContainsFunc(set.Proxies, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// parseAddr takes an address with or without a port.
func parseAddr(text string) (netip.Addr, error) {
	text = strings.TrimSpace(text)
	addr, err := netip.ParseAddr(text)
	if withPort, portErr := netip.ParseAddrPort(text); portErr == nil {
		addr, err = withPort.Addr(), nil
	}
	return addr.Unmap().WithZone(""), err
}

// clientAddr returns the nearest address that is no trusted proxy's. What comes
// before that in X-Forwarded-For is the client's own word.
func (set *settings) clientAddr(r *http.Request) (netip.Addr, error) {
	addr, err := parseAddr(r.RemoteAddr)
	for _, header := range slices.Backward(r.Header.Values("X-Forwarded-For")) {
		for _, hop := range slices.Backward(strings.Split(header, ",")) {
			if err == nil && set.isProxy(addr) {
				addr, err = parseAddr(hop)
			}
		}
	}
	if err != nil {
		return addr, failure{http.StatusBadRequest, "The proxy's X-Forwarded-For is not a list of addresses."}
	}
	return addr, nil
}

// isSecure reports whether the browser has come by HTTPS.
func (set *settings) isSecure(r *http.Request) bool {
	peer, _ := parseAddr(r.RemoteAddr)
	return r.TLS != nil || set.isProxy(peer) && strings.EqualFold(r.Header.Get("X-Forwarded-Proto"), "https")
}
