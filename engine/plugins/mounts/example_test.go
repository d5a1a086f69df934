package mounts_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A new steed is one declaration.
func Example() {
	north := engine.Plugin{Name: "north", Configure: func(s *engine.Setup) error {
		s.Mobile(
			world.MobileKind{ID: "north.bear", Name: "a polar bear", Body: 0xD5, Traits: []world.Trait{mounts.Steed{Graphic: 0x3EC5}}},
			world.MobileKind{ID: "north.trapper", Name: "a trapper", Body: uo.Human.Body(false)},
		)
		return nil
	}}
	shard, err := engine.New(engine.Config{}, followers.Plugin(), mounts.Plugin(), north)
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		trapper, _ := w.NewMobile("north.trapper", w.Map("Felucca"), uo.Point{X: 100, Y: 100})
		bear, _ := w.NewMobile("north.bear", w.Map("Felucca"), uo.Point{X: 101, Y: 100})
		if err := followers.SetMaster(bear, trapper); err != nil {
			return err
		}
		if err := mounts.Ride(trapper, bear); err != nil {
			return err
		}
		fmt.Println(trapper.Name(), "rides", mounts.Of(trapper).Name())
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: a trapper rides a polar bear
}
