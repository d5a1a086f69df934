package engine

import (
	"net/netip"

	"github.com/uokit/uokit/engine/internal/login"
	"github.com/uokit/uokit/engine/world"
)

// AddressesOf returns a new list of the last four addresses that an account has
// logged in from, the latest first. Only the loop may call it.
func AddressesOf(a *world.Account) []netip.Addr { return login.Addresses(a) }
