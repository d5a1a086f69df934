package staff

import (
	"context"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/timer"
)

// accountsATurn is how many accounts a search looks at, or sorts, before it gives the loop back.
const accountsATurn = 2000

// findAccounts calls then with those that match, in the order of their names. In a large
// world that is some ticks later, and only if the caller is still an administrator.
func findAccounts(c *engine.Call, match func(*world.Account) bool, then func([]*world.Account)) {
	world.Go(c.World, func(t *world.Task) {
		var found []namedAccount
		seen := 0
		for a := range c.World.Accounts() {
			if match(a) {
				found = append(found, namedAccount{a.Name(), a})
			}
			if seen++; seen%accountsATurn == 0 {
				t.Sleep(timer.Tick)
			}
		}
		var accounts []*world.Account
		if len(found) <= accountsATurn {
			accounts = byName(found)
		} else {
			accounts, _ = world.Await(t, func(context.Context) ([]*world.Account, error) { return byName(found), nil })
		}
		if rank(c) >= admin {
			then(accounts)
		}
	})
}

// A namedAccount can be sorted off the loop.
type namedAccount struct {
	name    string
	account *world.Account
}

func byName(found []namedAccount) []*world.Account {
	slices.SortFunc(found, func(a, b namedAccount) int { return strings.Compare(a.name, b.name) })
	accounts := make([]*world.Account, len(found))
	for i, f := range found {
		accounts[i] = f.account
	}
	return accounts
}
