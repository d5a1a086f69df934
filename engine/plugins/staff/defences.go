package staff

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
)

// mostLines is how many rules or players a command lists.
const mostLines = 500

type firewallArgs struct {
	Addresses firewall.Range `arg:"optional"`
}

type unblockArgs struct{ Addresses firewall.Range }

type lockdownArgs struct {
	LeastRank *world.Access
	Kick      bool `arg:"optional"`
}

func (t *tools) addDefences(s *engine.Setup) {
	engine.HandleCommand(s, engine.Command{Name: "firewall", Access: admin, Help: "Lists the addresses that are blocked, or the rules that touch a range."}, listRules)
	engine.HandleCommand(s, engine.Command{Name: "block", Access: admin, Help: "Blocks an address, a CIDR block or a range. A duration of 0 is for good."}, t.block)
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

func listRules(c *engine.Call, a *firewallArgs) error {
	rules, matches := firewallOf(c.World).Rules(), 0
	for _, r := range rules {
		if a.Addresses.IsValid() && !overlap(r.Range, a.Addresses) {
			continue
		}
		if matches++; matches <= mostLines {
			c.Reply(describeRule(c.World, r))
		}
	}
	if matches > mostLines {
		c.Replyf("And %d more. Give an address or a range to list only its rules.", matches-mostLines)
	}
	c.Replyf("The firewall has %s.", count(len(rules), "rule"))
	return nil
}

func describeRule(w *world.World, r firewall.Rule) string {
	return fmt.Sprintf("%v, by %s, expires %s: %s", r.Range, r.By, when(w, r.Expires), cmp.Or(r.Reason, "no reason given"))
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
