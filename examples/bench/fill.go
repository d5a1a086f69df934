package main

import (
	"math/rand/v2"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	scenery = "bench.scenery"
	stack   = "reagent.garlic"
	sword   = "weapon.longsword"
	plain   = "clothing.shirt"
	wolf    = "animal.timber_wolf"
)

// fill scatters items and wolves over 5120 by 4096 tiles, the same each time. Each
// 100 items are 30 immovable ones and 10 piles of gold on the ground, and 5
// backpacks that each hold 6 stacks, 3 swords and 2 plain items.
func fill(w *world.World, items, mobiles int) error {
	r, on := rand.New(rand.NewPCG(1, 2)), w.Map(field)
	anywhere := func() uo.Point { return uo.Point{X: r.IntN(5120), Y: r.IntN(4096)} }
	var pack world.Place
	for i := range items {
		kind, amount, at := plain, 1, pack
		n := i % 100
		switch inPack := (n - 40) % 12; {
		case n < 30:
			kind, at = scenery, world.Ground(on, anywhere())
		case n < 40:
			kind, amount, at = goods.GoldKind, 1+r.IntN(1000), world.Ground(on, anywhere())
		case inPack == 0:
			kind, at = goods.BackpackKind, world.Ground(on, anywhere())
		case inPack <= 6:
			kind, amount = stack, 1+r.IntN(100)
		case inPack <= 9:
			kind = sword
		}
		it, err := w.NewItem(kind, amount, at)
		if err != nil {
			return err
		}
		switch kind {
		case scenery:
			it.SetGraphic(uo.Graphic(1 + r.IntN(0x3FFF)))
		case goods.BackpackKind:
			pack = world.Inside(it)
		}
	}
	for range mobiles {
		if _, err := w.NewMobile(wolf, on, anywhere()); err != nil {
			return err
		}
	}
	return nil
}
