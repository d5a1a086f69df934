package login

import (
	"net/netip"
	"slices"

	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Parts returns the types of part that the package saves.
func Parts() []*world.PartType { return savedParts() }

// familiar holds the addresses that an account last logged in from, the latest first.
//
//uokit:saved engine.addresses v1
type familiar struct {
	world.AccountPart
	addresses []netip.Addr
}

const mostFamiliar = 4

func isFamiliar(a *world.Account, from netip.Addr) bool {
	if a == nil {
		return false
	}
	f := world.PartOf[*familiar](a)
	return f != nil && slices.Contains(f.addresses, from)
}

func makeFamiliar(a *world.Account, from netip.Addr) error {
	f := world.PartOf[*familiar](a)
	if f == nil {
		return world.Attach(a, &familiar{addresses: []netip.Addr{from}})
	}
	latest := []netip.Addr{from}
	for _, addr := range f.addresses {
		if addr != from && len(latest) < mostFamiliar {
			latest = append(latest, addr)
		}
	}
	f.setAddresses(latest)
	return nil
}
