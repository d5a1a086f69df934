package ships_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/ships"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestACopyWithNoExitLeavesNoSailorInTheSea(t *testing.T) {
	v := afloat(t)
	source, dog := v.ship.Map(), v.NewMobile("animal.dog", v.deck(0, 0))
	require.NoError(t, followers.SetMaster(dog, v.anna.Mobile))
	copied, err := source.Copy(world.CopySpec{})
	require.NoError(t, err)
	require.NoError(t, v.ship.MoveTo(world.Ground(copied, v.ship.Position())))
	require.NoError(t, copied.Delete())
	require.Equal(t, []uo.Point{beach, beach}, []uo.Point{v.anna.Mobile.Position(), dog.Position()})
	require.True(t, v.anna.Mobile.Map() == source && dog.Map() == source)
}

func TestAShipThatWasLaunchedAtSeaPutsItsPeopleAshore(t *testing.T) {
	v := afloat(t)
	require.NoError(t, v.ship.MoveTo(v.ground(uo.Point{X: 5484, Y: 1130, Z: shardtest.SeaLevel})))
	v.anna.Use(v.anna.Give(smallShip, 1))
	v.anna.TargetGround(v.ship.Position().Add(uo.Point{X: 6}), 0)
	v.anna.Use(v.all("ship.plank")[2])
	require.False(t, v.aboard(v.anna.Mobile))
	v.anna.Quit()
	v.Advance(10 * 24 * time.Hour)
	require.Equal(t, beach, v.anna.Mobile.Position())
}

func TestAShipThatStaffMoveKeepsAllAboardAndCanSail(t *testing.T) {
	v := afloat(t)
	v.anna.Teleport(v.deck(0, -4))
	onPlank := v.NewItem("gem.ruby", 1, v.deck(2, 0))
	v.Command("on " + v.ship.ID().String() + " move 5490 1120")
	require.Equal(t, uo.Point{X: 5490, Y: 1120, Z: shardtest.SeaLevel}, v.ship.Position())
	require.Equal(t, []uo.Point{v.deck(0, -4).Point(), v.deck(2, 0).Point()}, []uo.Point{v.anna.Mobile.Position(), onPlank.Position()})
	inStep(t, v.anna)
	require.Equal(t, image.Pt(0, -4), v.order("forward", 900*time.Millisecond))
}

func TestAShipEndsWhoseHoldWasDeletedWithoutThePlugin(t *testing.T) {
	v := moored(t)
	hold := v.hold()
	v.Stop()
	v.Start(standard.Plugin().Without(ships.Name))
	v.Item(hold).Delete()
	v.Stop()
	v.Start(standard.Plugin())
	v.Advance(time.Second)
	require.Zero(t, len(v.all("ship.hull"))+len(v.all("ship.tillerman")))
}

func TestATradeEndsWhenOneSailsAway(t *testing.T) {
	v := moored(t)
	v.anna.Use(v.plank())
	bruno, gem := v.Join("Bruno"), v.anna.Give("gem.emerald", 1)
	bruno.Teleport(v.ground(v.anna.Mobile.Position().Add(uo.Point{X: -2})))
	v.anna.Drop(gem, bruno.Mobile)
	require.Len(t, shardtest.Received[*packet.TradeOpen](v.anna), 1)
	v.anna.Say("raise anchor")
	v.order("right", 2*time.Second)
	require.NotEmpty(t, shardtest.Received[*packet.TradeClose](bruno))
	require.True(t, gem.Within(v.anna.Mobile.Backpack()))
}

func TestOneCanSnoopUnderWay(t *testing.T) {
	v := afloat(t)
	bruno, ruby := v.passenger(shardtest.Login{Name: "Bruno"}), v.anna.Give("gem.ruby", 1)
	v.anna.Teleport(v.deck(0, 0))
	bruno.Mobile.SetSkill(uo.Snooping, 1200)
	bruno.Use(v.anna.Mobile.Backpack())
	v.order("forward", time.Second)
	require.True(t, bruno.Mobile.CanSee(ruby) && bruno.Mobile.Client().Watches(v.anna.Mobile.Backpack()))
	require.Equal(t, 1, bruno.Walk(uo.West, 1))
	require.False(t, bruno.Mobile.CanSee(ruby))
}
