package main

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// The steps are those of the real client's session in net/testdata/captures.
func TestANewPlayersFirstMinutes(t *testing.T) {
	for _, v := range []uo.Version{uo.NewVersion(7, 0, 102, 3), uo.NewVersion(5, 0, 9, 1)} {
		s := shardtest.New(t, standard.Plugin(), camp())
		anna := life{s.JoinAs(shardtest.Login{Name: "Anna", Version: v, Character: packet.CreateCharacter{Profession: 1}}), t, s}
		m, w := anna.Mobile, s.World()
		banker, provisioner := nearest(anna, w.Mobiles(), "townsfolk.banker"), nearest(anna, w.Mobiles(), "townsfolk.provisioner")
		require.True(t, m.CanSee(nearest(anna, w.Mobiles(), "townsfolk.stablemaster")))
		require.Equal(t, 6, anna.Walk(uo.East, 2)+anna.Walk(uo.South|uo.Running, 2)+anna.Walk(uo.NorthWest|uo.Running, 2))

		anna.Say("bank balance", 1, 2)
		require.Contains(t, anna.Journal(), "Your balance is 0 gold.\nYour bank box has 0 items")
		require.Equal(t, m.Worn(uo.LayerBank).Serial(), shardtest.Received[*packet.OpenContainer](anna.Player)[0].Serial)
		anna.Click(banker)
		require.Equal(t, banker.Name(), anna.Journal())
		anna.Send(&packet.HelpButton{})
		anna.CloseGump()

		anna.Choose(m, 6145)
		gold, katana := anna.item("coin.gold"), m.Worn(uo.LayerOneHand)
		require.Equal(t, "1000 gold\nWeight: 20 stones", anna.Tooltip(gold))
		anna.Send(&packet.Lift{Serial: gold.Serial(), Amount: 100}, &packet.Drop{Serial: gold.Serial(), At: m.Position(), Target: uo.NoSerial})
		require.EqualValues(t, 900, anna.gold())
		anna.Drop(gold, m.Backpack())
		anna.Drop(katana, m)
		anna.Equip(katana)
		anna.Drop(banker.Worn(uo.LayerShoes), m)
		anna.See(func(p *client.Picture) {
			worn, _ := p.Worn(m.Serial(), uo.LayerOneHand)
			require.Equal(t, []int{1000, 1, int(katana.Serial())}, []int{p.Status.Gold, p.LiftsRefused, int(worn.Serial)})
		})

		anna.Send(&packet.UseSkill{Skill: uo.Anatomy})
		anna.Target(m)
		s.Advance(time.Second)
		anna.Send(&packet.UseSkill{Skill: uo.Anatomy})
		anna.CancelTarget()
		anna.Choose(provisioner, 6103)
		anna.Buy(map[string]int{"torch": 1})
		require.Equal(t, []int{992, 1}, []int{int(anna.gold()), anna.has("light.torch")})

		anna.Journal()
		anna.Send(&packet.Emote{Action: "bow"}, &packet.OpenDoor{}, &packet.CastSpell{Spell: 4}, &packet.ProfileRequest{Serial: m.Serial()})
		require.Len(t, shardtest.Received[*packet.Animate](anna.Player), 1)
		require.Len(t, shardtest.Received[*packet.Profile](anna.Player), 1)
		require.Contains(t, anna.Journal(), "spell")
		anna.Quit()
		require.Equal(t, 1, s.Join("Anna").Walk(uo.West, 1))
	}
}

// The protocol probe of .ci/run counts on this.
func TestWithoutTheCampNothingIsInAPlayersWay(t *testing.T) {
	s := shardtest.Options{Set: []string{"camp.enabled=false"}}.New(t, standard.Plugin(), camp())
	anna := s.Join("Anna")
	s.Advance(10 * time.Minute)
	require.Equal(t, 1, s.World().Counts().Mobiles)
	require.Empty(t, slices.Collect(anna.Mobile.Map().Items(anna.Mobile.Position(), world.AnyRange)))
}
