package houses_test

import (
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/ballot"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	small = "deed.small_stone_house"
)

// A town is a shard whose points are offsets from where the first house goes.
type town struct {
	*shardtest.Shard
	t *testing.T
}

func start(t *testing.T, set ...string) town {
	t.Parallel()
	return town{shardtest.Options{Set: set}.New(t, goods.Plugin(), money.Plugin(), fixtures.Plugin(), decorations.Plugin(), ballot.Plugin(), houses.Plugin()), t}
}

func point(dx, dy, z int) uo.Point { return uo.Point{X: 1000 + dx, Y: 1000 + dy, Z: z} }

func (s town) at(dx, dy, z int) world.Place {
	return world.Ground(s.World().Map("Felucca"), point(dx, dy, z))
}

func (s town) join(name string, dx, dy, z int) *shardtest.Player {
	p := s.Join(name)
	if p.Mobile.Backpack() == nil {
		s.NewItem(goods.BackpackKind, 1, world.WornBy(p.Mobile))
	}
	p.Teleport(s.at(dx, dy, z))
	return p
}

func (s town) all(kind string) []*world.Item {
	return slices.DeleteFunc(slices.Collect(s.World().Items()), func(it *world.Item) bool { return !it.Is(kind) })
}

// place has a player try a small house with its middle at an offset, and returns what they are told.
func (s town) place(p *shardtest.Player, dx, dy int) string {
	p.Teleport(s.at(dx, dy+5, 0))
	deed, before := p.Give(small, 1), len(s.all("house.building"))
	p.Use(deed)
	p.TargetGround(point(dx, dy+4, 0), 0)
	require.Equal(s.t, deed.Deleted(), len(s.all("house.building")) > before, "the deed or the house")
	deed.Delete()
	return p.Journal()
}

// home gives Anna a small house, and leaves her on its steps, in reach of the door and the sign.
func (s town) home() (anna *shardtest.Player, house, sign, door *world.Item) {
	anna = s.join("Anna", 0, 5, 0)
	require.Contains(s.t, s.place(anna, 0, 0), "The house is yours")
	anna.Teleport(s.at(0, 4, 2))
	return anna, houses.At(anna.Mobile.Map(), point(0, 0, 7)), s.all("house.sign")[0], s.all("door.dark_wood")[0]
}

func TestPlacingOnFlatLand(t *testing.T) {
	s := start(t)
	bruno, litter := s.join("Bruno", 1, 1, 0), s.NewItem(goods.BagKind, 1, s.at(-1, -1, 0))
	anna, house, sign, door := s.home()
	require.Equal(t, []world.Place{s.at(0, 0, 0), s.at(2, 4, 5), s.at(0, 3, 7)}, []world.Place{house.Place(), sign.Place(), door.Place()})
	require.EqualValues(t, 0x66, house.Graphic())
	require.Equal(t, []world.Place{s.at(2, 4, 0), s.at(2, 4, 0)}, []world.Place{bruno.Mobile.Feet(), litter.Place()})
	require.Equal(t, 1, goods.Count(anna.Mobile.Worn(uo.LayerBank), fixtures.KeyKind))

	require.Contains(t, s.place(anna, 100, 0), "cannot own any more")
	for _, near := range [][2]int{{0, 0}, {7, 0}, {0, 12}, {0, -12}} {
		require.Contains(t, s.place(bruno, near[0], near[1]), "too close", near)
	}
	s.NewItem(fixtures.SignKind, 1, s.at(50, 0, 0))
	require.Contains(t, s.place(bruno, 50, 0), "in the way")
	_, err := house.Map().AddRegion(world.RegionSpec{
		Areas: []world.Area{{Rectangle: image.Rect(1073, 990, 1080, 998)}},
		Hooks: []world.Hook{world.Handle(func(e *houses.PlaceHouse) { e.Deny("Not in town.") })},
	})
	require.NoError(t, err)
	require.Contains(t, s.place(bruno, 70, 0), "Not in town.", "one corner reaches into it")
	require.Contains(t, s.place(bruno, 0, 13), "is yours")
	require.Contains(t, s.place(s.join("Cleo", 0, 0, 0), 8, 0), "is yours")
}

func TestTheDeedIsCheckedAgainWhenTheSpotIsPicked(t *testing.T) {
	s := start(t)
	anna := s.join("Anna", 0, 5, 0)
	for _, spoil := range []func(*world.Item){
		func(deed *world.Item) { anna.DropAt(deed, point(0, 6, 0)) },
		func(*world.Item) { anna.Mobile.SetFrozen(true) },
	} {
		deed := anna.Give(small, 1)
		anna.Use(deed)
		spoil(deed)
		anna.TargetGround(point(0, 4, 0), 0)
		require.Empty(t, s.all("house.building"))
	}
}

func TestTheGroundMustBeFlatAndClear(t *testing.T) {
	const tree, flowers, road, swamp, water = 0xCCA, 0xC37, 0x72, 0x3D, 0xA8
	s := start(t, shardtest.ClientFiles{
		Land:      map[uo.Point]clientfiles.LandID{point(1, 1, 0): road, point(21, 1, 0): swamp, point(41, 1, 8): 3, point(64, 0, 0): water},
		LandTiles: map[clientfiles.LandID]clientfiles.LandTile{swamp: {Flags: clientfiles.NoHouse}, water: {Flags: clientfiles.Impassable | clientfiles.Wet}},
		Statics:   map[uo.Point]uo.Graphic{point(76, 0, 0): tree, point(100, 0, 0): flowers, point(105, 0, 0): tree},
		ItemTiles: map[uo.Graphic]clientfiles.ItemTile{tree: {Flags: clientfiles.Impassable, Height: 20}},
	}.Setting(t))
	anna := s.join("Anna", 0, 5, 0)
	for i, told := range []string{"on a road", "on that ground", "not flat", "in the way", "in the way", "is yours"} {
		require.Contains(t, s.place(anna, 20*i, 0), told, i)
	}
}

func TestEveryStockHouseStandsAndLeavesNothingBehind(t *testing.T) {
	s := start(t)
	anna, built := s.join("Anna", 0, 50, 0), 0
	for k := range s.World().ItemKinds() {
		if _, ok := world.TraitIn[houses.House](k.Traits); ok {
			house, err := houses.Build(anna.Mobile, k.ID, s.at(0, 0, 0))
			require.NoError(t, err, k.ID)
			_, err = houses.Build(anna.Mobile, "tool.saw", s.at(1, 1, 0))
			require.ErrorIs(t, err, houses.ErrNoDeed)
			_, err = houses.Build(anna.Mobile, small, s.at(1, 1, 0))
			require.ErrorIs(t, err, world.ErrBlocked)
			house.Delete()
			require.Empty(t, slices.Collect(anna.Mobile.Map().Items(point(0, 0, 0), 30)), k.ID)
			built++
		}
	}
	require.Equal(t, 20, built)
}
