package world_test

import (
	"fmt"
	"image"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/uo"
)

func ExampleTooltip() {
	wands := engine.Plugin{Name: "wands", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "wands.oak", Name: "wand", Graphic: 0x0DF2, Hooks: []world.Hook{
			world.Handle(func(t *world.Tooltip) {
				t.Add(1060584, cliloc.Int(20)) // one of the client's texts, in the player's language
				t.Text("Carved by Iolo")       // free text, which stays text whoever wrote it
			}),
		}})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.Options{Clilocs: map[uo.Cliloc]string{1060584: "uses remaining: ~1_val~"}}.New(t, wands)
	anna := s.Join("Anna")
	fmt.Println(anna.Tooltip(anna.Give("wands.oak", 1)))
	// Output:
	// wand
	// uses remaining: 20
	// Carved by Iolo
}

// An answer counts only if the player still has the item.
func ExampleTie() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, goods.Plugin()).Join("Anna")
	goods.Wear(anna.Mobile, goods.BackpackKind)
	c, apple := anna.Mobile.Client(), anna.Give("food.apple", 1)
	g := gump.Confirm("The apple", "Eat it?", func(yes bool) { fmt.Println("eaten:", yes) })

	c.ShowGump(g, world.Tie{To: apple, Carried: true})

	anna.DropAt(apple, anna.Mobile.Position())
	anna.Press("Yes")
	fmt.Println(anna.Journal())
	// Output: That is not accessible.
}

func ExampleClient_Converse() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, goods.Plugin(), money.Plugin())
	anna := s.Join("Anna")
	c, banker := anna.Mobile.Client(), s.NewMobile(money.BankerKind, anna.Near(1, 0))

	c.Converse(world.Tie{To: banker, Range: 4}, func(d *world.Dialogue) {
		if d.Choose("Will you show me something?", "I will", "Not today") != 0 {
			return
		}
		if target, err := d.Target(world.Aim{Prompt: "Show what?"}); err == nil {
			d.Sleep(time.Second)
			banker.Say("A fine " + target.Object.Name() + ".")
		}
	})

	anna.Press("I will")
	anna.Target(anna.Give("food.apple", 1))
	s.Advance(2 * time.Second)
	fmt.Println(anna.Journal())
	// Output:
	// Show what?
	// A fine apple.
}

func ExampleSpeeding() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t)
	anna, w := s.Join("Anna"), s.World()

	world.On(w, func(e *world.Speeding) { e.Mobile.Client().Disconnect("speeding") })

	world.Emit(w, world.Speeding{Mobile: anna.Mobile}) // as the throttle would
	s.Until(func() bool { return !anna.Connected() })
	fmt.Println("clients:", w.Counts().Clients)
	// Output: clients: 0
}

func ExampleMap_AddRegion() {
	library := engine.Plugin{Name: "library", Start: func(w *world.World) error {
		_, err := w.Map("Felucca").AddRegion(world.RegionSpec{
			Name:  "the library",
			Areas: []world.Area{{Rectangle: image.Rect(1407, 1588, 1416, 1608)}},
			Hooks: []world.Hook{world.Handle(func(e *world.Speak) { e.Deny("Hush.") })},
		})
		return err
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, library).Join("Anna")
	anna.Teleport(world.Ground(anna.Mobile.Map(), uo.Point{X: 1410, Y: 1600}))
	anna.Say("Hello!")
	fmt.Println(anna.Journal())
	// Output: Hush.
}
