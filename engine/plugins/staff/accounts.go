package staff

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
)

type accountArgs struct{ Account *world.Account }

type accessArgs struct {
	Account *world.Account
	Rank    world.Access
}

type passwordArgs struct {
	Account  *world.Account
	Password string
}

type deleteArgs struct {
	Account *world.Account
	Confirm string `arg:"optional"`
}

func (t *tools) addAccounts(s *engine.Setup) {
	command := func(name, help string) engine.Command {
		return engine.Command{Name: name, Access: admin, Help: help, Secret: name == "setpassword"}
	}
	engine.HandleCommand(s, command("account", "Shows an account, and those that share its addresses."), t.showAccount)
	engine.HandleCommand(s, command("banaccount", "Bans an account by its own name."), setBanned(true))
	engine.HandleCommand(s, command("unban", "Lifts the ban on an account."), setBanned(false))
	engine.HandleCommand(s, command("setaccess", "Gives an account a rank below your own."), setAccess)
	engine.HandleCommand(s, command("setpassword", "Gives a new password to your account, or to a lower one."), t.setPassword)
	engine.HandleCommand(s, command("deleteaccount", "Deletes an account and its characters."), t.deleteAccount)
}

func (t *tools) showAccount(c *engine.Call, a *accountArgs) error {
	if c.By != nil {
		t.panel(c).account(a.Account)
		return nil
	}
	for _, f := range accountFacts(a.Account) {
		c.Replyf("%s: %s", f.name, f.value)
	}
	findAccounts(c, sharesWith(a.Account), func(others []*world.Account) {
		c.Replyf("Shares an address with: %s", list(others, (*world.Account).Name))
	})
	return nil
}

type fact struct{ name, value string }

// mostNames is how many one line lists.
const mostNames = 100

func list[T any](items []T, name func(T) string) string {
	if len(items) == 0 {
		return "none"
	}
	var names []string
	for _, item := range items[:min(len(items), mostNames)] {
		names = append(names, name(item))
	}
	if len(items) > mostNames {
		names = append(names, fmt.Sprintf("and %d more", len(items)-mostNames))
	}
	return strings.Join(names, ", ")
}

func when(w *world.World, t time.Time) string {
	if t.IsZero() {
		return "never"
	}
	return t.In(w.WallTime().Location()).Format("2006-01-02 15:04")
}

func standing(a *world.Account) string {
	if a.Banned() {
		return a.Access().String() + ", banned"
	}
	return a.Access().String()
}

func accountFacts(a *world.Account) []fact {
	return []fact{
		{"Account", a.Name()},
		{"Rank", standing(a)},
		{"Created", when(a.World(), a.Created())},
		{"Last login", when(a.World(), a.LastLogin())},
		{"Characters", list(slices.Collect(a.Characters()), (*world.Mobile).Name)},
		{"Addresses", list(a.Addresses(), netip.Addr.String)},
	}
}

func setBanned(banned bool) func(*engine.Call, *accountArgs) error {
	return func(c *engine.Call, a *accountArgs) error {
		if err := outrank(c, a.Account); err != nil {
			return err
		}
		a.Account.SetBanned(banned)
		c.Replyf("The account %s is now: %s.", a.Account.Name(), standing(a.Account))
		return nil
	}
}

func setAccess(c *engine.Call, a *accessArgs) error {
	if err := outrank(c, a.Account); err != nil {
		return err
	}
	if a.Rank >= rank(c) {
		return errors.New("you can give only a rank below your own")
	}
	if a.Account.SetAccess(a.Rank); a.Rank >= admin {
		for m := range a.Account.Characters() {
			m.Client().Trace(nil) // which would now log passwords
		}
	}
	c.Replyf("The account %s is now: %s.", a.Account.Name(), standing(a.Account))
	return nil
}

func (t *tools) setPassword(c *engine.Call, a *passwordArgs) error {
	if !own(c, a.Account) {
		if err := outrank(c, a.Account); err != nil {
			return err
		}
	}
	name := a.Account.Name()
	c.World.Logger().Info("setting a password", "by", c.Name, "account", name)
	later(c, func(ctx context.Context) ([]string, error) {
		return []string{"The account " + name + " has its new password."}, t.shard.SetPassword(ctx, name, a.Password)
	})
	return nil
}

func (t *tools) deleteAccount(c *engine.Call, a *deleteArgs) error {
	if err := outrank(c, a.Account); err != nil {
		return err
	}
	characters := list(slices.Collect(a.Account.Characters()), func(m *world.Mobile) string { return m.Name() + " with " + count(belongings(m), "item") })
	warning := fmt.Sprintf("This will delete the account %s for good, and its characters: %s.", a.Account.Name(), characters)
	t.ask(c, admin, strings.EqualFold(a.Confirm, confirmWord), warning, func() {
		if err := outrank(c, a.Account); err != nil {
			report(c, err)
			return
		}
		a.Account.Delete()
		c.Replyf("Deleted the account %s.", a.Account.Name())
	})
	return nil
}
