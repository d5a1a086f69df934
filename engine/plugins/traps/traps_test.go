package traps_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A scene has Anna, whom wounds are noted on and do not weaken.
type scene struct {
	*shardtest.Shard
	anna   *shardtest.Player
	wounds []combat.Wound
}

func start(t *testing.T) *scene {
	t.Parallel()
	sc := &scene{Shard: shardtest.New(t, standard.Plugin())}
	sc.join()
	return sc
}

func (sc *scene) join() {
	sc.anna = sc.Join("Anna")
	sc.anna.Journal()
	world.On(sc.World(), func(e *combat.Harm) { sc.wounds, e.Amount = append(sc.wounds, e.Wound), 0 })
}

func (sc *scene) noted() (wounds []combat.Wound) {
	wounds, sc.wounds = sc.wounds, nil
	return wounds
}

func TestEachDungeonTrapHurtsOneWhoWalksOverIt(t *testing.T) {
	for kind, want := range map[string]struct{ least, most, times int }{
		"AxeTrap": {5, 15, 1}, "FireColumnTrap": {10, 40, 1}, "FlameSpurtTrap": {1, 10, 2}, "GasTrap": {0, 0, 1},
		"GiantSpikeTrap": {25, 55, 1}, "MushroomTrap": {2, 8, 1}, "SawTrap": {5, 15, 1}, "SpikeTrap": {6, 36, 1},
		"StoneFaceTrap": {10, 38, 1}, "StoneFaceTrapNoDamage": {},
	} {
		t.Run(kind, func(t *testing.T) {
			sc := start(t)
			sc.NewItem(kind, 1, sc.anna.Near(4, 0))
			require.Equal(t, 4, sc.anna.Walk(uo.East, 4))
			sc.Advance(1500 * time.Millisecond)
			require.Len(t, sc.wounds, want.times)
			for _, w := range sc.wounds {
				require.True(t, w.Amount >= want.least && w.Amount <= want.most, w.Amount)
			}
			require.Equal(t, kind == "GasTrap", combat.PoisonOf(sc.anna.Mobile) == combat.PoisonLesser)
			require.NotEmpty(t, shardtest.Received[*packet.HuedEffect](sc.anna))
		})
	}
}

func TestATrapRestsShowsItsOwnLookAndOutlastsACrash(t *testing.T) {
	sc := start(t)
	home, spikes := sc.anna.Near(0, 0).Point(), sc.NewItem("SpikeTrap", 1, sc.anna.Near(1, 0))
	spikes.SetGraphic(0x1121)
	tread := func() int {
		on := sc.anna.Mobile.Map()
		sc.anna.Teleport(world.Ground(on, home))
		sc.anna.Walk(uo.East, 1)
		return len(sc.noted())
	}
	require.Equal(t, 1, tread())
	require.Equal(t, "You stepped onto a spike trap!", sc.anna.Journal())
	require.EqualValues(t, 0x111C, shardtest.Received[*packet.HuedEffect](sc.anna)[0].Graphic)
	require.Zero(t, tread())
	sc.Advance(6 * time.Second)
	require.Equal(t, 1, tread())

	sc.Crash()
	sc.Start()
	sc.join()
	require.Equal(t, 1, tread())
	sc.Advance(6 * time.Second)
	spikes = sc.Item(spikes)
	require.NoError(t, spikes.MoveTo(world.Ground(spikes.Map(), uo.Point{X: home.X + 1, Y: home.Y, Z: home.Z + 20})))
	require.Zero(t, tread(), "on the floor above")
	require.NoError(t, spikes.MoveTo(sc.anna.Near(0, 0)))
	spikes.Delete()
	require.Zero(t, tread())
}

func TestOnlyLivingPlayersAndTheirPetsSetOffATrap(t *testing.T) {
	sc := start(t)
	saw := sc.NewItem("SawTrap", 1, sc.anna.Near(3, 0))
	pet, wild := sc.NewMobile("animal.dog", sc.anna.Near(1, 0)), sc.NewMobile("animal.cow", sc.anna.Near(1, 1))
	require.NoError(t, followers.SetMaster(pet, sc.anna.Mobile))
	ghost, staff := sc.Join("Bruno").Mobile, sc.JoinAs(shardtest.Login{Name: "Gina", Access: world.AccessCounselor}).Mobile
	combat.Kill(ghost)
	sc.noted()
	for _, m := range []*world.Mobile{wild, ghost, staff, pet} {
		require.NoError(t, m.Teleport(saw.Map(), saw.Position()))
	}
	require.Len(t, sc.wounds, 1)
	require.Equal(t, pet, sc.wounds[0].Victim)
}

func TestAStoneFaceMissesOneWhoStandsBack(t *testing.T) {
	sc := start(t)
	sc.NewItem("StoneFaceTrap", 1, sc.anna.Near(3, 0))
	sc.anna.Walk(uo.East, 1)
	sc.Advance(time.Minute)
	require.Len(t, shardtest.Received[*packet.HuedEffect](sc.anna), 1)
	require.Empty(t, sc.wounds)
}

func TestAContainersTrapGoesOffOnceByItsLevel(t *testing.T) {
	sc := start(t)
	box := sc.NewItem("container.crate", 1, sc.anna.Near(1, 0))
	open := func(trap string, level int) combat.Wound {
		require.NoError(t, traps.Arm(box, traps.Setting{Trap: trap, Level: level}))
		sc.anna.Use(box)
		require.Len(t, sc.wounds, 1)
		return sc.noted()[0]
	}
	require.InDelta(t, 10, open("dart", 1).Amount, 5)
	require.False(t, sc.anna.Mobile.Client().Watches(box))
	require.InDelta(t, 80, open("explosion", 4).Amount, 40)
	require.Equal(t, combat.PoisonGreater, open("poison", 3).Poison)
	sc.anna.Use(box)
	require.Empty(t, sc.wounds)
	require.True(t, sc.anna.Mobile.Client().Watches(box))

	require.NoError(t, traps.Arm(box, traps.Setting{Trap: "dart", Level: 1}))
	sc.JoinAs(shardtest.Login{Name: "Gina", Access: world.AccessGameMaster}).Use(box)
	sc.Restart()
	_, armed := traps.Armed(sc.Item(box))
	require.True(t, armed, "neither staff nor a restart disarm it")
}

func TestWhoeverSetsATrapAnswersForIt(t *testing.T) {
	sc := start(t)
	bruno, box := sc.Join("Bruno"), sc.NewItem("container.crate", 1, sc.anna.Near(1, 0))
	require.ErrorIs(t, traps.Arm(box, traps.Setting{Trap: "pie", Level: 1}), traps.ErrUnknownTrap)
	require.ErrorContains(t, traps.Arm(box, traps.Setting{Trap: "dart"}), "level")
	require.ErrorIs(t, traps.Arm(bruno.Give("food.apple", 1), traps.Setting{Trap: "dart", Level: 1}), fixtures.ErrNoContainer)
	require.NoError(t, traps.Arm(box, traps.Setting{Trap: "dart", Level: 1, By: bruno.Mobile}))
	sc.anna.Use(box)
	require.Equal(t, bruno.Mobile, sc.wounds[0].By)
	require.True(t, combat.IsCriminal(bruno.Mobile))
}

func TestRemoveTrapTakesThreeSkills(t *testing.T) {
	sc := start(t)
	box := sc.NewItem("container.crate", 1, sc.anna.Near(1, 0))
	require.NoError(t, traps.Arm(box, traps.Setting{Trap: "explosion", Level: 4}))
	try := func(skill uo.Skill, tenths int, on *world.Item) string {
		sc.Advance(10 * time.Second)
		sc.anna.Mobile.SetSkill(skill, tenths)
		sc.anna.Send(&packet.UseSkill{Skill: uo.RemoveTrap})
		if sc.anna.Targeting() {
			sc.anna.Target(on)
		}
		return sc.anna.Journal()
	}
	require.Contains(t, try(uo.Lockpicking, 499, box), "enough about locks")
	require.Contains(t, try(uo.Lockpicking, 500, box), "not perceptive enough")
	sc.anna.Mobile.SetSkill(uo.DetectingHidden, 500)
	require.Contains(t, try(uo.RemoveTrap, 599, box), "You fail to disarm")
	require.Contains(t, try(uo.RemoveTrap, 1000, box), "You render the trap harmless.")
	require.Contains(t, try(uo.RemoveTrap, 1000, box), "does not appear to be trapped")
	require.Contains(t, try(uo.RemoveTrap, 1000, sc.NewItem("SawTrap", 1, sc.anna.Near(0, 1))), "cannot be disarmed")
	sc.anna.Use(box)
	require.Empty(t, sc.wounds)
}
