package console

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/internal/httpd"
	"github.com/uokit/uokit/engine/world"
)

type settings struct {
	Listen      string         `help:"The address of the web console, such as 127.0.0.1:8593. Empty means off."`
	Hosts       []string       `help:"The names by which browsers reach it, such as console.example.com. IP addresses and localhost always work."`
	Proxies     []netip.Prefix `help:"The reverse proxies, such as 127.0.0.1/32, whose X-Forwarded-For and X-Forwarded-Proto are believed."`
	Certificate string         `help:"The path of a PEM file of certificates, with which it serves HTTPS. It is read at boot."`
	Key         string         `help:"The path of the PEM file of that certificate's key."`
	Access      world.Access   `help:"The least rank that may sign in."`
	LogAccess   world.Access   `help:"The least rank that may read the log, which shows what every rank does."`
	Session     time.Duration  `help:"How long a sign-in lasts." min:"1m" max:"720h"`
}

func (set *settings) load(s *engine.Setup) error {
	*set = settings{Access: counselor, LogAccess: world.AccessOwner, Session: 12 * time.Hour}
	if err := engine.LoadSettings(s, set); err != nil {
		return err
	}
	faults := []error{s.BadSetting("listen", httpd.CheckAddress(set.Listen))}
	check := func(ok bool, key, cause string) {
		if !ok {
			faults = append(faults, s.BadSetting(key, errors.New(cause)))
		}
	}
	check(set.Access >= counselor, "access", "the console is for staff: write counselor or a higher rank")
	check(set.Certificate == "" || set.Key != "", "certificate", "it needs console.key too")
	check(set.Key == "" || set.Certificate != "", "key", "it needs console.certificate too")
	for i, host := range set.Hosts {
		check(host != "" && !strings.ContainsAny(host, "/*"), "hosts", fmt.Sprintf("%.60q is not a plain name, such as console.example.com", host))
		set.Hosts[i] = httpd.HostName(strings.TrimSpace(host))
	}
	return errors.Join(faults...)
}

func (set *settings) tlsConfig() (*tls.Config, error) {
	pair, err := tls.LoadX509KeyPair(set.Certificate, set.Key)
	if err != nil {
		return nil, fmt.Errorf("console.certificate and console.key: %w", err)
	}
	return &tls.Config{Certificates: []tls.Certificate{pair}}, nil
}
