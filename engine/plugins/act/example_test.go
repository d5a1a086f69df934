package act_test

import (
	"fmt"
	"image"
	"log"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

// A salve takes five seconds to work, and the patient must stay within reach.
func Example() {
	apply := func(by, patient *world.Mobile, salve *world.Item) error {
		return act.Begin(by, act.Action{
			Name: "salves.apply", Target: patient, Spends: salve, Takes: 5 * time.Second,
			Then: func() error {
				patient.SetVital(uo.Hits, patient.Vital(uo.Hits)+10)
				by.Tell("The wound closes.")
				return nil
			},
		})
	}
	salves := engine.Plugin{Name: "salves", Includes: []engine.Plugin{act.Plugin()}, Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "salves.jar", Name: "salve", Graphic: 0x1005, Stackable: true, Hooks: []world.Hook{
			world.Handle(func(e *world.Use) {
				by, salve := e.By, e.Target.(*world.Item)
				act.Ask(by, act.Action{Name: "salves.apply", Spends: salve}, world.Aim{}, func(t world.Target) error {
					return apply(by, t.Mobile(), salve)
				})
			}),
		}})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, salves)
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	jars := anna.Give("salves.jar", 5)
	for _, steps := range []int{0, 3} {
		anna.Use(jars)
		anna.Target(bruno.Mobile)
		bruno.Walk(uo.East, steps)
		s.Advance(5 * time.Second)
		fmt.Println(anna.Journal(), jars.Amount(), "are left.")
	}
	// Output:
	// The wound closes. 4 are left.
	// That is too far away. 3 are left.
}

// A jail is one hook on a region. It stops the actions of every plugin.
func ExampleAttempt() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, act.Plugin())
	felucca := s.World().Map("Felucca")

	_, err := felucca.AddRegion(world.RegionSpec{
		Name:  "Jail",
		Areas: []world.Area{{Rectangle: image.Rect(100, 100, 110, 110)}},
		Hooks: []world.Hook{world.Handle(func(e *act.Attempt) { e.Deny("You cannot do that in jail.") })},
	})
	if err != nil {
		log.Panic(err)
	}

	anna := s.Join("Anna")
	fmt.Println(act.Begin(anna.Mobile, act.Action{Name: "music.play"}))
	anna.Teleport(world.Ground(felucca, uo.Point{X: 105, Y: 105}))
	fmt.Println(act.Begin(anna.Mobile, act.Action{Name: "music.play"}))
	// Output:
	// <nil>
	// denied: You cannot do that in jail.
}
