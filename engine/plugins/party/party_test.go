package party_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/party"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func enlist(leader, p *shardtest.Player) {
	leader.Send(&packet.PartyAdd{})
	leader.Target(p.Mobile)
	p.Send(&packet.PartyAccept{Leader: leader.Mobile.Serial()})
}

func TestAPartyFormsChatsAndEnds(t *testing.T) {
	s := shardtest.Options{Set: []string{"party.size=3"}}.New(t, party.Plugin())
	anna, bruno, carl, dora := s.Join("Anna"), s.Join("Bruno"), s.Join("Carl"), s.Join("Dora")
	s.Advance(time.Hour)
	timers := s.World().Counts().Timers
	bruno.Send(&packet.PartyAccept{Leader: anna.Mobile.Serial()})
	anna.Send(&packet.PartyAdd{Serial: bruno.Mobile.Serial()})
	s.Advance(31 * time.Second)
	bruno.Send(&packet.PartyAccept{Leader: anna.Mobile.Serial()})
	require.Nil(t, party.Members(bruno.Mobile), "neither without an invitation nor after it has lapsed")

	enlist(anna, bruno)
	enlist(bruno, dora)
	enlist(anna, carl)
	enlist(anna, dora)
	require.Contains(t, anna.Journal(), "The party is full.")
	require.Equal(t, []*world.Mobile{anna.Mobile, bruno.Mobile, carl.Mobile}, party.Members(carl.Mobile))

	bruno.Send(&packet.PartySay{Text: "to all"}, &packet.PartySay{Private: true, To: anna.Mobile.Serial(), Text: "to you"},
		&packet.PartySay{Private: true, To: dora.Mobile.Serial(), Text: "to a stranger"})
	for p, want := range map[*shardtest.Player]int{anna: 2, carl: 1, dora: 0} {
		require.Len(t, shardtest.Received[*packet.PartyMessage](p), want)
	}
	carl.Mobile.SetVital(uo.Mana, 5)
	s.Advance(time.Second)
	require.Contains(t, shardtest.Received[*packet.VitalUpdate](anna), &packet.VitalUpdate{Vital: uo.Mana, Serial: carl.Mobile.Serial(), Max: 100, Current: 50})
	anna.Send(&packet.PartyPositionsRequest{})
	require.Len(t, shardtest.Received[*packet.PartyPositions](anna)[0].Members, 2)

	bruno.Send(&packet.PartyRemove{Serial: carl.Mobile.Serial()})
	anna.Send(&packet.PartyRemove{Serial: anna.Mobile.Serial()})
	require.Equal(t, []*world.Mobile{bruno.Mobile, carl.Mobile}, party.Members(carl.Mobile))
	bruno.Send(&packet.PartyRemove{Serial: carl.Mobile.Serial()})
	require.Nil(t, party.Members(bruno.Mobile))
	require.Equal(t, timers, s.World().Counts().Timers)

	enlist(anna, bruno)
	s.Restart()
	require.Nil(t, party.Members(s.Join("Anna").Mobile))
}

func TestAMemberMayLootThoseWhoAllowIt(t *testing.T) {
	for _, allowed := range []bool{true, false} {
		s := shardtest.New(t, standard.Plugin())
		anna, bruno := s.Join("Anna"), s.Join("Bruno")
		enlist(anna, bruno)
		saw := bruno.Give("tool.saw", 1)
		bruno.Send(&packet.PartyLoot{Allowed: allowed})
		combat.Kill(bruno.Mobile)
		anna.Drop(saw, anna.Mobile)
		require.Equal(t, !allowed, combat.IsCriminal(anna.Mobile))
	}
}
