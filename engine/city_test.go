package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/uo"
)

func TestWithClientFilesCharactersStartInBritain(t *testing.T) {
	inn := uo.Point{X: 1496, Y: 1628, Z: 10}
	folder := fakefiles.New()
	land := folder.Map(0, uo.Felucca.Size())
	land.AddStatic(inn, fakefiles.Floor)
	land.AddStatic(inn.Step(uo.South), fakefiles.Floor)
	files := "shard.client_files=" + folder.Write(t)
	for maps, want := range map[string]string{"": "Felucca", "Trammel": "Trammel", "Trammel,Felucca": "Felucca"} {
		anna := shardtest.Options{Set: []string{files, "shard.maps=" + maps}}.New(t).Join("Anna").Mobile
		require.Equal(t, []any{want, inn}, []any{anna.Map().String(), anna.Position()})
	}
}

func TestWhereBritainIsSeaCharactersStartOnTheNearestLand(t *testing.T) {
	const shore = 9 // a kind of land with no flags
	folder := fakefiles.New()
	folder.Land[fakefiles.Grass] = folder.Land[fakefiles.Water]
	land := folder.Map(0, uo.Felucca.Size())
	for _, at := range []uo.Point{{X: 1500, Y: 1628}, {X: 1400, Y: 1700}, {X: 1399, Y: 1700}} { // a lone rock, and an island
		land.SetLand(at, shore)
	}
	anna := shardtest.Options{Set: []string{"shard.client_files=" + folder.Write(t)}}.New(t).Join("Anna")
	require.Equal(t, uo.Point{X: 1400, Y: 1700}, anna.Mobile.Position())
	require.Equal(t, 1, anna.Walk(uo.West, 2))
}

func TestWithoutRealFilesCharactersStartInAnOpenField(t *testing.T) {
	for _, set := range [][]string{nil, {shardtest.ClientFiles{}.Setting(t)}} {
		require.Equal(t, uo.Point{X: 5445, Y: 1153}, shardtest.Options{Set: set}.New(t).Join("Anna").Mobile.Position())
	}
}
