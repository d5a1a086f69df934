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

// An attempt is one try at a password. All but its outcome is fixed before it leaves the loop.
type attempt struct {
	name, password string
	from           netip.Addr
	try            guess
	account        *world.Account // nil if there is none; not to be used off the loop
	hash           string

	ok      bool
	newHash string // to store
	err     error
}

func (g *Gate) logIn(s *session, name, typed string) {
	if err := errors.Join(link.Of(g.world).CheckAccountName(name), password.Check(typed)); err != nil {
		g.refuse(s, packet.LoginInvalid, name, err)
		return
	}
	if g.pending >= g.cfg.Limits.Hashes+g.cfg.Limits.HashQueue {
		g.refuse(s, packet.LoginBadCommunication, name, errors.New("too many passwords wait to be checked"))
		return
	}
	try, err := g.beginGuess(s, name)
	if err != nil {
		g.refuse(s, packet.LoginBlocked, name, err)
		return
	}
	g.advance(s, checking)
	g.check(s, name, typed, try)
}

// check has a password judged off the loop, and the outcome concluded on it.
func (g *Gate) check(s *session, name, typed string, try guess) {
	a := &attempt{name: name, password: typed, from: s.conn.RemoteAddr().Addr(), try: try, account: g.world.Account(name)}
	if a.account != nil {
		a.hash = link.Of(g.world).PasswordHash(a.account)
	}
	ctx, cancel := context.WithTimeout(context.Background(), checkTimeout)
	s.cancel = cancel
	g.pending++
	g.checks.Go(func() {
		defer cancel()
		g.judge(ctx, a)
		g.cfg.Post(func() { g.conclude(s, a) })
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
		a.ok, a.newHash = a.account == nil && !g.cfg.Closed, password.Hash(a.password, g.cfg.Cost)
		return
	}
	var cost password.Cost
	if a.ok, cost, a.err = password.Verify(a.password, a.hash); a.ok && cost != g.cfg.Cost {
		a.newHash = password.Hash(a.password, g.cfg.Cost)
	}
}

func (g *Gate) conclude(s *session, a *attempt) {
	ctl, account := link.Of(g.world), g.world.Account(a.name)
	g.pending--
	switch {
	case s.closed:
		return
	case a.err != nil:
		g.guesses.forgive(a.try, g.world.Now())
		g.cfg.Noise.Error("a password could not be checked", "account", a.name, "error", a.err)
		g.refuse(s, packet.LoginBadCommunication, a.name, errors.New("the check failed"))
		return
	case g.cfg.Check == nil && (account != a.account || account != nil && ctl.PasswordHash(account) != a.hash):
		g.check(s, a.name, a.password, a.try) // the account was made or changed meanwhile
		return
	case !a.ok:
		g.refuse(s, packet.LoginBadPassword, a.name, errors.New("wrong name or password"))
		return
	}
	if account == nil {
		var err error
		if account, err = g.newAccount(a); err != nil {
			g.refuse(s, packet.LoginInvalid, a.name, err)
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
		g.refuse(s, packet.LoginBlocked, a.name, err)
		return
	}
	ctl.NoteLogin(account, a.from)
	s.account, s.secret = account, digestOf(a.password)
	g.advance(s, choosingShard)
	g.send(s, &packet.ShardList{Shards: []packet.Shard{{Name: g.cfg.ShardName, Addr: g.gameAddr(s).Addr()}}})
}

// newAccount makes the account of a first login. One that a plugin's check
// vouches for exists elsewhere already, and so is not counted.
func (g *Gate) newAccount(a *attempt) (*world.Account, error) {
	if from, now := a.try.from, g.world.Now(); from.IsValid() && g.cfg.Check == nil {
		if g.newAccounts.spent(from, now) {
			return nil, errors.New("too many new accounts from the address")
		}
		g.newAccounts.charge(from, now)
	}
	account, err := g.world.NewAccount(a.name)
	if err == nil {
		g.cfg.Logger.Info("account created", "account", a.name, "addr", a.from)
	}
	return account, err
}

// admissible is checked at each stage, since an account can be banned between them.
func admissible(a *world.Account) error {
	if a.Banned() || a.Deleted() {
		return errors.New("the account is banned or deleted")
	}
	return nil
}
