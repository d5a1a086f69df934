package stamina_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/stamina"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	orcs := engine.Plugin{Name: "orcs", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "orcs.orc", Name: "an orc", Body: 0x11, Str: 100, Dex: 80})
		return nil
	}}
	shard, err := engine.New(engine.Config{Overrides: []string{"stamina.damage.creatures=true"}}, stamina.Plugin(), orcs)
	if err != nil {
		log.Fatal(err)
	}
	err = shard.Edit(func(w *world.World) error {
		orc, err := w.NewMobile("orcs.orc", w.Map("Felucca"), uo.Point{X: 100, Y: 100})
		if err != nil {
			return err
		}
		stamina.Hurt(orc, 25)
		orc.SetVital(uo.Hits, orc.Vital(uo.Hits)-25)
		fmt.Println(orc.Vital(uo.Hits), "hits,", orc.Vital(uo.Stamina), "stamina")
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: 75 hits, 65 stamina
}
