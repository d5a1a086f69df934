package magic_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// choices counts the spells that a creature picks in 1,000 tries. It casts none of them.
func (g mage) choices(by, foe *world.Mobile) map[string]int {
	chosen, counting := map[string]int{}, true
	world.On(g.s.World(), func(e *magic.CastSpell) {
		if counting {
			chosen[e.Casting.Spell.ID]++
			e.Deny("")
		}
	})
	for range 1000 {
		world.EmitTo(by, creatures.ChooseSpell{By: by, Foe: foe}, creatures.ChooseSpellHook.OnChooseSpell)
	}
	counting = false
	return chosen
}

func TestACreatureChoosesWhatSuitsTheMoment(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		set                    func(g mage, lich *world.Mobile)
		mostly, sometimes, not []string
	}{
		"at first": {
			set:       func(mage, *world.Mobile) {},
			sometimes: []string{"flamestrike", "curse", "poison", "paralyze", "teleport", "mana_vampire", "magic_reflection", "bless"},
			not:       []string{"heal", "cure", "dispel", "mind_blast", "earthquake", "meteor_swarm", "fire_field", "mass_curse"},
		},
		"wounded": {
			set:    func(_ mage, lich *world.Mobile) { lich.SetVital(uo.Hits, 400) },
			mostly: []string{"heal", "greater_heal"}, not: []string{"teleport"},
		},
		"poisoned": {
			set: func(_ mage, lich *world.Mobile) {
				lich.SetVital(uo.Hits, 400)
				_ = combat.Envenom(nil, lich, combat.PoisonLesser)
			},
			mostly: []string{"cure"}, not: []string{"heal", "greater_heal"},
		},
		"against one who has it all": {
			set: func(g mage, _ *world.Mobile) {
				_ = combat.Envenom(nil, g.Mobile, combat.PoisonLesser)
				effects.Lay(g.Mobile, effects.Effect{Source: "magic.curse", Freezes: true})
				g.Mobile.SetVital(uo.Mana, 0)
			},
			not: []string{"poison", "curse", "clumsy", "weaken", "feeblemind", "paralyze", "mana_drain", "mana_vampire"},
		},
		"unskilled": {
			set:       func(_ mage, lich *world.Mobile) { lich.SetSkill(uo.Magery, 400) },
			sometimes: []string{"fireball"}, not: []string{"lightning", "energy_bolt"},
		},
		"short of mana": {
			set:       func(_ mage, lich *world.Mobile) { lich.SetVital(uo.Mana, 8) },
			sometimes: []string{"harm"}, not: []string{"fireball"},
		},
		"beside its foe": {
			set: func(g mage, _ *world.Mobile) { g.Teleport(g.Near(3, 0)) },
			not: []string{"teleport"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := tower(t)
			lich := g.sorcerer()
			c.set(g, lich)
			chosen, most := g.choices(lich, g.Mobile), 0
			for _, id := range c.mostly {
				most += chosen[id]
			}
			require.True(t, c.mostly == nil || most > 500, chosen)
			for _, id := range c.sometimes {
				require.Contains(t, chosen, id)
			}
			for _, id := range c.not {
				require.NotContains(t, chosen, id)
			}
		})
	}
}

func TestACreatureDispelsASummons(t *testing.T) {
	g := tower(t)
	g.invoke("earth_elemental")
	require.Greater(t, g.choices(g.sorcerer(), followers.Of(g.Mobile)[0])["dispel"], 500)
}

// insist has a creature ask for spells until it begins a certain one.
func (g mage) insist(t *testing.T, by, foe *world.Mobile, id string) {
	world.On(g.s.World(), func(e *magic.CastSpell) {
		if e.Casting.By == by && e.Casting.Spell.ID != id {
			e.Deny("")
		}
	})
	for range 1000 {
		if world.EmitTo(by, creatures.ChooseSpell{By: by, Foe: foe}, creatures.ChooseSpellHook.OnChooseSpell).Began {
			return
		}
	}
	require.Fail(t, "it never chose "+id)
}

func TestACreatureTeleportsBesideItsFoe(t *testing.T) {
	g := tower(t)
	lich := g.sorcerer()
	g.insist(t, lich, g.Mobile, "teleport")
	g.s.Advance(incantation)
	require.Equal(t, g.Near(1, 0), lich.Feet())
}

func TestAFollowerThatIsCalledOffDropsItsSpell(t *testing.T) {
	g := tower(t)
	pet, dummy := g.sorcerer(), g.s.NewMobile("dummy", g.Near(10, 0))
	require.NoError(t, followers.SetMaster(pet, g.Mobile))
	require.NoError(t, combat.Attack(pet, dummy))
	g.insist(t, pet, dummy, "flamestrike")
	g.Say("all follow me")
	g.s.Advance(incantation)
	require.Equal(t, 1000, dummy.Vital(uo.Hits))
}

func TestACreatureRevealsAFoeWhoHasHidden(t *testing.T) {
	g := tower(t)
	g.Mobile.SetMaxVital(uo.Hits, 1000)
	g.Mobile.SetVital(uo.Hits, 1000)
	magic.RulesOf(g.s.World()).Chance = func(c *magic.Casting) float64 {
		return map[string]float64{"reveal": 1}[c.Spell.ID]
	}
	lich := g.s.NewMobile("monster.lich", g.Near(9, 0))
	g.s.Advance(1500 * time.Millisecond)
	require.Equal(t, g.Mobile, combat.Opponent(lich))
	g.Mobile.SetHidden(true)
	g.s.Advance(5 * time.Second)
	require.False(t, g.Mobile.Hidden())
}
