package magic_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// rule gives the tiles around a place a law.
func rule(t *testing.T, at world.Place, l law.Local) {
	p := at.Point()
	_, err := at.Map().AddRegion(world.RegionSpec{Areas: []world.Area{{Rectangle: image.Rect(p.X-5, p.Y-5, p.X+5, p.Y+5)}}, Hooks: []world.Hook{l.Hook()}})
	require.NoError(t, err)
}

func TestAGateLeadsBothWaysForThirtySecondsAcrossACrash(t *testing.T) {
	g := tower(t)
	home, away, stone := g.Mobile.Position(), g.Near(40, 0).Point(), g.marked(40)
	items := g.s.World().Counts().Items
	g.invokeAt("gate_travel", stone)
	g.invokeAt("gate_travel", stone)
	require.Contains(t, g.Journal(), "There is already a gate there.")
	g.s.Crash()
	g.s.Start()
	g.Player = g.s.Join("Anna")
	pet := g.s.NewMobile("animal.dog", g.Near(0, 1))
	require.NoError(t, followers.SetMaster(pet, g.Mobile))

	g.Walk(uo.East, 1)
	g.Walk(uo.West, 1)
	require.Equal(t, away, g.Mobile.Position())
	require.LessOrEqual(t, pet.Position().Distance(away), 1)
	g.Use(itemsAt(g.Mobile.Feet())[0])
	require.Equal(t, home, g.Mobile.Position())
	g.s.Advance(20 * time.Second)
	require.Equal(t, items+2, g.s.World().Counts().Items)
	g.s.Advance(10 * time.Second)
	require.Equal(t, items, g.s.World().Counts().Items)
}

func TestAGateOutOfTownAsksAndDispelFieldClosesBothEnds(t *testing.T) {
	g := tower(t)
	home, away := g.Mobile.Feet(), g.Near(40, 0)
	rule(t, home, law.Local{Guards: law.On})
	g.invokeAt("gate_travel", g.marked(40))
	gate := itemsAt(home)[0]
	g.Use(gate)
	require.Equal(t, home, g.Mobile.Feet())
	g.invokeAt("dispel_field", gate)
	require.Empty(t, itemsAt(away))
	g.Press("Yes")
	require.Equal(t, home, g.Mobile.Feet(), "the answer came too late")

	g.invokeAt("gate_travel", g.marked(40))
	g.Use(itemsAt(home)[0])
	g.Press("Yes")
	require.Equal(t, away, g.Mobile.Feet())
}

func TestAGateKeepsTheRulesOfTravelInBothDirections(t *testing.T) {
	t.Parallel()
	for told, bar := range map[string]func(*testing.T, mage){
		"Magic of travel does not work": func(t *testing.T, g mage) { rule(t, g.Near(40, 0), law.Local{Travel: law.Off}) },
		"A criminal cannot escape":      func(_ *testing.T, g mage) { combat.Incriminate(g.Mobile) },
		"No way in.": func(_ *testing.T, g mage) {
			world.On(g.s.World(), func(e *travel.Attempt) {
				if e.How == travel.Arrive && e.Spot == travel.Here(g.Mobile) {
					e.Deny("No way in.")
				}
			})
		},
	} {
		t.Run(told, func(t *testing.T) {
			g := tower(t)
			bar(t, g)
			g.invokeAt("gate_travel", g.marked(40))
			require.Contains(t, g.Journal(), told)
			require.Empty(t, itemsAt(g.Mobile.Feet()))
			require.Empty(t, g.spent())
		})
	}
}
