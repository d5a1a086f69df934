package healing_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/healing"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func clinic(t *testing.T) (s *shardtest.Shard, doctor, patient *shardtest.Player, bandage func(*shardtest.Player)) {
	s = shardtest.Options{Set: []string{"combat.hits_pace=0s"}}.New(t, standard.Plugin())
	doctor, patient = s.Join("Anna"), s.Join("Bruno")
	doctor.Mobile.SetSkill(uo.Healing, 1300)
	doctor.Mobile.SetSkill(uo.Anatomy, 1000)
	roll := doctor.Give("supply.bandage", 10)
	return s, doctor, patient, func(p *shardtest.Player) {
		doctor.Journal()
		doctor.Use(roll)
		doctor.Target(p.Mobile)
	}
}

func TestABandageTakesTimeAndNearness(t *testing.T) {
	s, doctor, patient, bandage := clinic(t)
	m, had := patient.Mobile, goods.Count(doctor.Mobile.Backpack(), "supply.bandage")
	bandage(patient)
	require.Contains(t, doctor.Journal(), "That one is not hurt.")
	m.SetMaxVital(uo.Hits, 500)
	m.SetVital(uo.Hits, 1)
	bandage(patient)
	patient.Walk(uo.East, 2)
	s.Advance(5 * time.Second)
	require.Contains(t, doctor.Journal(), "You did not stay close enough to finish.")
	patient.Walk(uo.West, 1)
	bandage(patient)
	s.Advance(4900 * time.Millisecond)
	require.Equal(t, 1, m.Vital(uo.Hits))
	s.Advance(200 * time.Millisecond)
	require.InDelta(t, 1+72, m.Vital(uo.Hits), 23, "from 49 to 95")
	require.Equal(t, had-2, goods.Count(doctor.Mobile.Backpack(), "supply.bandage"))

	healing.RulesOf(s.World()).Amount = func(healing.Treatment) int { return 20 }
	doctor.Mobile.SetVital(uo.Hits, 10)
	doctor.Send(&packet.UseItemOn{Item: doctor.Give("supply.bandage", 1).Serial(), Target: doctor.Mobile.Serial()})
	require.NoError(t, combat.Hurt(combat.Wound{Victim: doctor.Mobile, Amount: 1}))
	s.Advance(14700 * time.Millisecond)
	require.NotContains(t, doctor.Journal(), "You heal 16")
	s.Advance(200 * time.Millisecond)
	require.Equal(t, "You heal 16 hit points.", doctor.Journal(), "a slip costs four")
}

func TestAMasterCuresAndResurrects(t *testing.T) {
	s, doctor, patient, bandage := clinic(t)
	require.NoError(t, combat.Envenom(nil, patient.Mobile, combat.PoisonLesser))
	doctor.Mobile.SetSkill(uo.Anatomy, 590)
	bandage(patient)
	s.Advance(6 * time.Second)
	require.True(t, patient.Mobile.Poisoned())
	doctor.Mobile.SetSkill(uo.Anatomy, 800)
	bandage(patient)
	s.Advance(6 * time.Second)
	require.False(t, patient.Mobile.Poisoned())

	combat.Kill(patient.Mobile)
	patient.Send(&packet.WarMode{On: true})
	bandage(patient)
	s.Advance(11 * time.Second)
	patient.Press("Yes")
	require.False(t, patient.Mobile.Dead())
}

func TestAHealerResurrectsAnHonestGhostWhoStaysNear(t *testing.T) {
	s, _, ghost, _ := clinic(t)
	s.NewMobile("townsfolk.healer", ghost.Near(4, 0))
	s.NewItem("healing.ankh", 1, ghost.Near(-6, 0))
	combat.Kill(ghost.Mobile)
	s.Restart()
	ghost = s.Join("Bruno")
	ghost.Walk(uo.East, 2)
	ghost.Walk(uo.West, 3)
	ghost.Press("Yes")
	require.True(t, ghost.Mobile.Dead())
	combat.Incriminate(ghost.Mobile)
	ghost.Walk(uo.East, 3)
	require.Contains(t, ghost.Journal(), "will not resurrect an outlaw.")
	ghost.Walk(uo.West, 6)
	ghost.Press("Yes")
	require.False(t, ghost.Mobile.Dead())
}
