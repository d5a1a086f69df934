package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
)

func TestTheStatusBarShowsResistancesAndLuckFromAgeOfShadowsOn(t *testing.T) {
	resist := uo.Resistances{Fire: 1, Cold: -2, Poison: 3, Energy: 4}
	for era, want := range map[string][]any{"AOS": {resist, 77}, "UOR": {uo.Resistances{}, 0}} {
		_, w, anna := stage(t, "shard.expansion="+era)
		world.On(w, func(e *world.Status) { e.Resist, e.Luck = resist, 77 })
		anna.Mobile.RefreshStatus()
		anna.See(func(pic *client.Picture) { require.Equal(t, want, []any{pic.Status.Resist, pic.Status.Luck}, era) })
	}
}
