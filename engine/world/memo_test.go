package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
)

func TestAMemoIsKeptByTypeAndIsNeitherCopiedNorSaved(t *testing.T) {
	type count struct{ n int }
	type mark struct{}
	s, w, anna := stage(t)
	ore := anna.Give("ore", 1)
	for _, e := range []world.Entity{ore, anna.Mobile, anna.Mobile.Account(), w} {
		world.DropMemo[count](e)
		require.Nil(t, world.MemoOf[count](e))
		world.EnsureMemo[mark](e)
		world.EnsureMemo[count](e).n++
		world.EnsureMemo[count](e).n++
		world.DropMemo[mark](e)
		require.Nil(t, world.MemoOf[mark](e))
		require.Equal(t, &count{2}, world.MemoOf[count](e))
	}
	twin, err := ore.Clone(ore.Place())
	require.NoError(t, err)
	require.Nil(t, world.MemoOf[count](twin))
	require.True(t, twin.StacksWith(ore))
	s.Restart()
	require.Nil(t, world.MemoOf[count](s.Item(ore)))
}
