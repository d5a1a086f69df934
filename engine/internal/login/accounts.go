package login

import (
	"context"
	"errors"
	"strings"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

func (g *Gate) logIn(s *session, name, typed string) {
	var ctx context.Context
	ctx, s.cancel = context.WithCancel(context.Background())
	from := s.conn.RemoteAddr().Addr()
	g.advance(s, checking)
	g.examine(ctx, claim{
		name: name, password: typed, from: from, exempt: g.cfg.Wall.Exempt(from), creates: true,
		gone:   func() bool { return s.closed },
		refuse: func(why packet.LoginRefusal, cause error) { g.refuse(s, why, name, cause) },
		accept: func(account *world.Account) {
			s.account, s.secret = account, digestOf(typed)
			g.advance(s, choosingShard)
			g.send(s, &packet.ShardList{Shards: []packet.Shard{{Name: g.cfg.ShardName, Addr: g.gameAddr(s).Addr()}}})
		},
	})
}

// bareName drops the spaces around a typed name where its account has none, so that
// the limits on guesses and a plugin's check take it for the name that it stands for.
func (g *Gate) bareName(typed string) string {
	bare := strings.TrimSpace(typed)
	if g.world.Account(bare) != g.world.Account(typed) {
		return typed
	}
	return bare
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
