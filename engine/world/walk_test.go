package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestAStepCanBeTriedFromAnywhere(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		m := s.Person(w, 0, 0)
		to, ok := m.StepFrom(uo.Point{X: 5, Y: 5}, uo.East|uo.Running)
		require.True(t, ok)
		require.Equal(t, uo.Point{X: 6, Y: 5}, to)
		require.Equal(t, rig.Start, m.Position())
		_, ok = m.StepFrom(uo.Point{}, uo.West)
		require.False(t, ok, "off the map")
		_, ok = m.StepFrom(uo.Point{X: -1}, uo.East)
		require.False(t, ok, "from off the map")
	})
}

func TestStowingIsAnnounced(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		var present []bool
		world.On(w, func(e *world.StowChanged) { present = append(present, e.Mobile.InWorld()) })
		m := s.Person(w, 0, 0)
		m.SetStowed(true)
		m.SetStowed(true)
		m.SetStowed(false)
		require.Equal(t, []bool{false, true}, present)
	})
}

func TestOnlyALivingBodyOfItsRaceIsHumanoid(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		const ghost, dog = 0x192, 0xD9
		m := s.Person(w, 0, 0)
		for body, want := range map[uo.Body]bool{uo.Human.Body(false): true, uo.Human.Body(true): true, uo.Elf.Body(false): false, ghost: false, dog: false} {
			m.SetBody(body)
			require.Equal(t, want, m.Humanoid(), "body %#x", body)
		}
	})
}
