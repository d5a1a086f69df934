package houses_test

import (
	"fmt"
	"image"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

// A vendor finds the deeds, and their prices, by their trait.
func Example() {
	shard, err := engine.New(engine.Config{}, goods.Plugin(), money.Plugin(), fixtures.Plugin(), houses.Plugin())
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		for k := range w.ItemKinds() {
			if h, ok := world.TraitIn[houses.House](k.Traits); ok && h.Price > 500_000 {
				fmt.Println(k.ID, money.Format(h.Price))
			}
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// deed.castle 1,022,800
	// deed.keep 665,200
}

// A new house is the kind of its deed. A player places one.
func ExampleHouse() {
	huts := engine.Plugin{Name: "huts", Needs: []string{houses.Name}, Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "deed.hut", Name: "deed to a hut", Graphic: 0x14F0, Weight: 1, Traits: []world.Trait{houses.House{
			Name: "hut", Multi: 0x6E, Price: 20_000, Lockdowns: 200, Secures: 1,
			Footprint: []image.Rectangle{image.Rect(-3, -3, 4, 4), image.Rect(-1, 4, 2, 5)},
			Cursor:    image.Pt(0, 4), Sign: uo.Point{X: 2, Y: 4, Z: 5},
			Doors: []houses.Door{{Kind: "door.rattan", At: uo.Point{Y: 3, Z: 7}, Locked: true}},
		}}})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, standard.Plugin(), huts).Join("Anna")
	anna.Use(anna.Give("deed.hut", 1))
	anna.TargetGround(anna.Near(0, -2).Point(), 0)
	hut := houses.At(anna.Mobile.Map(), anna.Near(0, -6).Point())
	fmt.Println("Anna owns it:", houses.RankOf(hut, anna.Mobile) == houses.Owner)
	// Output: Anna owns it: true
}
