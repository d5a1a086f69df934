package playervendors_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/playervendors"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

// Anna's vendor sells a dagger to Bruno, and a hook keeps the books.
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin())
	world.On(s.World(), func(e *playervendors.Sold) { fmt.Println(e.Buyer.Name(), "pays", e.Price, "for a", e.Item.Name()) })

	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	at := anna.Near(0, 30)
	house, _ := houses.Build(anna.Mobile, "deed.small_stone_house", at)
	houses.SetPublic(house, true)
	vendor, _ := playervendors.HireVendor(anna.Mobile, at)
	dagger := s.NewItem("weapon.dagger", 1, world.Inside(vendor.Backpack()))
	_ = playervendors.SetOffer(dagger, playervendors.Offer{Price: 40})

	bruno.Teleport(at)
	bruno.Say("vendor buy")
	bruno.Target(dagger)
	bruno.Press("Buy it")
	fmt.Println("The vendor holds", playervendors.Gold(vendor))
	// Output:
	// Bruno pays 40 for a dagger
	// The vendor holds 40
}
