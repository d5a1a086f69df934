package staff

import (
	"context"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/timer"
)

// accountsATurn is how many accounts a search looks at before it gives the loop back.
const accountsATurn = 2000

// findAccounts calls then with those that match, in the order of their names. In a large
// world that is some ticks later, and only if the caller is still an administrator.
func findAccounts(c *engine.Call, match func(*world.Account) bool, then func([]*world.Account)) {
	world.Go(c.World, func(t *world.Task) {
		var found []named[*world.Account]
		seen := 0
		for a := range c.World.Accounts() {
			if match(a) {
				found = append(found, named[*world.Account]{a.Name(), a})
			}
			if seen++; seen%accountsATurn == 0 {
				t.Sleep(timer.Tick)
			}
		}
		var accounts []*world.Account
		if len(found) <= sortedATurn {
			accounts = byName(found)
		} else {
			accounts, _ = world.Await(t, func(context.Context) ([]*world.Account, error) { return byName(found), nil })
		}
		if rank(c) >= admin {
			then(accounts)
		}
	})
}
