package ships_test

import (
	"cmp"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/ships"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
)

const smallShip = "ship_deed.small"

// Characters start on the beach, at (5445, 1153). The sea begins four tiles to the east.
var (
	sea     = image.Rect(5449, 1080, 5520, 1200)
	mooring = uo.Point{X: 5452, Y: 1153, Z: shardtest.SeaLevel}
	beach   = uo.Point{X: 5447, Y: 1153}
)

func seaside(tb testing.TB, set ...string) *shardtest.Shard {
	const rock = 0x1363
	files := shardtest.Seaside(sea)
	files.Statics[uo.Point{X: 5480, Y: 1153, Z: shardtest.SeaLevel}] = rock
	files.ItemTiles[rock] = clientfiles.ItemTile{Flags: clientfiles.Impassable, Height: 8}
	return shardtest.Options{Set: append(set, files.Setting(tb), "magic.reagents=false")}.New(tb, standard.Plugin())
}

// A voyage is Anna with her ship.
type voyage struct {
	*shardtest.Shard
	t    *testing.T
	anna *shardtest.Player
	ship *world.Item
}

// moored has Anna on the beach, and her ship beside it.
func moored(t *testing.T, set ...string) *voyage {
	v := &voyage{Shard: seaside(t, set...), t: t}
	v.anna = v.Join("Anna")
	v.anna.Teleport(v.ground(beach))
	var err error
	v.ship, err = ships.Launch(v.anna.Mobile, smallShip, v.anna.Mobile.Map(), mooring)
	require.NoError(t, err)
	return v
}

// afloat has her aboard in open water, with the anchor up.
func afloat(t *testing.T, set ...string) *voyage {
	v := moored(t, set...)
	v.anna.Use(v.plank())
	v.anna.Say("raise anchor")
	require.NoError(t, v.ship.MoveTo(v.ground(uo.Point{X: 5465, Y: 1153, Z: shardtest.SeaLevel})))
	v.Advance(10 * time.Second)
	v.anna.Journal()
	return v
}

func (v *voyage) ground(at uo.Point) world.Place { return world.Ground(v.World().Map("Felucca"), at) }

// deck returns a place on it, by its offset from the ship's position.
func (v *voyage) deck(dx, dy int) world.Place {
	return world.Ground(v.ship.Map(), v.ship.Position().Add(uo.Point{X: dx, Y: dy, Z: 3}))
}

func (v *voyage) offset(o world.Object) image.Point {
	return image.Pt(o.Position().X-v.ship.Position().X, o.Position().Y-v.ship.Position().Y)
}

func (v *voyage) all(kind string) (found []*world.Item) {
	for it := range v.World().Items() {
		if it.Is(kind) {
			found = append(found, it)
		}
	}
	slices.SortFunc(found, func(a, b *world.Item) int { return cmp.Compare(a.ID(), b.ID()) })
	return found
}

// plank returns the one to port, which faces the beach.
func (v *voyage) plank() *world.Item     { return v.all("ship.plank")[0] }
func (v *voyage) hold() *world.Item      { return v.all("ship.hold")[0] }
func (v *voyage) tillerman() *world.Item { return v.all("ship.tillerman")[0] }

func (v *voyage) passenger(l shardtest.Login) *shardtest.Player {
	p := v.JoinAs(l)
	p.Teleport(v.deck(0, 1))
	return p
}

// order has Anna say a line, and returns how far the ship has gone some time later.
func (v *voyage) order(line string, wait time.Duration, keywords ...uo.Keyword) image.Point {
	from := v.ship.Position()
	v.anna.Say(line, keywords...)
	v.Advance(wait)
	return image.Pt(v.ship.Position().X-from.X, v.ship.Position().Y-from.Y)
}

func (v *voyage) crash() {
	v.Crash()
	v.Start()
	v.ship, v.anna = v.Item(v.ship), v.Join("Anna")
}

func (v *voyage) aboard(o world.Object) bool { return ships.At(o.Map(), o.Position()) == v.ship }

func mage(p *shardtest.Player) {
	p.Mobile.SetSkill(uo.Magery, 1200)
	p.Mobile.SetStat(uo.Int, 100)
	p.Mobile.SetVital(uo.Mana, 100)
}

// cast reads a scroll up to its cursor.
func (v *voyage) cast(p *shardtest.Player, scroll string) {
	mage(p)
	p.Use(p.Give(scroll, 1))
	v.Advance(4 * time.Second)
	require.True(v.t, p.Targeting(), p.Journal())
}

// inStep checks that a client has each thing that its player can see where that is, and no other.
func inStep(t *testing.T, p *shardtest.Player) {
	t.Helper()
	want, got := map[uo.Serial]uo.Point{}, map[uo.Serial]uo.Point{}
	for _, o := range p.Mobile.Map().Contents() {
		if p.Mobile.CanSee(o) {
			want[o.Serial()] = o.Position()
		}
	}
	p.See(func(pic *client.Picture) {
		for _, m := range append(pic.Mobiles(), pic.Self()) {
			got[m.Serial] = m.At
		}
		for _, it := range pic.Ground() {
			got[it.Serial] = it.At
		}
	})
	require.Equal(t, want, got, "in the eyes of %v", p.Mobile)
}
