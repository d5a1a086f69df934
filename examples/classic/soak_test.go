package main

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/thievery"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

var (
	long = flag.Bool("long", false, "soak for a simulated day, and not for twelve minutes")
	seed = flag.Uint64("seed", 1, "of the soak")
)

// A crowd is fifty players who do whatever occurs to them. Half of them also have a calling.
type crowd struct {
	*shardtest.Shard
	bots     [50]*shardtest.Player
	kinds    []string // of all that can be carried
	reagents []string
	played   map[world.ID]bool // instruments
	proofs   map[string]int    // how often each calling has succeeded
}

func oneOf[T any](c *crowd, from ...T) (none T) {
	if len(from) == 0 {
		return none
	}
	return from[c.World().Rand().IntN(len(from))]
}

func (c *crowd) within(tiles int) int { return c.World().Rand().IntN(2*tiles+1) - tiles }

func (c *crowd) join(i int) {
	name := "Bot " + string([]rune{'A' + rune(i/10), 'a' + rune(i%10)})
	isNew := c.World().Account(name) == nil
	c.bots[i] = c.JoinAs(shardtest.Login{Name: name, Character: packet.CreateCharacter{Profession: uint8(1 + i%3)}})
	if m := c.bots[i].Mobile; isNew {
		for _, s := range []uo.Skill{uo.Magery, uo.AnimalTaming, uo.Hiding, uo.Mining, uo.Blacksmithy, uo.Healing} {
			m.SetSkill(s, 800)
		}
		if own, has := callingOf(i); has {
			for _, s := range own.skills {
				m.SetSkill(s, 1000)
			}
			_ = thievery.SetInGuild(m, own.name == "thief") // it has just been made
		}
		m.SetStat(uo.Int, 60)
		c.World().Because(nil, gift, func() { _ = money.Deposit(m, 20000) }) // a new bank has room
	}
}

func callingOf(bot int) (calling, bool) { return callings()[bot/2%len(callings())], bot%2 == 0 }

// thing returns something that a bot has, or that is near it.
func (c *crowd) thing(m *world.Mobile) *world.Item {
	things := slices.Collect(m.Backpack().AllContents())
	if oneOf(c, true, false) {
		things = slices.Collect(m.Equipment())
		for it := range m.Map().Items(m.Position(), 2) {
			things = append(slices.AppendSeq(things, it.Contents()), it)
		}
	}
	return oneOf(c, append(things, m.Backpack())...)
}

func (c *crowd) someone(m *world.Mobile) *world.Mobile {
	return oneOf(c, slices.Collect(m.Map().Mobiles(m.Position(), oneOf(c, 2, 8)))...)
}

// whim returns what a bot sends next.
func (c *crowd) whim(p *shardtest.Player) []packet.Packet {
	m := p.Mobile
	thing, other := c.thing(m).Serial(), c.someone(m).Serial()
	fresh := func(kind string) uo.Serial { // unless its backpack is full
		made := thing
		c.World().Because(nil, gift, func() {
			if it, err := c.World().NewItem(kind, 1, world.Inside(m.Backpack())); err == nil {
				made = it.Serial()
			}
		})
		return made
	}
	switch oneOf(c, "attack", "attack", "cast", "scroll", "use", "new", "skill", "say", "drop", "give", "equip", "menu", "party", "move", "ride") {
	case "move":
		return []packet.Packet{oneOf[packet.Packet](c, &packet.Stun{}, &packet.Disarm{}, &packet.EquipLastWeapon{})}
	case "attack":
		return []packet.Packet{&packet.WarMode{On: true}, &packet.Attack{Target: other}}
	case "cast":
		return []packet.Packet{&packet.WarMode{}, &packet.CastSpell{Spell: packet.Spell(33 + c.within(32))}}
	case "scroll":
		return []packet.Packet{&packet.Use{Serial: fresh(oneOf(c, slices.DeleteFunc(slices.Clone(c.kinds), func(id string) bool { return id[:4] != "scro" })...))}}
	case "use":
		return []packet.Packet{&packet.Use{Serial: thing}}
	case "new":
		return []packet.Packet{&packet.Use{Serial: fresh(oneOf(c, c.kinds...))}}
	case "skill":
		return []packet.Packet{&packet.UseSkill{Skill: oneOf(c, uo.Hiding, uo.AnimalTaming, uo.Skill(24+c.within(24)))}}
	case "say":
		line := oneOf(c, "bank", "withdraw 500", "vendor sell", "guards", "all kill", "all follow me", "all guard", "stable", "claim", "I wish to lock this down")
		return []packet.Packet{&packet.Say{Language: "ENU", Text: line}}
	case "drop":
		return []packet.Packet{&packet.Lift{Serial: thing, Amount: 20}, &packet.Drop{Serial: thing, At: m.Position(), Target: uo.NoSerial}}
	case "give":
		return []packet.Packet{&packet.Lift{Serial: thing, Amount: 20}, &packet.Drop{Serial: thing, Target: oneOf(c, other, m.Serial(), c.thing(m).Serial())}}
	case "equip":
		return []packet.Packet{&packet.Lift{Serial: thing, Amount: 1}, &packet.Equip{Serial: thing, Wearer: m.Serial()}}
	case "menu":
		return []packet.Packet{
			&packet.ContextMenuRequest{Serial: other}, &packet.ContextMenuReply{Serial: other, Index: uint16(2 + c.within(2))},
			&packet.Buy{Vendor: other, Items: []packet.Purchase{{Serial: world.FirstVirtualSerial + uo.Serial(4+c.within(2)), Amount: 1}}},
		}
	case "party":
		return []packet.Packet{&packet.PartyAdd{Serial: other}, &packet.PartyAccept{Leader: other}, &packet.PartySay{Text: "Onward!"}}
	}
	return []packet.Packet{&packet.Use{Serial: other}}
}

// answer deals with whatever a bot has been asked.
func (c *crowd) answer(p *shardtest.Player) {
	m := p.Mobile
	switch {
	case !p.Connected():
	case p.Targeting() && oneOf(c, true, false, false):
		p.TargetGround(p.Near(c.within(2), c.within(2)).Point(), 0)
	case p.Targeting():
		p.Target(oneOf[world.Object](c, c.someone(m), c.someone(m), c.thing(m)))
	case len(p.Gumps()) > 0:
		label := oneOf(c, p.Gump().Buttons()...)
		if _, err := p.Gump().Press(label); err == nil && label != "Next" && label != "Previous" {
			p.Press(label)
		} else {
			p.CloseGump()
		}
	case m.Worn(uo.LayerVendorSell) != nil:
		p.Send(&packet.TradeAccept{Box: m.Worn(uo.LayerVendorSell).Serial(), Accepted: true})
	}
}

func (c *crowd) round(length time.Duration) {
	for i, p := range c.bots {
		if p == nil || !p.Connected() {
			c.join(i)
			continue
		}
		felucca := c.World().Map("Felucca")
		own, called := callingOf(i)
		if called && strings.Contains(p.Journal(), own.proof) {
			c.proofs[own.name]++
		}
		switch luck := c.World().Rand().IntN(20); {
		case luck == 0:
			p.Quit()
			continue
		case called && luck >= 8 && !p.Mobile.Dead():
			own.ply(c, p)
			continue
		case p.Mobile.Dead() && luck < 10:
			p.Teleport(oneOf(c, ground(felucca, 6, -8), ground(felucca, 22, -19))) // beside the healer or the ankh
		case luck < 5:
			p.Teleport(ground(felucca, c.within(45), c.within(45)))
		case luck < 8:
			p.Teleport(ground(felucca, c.within(12), c.within(12)))
		case luck < 10:
			p.Walk(uo.Direction(4+c.within(3)), 2)
		}
		p.Send(c.whim(p)...)
	}
	for range 2 {
		c.Advance(3 * time.Second)
		for _, p := range c.bots {
			c.answer(p)
		}
	}
	c.Advance(length)
}

// A census counts what is left when all have gone and the dust has settled. What
// players own may grow, so it is left out: their things, pets and houses.
type census struct {
	timers, creatures int
	loose             []string
}

func (c *crowd) rest() (n census) {
	for _, p := range c.bots {
		p.Quit()
	}
	const settling = 3 * time.Hour // a game's board lies for longer
	c.Advance(settling)
	w := c.World()
	n.timers = w.Counts().Timers
	for m := range w.Mobiles() {
		if m.Account() == nil && followers.Master(m) == nil {
			n.creatures++
		}
	}
	for it := range w.Items() {
		if it.Place().Map() != nil && (it.Movable() && it.Kind().Decay < settling || it.Is(combat.CorpseKind)) {
			n.loose = append(n.loose, fmt.Sprint(it, " at ", it.Place()))
		}
	}
	return n
}

func TestASoakOfFiftyBotsLeavesTheWorldLevel(t *testing.T) {
	rounds, length := 3, time.Minute
	if *long {
		rounds, length = 120, 3*time.Minute
	}
	c := &crowd{Shard: shardtest.Options{Seed: *seed}.New(t, standard.Plugin(), camp()), played: map[world.ID]bool{}, proofs: map[string]int{}}
	c.reagents = catalog.Match(c.World(), "#magery_reagent")
	for k := range c.World().ItemKinds() {
		if !k.Immovable && !k.Multi && k.Layer < uo.LayerMount && k.ID != goods.GoldKind {
			c.kinds = append(c.kinds, k.ID)
		}
	}
	c.round(0)
	first := c.rest()
	for quarter := range 4 {
		deaths, books := 0, openBooks(c.World())
		world.On(c.World(), func(*combat.Died) { deaths++ })
		for range rounds {
			c.round(length)
		}
		require.NoError(t, c.World().Check())
		if quarter%2 == 0 { // in the middle of everything
			books.audit(t, c.World())
			gold := books.expected[goods.GoldKind]
			c.Crash()
			c.Start()
			books = openBooks(c.World())
			require.Equal(t, gold, books.expected[goods.GoldKind], "across the crash")
		}
		now := c.rest()
		books.audit(t, c.World())
		ghosts := slices.DeleteFunc(slices.Collect(c.World().Mobiles()), func(m *world.Mobile) bool { return !m.Dead() })
		t.Logf("after quarter %d: %+v, against %+v at first; %d deaths, %d ghosts", quarter+1, now, first, deaths, len(ghosts))
		require.GreaterOrEqual(t, deaths, rounds, "the game has not ground to a halt")
		require.InDelta(t, first.timers, now.timers, 3, "but for a few things that players own")
		require.InDelta(t, first.creatures, now.creatures, 5, "but for a few pets that were set free")
		require.Empty(t, now.loose)
		c.Restart()
	}
	t.Log("successes:", c.proofs)
	for _, own := range callings() {
		require.NotZero(t, c.proofs[own.name], own.name)
	}
}
