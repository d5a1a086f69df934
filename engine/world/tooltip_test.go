package world_test

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// stage returns a shard with the rig's kinds, its world, and a player.
func stage(tb testing.TB, set ...string) (*shardtest.Shard, *world.World, *shardtest.Player) {
	s := shardtest.Options{Set: set}.New(tb, rig.Content())
	return s, s.World(), s.Join("Anna")
}

func TestEveryObjectHasATooltipThatFollowsIt(t *testing.T) {
	s, _, anna := stage(t)
	old := s.JoinAs(shardtest.Login{Name: "Dora", Version: uo.NewVersion(5, 0, 1, 0)})
	bag, person := s.NewItem("bag", 1, anna.Near(1, 0)), s.NewMobile("person", anna.Near(2, 0))
	for _, p := range []*shardtest.Player{anna, old} {
		require.Equal(t, "bag\nWeight: 2 stones\n0 items, 0 stones", p.Tooltip(bag))
		require.Equal(t, "a person", p.Tooltip(person))
	}
	ore := s.NewItem("ore", 3, world.Inside(bag))
	anna.Use(bag)
	require.Equal(t, "3 ore\nWeight: 6 stones", anna.Tooltip(ore))
	require.NoError(t, ore.SetAmount(1))
	person.SetName("<b>Bob")
	person.SetTitle("the banker")
	require.Equal(t, "ore\nWeight: 2 stones", anna.Tooltip(ore))
	for _, p := range []*shardtest.Player{anna, old} {
		require.Equal(t, "bag\nWeight: 4 stones\n1 items, 2 stones", p.Tooltip(bag))
		require.Equal(t, "(b)Bob the banker", p.Tooltip(person))
	}
	require.Equal(t, "anvil", anna.Tooltip(s.NewItem("anvil", 1, anna.Near(0, 1))), "what cannot be lifted has no weight")
}

func TestATooltipIsSentAgainOnlyWhenItHasChanged(t *testing.T) {
	s, w, anna := stage(t)
	charges, builds := 5, 0
	sword := s.NewItem("sword", 1, anna.Near(1, 0))
	world.On(w, func(e *world.Tooltip) {
		if e.Of == sword {
			builds++
			e.Text("Charges: ", cliloc.Int(charges))
		}
	})
	require.Contains(t, anna.Tooltip(sword), "Charges: 5")
	builds = 0
	s.Join("Bruno")
	require.Zero(t, builds, "a known revision serves whoever comes into view")

	sword.InvalidateTooltip()
	shardtest.Received[*packet.Tooltip](anna)
	anna.Tooltip(sword)
	require.Empty(t, shardtest.Received[*packet.Tooltip](anna), "the same lines have the same revision")

	charges = 4
	require.Contains(t, anna.Tooltip(sword), "Charges: 5", "the client has not been told")
	builds = 0
	sword.InvalidateTooltip()
	sword.InvalidateTooltip()
	require.Contains(t, anna.Tooltip(sword), "Charges: 4")
	require.Equal(t, 2, builds, "one for the revision and one for the request")

	anna.Teleport(anna.Near(100, 0))
	charges = 3
	sword.InvalidateTooltip()
	anna.Teleport(anna.Near(-100, 0))
	require.Contains(t, anna.Tooltip(sword), "Charges: 3", "a change out of sight")
}

func TestTooltipsTellNothingOfWhatCannotBeSeen(t *testing.T) {
	s, _, anna := stage(t)
	bruno := s.Join("Bruno")
	hidden := s.NewItem("sword", 1, anna.Near(1, 0))
	hidden.SetHidden(true)
	for _, o := range []world.Object{hidden, bruno.Give("gold", 5), s.NewItem("sword", 1, anna.Near(30, 0))} {
		require.Empty(t, anna.Tooltip(o))
	}
	shardtest.Received[*packet.TooltipRevision](anna)
	bruno.Give("gold", 5)
	hidden.InvalidateTooltip()
	require.Empty(t, shardtest.Received[*packet.TooltipRevision](anna))
}

func TestATooltipRendersInAnyLanguage(t *testing.T) {
	s, w, anna := stage(t)
	world.On(w, func(e *world.Tooltip) {
		e.LocalName = 1
		e.Add(2, cliloc.Nested(1), cliloc.Float(2.5, 1))
		e.Add(0, cliloc.Int(1))
		e.Add(1114057, cliloc.Markup("<b>fett</b>"))
		e.Text("#1\n<i>")
	})
	german := func(id uo.Cliloc) (string, bool) {
		text, ok := map[uo.Cliloc]string{1: "Amboss", 2: "~2_N~ je ~1_WHAT~"}[id]
		return text, ok
	}
	tip := world.TooltipOf(s.NewItem("anvil", 1, anna.Near(1, 0)))
	world.TooltipOf(anna.Mobile)
	require.Equal(t, []string{"Amboss", "2.5 je Amboss", "fett", "#1", "(i)"}, tip.Lines(german))
	require.Equal(t, "Amboss<br>2.5 je Amboss<br><b>fett</b><br>#1<br>(i)", tip.HTML(german))
}

// The classic client corrupts its memory at about 512 characters.
func TestNoTooltipArgumentOnTheWireExceeds504Characters(t *testing.T) {
	s, w, anna := stage(t)
	anvil := s.NewItem("anvil", 1, anna.Near(1, 0))
	var texts []string
	world.On(w, func(e *world.Tooltip) {
		for _, text := range texts {
			e.Text(text)
		}
		e.Add(1060584, cliloc.Text(strings.Repeat("x", 400)), cliloc.Text(strings.Repeat("𝄞", 400)))
	})
	piece := rapid.Custom(func(t *rapid.T) string {
		return strings.Repeat(rapid.SampledFrom([]string{"a", "ü", "𝄞", "#7", "ab\n"}).Draw(t, "unit"), rapid.IntRange(1, 600).Draw(t, "count"))
	})
	rapid.Check(t, func(t *rapid.T) {
		texts = rapid.SliceOfN(piece, 0, 6).Draw(t, "texts")
		anna.Send(&packet.TooltipRequest{Serials: []uo.Serial{anvil.Serial()}})
		lines, free := shardtest.Received[*packet.Tooltip](anna)[0].Lines, ""
		for i, line := range lines {
			require.LessOrEqual(t, len(utf16.Encode([]rune(line.Args))), 504)
			if i > 0 && i < len(lines)-1 {
				require.False(t, strings.HasPrefix(line.Args, "#"))
				free += line.Args
			}
		}
		bare := strings.NewReplacer("\n", "", " ", "")
		require.Equal(t, bare.Replace(strings.Join(texts, "")), bare.Replace(free), "free text is split, not lost")
	})

	texts = []string{strings.Repeat("𝄞", 50000)}
	anna.Send(&packet.TooltipRequest{Serials: []uo.Serial{anvil.Serial()}})
	require.Len(t, shardtest.Received[*packet.Tooltip](anna)[0].Lines, 60)
}

func TestBeforeTooltipsAClickShowsTheirLines(t *testing.T) {
	for era, want := range map[string]string{"UOR": "sword\nCharges: 3", "AOS": "sword"} {
		_, w, anna := stage(t, "shard.expansion="+era)
		world.On(w, func(e *world.Tooltip) { e.Text("Charges: ", cliloc.Int(3)) })
		anna.Click(anna.Give("sword", 1))
		require.Equal(t, want, anna.Journal())
		require.Equal(t, era == "AOS", len(shardtest.Received[*packet.TooltipRevision](anna)) > 0)
	}
}

// rebuilder returns a function that builds five entries anew, four of them with arguments.
func rebuilder(tb testing.TB) func() {
	s := shardtest.New(tb, rig.Content())
	w := s.World()
	anvil := s.NewItem("anvil", 1, rig.Ground(w, 0, 0))
	world.On(w, func(e *world.Tooltip) {
		e.Add(1060636)
		e.Add(1060639, cliloc.Int(42), cliloc.Int(50))
		e.Add(1050043, cliloc.Text("Anna"))
		e.Text("Charges: ", cliloc.Int(20))
	})
	return func() {
		anvil.InvalidateTooltip()
		link.Of(w).Revision(anvil)
	}
}

func TestRebuildingATooltipAllocatesNothing(t *testing.T) {
	require.Zero(t, testing.AllocsPerRun(100, rebuilder(t)))
}
