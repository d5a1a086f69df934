package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func TestACharacterIsFoundByTheNameThatItHasNow(t *testing.T) {
	s := shardtest.New(t)
	named := func(name string) []*world.Mobile {
		return s.World().CharactersNamed(name, func(*world.Mobile) bool { return true })
	}
	anna, bert := s.Join("Anna").Mobile, s.Join("Bert").Mobile
	require.Equal(t, []*world.Mobile{anna}, named("ANNA"))
	bert.SetName("anna")
	require.Empty(t, named("Bert"))
	s.Restart()
	require.ElementsMatch(t, []*world.Mobile{s.Mobile(anna), s.Mobile(bert)}, named("Anna"))
	s.World().Account("Anna").Delete()
	require.Equal(t, []*world.Mobile{s.Mobile(bert)}, named("Anna"))
}
