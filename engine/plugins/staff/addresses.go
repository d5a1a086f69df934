package staff

import (
	"net/netip"
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
)

const mostAddresses = 4

// logins are the addresses that an account has last logged in from, the latest first.
//
//uokit:saved staff.logins v1
type logins struct {
	world.AccountPart
	addresses []netip.Addr
}

func noteLogin(e *world.Login) {
	addresses := slices.DeleteFunc(slices.Clone(addressesOf(e.Account)), func(a netip.Addr) bool { return a == e.From })
	addresses = slices.Insert(addresses[:min(len(addresses), mostAddresses-1)], 0, e.From)
	if l := world.PartOf[*logins](e.Account); l != nil {
		l.setAddresses(addresses)
	} else if err := world.Attach(e.Account, &logins{addresses: addresses}); err != nil {
		e.Account.World().Logger().Warn("an account's address could not be noted", "account", e.Account.Name(), "error", err)
	}
}

// addressesOf returns a list that must not be changed.
func addressesOf(a *world.Account) []netip.Addr {
	if l := world.PartOf[*logins](a); l != nil {
		return l.addresses
	}
	return nil
}

func hasUsed(a *world.Account, r firewall.Range) bool {
	return slices.ContainsFunc(addressesOf(a), r.Contains)
}

// sharing returns the other accounts that have lately used one of an account's addresses. An IPv6 /64 is one address.
func sharing(a *world.Account) []*world.Account {
	return accounts(a.World(), func(other *world.Account) bool {
		return other != a && slices.ContainsFunc(addressesOf(a), func(addr netip.Addr) bool { return hasUsed(other, firewall.Subscriber(addr)) })
	})
}
