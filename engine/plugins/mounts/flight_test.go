package mounts_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func gargoyle(t *testing.T, set ...string) (*shardtest.Shard, *shardtest.Player) {
	s := shardtest.Options{Set: append([]string{"shard.expansion=SA"}, set...)}.New(t, standard.Plugin())
	return s, s.JoinAs(shardtest.Login{Name: "Anna", Character: packet.CreateCharacter{Race: uo.Gargoyle}})
}

func TestAGargoyleTakesOffAndLands(t *testing.T) {
	s, anna := gargoyle(t)
	bruno := s.Join("Bruno")
	for _, gesture := range []packet.Gesture{packet.GestureTakeOff, packet.GestureLand} {
		anna.Send(&packet.ToggleFlying{})
		flying := gesture == packet.GestureTakeOff
		require.Equal(t, flying, anna.Mobile.Flying())
		anna.See(func(pic *client.Picture) { require.Equal(t, flying, pic.Self().Flags&packet.MobileFlying != 0) })
		require.Contains(t, shardtest.Received[*packet.PlayGesture](bruno), &packet.PlayGesture{Serial: anna.Mobile.Serial(), Gesture: gesture})
	}
}

func TestDeathEndsAFlight(t *testing.T) {
	_, anna := gargoyle(t)
	anna.Send(&packet.ToggleFlying{})
	require.True(t, anna.Mobile.Flying())
	combat.Kill(anna.Mobile)
	require.False(t, anna.Mobile.Flying())
}

func TestWhoMayNotTakeOff(t *testing.T) {
	for want, change := range map[string]func(*shardtest.Player, *world.Mobile){
		"You cannot fly.":                   func(_ *shardtest.Player, m *world.Mobile) { m.SetRace(uo.Elf) },
		"You are dead, and cannot do that.": func(_ *shardtest.Player, m *world.Mobile) { combat.Kill(m) },
		"You cannot do that while frozen.":  func(_ *shardtest.Player, m *world.Mobile) { m.SetFrozen(true) },
		"You cannot fly in that form.":      func(_ *shardtest.Player, m *world.Mobile) { m.SetBody(0xD0) },
		"Please dismount first.": func(p *shardtest.Player, m *world.Mobile) {
			m.SetRace(uo.Human)
			m.SetBody(uo.Human.Body(false))
			require.NoError(t, mounts.Ride(m, p.Give(ethereal, 1)))
			m.SetRace(uo.Gargoyle)
		},
	} {
		_, anna := gargoyle(t)
		change(anna, anna.Mobile)
		anna.Send(&packet.ToggleFlying{})
		require.False(t, anna.Mobile.Flying(), want)
		require.Contains(t, anna.Journal(), want)
	}

	_, anna := gargoyle(t, "shard.expansion=ML")
	anna.Mobile.SetRace(uo.Gargoyle)
	anna.Send(&packet.ToggleFlying{})
	require.False(t, anna.Mobile.Flying(), "before Stygian Abyss")
}

func TestAGargoyleCannotLandOnAir(t *testing.T) {
	const hover = 0x3000
	air := uo.Point{X: 100, Y: 101, Z: 10}
	s, anna := gargoyle(t, shardtest.ClientFiles{
		Statics:   map[uo.Point]uo.Graphic{air: hover},
		ItemTiles: map[uo.Graphic]clientfiles.ItemTile{hover: {Flags: clientfiles.HoverOver}},
	}.Setting(t))
	anna.Teleport(world.Ground(s.World().Map("Felucca"), uo.Point{X: 100, Y: 100}))
	anna.Send(&packet.ToggleFlying{})
	anna.Walk(uo.South, 1)
	require.Equal(t, air, anna.Mobile.Position())
	anna.Send(&packet.ToggleFlying{})
	require.Contains(t, anna.Journal(), "You cannot land here.")
	anna.Walk(uo.South, 1)
	anna.Send(&packet.ToggleFlying{})
	require.False(t, anna.Mobile.Flying())
}
