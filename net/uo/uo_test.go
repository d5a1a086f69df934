package uo_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/uo"
)

func Example() {
	here, bank := uo.Point{X: 1430, Y: 1690}, uo.Point{X: 1434, Y: 1699}
	way := here.Toward(bank)
	fmt.Println(here.Distance(bank), "steps, starting", way, "to", here.Step(way))

	v, _ := uo.ParseVersion("5.0.2b")
	fmt.Println(v, v >= uo.SinceBuffs, v >= uo.SinceGridSlots)
	// Output:
	// 9 steps, starting south-east to (1431, 1691, 0)
	// 5.0.2b true false
}

func TestEachStepLeadsTowardItsOwnDirection(t *testing.T) {
	from := uo.Point{X: 10, Y: 10, Z: 5}
	require.Equal(t, uo.Point{X: 10, Y: 9, Z: 5}, from.Step(uo.North))
	require.Equal(t, uo.Point{X: 11, Y: 10, Z: 5}, from.Step(uo.East|uo.Running))
	for d := range uo.Direction(8) {
		to := from.Step(d)
		require.Equal(t, 1, from.Distance(to))
		require.Equal(t, d, from.Toward(to))
		require.Equal(t, from, to.Step(d.Turn(4)))
	}
	require.Equal(t, uo.NorthWest|uo.Running, (uo.North | uo.Running).Turn(-1))
}

func TestSerialRanges(t *testing.T) {
	for s, want := range map[uo.Serial][2]bool{
		0: {}, 1: {true, false}, 0x3FFFFFFF: {true, false},
		0x40000000: {false, true}, 0x7FFFFFFF: {false, true}, 0x80000000: {}, uo.NoSerial: {},
	} {
		require.Equal(t, want, [2]bool{s.IsMobile(), s.IsItem()}, s)
	}
}

func TestParseVersion(t *testing.T) {
	for text, want := range map[string]uo.Version{
		"7.0.45.65": uo.SinceTradeGold, "5.0.0a": uo.SinceCompressedGumps, " 5.0.2B ": uo.SinceBuffs,
		"2.0.0x": uo.NewVersion(2, 0, 0, 23), "4.0.0a Dawn": uo.SinceTooltips, "6.0.1.7": uo.SinceGridSlots,
	} {
		got, err := uo.ParseVersion(text)
		require.NoError(t, err)
		require.Equal(t, want, got, text)
	}
	for _, text := range []string{"", "7.0", "7.0.", "7.0.a", "7.0.1.2.3", "7.0.1.2b", "7.0.70000.0", "-7.0.1"} {
		_, err := uo.ParseVersion(text)
		require.ErrorContains(t, err, "not a client version", text)
	}
}

func FuzzParseVersion(f *testing.F) {
	for _, seed := range []string{"7.0.102.3", "5.0.2b", "2.0.0", "4.0.1.99"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var v, again uo.Version
		if v.UnmarshalText([]byte(text)) == nil {
			require.NoError(t, again.UnmarshalText([]byte(v.String())))
			require.Equal(t, v, again)
		}
	})
}

func TestExpansionNames(t *testing.T) {
	for e := uo.NoExpansion; e <= uo.EndlessJourney; e++ {
		short, err := e.MarshalText()
		require.NoError(t, err)
		for _, name := range []string{string(short), e.String()} {
			var got uo.Expansion
			require.NoError(t, got.UnmarshalText([]byte(name)))
			require.Equal(t, e, got)
		}
	}
	var e uo.Expansion
	require.NoError(t, e.UnmarshalText([]byte("aos")))
	require.Equal(t, uint32(0x801B), e.FeatureFlags())
	require.ErrorContains(t, e.UnmarshalText([]byte("KR")), "T2A, UOR")
}

func TestSkillNumbers(t *testing.T) {
	require.EqualValues(t, []uo.Skill{17, 27, 40, 57}, []uo.Skill{uo.Healing, uo.Tactics, uo.Swordsmanship, uo.Throwing})
	require.Equal(t, "Animal Taming", uo.AnimalTaming.String())
	require.Equal(t, "skill 58", uo.Skill(uo.SkillCount).String())
}

func TestWhatEachExpansionHas(t *testing.T) {
	for e, want := range map[uo.Expansion]string{
		uo.NoExpansion:    "[Felucca] false false 5 0.0.0",
		uo.Renaissance:    "[Felucca Trammel] false false 5 0.0.0",
		uo.AgeOfShadows:   "[Felucca Trammel Ilshenar Malas] false false 6 4.0.0",
		uo.MondainsLegacy: "[Felucca Trammel Ilshenar Malas Tokuno] true false 6 5.0.0",
		uo.HighSeas:       "[Felucca Trammel Ilshenar Malas Tokuno TerMur] true true 7 7.0.9.0",
		uo.TimeOfLegends:  "[Felucca Trammel Ilshenar Malas Tokuno TerMur] true true 7 7.0.45.65",
		uo.EndlessJourney: "[Felucca Trammel Ilshenar Malas Tokuno TerMur] true true 7 7.0.61.0",
	} {
		require.Equal(t, want, fmt.Sprintf("%v %v %v %v %v", e.Facets(), e.HasRace(uo.Elf), e.HasRace(uo.Gargoyle), e.CharacterSlots(), e.OldestClient()))
	}
	var f uo.Facet
	require.NoError(t, f.UnmarshalText([]byte("ter mur")))
	require.Equal(t, "(1280,4096)", f.Size().String())
	require.ErrorContains(t, f.UnmarshalText([]byte("Sosaria")), "is not Felucca")
}
