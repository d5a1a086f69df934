package doctor

import (
	"context"
	"net"
	"net/netip"

	"github.com/uokit/uokit/net/transport"
	"github.com/uokit/uokit/serial/store"
)

// A Host is what the doctor asks of the machine. A function that a system
// cannot answer returns [errors.ErrUnsupported].
type Host struct {
	// Listen listens for an instant, lets no one in, and names the back end.
	Listen    func(transport.Config) (transport.Backend, error)
	LookUp    func(ctx context.Context, network, host string) ([]netip.Addr, error)
	Addresses func() ([]net.Addr, error)
	FileLimit func() (uint64, error)
	FreeSpace func(dir string) (bytes uint64, err error)
	Writable  func(path string) error
}

// ThisHost returns the machine that the program runs on.
func ThisHost() Host {
	return Host{listen, net.DefaultResolver.LookupNetIP, net.InterfaceAddrs, fileLimit, store.OSFS{}.FreeSpace, writable}
}

func listen(cfg transport.Config) (transport.Backend, error) {
	cfg.Admit = func(netip.AddrPort) (func(), error) { return nil, net.ErrClosed }
	server, err := transport.Listen(cfg)
	if err != nil {
		return 0, err
	}
	return server.Backend(), server.Close()
}
