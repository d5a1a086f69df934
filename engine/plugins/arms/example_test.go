package arms_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

// The trait Weapon makes a weapon of any kind of item. Each instance has its own quality and wear.
func Example() {
	sabres := engine.Plugin{Name: "sabres", Needs: []string{arms.Name}, Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "weapon.sabre", Name: "sabre", Graphic: 0x13B6, Weight: 5, Layer: uo.LayerOneHand, Traits: []world.Trait{
			arms.Weapon{Skill: uo.Swordsmanship, MinDamage: 6, MaxDamage: 28, Speed: 50, Durability: 60},
		}})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	sabre := shardtest.New(t, arms.Plugin(), sabres).Join("Anna").Give("weapon.sabre", 1)
	arms.SetBonus(sabre, 50)
	arms.WearDown(sabre, 10)
	fmt.Println(arms.Durability(sabre))
	// Output: 80 90
}
