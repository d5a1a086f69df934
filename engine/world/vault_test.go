package world_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestTheVaultKeepsItemsOutOfTheWorld(t *testing.T) {
	s := shardtest.New(t, things())
	anna := s.Join("Anna")
	coin, chest := s.NewItem("coin", 5, anna.Near(1, 0)), s.NewItem("chest", 1, world.InVault(s.World()))
	inner := s.NewItem("coin", 1, world.Inside(chest))
	require.NoError(t, coin.MoveTo(world.InVault(s.World())))
	anna.See(func(pic *client.Picture) { require.Empty(t, pic.Ground()) })
	require.Nil(t, coin.Place().Map())
	require.Empty(t, slices.Collect(coin.Map().Items(coin.Position(), world.AnyRange)), "nothing there acts on its neighbours")
	require.ErrorIs(t, anna.Mobile.Teleport(coin.Map(), coin.Position()), world.ErrBadPlace)
	require.ErrorIs(t, anna.Mobile.Lift(coin, 1), world.ErrUnseen)

	s.Advance(100 * time.Hour)
	s.Crash()
	s.Start()
	s.Advance(100 * time.Hour)
	coin = s.Item(coin)
	require.Equal(t, []*world.Item{coin, s.Item(chest)}, s.World().Vault())
	require.True(t, s.Item(inner).InVault())
	require.NoError(t, coin.MoveTo(s.Join("Anna").Near(1, 0)))
	_, decays := coin.DecaysAt()
	require.True(t, decays && !coin.InVault())
}

func TestATooltipInTheVaultIsShownOnlyWithItsGump(t *testing.T) {
	s := shardtest.New(t, things())
	anna := s.Join("Anna")
	shown, secret := s.NewItem("coin", 1, world.InVault(s.World())), s.NewItem("coin", 1, world.InVault(s.World()))
	answered := func() (serials []uo.Serial) {
		for _, p := range shardtest.Received[*packet.Tooltip](anna) {
			serials = append(serials, p.Serial)
		}
		return serials
	}
	ask := &packet.TooltipRequest{Serials: []uo.Serial{shown.Serial(), secret.Serial(), 0x4FFFFFFF}}
	anna.Send(ask)
	require.Empty(t, answered())

	anna.Mobile.Client().ShowGump(gump.Dialog("Mail", gump.ItemWithTooltip(shown.Graphic(), 0, shown.Serial())))
	anna.Send(ask)
	require.Equal(t, []uo.Serial{shown.Serial(), shown.Serial()}, answered(), "with the gump, and when asked")
	anna.CloseGump()
	anna.Send(ask)
	require.Empty(t, answered())
}
