package staff

import (
	"net/netip"
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
)

func hasUsed(a *world.Account, r firewall.Range) bool {
	return slices.ContainsFunc(a.Addresses(), r.Contains)
}

func overlap(a, b firewall.Range) bool {
	firstOfA, _ := a.Bounds()
	firstOfB, _ := b.Bounds()
	return a.Contains(firstOfB) || b.Contains(firstOfA)
}

// sharesWith returns a test of whether another account has lately used one of an account's addresses. An IPv6 /64 is one address.
func sharesWith(a *world.Account) func(*world.Account) bool {
	var used []firewall.Range
	for _, addr := range a.Addresses() {
		used = append(used, firewall.Subscriber(addr))
	}
	return func(other *world.Account) bool {
		return other != a && slices.ContainsFunc(other.Addresses(), func(addr netip.Addr) bool {
			return slices.ContainsFunc(used, func(r firewall.Range) bool { return r.Contains(addr) })
		})
	}
}
