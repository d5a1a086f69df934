package vendors_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

// A barker sells cloaks for the tokens of an event.
func Example() {
	fair := engine.Plugin{Name: "fair", Needs: []string{vendors.Name}, Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "event.token", Name: "token", Graphic: 0x0EF0, Stackable: true})
		tokens := money.Tokens("event.token", "tokens") // or leave Currency out, for gold
		s.Mobile(vendors.Vendor{ID: "event.barker", Title: "the barker", Shop: vendors.Shop{
			Currency: &tokens,
			Wares:    []vendors.Ware{{Kind: "clothing.cloak", Price: 50, Pays: 10}},
		}}.Kind())
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), fair)
	anna := s.Join("Anna")
	purse := anna.Give("event.token", 120)
	s.NewMobile("event.barker", anna.Near(1, 0))
	anna.Say("vendor buy")
	anna.Buy(map[string]int{"cloak": 2})
	fmt.Println(goods.Count(anna.Mobile.Backpack(), "clothing.cloak"), "cloaks,", purse.Amount(), "tokens")
	// Output: 2 cloaks, 20 tokens
}
