package login

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
)

// guesses limits failed logins. A limit for each account would let a stranger
// lock its owner out, so it has steps:
//
//   - An address that the account has used is never held to it.
//   - Once it is spent, any other address gets one try in a period.
//   - When such tries have spent it many times over, other addresses get none.
//
// Names that have no account are counted alike, so that a refusal tells nothing.
type guesses struct {
	byAddress        tally[netip.Addr]
	byAccount, siege tally[string]
	byPair           tally[guess]
}

// siegeFactor is how many times an account's limit makes a siege.
const siegeFactor = 10

// A guess is who tries which account. It is zero for an exempt address.
type guess struct {
	account string
	from    netip.Addr // as subscriberOf gives it
}

func newGuesses(byAddress, byAccount Quota) guesses {
	return guesses{
		byAddress: newTally[netip.Addr](byAddress),
		byAccount: newTally[string](byAccount),
		siege:     newTally[string](Quota{byAccount.Count * siegeFactor, byAccount.Period}),
		byPair:    newTally[guess](Quota{min(byAccount.Count, 1), byAccount.Period}),
	}
}

func subscriberOf(addr netip.Addr) netip.Addr {
	first, _ := firewall.Subscriber(addr).Bounds()
	return first
}

func isFamiliar(a *world.Account, from netip.Addr) bool {
	return a != nil && slices.ContainsFunc(a.Addresses(), firewall.Subscriber(from).Contains)
}

// beginGuess asks whether an address may try an account's password. The try
// counts as failed until it is forgiven, so that tries at once, or those whose
// sender does not stay for the answer, gain nothing.
func (g *Gate) beginGuess(addr netip.Addr, name string, exempt bool) (guess, error) {
	if exempt {
		return guess{}, nil
	}
	try, now, t := guess{strings.ToLower(name), subscriberOf(addr)}, g.world.Now(), &g.guesses
	switch {
	case t.byAddress.spent(try.from, now):
		return guess{}, fmt.Errorf("%w failed logins from the address", ErrTooMany)
	case isFamiliar(g.world.Account(name), try.from):
	case t.siege.spent(try.account, now), t.byAccount.spent(try.account, now) && t.byPair.spent(try, now):
		return guess{}, fmt.Errorf("%w failed logins to the account", ErrTooMany)
	}
	t.byAddress.charge(try.from, now)
	t.byAccount.charge(try.account, now)
	t.siege.charge(try.account, now)
	t.byPair.charge(try, now)
	return try, nil
}

// forgive takes back one try, and no earlier ones: logging in to an account of
// one's own buys no guesses.
func (t *guesses) forgive(try guess, now world.Time) {
	t.byAddress.refund(try.from, now)
	t.byAccount.refund(try.account, now)
	t.siege.refund(try.account, now)
	t.byPair.refund(try, now)
}
