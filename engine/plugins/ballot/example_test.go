package ballot_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/ballot"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	mayors := engine.Plugin{Name: "mayors", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *ballot.Ownership) { e.Owns = e.Owns || e.Mobile.Title() == "the mayor" })
		return nil
	}}
	shard, err := engine.New(engine.Config{}, decorations.Plugin(), ballot.Plugin(), mayors)
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		box, err := w.NewItem(ballot.BoxKind, 1, world.Ground(w.Map("Felucca"), uo.Point{X: 100, Y: 100}))
		if err == nil {
			fmt.Println(ballot.Votes(box))
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: 0 0
}
