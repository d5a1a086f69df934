package potions_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/potions"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

// A plugin with a potion that restores mana, which alchemists can make.
func Example() {
	mana := engine.Plugin{Name: "mana", Needs: []string{potions.Name}, Configure: func(s *engine.Setup) error {
		potions.Add(s, potions.Potion{
			ID: "potion.mana", Graphic: 0x0F06, MinSkill: 60, Reagent: goods.Lot{Kind: "reagent.spiders_silk", Amount: 5},
			Drink: func(d potions.Dose) error {
				d.By.SetVital(uo.Mana, d.By.Vital(uo.Mana)+20)
				return nil
			},
		})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, standard.Plugin(), mana).Join("Anna")
	anna.Mobile.SetStat(uo.Int, 50)
	anna.Mobile.SetVital(uo.Mana, 5)
	anna.Use(anna.Give("potion.mana", 1))
	fmt.Println(anna.Mobile.Vital(uo.Mana), "mana")
	// Output: 25 mana
}
