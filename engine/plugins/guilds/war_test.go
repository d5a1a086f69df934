package guilds_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/guilds"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/net/uo"
)

const sideDelay = 5 * time.Minute

func (s *town) annaTreats(labels ...string) {
	open(s.anna, append([]string{"All guilds", "Orcs [ORC]"}, labels...)...)
}

func (s *town) cleoTreats(labels ...string) {
	open(s.cleo, append([]string{"All guilds", "Knights [K]"}, labels...)...)
}

func TestTreatiesTakeBothGuilds(t *testing.T) {
	s := newTown(t)
	for i, step := range []struct {
		anna, cleo []string
		want       uo.Notoriety
	}{
		{[]string{"Offer war"}, []string{"Decline"}, uo.Innocent},
		{[]string{"Offer war"}, nil, uo.Innocent},
		{[]string{"Withdraw the offer"}, []string{"Offer war"}, uo.Innocent},
		{[]string{"Accept"}, nil, uo.Enemy},
		{[]string{"Offer peace"}, []string{"Accept"}, uo.Innocent},
		{[]string{"Offer an alliance"}, []string{"Accept"}, uo.Ally},
		{nil, []string{"End the alliance", "Okay"}, uo.Innocent},
	} {
		s.annaTreats(step.anna...)
		s.cleoTreats(step.cleo...)
		require.Equal(t, step.want, colour(s.bruno, s.cleo.Mobile), i)
		require.Equal(t, step.want, colour(s.cleo, s.bruno.Mobile), i)
		require.Equal(t, uo.Innocent, colour(s.dirk, s.cleo.Mobile), i)
		s.crash()
	}
}

func TestAnOfferThatHasChangedCannotBeAccepted(t *testing.T) {
	s := newTown(t)
	s.annaTreats("Offer an alliance")
	require.Equal(t, "Knights [K] has made your guild an offer.", s.cleo.Journal())
	s.cleoTreats()
	s.annaTreats("Withdraw the offer", "Offer war")
	require.Contains(t, s.anna.Journal(), "wait")
	s.Advance(10 * time.Second)
	s.annaTreats("Offer war")
	s.cleo.Press("Accept")
	require.Equal(t, guilds.Peace, s.knights.StanceTo(s.orcs))
}

func TestAGuildHasOnlySoManyTreaties(t *testing.T) {
	s := newTown(t, "guilds.treaties=1")
	s.knights.SetStance(s.found(s.dirk.Mobile, "Smiths", "S"), guilds.Alliance)
	s.annaTreats("Offer war")
	require.Contains(t, s.anna.Journal(), "as many wars")
	s.cleoTreats("Offer war")
	s.annaTreats("Accept")
	require.Equal(t, guilds.Peace, s.knights.StanceTo(s.orcs))
}

func TestAWarIsLawfulEverywhereAndNoMurder(t *testing.T) {
	for name, settings := range map[string][]string{"Felucca": nil, "Trammel": {safeFacets}} {
		t.Run(name, func(t *testing.T) {
			s := newTown(t, settings...)
			dog := s.NewMobile("animal.dog", s.cleo.Near(1, 0))
			require.NoError(t, followers.SetMaster(dog, s.cleo.Mobile))
			s.knights.SetStance(s.orcs, guilds.War)
			require.Equal(t, uo.Enemy, colour(s.bruno, dog))
			require.Equal(t, law.Lawful, law.Between(dog, s.bruno.Mobile).Harm)
			require.NotEqual(t, law.Lawful, law.Between(s.dirk.Mobile, dog).Harm)

			combat.Incriminate(s.anna.Mobile)
			require.Equal(t, uo.Criminal, colour(s.cleo, s.anna.Mobile))
			require.Equal(t, law.Lawful, law.Between(s.cleo.Mobile, s.anna.Mobile).Harm)

			require.NoError(t, combat.Hurt(combat.Wound{By: s.bruno.Mobile, Victim: s.cleo.Mobile, Amount: 1000}))
			s.Advance(10 * time.Second)
			require.True(t, s.cleo.Mobile.Dead())
			require.False(t, combat.IsCriminal(s.bruno.Mobile))
			require.Empty(t, s.cleo.Gumps(), "no question about a murder")
		})
	}
}

// ServUO#2962: one who was no party to a war could heal a fighter, and the enemy could not stop it.
func TestOnlyThoseAtWarMayHelpInIt(t *testing.T) {
	for name, settings := range map[string][]string{"Felucca": nil, "Trammel": {safeFacets}} {
		t.Run(name, func(t *testing.T) {
			s := newTown(t, settings...)
			s.knights.SetStance(s.orcs, guilds.War)
			s.knights.SetStance(s.found(s.dirk.Mobile, "Healers", "H"), guilds.Alliance)
			require.Equal(t, law.Lawful, law.Between(s.dirk.Mobile, s.bruno.Mobile).Help)
			require.NoError(t, strike(s.cleo, s.bruno))
			require.Equal(t, law.Forbidden, law.Between(s.dirk.Mobile, s.bruno.Mobile).Help)
			require.Equal(t, law.Lawful, law.Between(s.anna.Mobile, s.bruno.Mobile).Help)
			require.Equal(t, law.Lawful, law.Between(s.bruno.Mobile, s.bruno.Mobile).Help)
		})
	}
}

func TestChangingSidesTakesAWhile(t *testing.T) {
	s := newTown(t, safeFacets)
	s.knights.SetStance(s.orcs, guilds.War)
	s.bruno.Say("I resign from my guild")
	invite(s.anna, s.dirk)
	s.dirk.Press("Yes")
	colours := func() [2]uo.Notoriety {
		return [2]uo.Notoriety{colour(s.cleo, s.bruno.Mobile), colour(s.cleo, s.dirk.Mobile)}
	}
	s.Advance(sideDelay - time.Second)
	s.crash()
	require.Equal(t, [2]uo.Notoriety{uo.Enemy, uo.Innocent}, colours())
	require.Error(t, strike(s.dirk, s.cleo), "no ambush")
	s.Advance(time.Second)
	require.Equal(t, [2]uo.Notoriety{uo.Innocent, uo.Enemy}, colours())
}

func TestASurrenderTakesAWhileAndNothingEndsAWarSooner(t *testing.T) {
	s := newTown(t)
	s.knights.SetStance(s.orcs, guilds.War)
	s.cleoTreats("Surrender", "Okay")
	require.Contains(t, s.bruno.Journal(), "Orcs [ORC] surrenders to Knights [K].")
	open(s.cleo, "Disband", "Okay")
	s.cleo.Say("I resign from my guild")
	s.Advance(sideDelay - time.Second)
	s.crash()
	require.Equal(t, uo.Enemy, colour(s.bruno, s.cleo.Mobile))
	s.Advance(time.Second)
	require.Equal(t, uo.Innocent, colour(s.bruno, s.cleo.Mobile))
}

func TestAFightOutlastsWhatMadeItLawful(t *testing.T) {
	for name, c := range map[string]func(*town) (foe player, part func()){
		"peace":     func(s *town) (player, func()) { return s.cleo, func() { s.knights.SetStance(s.orcs, guilds.Peace) } },
		"resigning": func(s *town) (player, func()) { return s.anna, func() { guilds.Remove(s.bruno.Mobile) } },
	} {
		t.Run(name, func(t *testing.T) {
			s := newTown(t, safeFacets, "guilds.side_delay=0s")
			s.knights.SetStance(s.orcs, guilds.War)
			foe, part := c(s)
			require.NoError(t, strike(s.bruno, foe))
			part()
			require.Equal(t, uo.Enemy, colour(foe, s.bruno.Mobile))
			require.NoError(t, strike(foe, s.bruno))
			for _, p := range []player{foe, s.bruno} {
				combat.Disengage(p.Mobile)
			}
			s.Advance(2 * time.Minute)
			require.Equal(t, uo.Innocent, colour(foe, s.bruno.Mobile))
			require.Error(t, strike(foe, s.bruno))
		})
	}
}

// A crowd of 70 has more pairs than the view takes in one pass.
func TestACrowdIsShownEveryColourAndName(t *testing.T) {
	s := newTown(t)
	var crowd []player
	sides := []*guilds.Guild{s.knights, s.orcs}
	for i := range 70 {
		p := s.Join(fmt.Sprintf("Pal%c%c", 'a'+i/26, 'a'+i%26))
		require.NoError(t, sides[i%2].Add(p.Mobile, guilds.Member))
		crowd = append(crowd, p)
	}
	first, last := crowd[0], crowd[len(crowd)-1]
	require.Contains(t, first.Tooltip(last.Mobile), "[ORC]")
	s.knights.SetStance(s.orcs, guilds.War)
	require.NoError(t, s.orcs.Rename("Trolls", "T"))
	for range 3 {
		s.Advance(0)
	}
	require.Contains(t, first.Tooltip(last.Mobile), "[T]")
	for i, p := range crowd {
		require.Equal(t, [...]uo.Notoriety{uo.Enemy, uo.Ally}[i%2], colour(p, s.cleo.Mobile))
		require.Equal(t, uo.Enemy, colour(p, crowd[len(crowd)-1-i].Mobile))
	}
}
