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

// sharing returns the other accounts that have lately used one of an account's addresses. An IPv6 /64 is one address.
func sharing(a *world.Account) []*world.Account {
	return accounts(a.World(), func(other *world.Account) bool {
		return other != a && slices.ContainsFunc(a.Addresses(), func(addr netip.Addr) bool { return hasUsed(other, firewall.Subscriber(addr)) })
	})
}
