package mounts_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const ethereal = "statuette.ethereal_horse"

func plugins() []engine.Plugin {
	return []engine.Plugin{goods.Plugin(), followers.Plugin(), mounts.Plugin()}
}

func stable(t *testing.T) (*shardtest.Shard, *shardtest.Player, *world.Mobile) {
	s := shardtest.New(t, plugins()...)
	anna := s.Join("Anna")
	goods.Wear(anna.Mobile, goods.BackpackKind)
	horse := s.NewMobile("animal.horse", anna.Near(1, 0))
	require.NoError(t, followers.SetMaster(horse, anna.Mobile))
	return s, anna, horse
}

func saddle(m *world.Mobile) *world.Item { return m.Worn(uo.LayerMount) }

func TestARideOutlastsARestart(t *testing.T) {
	s, anna, horse := stable(t)
	horse.SetHue(0x455)
	anna.Use(horse)
	require.False(t, horse.InWorld())
	require.Equal(t, uo.Graphic(0x3EA0), saddle(anna.Mobile).Graphic())
	require.Equal(t, uo.Hue(0x455), saddle(anna.Mobile).Hue())
	anna.Walk(uo.South, 5)

	s.Restart()
	anna, horse = s.Join("Anna"), s.Mobile(horse)
	require.Same(t, horse, mounts.Of(anna.Mobile))
	require.False(t, horse.InWorld())
	anna.Use(anna.Mobile)
	require.Empty(t, shardtest.Received[*packet.Paperdoll](anna))
	require.Nil(t, mounts.Of(anna.Mobile))
	require.Nil(t, saddle(anna.Mobile))
	require.True(t, horse.InWorld())
	require.Equal(t, anna.Mobile.Position(), horse.Position())
	require.Equal(t, 2, s.World().Counts().Mobiles)
}

func TestWhoCannotRide(t *testing.T) {
	s, anna, horse := stable(t)
	m, bert := anna.Mobile, s.Join("Bert")
	bert.Use(horse)
	require.Contains(t, bert.Journal(), "does not follow you")
	require.ErrorIs(t, mounts.Ride(m, bert.Mobile), mounts.ErrNoSteed)
	require.ErrorContains(t, mounts.Ride(m, s.NewItem(ethereal, 1, m.Feet())), "must be in your backpack")
	wild := s.NewMobile("animal.llama", m.Feet())
	require.ErrorIs(t, mounts.Ride(m, wild), world.ErrNotYours)
	require.NoError(t, mounts.Ride(s.JoinAs(shardtest.Login{Name: "Gwen", Access: world.AccessGameMaster}).Mobile, wild))

	anna.Teleport(anna.Near(-2, 0))
	require.ErrorIs(t, mounts.Ride(m, horse), world.ErrTooFar)
	anna.Teleport(horse.Feet())
	m.Die(nil)
	require.ErrorIs(t, mounts.Ride(m, horse), mounts.ErrCannotRide)
	m.Revive()

	require.NoError(t, mounts.Ride(m, anna.Give(ethereal, 1)))
	require.ErrorIs(t, mounts.Ride(m, horse), mounts.ErrMounted)
	mounts.Dismount(m)
	world.On(s.World(), func(e *mounts.Mount) { e.Deny("Not indoors.") })
	anna.Use(horse)
	require.Contains(t, anna.Journal(), "Not indoors.")
	require.True(t, horse.InWorld())
}

func TestHoweverARideEndsTheSteedIsThereOnce(t *testing.T) {
	for name, end := range map[string]func(rider, horse *world.Mobile){
		"saddle deleted": func(rider, _ *world.Mobile) { saddle(rider).Delete() },
		"saddle moved":   func(rider, _ *world.Mobile) { _ = saddle(rider).MoveTo(rider.Feet()) },
		"rider deleted":  func(rider, _ *world.Mobile) { rider.Delete() },
		"steed deleted":  func(_, horse *world.Mobile) { horse.Delete() },
		"steed released": func(_, horse *world.Mobile) { followers.Release(horse) },
		"steed stabled":  func(_, horse *world.Mobile) { followers.Park(horse); _ = followers.Fetch(horse) },
	} {
		t.Run(name, func(t *testing.T) {
			s, anna, horse := stable(t)
			anna.Use(horse)
			anna.Walk(uo.South, 3)
			end(anna.Mobile, horse)
			require.Nil(t, saddle(anna.Mobile))
			require.Equal(t, name != "steed deleted", horse.InWorld())
			require.True(t, horse.Deleted() || horse.Position() == anna.Mobile.Position())
			for it := range s.World().Items() {
				require.True(t, it.Is(goods.BackpackKind), it)
			}
		})
	}
}

func TestABootWithoutThePluginLosesNoSteed(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile     func(rider, horse *world.Mobile)
		riding, about bool
	}{
		"untouched":      {func(_, _ *world.Mobile) {}, true, false},
		"saddle deleted": {func(rider, _ *world.Mobile) { saddle(rider).Delete() }, false, true},
		"rider deleted":  {func(rider, _ *world.Mobile) { rider.Delete() }, false, true},
		"steed deleted":  {func(_, horse *world.Mobile) { horse.Delete() }, false, false},
		"steed released": {func(_, horse *world.Mobile) { followers.Release(horse) }, false, true},
	} {
		t.Run(name, func(t *testing.T) {
			s, anna, horse := stable(t)
			anna.Use(horse)
			s.Stop()
			s.Start(goods.Plugin(), followers.Plugin())
			c.meanwhile(s.Mobile(anna.Mobile), s.Mobile(horse))
			s.Stop()
			s.Start(plugins()...)
			rider, horse := s.Mobile(anna.Mobile), s.Mobile(horse)
			if rider != nil {
				s.Join("Anna")
			}
			require.Equal(t, c.riding, rider != nil && saddle(rider) != nil)
			require.Equal(t, c.about, horse != nil && horse.InWorld())
		})
	}
}

func TestAStatuetteIsPutAwayWhileItIsRidden(t *testing.T) {
	s, anna, _ := stable(t)
	statuette := anna.Give(ethereal, 1)
	anna.Use(statuette)
	require.Equal(t, uo.Hue(0x4001), saddle(anna.Mobile).Hue())
	require.Error(t, anna.Mobile.Lift(statuette, 1))
	_, _ = saddle(anna.Mobile).Clone(anna.Mobile.Feet())
	s.Stop()
	s.Start(goods.Plugin(), followers.Plugin())
	s.Stop()
	s.Start(plugins()...)

	anna, statuette = s.Join("Anna"), s.Item(statuette)
	require.Equal(t, 3, s.World().Counts().Items, "a copy of the saddle does not last")
	var ended []world.Object
	world.On(s.World(), func(e *mounts.SteedChanged) {
		if e.Was != nil {
			ended = append(ended, e.Was)
		}
	})
	require.Same(t, statuette, mounts.Of(anna.Mobile))
	anna.Use(anna.Mobile)
	require.True(t, statuette.Within(anna.Mobile.Backpack()))

	anna.Use(statuette)
	statuette.Delete()
	require.Nil(t, saddle(anna.Mobile))
	require.Len(t, ended, 2)

	anna.Use(anna.Give(ethereal, 1))
	anna.Mobile.Delete()
	require.Zero(t, s.World().Counts().Items)
}
