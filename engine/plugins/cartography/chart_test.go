package cartography_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/cartography"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A study has Anna, a grandmaster cartographer who is hard to kill, in Felucca.
type study struct {
	*shardtest.Shard
	t    *testing.T
	anna *shardtest.Player
	me   *world.Mobile
}

func newStudy(t *testing.T, set ...string) *study {
	t.Parallel()
	o := shardtest.Options{Content: "testdata/content", Set: append([]string{"skills.gain_rate=0"}, set...)}
	g := &study{Shard: o.New(t, standard.Plugin()), t: t}
	g.join()
	g.anna.Teleport(world.Ground(g.World().Map("Felucca"), uo.Point{X: 2000, Y: 1500}))
	g.me.SetSkill(uo.Cartography, 1000)
	g.me.SetMaxVital(uo.Hits, 60000)
	g.me.SetVital(uo.Hits, 60000)
	return g
}

func (g *study) join() {
	g.anna = g.Join("Anna")
	g.me = g.anna.Mobile
}

// open returns what a player's window shows of a map.
func open(t *testing.T, p *shardtest.Player, it *world.Item) cartography.Sheet {
	shardtest.Received[*packet.MapDetails](p)
	shardtest.Received[*packet.MapPin](p)
	p.Use(it)
	all := shardtest.Received[*packet.MapDetails](p)
	require.Len(t, all, 1)
	d := all[0]
	s := cartography.Sheet{Facet: uo.Facet(d.Map), Area: image.Rect(d.X1, d.Y1, d.X2, d.Y2), Size: image.Pt(d.Width, d.Height)}
	for _, pin := range shardtest.Received[*packet.MapPin](p) {
		if pin.Action == packet.PinAdd {
			s.Pins = append(s.Pins, image.Pt(pin.X, pin.Y))
		}
	}
	return s
}

// draw makes a map by the skill's button.
func (g *study) draw(name string) (made *world.Item) {
	world.On(g.World(), func(e *crafting.Crafted) { made = e.Item })
	g.anna.Give("supply.blank_map", 1)
	g.anna.Send(&packet.UseSkill{Skill: uo.Cartography})
	g.anna.Press(name)
	g.Advance(2 * time.Second)
	return made
}

func TestACartographerDrawsTheLandAround(t *testing.T) {
	g := newStudy(t)
	g.anna.Send(&packet.UseSkill{Skill: uo.Cartography})
	require.Contains(t, g.anna.Journal(), "you need a mapmaker's pen")
	g.anna.Give("tool.mapmakers_pen", 1)
	for name, want := range map[string]cartography.Sheet{
		"local map": {Area: image.Rect(1736, 1236, 2264, 1764), Size: image.Pt(200, 200)},
		"city map":  {Area: image.Rect(1536, 1036, 2464, 1964), Size: image.Pt(232, 232)},
		"sea chart": {Area: image.Rect(936, 436, 3064, 2564), Size: image.Pt(354, 354)},
		"world map": {Area: image.Rect(0, 0, 4128, 4095), Size: image.Pt(400, 396)},
	} {
		require.Equal(t, want, open(t, g.anna, g.draw(name)), name)
	}
	require.Zero(t, goods.Count(g.me.Backpack(), "supply.blank_map"))

	g.me.SetSkill(uo.Cartography, 750)
	g.anna.Teleport(world.Ground(g.World().Map("Trammel"), uo.Point{X: 10, Y: 4090}))
	local := g.draw("local map")
	g.anna.Teleport(g.anna.Near(900, -900))
	require.Equal(t, cartography.Sheet{Facet: uo.Trammel, Area: image.Rect(0, 3667, 428, 4095), Size: image.Pt(200, 200)}, open(t, g.anna, local))
}

func TestDrawingAndDecodingTeach(t *testing.T) {
	g := newStudy(t, "skills.gain_rate=1000")
	g.me.SetSkill(uo.Cartography, 500)
	g.anna.Give("tool.mapmakers_pen", 1)
	g.draw("local map")
	g.anna.Use(g.anna.Give("map.treasure_2", 1))
	require.Equal(t, 502, g.me.Skill(uo.Cartography).Value)
}

func TestMapmakersSellMapsThatOldClientsCanRead(t *testing.T) {
	g := newStudy(t)
	g.NewMobile("townsfolk.mapmaker", g.anna.Near(1, 0))
	g.anna.Say("buy")
	var names []string
	for _, offer := range g.anna.Shop() {
		names = append(names, offer.Name)
	}
	require.Subset(t, names, []string{"map of Britain", "map of the world", "blank map"})

	old := g.JoinAs(shardtest.Login{Name: "Olga", Version: uo.SinceCompressedGumps})
	require.Equal(t, image.Rect(1200, 1400, 1700, 1900), open(t, old, old.Give("map.britain", 1)).Area)
	require.Equal(t, cartography.Sheet{Area: image.Rect(0, 0, 5119, 4095), Size: image.Pt(400, 320)}, open(t, old, old.Give("map.britannia", 1)))
	far := old.Give("map.local", 1)
	require.Error(t, cartography.Draw(far, cartography.Sheet{}))
	require.NoError(t, cartography.Draw(far, cartography.Sheet{Facet: uo.Ilshenar, Area: image.Rect(0, 0, 9, 9), Size: image.Pt(9, 9)}))
	old.Use(far)
	require.Contains(t, old.Journal(), "too old")
}

func pin(it *world.Item, action packet.PinAction, number, x, y int) *packet.MapPin {
	return &packet.MapPin{Serial: it.Serial(), Action: action, Number: number, X: x, Y: y}
}

func TestACourseIsPlottedWithinBoundsAndSaved(t *testing.T) {
	g := newStudy(t)
	it := g.anna.Give("map.britain", 1)
	open(t, g.anna, it)
	for _, want := range []int{1, 0, 1} {
		g.anna.Send(pin(it, packet.PinToggleEditing, 0, 0, 0))
		require.Equal(t, []*packet.MapPin{pin(it, packet.PinSetEditing, want, 0, 0)}, shardtest.Received[*packet.MapPin](g.anna))
	}
	g.anna.Send(
		pin(it, packet.PinAdd, 0, 1, 1), pin(it, packet.PinAdd, 0, 2, 2), pin(it, packet.PinAdd, 0, -5, 900),
		pin(it, packet.PinInsert, 1, 3, 3), pin(it, packet.PinMove, 2, 4, 4), pin(it, packet.PinRemove, 0, 0, 0),
		pin(it, packet.PinInsert, 200, 5, 5), pin(it, packet.PinMove, 200, 6, 6), pin(it, packet.PinRemove, 200, 0, 0), pin(it, 99, 0, 0, 0),
		pin(g.me.Backpack(), packet.PinAdd, 0, 1, 1), &packet.MapPin{Serial: 0x7FFF0000, Action: packet.PinAdd},
	)
	g.Restart()
	g.join()
	it = g.Item(it)
	require.Equal(t, []image.Point{{3, 3}, {4, 4}, {0, 199}, {5, 5}}, open(t, g.anna, it).Pins)
	for range 60 {
		g.anna.Send(pin(it, packet.PinAdd, 0, 1, 1))
	}
	require.Contains(t, g.anna.Journal(), "no room for more pins")
	require.Len(t, open(t, g.anna, it).Pins, 50)
	g.anna.Send(pin(it, packet.PinClear, 0, 0, 0))
	require.Empty(t, open(t, g.anna, it).Pins)
}

func TestAShardBootsQuietlyWithoutBardsFishersOrMaps(t *testing.T) {
	t.Parallel()
	for _, without := range [][]string{{"bards"}, {"fishing"}, {"cartography"}, {"bards", "fishing", "cartography"}} {
		require.NotContains(t, shardtest.New(t, standard.Plugin().Without(without...)).Log(), "WARN", without)
	}
}

func TestAMapIsShownAnewSoThatItHasOneWindow(t *testing.T) {
	g := newStudy(t)
	for _, chart := range []*world.Item{g.anna.Give("map.britain", 1), g.NewItem("map.britain", 1, g.anna.Near(1, 0))} {
		g.anna.Use(g.me.Backpack())
		shardtest.Received[*packet.Remove](g.anna)
		g.anna.Use(chart)
		require.Equal(t, []*packet.Remove{{Serial: chart.Serial()}}, shardtest.Received[*packet.Remove](g.anna))
		g.anna.See(func(pic *client.Picture) {
			_, known := pic.Item(chart.Serial())
			require.True(t, known)
		})
	}
}
