package engine_test

import (
	"flag"
	"math/rand/v2"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

var benchItems = flag.Int("items", 1_000_000, "the size of the large world")

// fillLargeWorld makes items and a twentieth as many creatures, all over 5120 by
// 4096 tiles. Each 100 items are 30 immovable and 10 piles of gold on the ground,
// and 5 backpacks that each hold 6 piles, 3 swords and 2 other items.
func fillLargeWorld(w *world.World, items int) {
	r, land := rand.New(rand.NewPCG(1, 2)), w.Map("Felucca")
	anywhere := func() uo.Point { return uo.Point{X: r.IntN(5120), Y: r.IntN(4096)} }
	for range items / 100 {
		for range 30 {
			must(w.NewItem("anvil", 1, world.Ground(land, anywhere()))).SetGraphic(uo.Graphic(1 + r.IntN(0x3FFF)))
		}
		for range 10 {
			must(w.NewItem("gold", 1+r.IntN(1000), world.Ground(land, anywhere())))
		}
		for range 5 {
			pack := world.Inside(must(w.NewItem("pack", 1, world.Ground(land, anywhere()))))
			for range 6 {
				must(w.NewItem("gold", 1+r.IntN(1000), pack))
			}
			for _, kind := range []string{"sword", "sword", "sword", "shirt", "shirt"} {
				must(w.NewItem(kind, 1, pack))
			}
			m := must(w.NewMobile("person", land, anywhere()))
			m.SetStat(uo.Str, 50+r.IntN(30))
			for _, skill := range []uo.Skill{uo.Tactics, uo.Wrestling, uo.ResistingSpells} {
				m.SetSkill(skill, 400+r.IntN(200))
			}
		}
	}
}
