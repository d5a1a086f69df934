package standard_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/playervendors"
	"github.com/uokit/uokit/engine/plugins/ships"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const foundation = "deed.foundation_7x7"

// A port is a market with a custom house, a vendor in it, a ship, a copy of the map and mail in the vault.
// Whatever takes a question is two acts, so that a crash can come between them.
type port struct{ *market }

func (pt port) plot() world.Place    { return pt.at(0, -20, 0) }
func (pt port) counter() world.Place { return pt.at(0, -20, 7) }
func (pt port) beach() world.Place   { return pt.at(8, 0, 0) }
func (pt port) mooring() uo.Point    { return pt.at(13, 0, shardtest.SeaLevel).Point() }

func (pt port) kind(id string) *world.Item {
	return pt.one(func(it *world.Item) bool { return it.Is(id) })
}

func (pt port) home() *world.Item { return pt.kind("house.building") }

func (pt port) vendor() *world.Mobile {
	for m := range pt.World().Mobiles() {
		if m.Is(playervendors.VendorKind) {
			return m
		}
	}
	return nil
}

func (pt port) carried(p *shardtest.Player) *world.Item {
	return pt.one(func(it *world.Item) bool { return it.Movable() && it.Within(p.Mobile.Backpack()) })
}

// plugin keeps the books of wages, and keeps what lies about from decaying while days pass.
func (pt port) plugin() engine.Plugin {
	return engine.Plugin{Name: "books", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *world.Decay) { e.Deny("") })
		world.On(s.World(), func(e *playervendors.WagePaid) {
			pt.worth -= e.Gold
			pt.done["wage"]++
		})
		world.On(s.World(), func(*world.MapDeleted) { pt.done["a copy ends"]++ })
		return nil
	}}
}

// mayLie reports whether a loose item is where a player has put it, or where it was to be taken.
func (pt port) mayLie(it *world.Item) bool {
	on, at := it.Map(), it.Position()
	return at.Distance(pt.mat().Point()) == 0 || on.Source() != nil || ships.At(on, at) != nil || houses.At(on, at) != nil
}

func (pt port) check(action string) {
	require.Equal(pt.t, pt.worth, pt.count(), "valuables were made or lost by: %s", action)
	for _, it := range pt.all(func(it *world.Item) bool { return it.Movable() && it.Place().Map() != nil }) {
		require.True(pt.t, pt.mayLie(it), "%v lies at %v after: %s", it, it.Place(), action)
	}
	for m := range pt.World().Mobiles() {
		_, stands := m.Map().StandingPoint(m.Position())
		require.True(pt.t, m.Account() == nil || !m.Map().Deleted() && (stands || houses.At(m.Map(), m.Position()) != nil), "%v is at %v after: %s", m, m.Feet(), action)
	}
}

// answer agrees to whatever the player has been asked.
func (pt port) answer(p *shardtest.Player) {
	for _, asked := range shardtest.Received[*packet.Prompt](p) {
		p.Send(&packet.PromptReply{Serial: asked.Serial, ID: asked.ID, Answered: true, Text: fmt.Sprint(pt.r.IntN(3000), " cheap")})
	}
	pt.press(p, "Buy it", "Yes", "Okay")
}

func (pt port) press(p *shardtest.Player, labels ...string) {
	for _, label := range labels {
		if len(p.Gumps()) > 0 && slices.Contains(p.Gump().Buttons(), label) {
			p.Press(label)
			return
		}
	}
}

func (pt port) putDown(p *shardtest.Player) {
	held, me := p.Mobile.Held(), p.Mobile
	switch {
	case held == nil:
	case me.Map().Source() != nil || me.Map().MultiAt(me.Position()) != nil:
		p.Send(&packet.Drop{Serial: held.Serial(), At: me.Position(), Target: uo.NoSerial})
	default:
		pt.letGo(p)
	}
}

func (pt port) shop(p *shardtest.Player) {
	house, vendor := pt.home(), pt.vendor()
	if house == nil {
		return
	}
	p.Teleport(pt.at(0, -19, 7))
	switch mine, it := playervendors.OwnerOf(vendor) == p.Mobile, pt.carried(p); {
	case vendor == nil && houses.OwnerOf(house) == p.Mobile:
		_, err := playervendors.HireVendor(p.Mobile, pt.counter())
		require.NoError(pt.t, err)
	case vendor == nil:
	case !mine:
		p.Say("vendor buy")
		if goods := pt.one(func(it *world.Item) bool { return it.Within(vendor.Backpack()) }); goods != nil && p.Targeting() {
			p.Target(goods)
		}
	case it != nil && p.Mobile.Held() == nil && pt.r.IntN(5) > 0:
		p.Drop(it, vendor)
	default:
		p.Say([]string{"vendor collect", "vendor collect", "vendor dismiss"}[pt.r.IntN(3)])
	}
}

func (pt port) design(p *shardtest.Player) {
	house := pt.home()
	if house == nil {
		pt.kind(foundation).Delete()
		house, err := houses.Build(p.Mobile, foundation, pt.plot())
		require.NoError(pt.t, err)
		houses.SetPublic(house, true)
		return
	}
	if houses.OwnerOf(house) != p.Mobile {
		return
	}
	p.Teleport(pt.at(-2, -16, 0))
	p.Use(pt.kind("house.sign"))
	if pt.r.IntN(8) == 0 {
		pt.press(p, "Demolish")
		return
	}
	pt.press(p, "Design")
	if pt.r.IntN(3) == 0 {
		p.Send(&packet.DesignClear{})
	}
	for range pt.r.IntN(5) {
		p.Send(&packet.DesignAdd{Graphic: []int{0x0006, 0x0519, 0x0675}[pt.r.IntN(3)], X: pt.r.IntN(5) - 2, Y: pt.r.IntN(5) - 2})
	}
	p.Send(&packet.DesignCommit{})
}

func (pt port) sail(p *shardtest.Player) {
	hull, me := pt.kind("ship.hull"), p.Mobile
	switch roll := pt.r.IntN(8); {
	case hull == nil:
		pt.kind("ship.model").Delete()
		p.Teleport(pt.beach())
		_, err := ships.Launch(me, "ship_deed.small", me.Map(), pt.mooring())
		require.NoError(pt.t, err)
	case ships.At(me.Map(), me.Position()) == nil && roll < 2:
		pt.dock(p, hull)
	case roll < 5:
		hold := pt.kind("ship.hold")
		p.Teleport(world.Ground(hull.Map(), hold.Position().Step(hold.Position().Toward(hull.Position())).Add(uo.Point{Z: 3})))
		if it := pt.carried(p); it != nil && me.Held() == nil {
			p.Drop(it, hold)
		}
	default:
		p.Say("raise anchor")
		p.Say([]string{"forward", "back", "port", "right", "drop anchor"}[pt.r.IntN(5)])
	}
}

// dock brings the ship home, and half the time clears it, before the player asks to dock it.
func (pt port) dock(p *shardtest.Player, hull *world.Item) {
	pt.Command(fmt.Sprintf("on %v set anchored true", hull.ID()))
	require.NoError(pt.t, hull.MoveTo(world.Ground(hull.Map(), pt.mooring().Add(uo.Point{X: 2}))))
	if pt.r.IntN(2) == 0 {
		for _, it := range pt.all(func(it *world.Item) bool {
			return it.Movable() && it.Carrier() == nil && ships.At(it.Map(), it.Position()) == hull
		}) {
			require.NoError(pt.t, it.MoveTo(pt.mat()))
		}
		for _, o := range hull.Riders() {
			if m, ok := o.(*world.Mobile); ok && m.InWorld() {
				require.NoError(pt.t, m.Teleport(hull.Map(), pt.beach().Point()))
			}
		}
	}
	p.Teleport(pt.beach())
	p.Use(pt.kind("ship.tillerman"))
}

func (pt port) delve(p *shardtest.Player) {
	copies := pt.World().MapCopies("")
	switch {
	case len(copies) == 0:
		on, err := pt.mat().Map().Copy(world.CopySpec{Exit: pt.mat()})
		require.NoError(pt.t, err)
		for i := range 700 * pt.r.IntN(2) { // so many that its deletion takes two passes
			pt.NewItem(junk, 1, world.Ground(on, uo.Point{X: i, Y: 5})).SetMovable(false)
		}
	case pt.r.IntN(4) == 0:
		require.NoError(pt.t, copies[0].Delete())
		if len(copies[0].Contents()) > 0 {
			pt.restart()
			pt.done["a crash while a copy ends"]++
		}
	default:
		p.Teleport(world.Ground(copies[0], pt.bank().Point()))
		if it := pt.carried(p); it != nil {
			p.DropAt(it, p.Mobile.Position())
		}
	}
}

func (pt port) mail(p *shardtest.Player) {
	if waiting, it := pt.World().Vault(), pt.carried(p); len(waiting) > 0 && pt.r.IntN(2) == 0 {
		if waiting[0].MoveTo(world.CarriedBy(p.Mobile)) == nil {
			pt.done["mail"]++
		}
	} else if it != nil {
		require.NoError(pt.t, it.MoveTo(world.InVault(pt.World())))
	}
}

// passDays has all leave, and empties the corpses, whose rotting is a loss by the rules.
func (pt port) passDays() {
	for i, p := range pt.players {
		if p != nil {
			p.Quit()
			pt.players[i] = nil
		}
	}
	for _, corpse := range pt.all(func(it *world.Item) bool { return it.Is(combat.CorpseKind) }) {
		for _, it := range slices.Collect(corpse.Contents()) {
			require.NoError(pt.t, it.MoveTo(pt.mat()))
		}
	}
	pt.Advance(time.Duration(1+pt.r.IntN(12)) * 24 * time.Hour)
}

func (pt port) restart() {
	pt.Crash()
	pt.Start()
	clear(pt.players[:])
}

func (pt port) act() string {
	i := pt.r.IntN(3)
	p := pt.players[i]
	if p == nil {
		pt.players[i] = pt.Join(name(i))
		return "log in"
	}
	acts := []struct {
		name   string
		weight int
		do     func(*shardtest.Player)
	}{
		{"answer", 40, pt.answer}, {"shop", 30, pt.shop}, {"design", 16, pt.design}, {"sail", 20, pt.sail}, {"delve", 8, pt.delve},
		{"lift", 12, pt.lift}, {"put down", 20, pt.putDown}, {"mail", 6, pt.mail},
		{"wait", 10, func(*shardtest.Player) { pt.Advance(time.Duration(pt.r.IntN(3000)) * time.Millisecond) }},
		{"command", 10, func(*shardtest.Player) { pt.gift(i) }},
		{"unpack", 6, pt.unpack},
		{"crash", 3, func(*shardtest.Player) { pt.restart() }},
		{"days", 1, func(*shardtest.Player) { pt.passDays() }},
		{"disconnect", 2, func(p *shardtest.Player) { p.Quit(); pt.players[i] = nil }},
		{"die", 1, func(p *shardtest.Player) { combat.Kill(p.Mobile) }},
		{"resurrect", 15, func(p *shardtest.Player) { _ = combat.Resurrect(p.Mobile) }}, // which the living are refused
	}
	for roll := pt.r.IntN(200); ; acts = acts[1:] {
		if roll -= acts[0].weight; roll < 0 {
			acts[0].do(p)
			return acts[0].name
		}
	}
}

func (pt port) gift(i int) {
	if strings.HasPrefix(pt.Command(fmt.Sprintf("on %s add %s", name(i), sword)), "Added") {
		pt.worth += swordPrice
	}
}

// unpack empties a player's moving crates, so that they can demolish again.
func (pt port) unpack(p *shardtest.Player) {
	for _, it := range pt.all(func(it *world.Item) bool {
		crate := it.Place().Container()
		return crate != nil && crate.Is("house.moving_crate") && it.Carrier() == p.Mobile
	}) {
		require.NoError(pt.t, it.MoveTo(pt.mat()))
	}
}

func TestNoValuableIsMadeOrLostInShopsShipsCopiesTheVaultOrTheDesigner(t *testing.T) {
	done, files := map[string]int{}, shardtest.Seaside(image.Rect(1010, 980, 1040, 1020)).Setting(t)
	lines := []string{
		"Thank you", "Here is", "is dismissed", "held for you is now in your bank box", "The design is committed", "gold that the design cost",
		"is in dry dock", "has been docked for you", "What was on your ship", "Aye aye",
	}
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			pt := port{&market{t: t, r: rand.New(rand.NewPCG(seed, 21)), done: done}}
			pt.Shard = shardtest.Options{Seed: seed, Set: []string{files, fmt.Sprint("money.bank_items=", bankLimit), "playervendors.advance=100"}}.New(t, crampedTown(), pt.plugin())
			for i := range pt.players {
				p := pt.Join(name(i))
				pt.players[i] = p
				p.Teleport(pt.bank())
				require.NoError(t, money.Credit(p.Mobile.Account(), 200_000))
			}
			pt.NewItem(foundation, 1, pt.mat())
			pt.NewItem("ship.model", 1, pt.mat())
			pt.worth = pt.count()
			for range 1500 {
				action := pt.act()
				pt.check(action)
				for _, p := range pt.players {
					if p != nil {
						noteTold(done, p.Journal(), lines)
					}
				}
			}
		})
	}
	for _, what := range append(lines, "wage", "mail", "a copy ends", "a crash while a copy ends") {
		require.Positive(t, done[what], "the play never got to: %s", what)
	}
	t.Log(done)
}
