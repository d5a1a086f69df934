package creatures_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// yard boots a shard with a plan drawn on it: # is a fence, D a door, A the player, and m a creature of a kind that is after her.
func yard(t *testing.T, kind string, plan ...string) (s *shardtest.Shard, anna *shardtest.Player, m *world.Mobile) {
	t.Parallel()
	const fence, door = 0x0835, 0x0675
	files := shardtest.ClientFiles{Statics: map[uo.Point]uo.Graphic{}, ItemTiles: map[uo.Graphic]clientfiles.ItemTile{
		fence: {Flags: clientfiles.Impassable, Height: 10},
		door:  {Flags: clientfiles.Impassable | clientfiles.Door, Height: 20, Weight: 255},
	}}
	marks := map[rune]uo.Point{}
	for y, row := range plan {
		for x, mark := range row {
			if marks[mark] = (uo.Point{X: 1000 + x, Y: 1000 + y}); mark == '#' {
				files.Statics[marks[mark]] = fence
			}
		}
	}
	s = shardtest.Options{Set: []string{files.Setting(t)}}.New(t, wilderness(), fixtures.Plugin())
	anna = hero(s, "Anna")
	on := anna.Mobile.Map()
	anna.Teleport(world.Ground(on, marks['A']))
	if at, ok := marks['D']; ok {
		_, err := fixtures.NewDoor(s.World(), "door.metal", fixtures.WestCW, world.Ground(on, at))
		require.NoError(t, err)
	}
	m = s.NewMobile(kind, world.Ground(on, marks['m']))
	require.NoError(t, combat.Attack(m, anna.Mobile))
	return s, anna, m
}

func TestAPathLeadsOutOfADeadEnd(t *testing.T) {
	s, anna, orc := yard(t, "monster.orc",
		"  #######    ",
		"        #    ",
		"  ##### #    ",
		"  #  m  #   A",
		"  #######    ",
	)
	s.Advance(10 * time.Second)
	require.Equal(t, 1, apart(orc, anna.Mobile))
}

func room() []string {
	return []string{
		"   m   ",
		"#######",
		"#     #",
		"#  A  #",
		"#     #",
		"###D###",
	}
}

func TestAMonsterOpensADoor(t *testing.T) {
	s, anna, orc := yard(t, "monster.orc", room()...)
	s.Advance(10 * time.Second)
	require.Equal(t, 1, apart(orc, anna.Mobile))
}

func TestALockedDoorEndsTheChase(t *testing.T) {
	s, anna, orc := yard(t, "monster.orc", room()...)
	tries := 0
	world.On(s.World(), func(e *world.Use) { tries++; e.Deny("") })
	s.Advance(22 * time.Second)
	require.Equal(t, 1, tries)
	require.Greater(t, apart(orc, anna.Mobile), 1)
	require.Nil(t, combat.Opponent(orc))
}

func TestAnAnimalOpensNoDoor(t *testing.T) {
	s, anna, wolf := yard(t, "animal.timber_wolf", room()...)
	s.Advance(15 * time.Second)
	require.Equal(t, 3, apart(wolf, anna.Mobile))
}

func TestACreatureGoesRoundWhatAHookRefuses(t *testing.T) {
	s, anna := start(t)
	at := anna.Mobile.Position()
	_, err := anna.Mobile.Map().AddRegion(world.RegionSpec{
		Areas: []world.Area{{Rectangle: image.Rect(at.X+3, at.Y-2, at.X+4, at.Y+3)}},
		Hooks: []world.Hook{world.Handle(func(e *world.Enter) { e.Deny("") })},
	})
	require.NoError(t, err)
	orc := s.NewMobile("monster.orc", anna.Near(8, 0))
	s.Advance(15 * time.Second)
	require.Equal(t, 1, apart(orc, anna.Mobile))
}
