package magic_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/net/uo"
)

// docs:begin spell
func frost() engine.Plugin {
	return engine.Plugin{Name: "frost", Needs: []string{magic.Name}, Configure: func(s *engine.Setup) error {
		magic.Add(s, magic.Spell{
			ID: "frostbite", Circle: 3, Mantra: "An Flam Por", Reagents: []string{"reagent.black_pearl"},
			Aim: magic.Foe, Sound: 0x0FC, Graphic: 0x374A,
			Effect: func(c *magic.Casting) {
				victim := c.Target.Mobile()
				victim.SetVital(uo.Stamina, victim.Vital(uo.Stamina)/2)
				c.Damage(victim, 8, 12)
			},
		})
		return nil
	}}
}

// docs:end

// A plugin that adds one spell, and with it the item "scroll.frostbite".
func Example() {
	_, err := engine.New(engine.Config{}, standard.Plugin(), frost())
	fmt.Println(err)
	// Output: <nil>
}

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
