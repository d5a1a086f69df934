package stamina_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/stamina"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const run = uo.South | uo.Running

func props() engine.Plugin {
	return engine.Plugin{Name: "props", Configure: func(s *engine.Setup) error {
		nag := []world.Trait{mounts.Steed{Graphic: 0x3EA0, Steps: 10}}
		s.Mobile(world.MobileKind{ID: "props.nag", Body: 0xE2, Traits: nag})
		s.Item(
			world.ItemKind{ID: "props.statuette", Graphic: 0x20DD, Traits: nag},
			world.ItemKind{ID: "props.pack", Graphic: 0xE75, Layer: uo.LayerBackpack, Container: &world.Container{MaxWeight: -1}},
			world.ItemKind{ID: "props.stone", Graphic: 0x1363, Weight: 1, Stackable: true},
		)
		return nil
	}}
}

// boot has Anna regain nothing, with 100 stamina and a capacity of 135 stones, or 75 before ML.
func boot(tb testing.TB, set ...string) (*shardtest.Shard, *shardtest.Player) {
	s := shardtest.Options{Set: append(set, "stamina.pace=0s")}.New(tb, followers.Plugin(), mounts.Plugin(), stamina.Plugin(), props())
	anna := s.Join("Anna")
	goods.Wear(anna.Mobile, "props.pack")
	anna.Mobile.SetStat(uo.Str, 10)
	anna.Mobile.SetStat(uo.Dex, 100)
	anna.Mobile.SetVital(uo.Stamina, 100)
	return s, anna
}

func left(p *shardtest.Player) int { return p.Mobile.Vital(uo.Stamina) }

func rideNag(t *testing.T, s *shardtest.Shard, p *shardtest.Player) *world.Mobile {
	nag := s.NewMobile("props.nag", p.Near(0, 0))
	require.NoError(t, followers.SetMaster(nag, p.Mobile))
	require.NoError(t, mounts.Ride(p.Mobile, nag))
	return nag
}

func TestEveryoneRegeneratesOnceThePluginIsListed(t *testing.T) {
	s := shardtest.New(t, props())
	anna := s.Join("Anna")
	stamina.Hurt(anna.Mobile, 1000)
	require.Equal(t, anna.Mobile.MaxVital(uo.Stamina), left(anna))
	anna.Mobile.SetVital(uo.Stamina, 0)
	s.Stop()
	s.Start(props(), stamina.Plugin())
	anna = s.Join("Anna")
	nag := s.NewMobile("props.nag", anna.Near(1, 1))
	nag.SetVital(uo.Stamina, 0)
	s.Advance(22 * time.Second)
	require.Equal(t, 3, left(anna))
	require.Equal(t, 3, nag.Vital(uo.Stamina))
}

func TestTooMuchWeightCostsStamina(t *testing.T) {
	s, anna := boot(t)
	require.Equal(t, 135, world.EmitTo(anna.Mobile, world.Status{Of: anna.Mobile}, world.StatusHook.OnStatus).MaxWeight)
	stones := anna.Give("props.stone", 128)
	anna.Walk(uo.South, 1)
	require.Equal(t, 100, left(anna))
	require.NoError(t, stones.SetAmount(129))
	anna.Walk(uo.South, 1)
	require.Equal(t, 95, left(anna))
	require.NoError(t, stones.SetAmount(178))
	anna.Walk(run, 1)
	require.Equal(t, 81, left(anna))

	s.Restart()
	anna = s.Join("Anna")
	require.Equal(t, 11, anna.Walk(uo.South, 20))
	require.Zero(t, left(anna))
	require.Contains(t, anna.Journal(), "#500109")
	anna.Mobile.Die(nil)
	require.Equal(t, 2, anna.Walk(run, 2), "a ghost")
}

func TestRunningTires(t *testing.T) {
	s, anna := boot(t, "shard.expansion=UOR")
	anna.Walk(run, 16)
	require.Equal(t, 100, left(anna))
	anna.Walk(run, 1)
	require.Equal(t, 99, left(anna))
	anna.Walk(run, 16)
	s.Advance(5 * time.Second)
	anna.Walk(run, 5)
	require.Equal(t, 99, left(anna))
	anna.Walk(run, 1)
	require.Equal(t, 98, left(anna))

	anna.Mobile.SetVital(uo.Stamina, 9)
	for range 9 { // a client would not try the last ones
		require.NoError(t, anna.Mobile.Walk(run))
	}
	require.Error(t, anna.Mobile.Walk(run))
	require.Contains(t, anna.Journal(), "#500110")
	require.Equal(t, 2, anna.Walk(uo.South, 2))
	anna.Mobile.Account().SetAccess(world.AccessCounselor)
	require.NoError(t, anna.Mobile.Walk(run))
}

func TestAStepThatIsDeniedLaterCostsNothing(t *testing.T) {
	s, anna := boot(t)
	anna.Give("props.stone", 200)
	_, err := anna.Mobile.Map().AddRegion(world.RegionSpec{
		Areas: []world.Area{{Rectangle: south(anna.Mobile.Position())}},
		Hooks: []world.Hook{world.Handle(func(e *world.Enter) { e.Deny("") })},
	})
	require.NoError(t, err)
	require.Zero(t, anna.Walk(uo.South, 1))
	s.Advance(time.Second)
	require.Equal(t, 100, left(anna))
}

func south(of uo.Point) image.Rectangle { return image.Rect(of.X, of.Y+1, of.X+1, of.Y+2) }

func TestShoving(t *testing.T) {
	s, anna := boot(t)
	s.NewMobile("props.nag", anna.Near(0, 1))
	second := s.NewMobile("props.nag", anna.Near(0, 2))
	anna.Mobile.SetHidden(true)
	require.Equal(t, 1, anna.Walk(uo.South, 2))
	require.Equal(t, 90, left(anna))
	require.False(t, anna.Mobile.Hidden())
	require.Contains(t, anna.Journal(), "#1019042")
	require.Zero(t, anna.Walk(uo.South, 1))
	require.Contains(t, anna.Journal(), "You are too tired to push past.")
	second.Die(nil)
	require.Equal(t, 1, anna.Walk(uo.South, 1), "through a ghost")

	gm := s.JoinAs(shardtest.Login{Name: "Gwen", Access: world.AccessGameMaster})
	gm.Teleport(anna.Near(0, 1))
	gm.Mobile.SetHidden(true)
	require.Equal(t, 1, anna.Walk(uo.South, 1), "through hidden staff")

	anna.Teleport(world.Ground(s.World().Map("Trammel"), anna.Mobile.Position()))
	s.NewMobile("props.nag", anna.Near(0, 1))
	require.Equal(t, 1, anna.Walk(uo.South, 1), "on Trammel")

	s, anna = boot(t, "stamina.shove.enabled=false")
	s.NewMobile("props.nag", anna.Near(0, 1))
	anna.Walk(uo.South, 1)
	require.Equal(t, 100, left(anna))
}

func TestAMountTiresInItsRidersPlace(t *testing.T) {
	s, anna := boot(t)
	nag := rideNag(t, s, anna)
	require.Equal(t, 10, anna.Walk(run, 12))
	require.Contains(t, anna.Journal(), "#500108")
	require.Equal(t, 100, left(anna))
	require.Equal(t, 1, anna.Walk(uo.South, 1))
	mounts.Dismount(anna.Mobile)
	s.Advance(3 * time.Second)
	require.NoError(t, mounts.Ride(anna.Mobile, nag))
	require.Equal(t, 3, anna.Walk(run, 12))

	anna.Quit()
	s.Advance(4*time.Hour - time.Minute)
	anna = s.Join("Anna")
	require.Zero(t, anna.Walk(run, 12))
	anna.Quit()
	s.Advance(4*time.Hour + time.Minute)
	require.Equal(t, 10, s.Join("Anna").Walk(run, 12))
	s.Restart()
	require.Equal(t, 10, s.Join("Anna").Walk(run, 12), "steps are not saved")
}

func TestFromSAOnlyWeightTiresAMount(t *testing.T) {
	s, anna := boot(t, "shard.expansion=SA")
	rideNag(t, s, anna)
	require.Equal(t, 12, anna.Walk(run, 12))
	anna.Give("props.stone", 129)
	require.Equal(t, 3, anna.Walk(run, 12), "5/3*2+1 each")
}

func TestTheRiderTiresWhereMountsDoNot(t *testing.T) {
	s, anna := boot(t, "stamina.mounts.tire=false")
	rideNag(t, s, anna)
	anna.Walk(run, 48)
	require.Equal(t, 100, left(anna))
	anna.Walk(run, 1)
	require.Equal(t, 99, left(anna))
}

func TestEtherealsShareACounterFromML(t *testing.T) {
	for era, second := range map[string]int{"SE": 10, "ML": 4} {
		_, anna := boot(t, "shard.expansion="+era)
		anna.Use(anna.Give("props.statuette", 1))
		anna.Walk(run, 6)
		anna.Use(anna.Mobile)
		anna.Use(anna.Give("props.statuette", 1))
		require.Equal(t, second, anna.Walk(run, 12), era)
	}
}

func TestDamageCostsStamina(t *testing.T) {
	_, anna := boot(t)
	anna.Mobile.SetStat(uo.Str, 90)
	anna.Mobile.SetVital(uo.Hits, 90)
	stamina.Hurt(anna.Mobile, 5)
	require.Equal(t, 100, left(anna))
	stamina.Hurt(anna.Mobile, 20)
	require.Equal(t, 83, left(anna))
	anna.Mobile.SetVital(uo.Hits, 0)
	stamina.Hurt(anna.Mobile, 20)
	require.Zero(t, left(anna))
}

// step sends the events of a running step, and nothing else that one involves.
func step(m *world.Mobile) {
	world.EmitTo(m, world.Walk{By: m, Direction: run, To: m.Position().Step(run)}, world.WalkHook.OnWalk)
	world.EmitTo(m, world.Moved{Mobile: m}, world.MovedHook.OnMoved)
}

func TestAStepAllocatesNothing(t *testing.T) {
	s, anna := boot(t, "shard.expansion=SA")
	anna.Walk(run, 1)
	require.Zero(t, testing.AllocsPerRun(200, func() { step(anna.Mobile) }))
	require.Less(t, left(anna), 100)
	rideNag(t, s, anna)
	require.Zero(t, testing.AllocsPerRun(200, func() { step(anna.Mobile) }))
}

func BenchmarkStep(b *testing.B) {
	s, anna := boot(b)
	for name, m := range map[string]*world.Mobile{"player": anna.Mobile, "creature": s.NewMobile("props.nag", anna.Near(3, 3))} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				step(m)
			}
		})
	}
}

func TestOnesOwnPetIsNeverInTheWay(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	dog := s.NewMobile("animal.dog", anna.Near(0, 1))
	dog.SetFrozen(true)
	require.NoError(t, followers.SetMaster(dog, anna.Mobile))
	anna.Mobile.SetVital(uo.Stamina, 5)
	require.Equal(t, 1, anna.Walk(uo.South, 1))
}
