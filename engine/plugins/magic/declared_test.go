package magic_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/uo"
)

func TestADeclaredSpellIsCastFromItsScroll(t *testing.T) {
	g := tower(t, frost())
	dummy, scrolls := g.dummy(), g.Give("scroll.frostbite", 2)
	g.Use(scrolls)
	g.s.Advance(incantation)
	g.Target(dummy)
	require.InDelta(t, 1000-2*10, dummy.Vital(uo.Hits), 4)
	require.LessOrEqual(t, dummy.Vital(uo.Stamina), 50)
	require.Equal(t, []int{1, 50}, []int{scrolls.Amount(), g.count("reagent.black_pearl")})
	g.Drop(scrolls, g.book)
	require.Contains(t, g.Journal(), "The book has no page for that spell.")
}
