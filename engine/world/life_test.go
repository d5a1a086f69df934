package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestDeathComesOnceAndEmptiesTheHandsBeforeTheFall(t *testing.T) {
	_, w, anna := stage(t)
	m, sword := anna.Mobile, anna.Give("sword", 1)
	var steps []string
	world.On(w, func(*world.Death) {
		steps = append(steps, "death")
		m.Die(nil)
	})
	world.On(w, func(*world.Revived) { steps = append(steps, "revived") })
	require.NoError(t, m.Lift(sword, 1))
	m.Client().Target(world.Aim{}, func(world.Target, error) { steps = append(steps, "cursor") })
	m.Revive()
	for range 2 {
		m.Die(func() {
			steps = append(steps, "fall")
			require.True(t, !m.Dead() && m.Humanoid() && sword.Within(m.Backpack()))
		})
		require.True(t, m.Dead())
	}
	m.Revive()
	require.False(t, m.Dead() || anna.Targeting())
	require.Equal(t, []string{"death", "cursor", "fall", "revived"}, steps)
}

func TestTheDeadAreShownAsGhostsWhateverTheirBodies(t *testing.T) {
	const dog = 0xD9
	for _, c := range []struct {
		race   uo.Race
		female bool
		ghost  uo.Body
	}{{uo.Human, false, 0x192}, {uo.Elf, true, 0x260}, {uo.Gargoyle, false, 0x2B6}} {
		s, _, anna := stage(t)
		bruno := s.Join("Bruno")
		anna.Mobile.SetRace(c.race)
		anna.Mobile.SetFemale(c.female)
		anna.Mobile.Die(nil)
		anna.Mobile.SetBody(dog)
		require.Equal(t, c.ghost, shown(bruno, anna.Mobile).Body)
		s.Crash()
		s.Start()
		anna, bruno = s.Join("Anna"), s.Join("Bruno")
		require.True(t, anna.Mobile.Dead())
		for _, want := range []uo.Body{c.ghost, dog} {
			require.Equal(t, want, shown(anna, anna.Mobile).Body)
			require.Equal(t, want, shown(bruno, anna.Mobile).Body)
			anna.Mobile.Revive()
		}
		anna.Mobile.SetBody(c.ghost)
		require.False(t, anna.Mobile.Dead())
	}
}

// The save has the records uokit.mobile v1: Anna is the ghost of a female elf, Bruno a murderer and
// Cara invulnerable. Its one creature has a ghost's body, and is a murderer.
func TestGhostsAndOutlawsOfTheFirstRecordsAreMigrated(t *testing.T) {
	s := shardtest.Options{Save: "testdata/mobile_v1"}.New(t, rig.Content())
	type state struct {
		dead      bool
		body      uo.Body
		notoriety uo.Notoriety
	}
	for range 2 {
		got := map[string]state{}
		for m := range s.World().Mobiles() {
			got[m.Name()] = state{m.Dead(), m.Body(), m.Notoriety()}
		}
		require.Equal(t, map[string]state{
			"Anna":     {true, uo.Elf.Body(true), uo.Innocent},
			"Bruno":    {false, uo.Human.Body(false), uo.Innocent},
			"Cara":     {false, uo.Human.Body(false), uo.Invulnerable},
			"a person": {false, 0x192, uo.Murderer},
		}, got)
		s.Restart()
	}
}
