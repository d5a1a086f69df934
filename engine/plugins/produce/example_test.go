package produce_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/produce"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

// Goats give wool too. A record says the same with: fleece = { yields = "supply.wool", amount = 3, regrow = "1h" }
func Example() {
	angora := engine.Plugin{Name: "angora", Needs: []string{produce.Name}, Configure: func(s *engine.Setup) error {
		s.EditMobile("animal.goat", func(k *world.MobileKind) {
			k.Traits = append(k.Traits, produce.Fleece{Yields: "supply.wool", Amount: 3, Regrow: time.Hour})
		})
		return nil
	}}
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), angora)
	anna := s.Join("Anna")
	anna.Use(anna.Give("weapon.skinning_knife", 1))
	anna.Target(s.NewMobile("animal.goat", anna.Near(1, 0)))
	fmt.Println(goods.Count(anna.Mobile.Backpack(), "supply.wool"))
	// Output: 3
}
