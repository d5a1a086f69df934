package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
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

// britannia returns the setting for made-up files with a floor and a wall at each inn but Magincia's.
func britannia(t *testing.T, inns map[string]uo.Point) string {
	folder := fakefiles.New()
	land := folder.Map(0, uo.Felucca.Size())
	for town, at := range inns {
		if town != "Magincia" {
			land.AddStatic(at, fakefiles.Floor)
			land.AddStatic(at.Step(uo.South), fakefiles.Floor)
			land.AddStatic(at.Step(uo.North), fakefiles.Wall)
		}
	}
	return "shard.client_files=" + folder.Write(t)
}

func TestACharacterStartsInTheInnOfItsChoice(t *testing.T) {
	inns := map[string]uo.Point{
		"Yew": {X: 633, Y: 858}, "Minoc": {X: 2476, Y: 413, Z: 15}, "Britain": {X: 1496, Y: 1628, Z: 10},
		"Moonglow": {X: 4408, Y: 1168}, "Trinsic": {X: 1845, Y: 2745}, "Magincia": {X: 3734, Y: 2222},
		"Jhelom": {X: 1374, Y: 3826}, "Skara Brae": {X: 618, Y: 2234}, "Vesper": {X: 2771, Y: 976},
	}
	s := shardtest.Options{Set: []string{britannia(t, inns)}}.New(t)
	for v, want := range map[uo.Version][]string{
		uo.SinceCityLocations: {"Britain", "Jhelom", "Magincia", "Minoc", "Moonglow", "Skara Brae", "Trinsic", "Vesper", "Yew"},
		uo.SinceHighSeas:      {"Yew", "Minoc", "Britain", "Moonglow", "Trinsic", "Magincia", "Jhelom", "Skara Brae", "Vesper"},
	} {
		for i, town := range want {
			p := s.JoinAs(shardtest.Login{Name: "Of " + want[0] + " " + string(rune('A'+i)), Version: v, Character: packet.CreateCharacter{City: i}})
			p.See(func(pic *client.Picture) {
				require.Len(t, pic.Characters.Cities, len(want))
				require.Equal(t, []any{i, town}, []any{pic.Characters.Cities[i].Index, pic.Characters.Cities[i].Town})
			})
			require.Equal(t, inns[town], p.Mobile.Position())
			p.Quit()
			require.False(t, p.Mobile.InWorld(), "one logs out at once in an inn")
		}
	}
}

func TestALandThatIsNotBritanniaHasOnePlaceToStart(t *testing.T) {
	files := britannia(t, map[string]uo.Point{"Yew": {X: 633, Y: 858}})
	anna := shardtest.Options{Set: []string{files}}.New(t).Join("Anna")
	anna.See(func(pic *client.Picture) { require.Len(t, pic.Characters.Cities, 1) })
	require.Equal(t, uo.Point{X: 1496, Y: 1628}, anna.Mobile.Position())
}
