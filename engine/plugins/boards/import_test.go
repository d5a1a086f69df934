package boards_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/boards"
	"github.com/uokit/uokit/engine/plugins/importer"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestBoardsThatWereImportedEarlierComeAlive(t *testing.T) {
	s := shardtest.New(t, standard.Plugin().Without(boards.Name))
	files := fstest.MapFS{"Felucca/a.cfg": {Data: []byte("BulletinBoard 0x1E5F\n10 10 0")}}
	_, err := importer.Import(t.Context(), s.World(), importer.Options{FS: files, Paths: []string{"Felucca/a.cfg"}})
	require.NoError(t, err)
	s.Stop()
	s.Start(standard.Plugin())

	g, on, at := &square{Shard: s, anna: s.Join("Anna")}, s.World().Map("Felucca"), uo.Point{X: 10, Y: 10}
	for it := range on.Items(at, 0) {
		g.board = it
	}
	g.anna.Teleport(world.Ground(on, at))
	require.Equal(t, uo.Graphic(0x1E5F), g.board.Graphic())
	require.NotZero(t, g.post(g.anna, 0, "Hello", "x"))
}
