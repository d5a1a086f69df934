package shardtest

import (
	"cmp"
	"context"
	"maps"
	"net"
	"net/netip"
	"time"

	"github.com/uokit/uokit/engine/internal/content"
	"github.com/uokit/uokit/engine/internal/pipes"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A Player is a scripted client in the world.
type Player struct {
	// Mobile is the character, which the test may change as content would.
	Mobile *world.Mobile

	shard      *Shard
	name       string
	client     *client.Client
	connection *world.Client
	screen     screen
}

// A Login says how a player comes in. Only the Name is required.
type Login struct {
	Name    string       // of the character
	Account string       // default the Name, or the character's own in [Options.Save]; its password is "secret"
	Access  world.Access // raises the account to that rank
	Version uo.Version   // of the client; default the latest
	From    netip.Addr   // default 127.0.0.1
	// Character holds the choices, other than the name, for a character that must be made.
	Character packet.CreateCharacter
}

// Join logs in the character with a name, on the account of that name. It makes both if need be.
func (s *Shard) Join(name string) *Player {
	s.t.Helper()
	return s.JoinAs(Login{Name: name})
}

// JoinAs is [Shard.Join] for staff, an old client or a particular character.
func (s *Shard) JoinAs(l Login) *Player {
	s.t.Helper()
	p, err := s.TryJoin(l)
	s.must(err)
	return p
}

// TryJoin is [Shard.JoinAs] for a login that may be refused. The error is one of package client's.
func (s *Shard) TryJoin(l Login) (p *Player, err error) {
	s.t.Helper()
	p = &Player{shard: s, name: l.Name}
	clilocs := content.Of(s.World()).Edition().Clilocs()
	maps.Copy(clilocs, s.opts.Clilocs)
	p.screen.init(cmp.Or(l.Version, uo.Latest), clilocs)
	listener, account := s.running().listener, s.accountFor(l)
	dialer := client.Dialer{Version: l.Version, PingInterval: -1, OnFrame: p.screen.receive}
	dialer.Dial = func(context.Context, string) (net.Conn, error) {
		return listener.Dial(cmp.Or(l.From, netip.AddrFrom4([4]byte{127, 0, 0, 1})))
	}
	s.letRun(func(ctx context.Context) { p.client, err = dialer.Login(ctx, pipes.Addr, account, password) })
	if err != nil {
		return nil, err
	}
	if a := s.World().Account(account); a != nil && l.Access > a.Access() {
		a.SetAccess(l.Access)
	}
	s.letRun(func(ctx context.Context) {
		for _, name := range p.client.Characters() {
			if name == l.Name {
				err = p.client.Play(ctx, name)
				return
			}
		}
		l.Character.Name = l.Name
		err = p.client.Create(ctx, l.Character)
	})
	if err != nil {
		p.hangUp()
		return nil, err
	}
	if p.Mobile = s.World().Mobile(p.client.Self().Serial); p.Mobile != nil {
		p.connection = p.Mobile.Client()
	}
	s.players = append(s.players, p)
	s.settle()
	return p, nil
}

const password = "secret"

// accountFor returns the name of a login's account, and opens one from [Options.Save] to the test.
func (s *Shard) accountFor(l Login) string {
	s.t.Helper()
	name := l.Account
	if name == "" {
		name = l.Name
		inherited := func(m *world.Mobile) bool { _, ok := s.inherited[m.Account().ID()]; return ok }
		if found := s.World().CharactersNamed(l.Name, inherited); len(found) > 1 {
			s.t.Fatalf("shardtest: the save has %d characters named %s; give the Login an Account", len(found), l.Name)
		} else if len(found) == 1 {
			name = found[0].Account().Name()
		}
	}
	if a := s.World().Account(name); a != nil && s.inherited[a.ID()] {
		s.inherited[a.ID()] = false
		var err error
		s.letRun(func(ctx context.Context) { err = s.engine.SetPassword(ctx, name, password) })
		s.must(err)
	}
	return name
}

func (p *Player) hangUp() {
	if err := p.client.Close(); err != nil {
		p.shard.t.Errorf("shardtest: %s: %v", p.name, err)
	}
}

// Quit hangs up. The character may stay in the world for a while.
func (p *Player) Quit() {
	p.shard.t.Helper()
	p.shard.settle()
	p.hangUp()
	p.shard.settle()
}

// Connected reports whether the player is still in the game.
func (p *Player) Connected() bool {
	p.shard.t.Helper()
	p.shard.settle()
	return p.client.Err() == nil
}

// act has the client do something, and lets all its effects come about.
func (p *Player) act(do func(context.Context) error) {
	s := p.shard
	s.t.Helper()
	if s.settle(); p.client.Err() != nil {
		s.t.Fatalf("shardtest: %s is not connected: %v", p.name, p.client.Err())
	}
	// With all on record, the audit finds any change that the action makes without a Touch.
	err := s.engine.SaveThen(func(error) {})
	s.letRun(func(ctx context.Context) {
		if err = cmp.Or(err, p.client.Sync(ctx), do(ctx)); err == nil {
			_ = p.client.Sync(ctx) // the action may be one that ends the connection
		}
	})
	s.must(err)
	s.settle()
}

// Send sends any packets, also those that no honest client would.
func (p *Player) Send(packets ...packet.Packet) {
	p.shard.t.Helper()
	p.act(func(context.Context) (err error) {
		for i := 0; i < len(packets) && err == nil; i++ {
			err = p.client.Send(packets[i])
		}
		return err
	})
}

// Use double-clicks an object.
func (p *Player) Use(o world.Object) {
	p.shard.t.Helper()
	p.Send(&packet.Use{Serial: o.Serial()})
}

// Click single-clicks an object, which puts its label in the journal.
func (p *Player) Click(o world.Object) {
	p.shard.t.Helper()
	p.Send(&packet.Click{Serial: o.Serial()})
}

// Say speaks or gives a command. The keywords are those that a real client would find in the text.
func (p *Player) Say(text string, keywords ...uo.Keyword) {
	p.shard.t.Helper()
	p.act(func(context.Context) error { return p.client.Say(text, keywords...) })
}

// Walk turns if need be, and then takes steps, for each of which its time on foot
// passes. Add uo.Running to run. It returns the number of steps that were accepted before any was refused.
func (p *Player) Walk(d uo.Direction, steps int) (taken int) {
	p.shard.t.Helper()
	pause := 400 * time.Millisecond
	if d&uo.Running != 0 {
		pause /= 2
	}
	for p.shard.settle(); taken < steps; {
		turning, refused := p.client.Self().Direction.Facing() != d.Facing(), 0
		p.client.View(func(pic *client.Picture) { refused = pic.StepsRefused })
		p.act(func(ctx context.Context) error { return p.client.Step(ctx, d) })
		if !turning {
			p.shard.Advance(pause)
		}
		p.client.View(func(pic *client.Picture) { refused -= pic.StepsRefused })
		if refused != 0 {
			break
		} else if !turning {
			taken++
		}
	}
	return taken
}

// Drop lifts a whole item and drops it on a container, a pile or a mobile.
func (p *Player) Drop(it *world.Item, on world.Object) {
	p.shard.t.Helper()
	p.drag(it, func() error { return p.client.DropOn(it.Serial(), on.Serial()) })
}

// DropAt lifts a whole item and drops it on the ground.
func (p *Player) DropAt(it *world.Item, at uo.Point) {
	p.shard.t.Helper()
	p.drag(it, func() error { return p.client.Drop(it.Serial(), at) })
}

// Equip lifts an item and puts it on.
func (p *Player) Equip(it *world.Item) {
	p.shard.t.Helper()
	p.drag(it, func() error { return p.client.Equip(it.Serial(), it.Kind().Layer) })
}

// drag lets go only of what the shard has let the player lift.
func (p *Player) drag(it *world.Item, letGo func() error) {
	p.shard.t.Helper()
	amount := it.Amount()
	if p.act(func(context.Context) error { return p.client.Lift(it.Serial(), amount) }); p.Mobile.Held() != nil {
		p.act(func(context.Context) error { return letGo() })
	}
}

// Give makes an item in the character's backpack, or at its feet if it has none.
func (p *Player) Give(kind string, amount int) *world.Item {
	p.shard.t.Helper()
	return p.shard.NewItem(kind, amount, world.CarriedBy(p.Mobile))
}

// Near returns the ground at an offset from the character.
func (p *Player) Near(dx, dy int) world.Place {
	at := p.Mobile.Position()
	return world.Ground(p.Mobile.Map(), uo.Point{X: at.X + dx, Y: at.Y + dy, Z: at.Z})
}

// Teleport puts the character at a place on the ground.
func (p *Player) Teleport(to world.Place) {
	p.shard.t.Helper()
	p.shard.must(p.Mobile.Teleport(to.Map(), to.Point()))
	p.shard.settle()
}

// See calls look with all that the client knows of the world. Look must not call the harness.
func (p *Player) See(look func(*client.Picture)) {
	p.shard.t.Helper()
	p.shard.settle()
	p.client.View(look)
}
