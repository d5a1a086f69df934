package login

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"runtime/debug"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/password"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// checkTimeout bounds a password check, with its wait for a turn.
const checkTimeout = time.Minute

// A claim is a name and a password, and how to answer them.
type claim struct {
	name, password string
	from           netip.Addr
	exempt         bool         // from the limits on guesses
	creates        bool         // a name that has no account may get one
	least          world.Access // the rank that the account needs
	try            guess

	// The loop calls one of these, unless the claimant has gone by then.
	accept func(*world.Account)
	refuse func(why packet.LoginRefusal, cause error)
	gone   func() bool
}

// An attempt is one check of a claim. All but its outcome is fixed before it leaves the loop.
type attempt struct {
	claim
	account *world.Account // nil if there is none; not to be used off the loop
	hash    string

	ok      bool
	newHash string // to store
	err     error
}

var (
	errQueueFull = fmt.Errorf("%w passwords wait to be checked", ErrTooMany)
	errUnchecked = errors.New("the check failed")
	errWrong     = errors.New("wrong name or password")
)

// examine takes a claim through the limits to its check, which ends early if ctx does.
func (g *Gate) examine(ctx context.Context, c claim) {
	c.name = g.bareName(c.name)
	err := errors.Join(link.Of(g.world).CheckAccountName(c.name), password.Check(c.password))
	if err != nil {
		c.refuse(packet.LoginInvalid, err)
		return
	}
	if g.pending >= g.cfg.Limits.Hashes+g.cfg.Limits.HashQueue {
		c.refuse(packet.LoginBadCommunication, errQueueFull)
		return
	}
	if c.try, err = g.beginGuess(c.from, c.name, c.exempt); err != nil {
		c.refuse(packet.LoginBlocked, err)
		return
	}
	g.check(ctx, c)
}

// check has a password judged off the loop, and the outcome concluded on it.
func (g *Gate) check(ctx context.Context, c claim) {
	a := &attempt{claim: c, account: g.world.Account(c.name)}
	if a.account != nil {
		a.hash = link.Of(g.world).PasswordHash(a.account)
	}
	g.pending++
	g.checks.Go(func() {
		bounded, cancel := context.WithTimeout(ctx, checkTimeout)
		defer cancel()
		defer context.AfterFunc(g.life, cancel)()
		g.judge(bounded, a)
		g.cfg.Post(func() { g.conclude(ctx, a) })
	})
}

// judge runs off the loop.
func (g *Gate) judge(ctx context.Context, a *attempt) {
	defer func() {
		if cause := recover(); cause != nil {
			a.ok, a.err = false, fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if g.cfg.Check != nil {
		a.ok, a.err = g.cfg.Check(ctx, a.name, a.password, a.from)
		return
	}
	select {
	case g.hashing <- struct{}{}:
		defer func() { <-g.hashing }()
	case <-ctx.Done():
		a.err = fmt.Errorf("waiting for a turn to hash: %w", ctx.Err())
		return
	}
	if a.hash == "" {
		// The hash is made even if it will not be kept, so that the time taken
		// does not tell which accounts exist.
		a.ok, a.newHash = a.account == nil && a.creates && !g.cfg.Closed, password.Hash(a.password, g.cfg.Cost)
		return
	}
	var cost password.Cost
	if a.ok, cost, a.err = password.Verify(a.password, a.hash); a.ok && cost != g.cfg.Cost {
		a.newHash = password.Hash(a.password, g.cfg.Cost)
	}
}

func (g *Gate) conclude(ctx context.Context, a *attempt) {
	ctl, account := link.Of(g.world), g.world.Account(a.name)
	g.pending--
	switch {
	case a.gone():
		return
	case a.err != nil:
		g.guesses.forgive(a.try, g.world.Now())
		g.cfg.Noise.Error("a password could not be checked", "account", a.name, "error", a.err)
		a.refuse(packet.LoginBadCommunication, errUnchecked)
		return
	case g.cfg.Check == nil && (account != a.account || account != nil && ctl.PasswordHash(account) != a.hash):
		g.check(ctx, a.claim) // the account was made or changed meanwhile
		return
	case !a.ok, account == nil && !a.creates:
		a.refuse(packet.LoginBadPassword, errWrong)
		return
	case account != nil && account.Access() < a.least:
		a.refuse(packet.LoginBlocked, fmt.Errorf("it needs the rank %v", a.least))
		return
	}
	if account == nil {
		var err error
		if account, err = g.newAccount(a); err != nil {
			a.refuse(packet.LoginInvalid, err)
			return
		}
	}
	g.guesses.forgive(a.try, g.world.Now())
	if a.newHash != "" {
		ctl.SetPasswordHash(account, a.newHash)
	}
	err := admissible(account)
	if err == nil {
		err = world.EmitTo(account, world.Login{Account: account, From: a.from}, world.LoginHook.OnLogin).Err()
	}
	if err != nil {
		a.refuse(packet.LoginBlocked, err)
		return
	}
	ctl.NoteLogin(account, a.from)
	a.accept(account)
}
