package pets_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/pets"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Innkeepers can keep pets too, and a formula can be replaced.
func Example() {
	inns := engine.Plugin{Name: "inns", Needs: []string{pets.Name}, Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "inns.ostler", Name: "an ostler", Body: uo.Human.Body(false), Traits: []world.Trait{pets.Stable{}}})
		rules := pets.RulesOf(s.World())
		classic := rules.Stalls
		rules.Stalls = func(m *world.Mobile) int { return classic(m) + 10 }
		return nil
	}}
	shard, err := engine.New(engine.Config{}, standard.Plugin(), inns)
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		m, err := w.NewMobile("inns.ostler", w.Map("Felucca"), uo.Point{X: 100, Y: 100})
		if err == nil {
			fmt.Println(pets.RulesOf(w).Stalls(m), "stalls")
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: 12 stalls
}
