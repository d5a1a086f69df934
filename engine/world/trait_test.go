package world_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
)

type edge struct{ sharpness int }

func (e edge) Check() error {
	if e.sharpness <= 0 {
		return errors.New("it is blunt")
	}
	return nil
}

func honing(kind string, sharpness ...int) engine.Plugin {
	return engine.Plugin{Name: "honing", Configure: func(s *engine.Setup) error {
		s.EditItem(kind, func(k *world.ItemKind) {
			k.Weight, k.Aliases = 9, []string{"blade"}
			for _, n := range sharpness {
				k.Traits = append(k.Traits, edge{n})
			}
		})
		s.EditMobile(world.PlayerKind, func(k *world.MobileKind) { k.Traits = append(k.Traits, edge{1}) })
		return nil
	}}
}

func TestAPluginEditsAnothersKindsAndGivesThemTraits(t *testing.T) {
	s := shardtest.New(t, rig.Content(), honing("sword", 2, 3))
	anna, w := s.Join("Anna"), s.World()
	sword := anna.Give("BLADE", 1)
	require.InDelta(t, 9, sword.Weight(), 0)
	for o, want := range map[world.Object]edge{sword: {3}, anna.Mobile: {1}, anna.Give("gold", 1): {}, (*world.Item)(nil): {}} {
		got, ok := world.TraitOf[edge](o)
		require.Equal(t, want, got)
		require.Equal(t, want != edge{}, ok)
	}
	require.Same(t, sword.Kind(), w.ItemKind("blade"))
	require.Nil(t, w.MobileKind("sword"))
	kinds := slices.Collect(w.ItemKinds())
	require.Equal(t, []string{"anvil", "sword"}, []string{kinds[0].ID, kinds[len(kinds)-1].ID})
	require.Len(t, kinds, 11)
	require.Len(t, slices.Collect(w.MobileKinds()), 2)

	_, err := engine.New(engine.Config{}, rig.Content(), honing("sword", 0))
	require.ErrorContains(t, err, `plugin honing: item kind "sword": its world_test.edge: it is blunt`)
	_, err = engine.New(engine.Config{}, rig.Content(), honing("swort"))
	require.ErrorIs(t, err, world.ErrUnknownKind)
}

func shown(p *shardtest.Player, m *world.Mobile) (seen client.Mobile) {
	p.See(func(pic *client.Picture) { seen, _ = pic.Mobile(m.Serial()) })
	return seen
}

func TestAStowedCreatureStaysOutOfTheWorld(t *testing.T) {
	s, _, anna := stage(t)
	horse := s.NewMobile("person", anna.Near(1, 0))
	horse.SetStowed(true)
	anna.Mobile.SetStowed(true)
	require.Zero(t, shown(anna, horse))
	s.Restart()
	anna, horse = s.Join("Anna"), s.Mobile(horse)
	require.NoError(t, horse.Teleport(horse.Map(), anna.Near(3, 0).Point()))
	require.Zero(t, shown(anna, horse))
	horse.SetStowed(false)
	require.Equal(t, anna.Near(3, 0).Point(), shown(anna, horse).At)
}
