package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// An answer has the fields of the event, and can be kept.
type answer world.Overlay

// overlaying returns a plugin that answers for Anna with whatever is in over at the time.
func overlaying(over *answer) engine.Plugin {
	return engine.Plugin{Name: "overlaying", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *world.Overlay) {
			if m := e.Of; m.Name() == "Anna" {
				*e = world.Overlay(*over)
				e.Of = m
			}
		})
		return nil
	}}
}

func TestAnOverlayAddsToStatsAndSkillsUntilItsPluginGoes(t *testing.T) {
	over := new(answer)
	s := shardtest.New(t, rig.Content(), overlaying(over))
	anna := s.Join("Anna")
	m := anna.Mobile
	m.SetStat(uo.Str, 50)
	m.SetSkill(uo.Hiding, 300)
	*over = answer{Stats: [3]int{uo.Str: 20, uo.Dex: -999}, Skills: map[uo.Skill]int{uo.Hiding: 150, uo.Magery: -999}}
	m.RefreshOverlay()
	m.SetVital(uo.Hits, 65)
	anna.See(func(pic *client.Picture) {
		require.Equal(t, []int{70, 65, 70, 1}, []int{pic.Status.Str, pic.Status.Hits, pic.Status.MaxHits, pic.Status.Dex})
		require.Equal(t, []int{450, 300, 0}, []int{pic.Skills[uo.Hiding].Value, pic.Skills[uo.Hiding].Base, pic.Skills[uo.Magery].Value})
	})
	numbers := func() []int {
		m := s.Mobile(m)
		return []int{m.BaseStat(uo.Str), m.Stat(uo.Str), m.Vital(uo.Hits), m.Skill(uo.Hiding).Value, m.Skill(uo.Hiding).Bonus}
	}
	s.Restart()
	require.Equal(t, []int{50, 70, 65, 300, 150}, numbers())
	s.Stop()
	s.Start(rig.Content())
	require.Equal(t, []int{50, 50, 50, 300, 0}, numbers())
}

func TestAGuiseIsAllThatPlayersAreShown(t *testing.T) {
	over := new(answer)
	s := shardtest.New(t, rig.Content(), overlaying(over))
	anna, bruno, gina := s.Join("Anna"), s.Join("Bruno"), s.JoinAs(shardtest.Login{Name: "Gina", Access: world.AccessCounselor})
	m := anna.Mobile
	m.SetHue(0x3EA)
	m.SetHair(world.Hair{Graphic: 0x203B, Hue: 0x44E})
	own := m.Looks()
	stranger := world.Guise{Name: "Iolo", Hue: new(uo.Hue(0))}.Over(world.Guise{Name: "Dupre", Body: 0x191, Hair: &world.Hair{}, Beard: &world.Hair{Graphic: 0x203E}})
	for _, c := range []struct {
		guise   world.Guise
		want    world.Looks
		toStaff string
	}{
		{stranger, world.Looks{Name: "Iolo", Body: 0x191, Beard: world.Hair{Graphic: 0x203E}}, "Iolo (Anna)"},
		{world.Guise{}, own, "Anna"},
	} {
		over.Guise = c.guise
		m.RefreshOverlay()
		require.Equal(t, c.want, m.Looks())
		require.Equal(t, own, world.Looks{Name: m.Name(), Body: m.Body(), Hue: m.Hue(), Hair: m.Hair(), Beard: m.Beard()})
		bruno.See(func(pic *client.Picture) {
			seen, _ := pic.Mobile(m.Serial())
			hair, _ := pic.Worn(m.Serial(), uo.LayerHair)
			beard, _ := pic.Worn(m.Serial(), uo.LayerBeard)
			require.Equal(t, c.want, world.Looks{
				Name: seen.Name, Body: seen.Body, Hue: seen.Hue,
				Hair: world.Hair{Graphic: hair.Graphic, Hue: hair.Hue}, Beard: world.Hair{Graphic: beard.Graphic, Hue: beard.Hue},
			})
		})
		require.Equal(t, c.want.Body, shown(anna, m).Body)
		require.Equal(t, c.want.Name, bruno.Tooltip(m))

		shardtest.Received[*packet.Message](bruno)
		anna.Say("Hail")
		require.Equal(t, c.want.Name, shardtest.Received[*packet.Message](bruno)[0].Name)
		bruno.Use(m)
		require.Equal(t, c.want.Name, shardtest.Received[*packet.Paperdoll](bruno)[0].Title)
		bruno.Send(&packet.NameRequest{Serial: m.Serial()})
		require.Equal(t, c.want.Name, shardtest.Received[*packet.MobileName](bruno)[0].Name)
		for p, label := range map[*shardtest.Player]string{bruno: c.want.Name, gina: c.toStaff} {
			p.Journal()
			p.Click(m)
			require.Equal(t, label, p.Journal())
		}
	}
}

func TestAnOverlayAndTheMobilesOwnFreezeDoNotEndEachOther(t *testing.T) {
	over := new(answer)
	s := shardtest.New(t, rig.Content(), overlaying(over))
	anna := s.Join("Anna")
	for _, c := range [][2]bool{{true, true}, {true, false}, {true, true}, {false, true}, {false, false}} {
		anna.Mobile.SetFrozen(c[0])
		over.Frozen = c[1]
		anna.Mobile.RefreshOverlay()
		require.Equal(t, c[0] || c[1], shown(anna, anna.Mobile).Flags&packet.MobileFrozen != 0)
		require.Equal(t, c[0] || c[1], anna.Mobile.Walk(uo.East) != nil)
	}
}

func TestAnOverlaysNotorietyYieldsOnlyToInvulnerability(t *testing.T) {
	over := new(answer)
	s := shardtest.New(t, rig.Content(), overlaying(over))
	m, bruno := s.Join("Anna").Mobile, s.Join("Bruno")
	for _, c := range []struct{ own, over, want uo.Notoriety }{
		{0, uo.Criminal, uo.Criminal}, {uo.Invulnerable, uo.Criminal, uo.Invulnerable}, {uo.Murderer, uo.Ally, uo.Ally}, {uo.Murderer, 0, uo.Murderer},
	} {
		m.SetNotoriety(c.own)
		over.Notoriety = c.over
		m.RefreshOverlay()
		require.Equal(t, c.want, shown(bruno, m).Notoriety)
	}
}

func TestTheGuiseOfAGhostOpensNoDoor(t *testing.T) {
	_, anna := behindADoor(t, overlaying(&answer{Guise: world.Guise{Body: 0x192}}))
	anna.Mobile.RefreshOverlay()
	require.Zero(t, anna.Walk(uo.South, 1))
	anna.Mobile.Die(nil)
	require.Equal(t, 1, anna.Walk(uo.South, 1))
}
