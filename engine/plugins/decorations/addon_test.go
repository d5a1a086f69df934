package decorations_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const piece = "decoration.addon_piece"

func TestAnAddonIsEitherItsDeedOrAllItsPieces(t *testing.T) {
	s, anna := start(t)
	has := func(deeds, pieces int) {
		t.Helper()
		require.Len(t, all(s, "deed.large_bed"), deeds)
		require.Len(t, all(s, piece), pieces)
	}
	deed := anna.Give("deed.large_bed", 1)
	deed.SetHue(7)
	anna.Use(deed)
	anna.TargetGround(anna.Near(-1, -1).Point(), 0)
	require.Contains(t, anna.Journal(), "no room", "she stands there")
	has(1, 0)
	anna.Use(deed)
	anna.TargetGround(anna.Near(1, 0).Point(), 0)
	anna.Press("Facing south")
	has(0, 4)

	s.Restart()
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	pieces := all(s, piece)
	anna.Use(pieces[0])
	anna.Press("No")
	has(0, 4)
	anna.Use(pieces[0])
	bruno.Use(pieces[3])
	anna.Press("Yes")
	bruno.Press("Yes")
	has(1, 0)
	require.EqualValues(t, 7, all(s, "deed.large_bed")[0].Hue())
}

func TestTheGuardsAreCheckedAgainOnEachReply(t *testing.T) {
	s, anna := start(t)
	closed, home := false, anna.Near(0, 0)
	world.On(s.World(), func(e *decorations.Arrange) {
		if closed {
			e.Deny("Not here.")
		}
	})
	bed, err := decorations.Build(s.World(), "deed.small_bed", 0, anna.Near(-1, 0))
	require.NoError(t, err)
	deed := anna.Give("deed.small_bed", 1)
	for _, spoil := range []func(){
		func() { closed = true },
		func() { anna.Mobile.Die(nil) },
		func() { anna.Teleport(anna.Near(15, 0)) },
	} {
		anna.Use(deed)
		anna.TargetGround(anna.Near(1, 0).Point(), 0)
		anna.Use(bed[0])
		spoil()
		anna.Press("Yes")
		anna.Press("Facing east")
		require.Equal(t, bed, all(s, piece))
		require.Len(t, all(s, "deed.small_bed"), 1)
		closed = false
		anna.Mobile.Revive()
		anna.Teleport(home)
	}
}

func TestPiecesGoTogether(t *testing.T) {
	s, anna := start(t)
	w := s.World()
	_, err := decorations.Build(w, "deed.pentagram", 0, world.Ground(anna.Mobile.Map(), uo.Point{X: 5, Y: 4095}))
	require.ErrorIs(t, err, world.ErrBadPlace)
	require.Empty(t, all(s, piece))
	_, err = decorations.Build(w, "tool.dyes", 0, anna.Near(1, 1))
	require.ErrorIs(t, err, decorations.ErrNoAddon)

	pieces, err := decorations.Build(w, "deed.pentagram", 0, anna.Near(1, 1))
	require.NoError(t, err)
	clone, err := pieces[0].Clone(anna.Near(-1, 0))
	require.NoError(t, err)
	_, err = decorations.Fold(clone, anna.Near(0, 0))
	require.ErrorIs(t, err, decorations.ErrNoAddon)
	clone.Delete()
	require.Len(t, all(s, piece), 9)
	pieces[4].Delete()
	require.Empty(t, all(s, piece))
}

func TestAWreathNeedsAWall(t *testing.T) {
	const wall = 0x80
	s, anna := start(t, shardtest.ClientFiles{
		Statics:   map[uo.Point]uo.Graphic{{X: 99, Y: 100}: wall},
		ItemTiles: map[uo.Graphic]clientfiles.ItemTile{wall: {Flags: clientfiles.Wall | clientfiles.Impassable, Height: 20}},
	}.Setting(t))
	anna.Teleport(world.Ground(anna.Mobile.Map(), uo.Point{X: 101, Y: 100}))
	deed := anna.Give("deed.wreath", 1)
	anna.Use(deed)
	anna.TargetGround(uo.Point{X: 102, Y: 100}, 0)
	require.Contains(t, anna.Journal(), "must hang on a wall")
	anna.Use(deed)
	anna.TargetGround(uo.Point{X: 100, Y: 100}, 0)
	wreath := all(s, piece)[0]
	require.EqualValues(t, 0x232D, wreath.Graphic())

	anna.Use(anna.Give("tool.black_dye_tub", 1))
	anna.Target(wreath)
	require.EqualValues(t, 1, wreath.Hue())
}
