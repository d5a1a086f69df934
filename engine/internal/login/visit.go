package login

import (
	"context"
	"errors"
	"fmt"
	"net/netip"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// The reasons for which a visit is refused.
var (
	ErrRefused = errors.New("refused")
	ErrTooMany = errors.New("too many") // is followed by what there are too many of
)

// A Visit is a login that came by another way than the game's port.
type Visit struct {
	gate    *Gate
	account *world.Account
	hash    string
	from    netip.Addr
}

// Visit checks a password as for a login, and has the loop call done unless ctx has ended by then.
// It makes no account. No address is exempt from the limits on guesses, since
// whatever a proxy on the same machine passes on seems to come from loopback.
func (g *Gate) Visit(ctx context.Context, name, typed string, from netip.Addr, least world.Access, done func(Visit, error)) {
	refuse := func(_ packet.LoginRefusal, cause error) {
		g.cfg.Noise.Info("login refused", "account", fmt.Sprintf("%.40s", name), "addr", from, "reason", cause)
		if !errors.Is(cause, ErrTooMany) && !errors.Is(cause, errUnchecked) {
			cause = ErrRefused
		}
		done(Visit{}, cause)
	}
	if err := g.cfg.Wall.Banned(from); err != nil {
		refuse(packet.LoginBlocked, err)
		return
	}
	g.examine(ctx, claim{
		name: name, password: typed, from: from, least: least, refuse: refuse,
		gone:   func() bool { return ctx.Err() != nil },
		accept: func(a *world.Account) { done(Visit{g, a, link.Of(g.world).PasswordHash(a), from}, nil) },
	})
}

// Account returns the account, or nil if the login would not be let in now.
func (v Visit) Account() *world.Account {
	if v.account == nil || admissible(v.account) != nil ||
		link.Of(v.gate.world).PasswordHash(v.account) != v.hash || v.gate.cfg.Wall.Banned(v.from) != nil {
		return nil
	}
	return v.account
}
