package importer

import (
	"context"
	"fmt"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func (p *plan) addAccounts(f file) {
	for _, a := range f.Accounts {
		m, why := markOf("account", nil, uo.Point{}, strings.TrimSpace(a.Name)), ""
		switch {
		case p.ledger.fresh[m]: // it may well be another person's
			p.tally.skip(a.Sort, "an account with the name of an earlier one in the files", f.at(a.Line))
			continue
		case world.CheckAccountName(a.Name) != nil:
			why = "an account whose name no client could type"
		case p.w.Account(a.Name) != nil:
			why = "an account whose name the shard has already"
		case a.Gold > 0:
			why = p.lacks(money.CheckKind, money.Name)
		}
		if p.decide(f, a.Record, m, why) == isNew {
			p.addAccount(f.at(a.Line), a)
		}
	}
}

func (p *plan) addAccount(at Place, given format.Account) {
	rank, same := rankOf(given.Rank)
	if !same {
		p.tally.note(Ignored, fmt.Sprintf("the rank %.40q, which becomes %v", fold(given.Rank), rank), at)
	}
	s := &secret{ForeignPassword: engine.ForeignPassword{Plain: given.Password, Hash: given.Hash, Salt: given.Salt, Digest: given.Digest}}
	if s.Check() == nil {
		p.passwords = append(p.passwords, s)
	} else {
		p.tally.note(Ignored, "a password that a client could send: the account is closed until it is given one", at)
	}
	p.steps = append(p.steps, step{at, func() (func(), error) {
		a, err := p.w.NewAccount(given.Name)
		if err != nil {
			return nil, err
		}
		if a.SetAccess(rank); s.give != nil {
			s.give(a)
		}
		if err := money.Credit(a, given.Gold); err != nil {
			return a.Delete, err
		}
		return a.Delete, ban(a, given)
	}})
}

// rankOf returns the rank of a name or, for one that only ServUO has, the next below.
func rankOf(name string) (rank world.Access, same bool) {
	switch strings.ToLower(name) {
	case "":
		return world.AccessPlayer, true
	case "decorator", "spawner":
		return world.AccessCounselor, false
	case "coowner":
		return world.AccessDeveloper, false
	}
	if rank.UnmarshalText([]byte(name)) != nil {
		return world.AccessPlayer, false
	}
	return rank, true
}

// A secret is a password, and then its hash.
type secret struct {
	engine.ForeignPassword
	give func(*world.Account)
}

func (p *plan) hashPasswords(ctx context.Context, shard *engine.Shard) error {
	const mostAtOnce = 8 // since each takes its memory
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), mostAtOnce))
	if len(p.passwords) >= 100 {
		p.w.Logger().Info("hashing passwords", "accounts", len(p.passwords))
	}
	for _, s := range p.passwords {
		group.Go(func() (err error) {
			if err = ctx.Err(); err == nil {
				s.give, err = shard.AdoptPassword(s.ForeignPassword)
			}
			return err
		})
	}
	return group.Wait()
}

func ban(a *world.Account, given format.Account) error {
	timed := !given.BannedTill.IsZero()
	if !given.Banned || timed && !given.BannedTill.After(a.World().WallTime()) {
		return nil
	}
	if a.SetBanned(true); !timed {
		return nil
	}
	t := new(term)
	if err := world.Attach(a, t); err != nil {
		return err
	}
	t.startEnd(given.BannedTill)
	return nil
}

// A term is on an account whose ban ends by itself.
//
//uokit:saved importer.term v1
type term struct {
	world.AccountPart
	end world.WallTimer `save:"fire=release"`
}

func (t *term) release() {
	t.Account().SetBanned(false)
	world.Detach(t)
}

// OnLogin comes only if staff have lifted the ban, so a later one is theirs to lift too.
func (t *term) OnLogin(*world.Login) { world.Detach(t) }
