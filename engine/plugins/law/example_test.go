package law_test

import (
	"fmt"
	"image"
	"log"

	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

// A guild war is one hook. Colours, crimes and pets all follow from it.
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, law.Plugin())
	anna, bruno, cara := s.Join("Anna").Mobile, s.Join("Bruno").Mobile, s.Join("Cara").Mobile

	guilds := map[*world.Mobile]string{anna: "Order", bruno: "Chaos"} // a plugin would keep this in a part
	world.On(s.World(), func(e *law.Relation) {
		switch mine, theirs := guilds[e.By], guilds[e.Target]; {
		case mine == "" || theirs == "":
		case mine == theirs:
			e.Notoriety = uo.Ally
		default:
			e.Notoriety = uo.Enemy
		}
	})
	law.Refresh(anna) // those who see her now are shown the new colour

	fmt.Println("Bruno:", law.Between(anna, bruno).Harm)
	fmt.Println("Cara:", law.Between(anna, cara).Harm)
	// Output:
	// Bruno: lawful
	// Cara: criminal
}

// An arena allows fights and forbids houses, on a map that does neither.
func ExampleLocal() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, law.Plugin())
	trammel := s.World().Map("Trammel")

	_, err := trammel.AddRegion(world.RegionSpec{
		Name:  "Arena",
		Areas: []world.Area{{Rectangle: image.Rect(100, 100, 110, 110)}},
		Hooks: []world.Hook{law.Local{Fights: law.Lawful, Housing: law.Off}.Hook()},
	})
	if err != nil {
		log.Panic(err)
	}

	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	anna.Teleport(world.Ground(trammel, uo.Point{X: 100, Y: 100}))
	bruno.Teleport(anna.Near(1, 0))
	fmt.Println("both inside:", law.Between(anna.Mobile, bruno.Mobile).Harm)
	bruno.Teleport(anna.Near(-1, 0))
	fmt.Println("one outside:", law.Between(anna.Mobile, bruno.Mobile).Harm)
	// Output:
	// both inside: lawful
	// one outside: forbidden
}
