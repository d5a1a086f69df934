package creatures_test

import (
	"fmt"
	"log"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// docs:begin creature
func swamp() engine.Plugin {
	troll := creatures.Creature{
		ID: "swamp.troll", Name: "a bog troll", Body: 0x36, Hue: 0x851, Sound: 0x1CD,
		Str: 190, Dex: 55, Hits: 120, MinDamage: 8, MaxDamage: 14, Armour: 40,
		Skills: skills.Innate{uo.Wrestling: 70, uo.Tactics: 60},
		Venom:  combat.Lesser,
		Brain:  creatures.Melee,
		Loot: creatures.Loot{
			creatures.Gold(100, 150),
			{Kinds: []string{"gem.emerald", "gem.amber"}, Chance: 0.25},
		},
		Hooks: []world.Hook{world.Handle(func(e *combat.Dying) { e.Mobile.Say("The bog... remembers.") })},
	}
	return engine.Plugin{Name: "swamp", Needs: []string{creatures.Name}, Configure: func(s *engine.Setup) error {
		s.Mobile(troll.Kind())
		return nil
	}}
}

// docs:end

// A new creature is one declaration.
func Example() {
	shard, err := engine.New(engine.Config{}, wilderness(), swamp())
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		troll, err := w.NewMobile("swamp.troll", w.Map("Felucca"), uo.Point{X: 100, Y: 100})
		if err == nil {
			fmt.Println(troll.Name(), "has", troll.Vital(uo.Hits), "hit points")
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: a bog troll has 120 hit points
}

func TestTheTrollOfTheManualFightsAndLeavesGold(t *testing.T) {
	s := shardtest.New(t, wilderness(), swamp())
	anna := hero(s, "Anna")
	troll := s.NewMobile("swamp.troll", anna.Near(6, 0))
	s.Advance(30 * time.Second)
	require.Less(t, anna.Mobile.Vital(uo.Hits), anna.Mobile.MaxVital(uo.Hits))
	corpse := slay(troll)
	s.Advance(0)
	require.Contains(t, anna.Journal(), "The bog... remembers.")
	require.InDelta(t, 125, goods.Count(corpse, goods.Gold), 25)
}
