package staff

import (
	"errors"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
)

type blockArgs struct {
	Addresses firewall.Range
	Duration  time.Duration `arg:"optional" min:"0s"`
	Reason    string        `arg:"optional,rest"`
}

type unblockArgs struct{ Addresses firewall.Range }

type lockdownArgs struct {
	LeastRank *world.Access
	Kick      bool `arg:"optional"`
}

func addDefences(s *engine.Setup) {
	engine.HandleCommand(s, engine.Command{Name: "firewall", Access: admin, Help: "Lists the addresses that are blocked."}, listRules)
	engine.HandleCommand(s, engine.Command{Name: "block", Access: admin, Help: "Blocks an address, a CIDR block or a range. A duration of 0 is for good."}, block)
	engine.HandleCommand(s, engine.Command{Name: "unblock", Access: admin, Help: "Lifts a rule of the firewall."}, unblock)
	engine.HandleCommand(s, engine.Command{Name: "lockdown", Access: admin, Help: "Lets only a rank and those above it log in, and may kick the rest. The rank player ends it."}, lockDown)
	world.On(s.World(), func(e *world.Login) {
		if e.Account.Access() < lockdown(e.Account.World()) {
			e.Deny("the shard is locked down")
		}
	})
}

func firewallOf(w *world.World) *engine.Firewall {
	f, _ := world.Service[*engine.Firewall](w)
	return f
}

func listRules(c *engine.Call, _ *engine.NoArgs) error {
	rules := firewallOf(c.World).Rules()
	for _, r := range rules {
		c.Replyf("%v, by %s, expires %s: %s", r.Range, r.By, when(c.World, r.Expires), r.Reason)
	}
	c.Replyf("The firewall has %s.", count(len(rules), "rule"))
	return nil
}

func block(c *engine.Call, a *blockArgs) error {
	for account := range c.World.Accounts() {
		if outrank(c, account) != nil && hasUsed(account, a.Addresses) {
			return errors.New("that would shut out an account of your rank or above")
		}
	}
	rule := firewall.Rule{Range: a.Addresses, Reason: a.Reason, By: c.Name}
	if a.Duration > 0 {
		rule.Expires = c.World.WallTime().Add(a.Duration)
	}
	if err := firewallOf(c.World).Add(rule); err != nil {
		return err
	}
	c.Replyf("Blocked %v.", rule.Range)
	return nil
}

func unblock(c *engine.Call, a *unblockArgs) error {
	if !firewallOf(c.World).Remove(a.Addresses) {
		return fmt.Errorf("no rule is for exactly %v", a.Addresses)
	}
	c.Replyf("Unblocked %v.", a.Addresses)
	return nil
}

// lockdown returns the least rank that may log in.
func lockdown(w *world.World) world.Access {
	if o := world.PartOf[*orders](w); o != nil {
		return o.lockdown
	}
	return world.AccessPlayer
}

func describeLockdown(w *world.World) string {
	if least := lockdown(w); least > world.AccessPlayer {
		return fmt.Sprintf("Only the rank %v and above may log in.", least)
	}
	return "Everyone may log in."
}

func lockDown(c *engine.Call, a *lockdownArgs) error {
	if a.LeastRank != nil {
		if max(*a.LeastRank, lockdown(c.World)) > rank(c) {
			return errors.New("you cannot start or end a lockdown above your own rank")
		}
		o, err := world.EnsurePart[*orders](c.World)
		if err != nil {
			return err
		}
		o.setLockdown(*a.LeastRank)
		for client := range c.World.Clients() {
			if a.Kick && client.Mobile().Access() < o.lockdown {
				client.Mobile().Tell("The shard is closed for now.")
				client.Disconnect("locked down by " + c.Name)
			}
		}
	}
	c.Reply(describeLockdown(c.World))
	return nil
}
