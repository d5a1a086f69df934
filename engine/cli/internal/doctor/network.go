package doctor

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/uokit/uokit/net/transport"
)

// A door is an address that the shard listens on.
type door struct {
	addr netip.Addr // zero for a host name
	port string
}

func (e *exam) doors() (doors []door) {
	addrs := slices.Clone(e.set.Net.Listen)
	for _, l := range e.Config.Listeners {
		addrs = append(addrs, l.Addr().String())
	}
	for _, addr := range addrs {
		host, port, err := net.SplitHostPort(addr)
		ip, _ := netip.ParseAddr(host)
		switch {
		case err != nil:
			continue // a fault of the settings
		case host == "":
			ip = netip.IPv6Unspecified()
		case strings.EqualFold(host, "localhost"):
			ip = netip.AddrFrom4([4]byte{127, 0, 0, 1})
		}
		doors = append(doors, door{ip.Unmap(), port})
	}
	return doors
}

func isOpen(doors []door) bool {
	return slices.ContainsFunc(doors, func(d door) bool { return !d.addr.IsLoopback() })
}

func (e *exam) checkListen(context.Context) {
	set, quiet := e.set.Net, slog.New(slog.DiscardHandler)
	for _, addr := range set.Listen {
		_, err := e.Host.Listen(transport.Config{Listen: []string{addr}, Backend: transport.Portable, Logger: quiet})
		switch {
		case err == nil:
			e.note(sound, addr+" is free")
		case errors.Is(err, errInUse) && e.running:
			e.note(sound, addr+" is taken, as it would be by the running shard")
		case errors.Is(err, errInUse):
			e.fail(addr+" is taken by another program", "Stop that program, which may be a shard with another --dir, or change the port in net.listen.")
		case errors.Is(err, errNotOurs):
			e.fail(addr+" is not an address of this machine", "Listen on 0.0.0.0 with that port. The address of a router or a cloud belongs in net.public_address.")
		case errors.Is(err, errForbidden):
			e.fail("this user may not listen on "+addr, "Give net.listen a port above 1023, such as 2593.")
		default:
			e.fail(err.Error(), "Set net.listen to an address of this machine and a port, such as 0.0.0.0:2593.")
		}
	}
	switch doors := e.doors(); {
	case len(doors) == 0:
	case !slices.ContainsFunc(doors, func(d door) bool { return !d.addr.Is6() || d.addr.IsUnspecified() }) && set.PublicAddress == "":
		e.fail("every address is IPv6, and the protocol can send a client on only to IPv4", "Add 0.0.0.0:2593 to net.listen.")
	case !isOpen(doors) && len(set.Proxies) == 0:
		e.warn("only this machine can connect", "To let others in, set net.listen to 0.0.0.0:2593.")
	}

	switch backend, err := e.Host.Listen(transport.Config{Listen: []string{"127.0.0.1:0"}, Backend: set.Backend, Proxies: set.Proxies, Logger: quiet}); {
	case errors.Is(err, transport.ErrBackend):
		e.fail(err.Error(), `Set net.backend to "auto", which falls back on the portable one.`)
	case err != nil:
		e.fail(err.Error(), "Check the section [net] of the settings.")
	default:
		e.note(sound, fmt.Sprintf("the back end is %v", backend))
	}
}

// checkRelay checks the address that a client is sent to once it has picked the shard.
func (e *exam) checkRelay(ctx context.Context) {
	const mend = "Set net.public_address to the IPv4 address, or the host name, that players type."
	public, doors := e.set.Net.PublicAddress, e.doors()
	host, port := public, ""
	if strings.Contains(public, ":") {
		var err error
		host, port, err = net.SplitHostPort(public)
		if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
			e.note(skipped, "net.public_address is not host or host:port")
			return
		}
	}
	switch ip, err := e.resolve(ctx, host); {
	case host == "" && len(e.set.Net.Proxies) == 0 && isOpen(doors) && !e.facesTheInternet(doors):
		e.warn("it listens on no public address, so players from beyond this network would hang after picking the shard", mend)
	case host == "":
		e.note(sound, "each client is sent to the address that it reached")
	case err != nil:
		e.fail(fmt.Sprintf("%s has no IPv4 address: %v", host, err), "Give the name an A record. "+mend)
	case !ip.IsGlobalUnicast() && !ip.IsLoopback():
		e.fail(fmt.Sprintf("clients are sent to %v, which none can connect to", ip), mend)
	case ip.IsLoopback() && isOpen(doors):
		e.warn(fmt.Sprintf("clients are sent to %v, so only those on this machine get in", ip), mend)
	case !ip.IsLoopback() && !isPublic(ip):
		e.warn(fmt.Sprintf("clients are sent to %v, so only those on this network get in", ip), mend)
	default:
		e.note(sound, fmt.Sprintf("clients are sent to %v", ip))
	}
	if strings.Trim(port, "0") != "" && !slices.ContainsFunc(doors, func(d door) bool { return d.port == port }) {
		e.warn("clients are sent to port "+port+", which the shard does not listen on",
			"Have the router or the container forward that port, or take it out of net.public_address.")
	}
}

// resolve picks the address that the shard would at boot.
func (e *exam) resolve(ctx context.Context, host string) (netip.Addr, error) {
	if ip, err := netip.ParseAddr(host); host == "" || err == nil && ip.Unmap().Is4() {
		return ip.Unmap(), nil
	} else if err == nil {
		return ip, errors.New("it is IPv6")
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	found, err := e.Host.LookUp(ctx, "ip4", host)
	if err != nil {
		return netip.Addr{}, err
	}
	return found[0].Unmap(), nil
}

// facesTheInternet gives a host name the benefit of the doubt.
func (e *exam) facesTheInternet(doors []door) bool {
	own, err := e.Host.Addresses()
	hasPublic := err != nil || slices.ContainsFunc(own, func(a net.Addr) bool {
		prefix, err := netip.ParsePrefix(a.String())
		return err == nil && isPublic(prefix.Addr())
	})
	return slices.ContainsFunc(doors, func(d door) bool {
		return !d.addr.IsValid() || isPublic(d.addr) || d.addr.IsUnspecified() && hasPublic
	})
}

func isPublic(ip netip.Addr) bool {
	carrierNAT := netip.MustParsePrefix("100.64.0.0/10")
	return ip.Is4() && ip.IsGlobalUnicast() && !ip.IsPrivate() && !carrierNAT.Contains(ip)
}
