package crafting

import (
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// countsAs is the trait of a kind that recipes take in place of another when that runs short, as logs for boards.
type countsAs string

func (countsAs) Refers() string { return "item" }
func (countsAs) NotInherited()  {}

func (c countsAs) Check() error {
	if c == "" {
		return errors.New("it is empty")
	}
	return nil
}

// material returns the kind that the crafter has chosen for a recipe's first need.
func (b *bench) material(r Recipe) *world.ItemKind {
	plain := b.world.ItemKind(r.Needs[0].Kind)
	if chosen := b.world.ItemKind(b.habits.materials[plain.ID]); slices.Contains(b.materials[plain], chosen) {
		return chosen
	}
	return plain
}

func needs(r Recipe, material *world.ItemKind) []goods.Lot {
	lots := slices.Clone(r.Needs)
	lots[0].Kind = material.ID
	return lots
}

// serving returns a kind, and then those that count as it.
func (b *bench) serving(kind string) []string {
	return append([]string{kind}, b.alike[b.world.ItemKind(kind)]...)
}

func (b *bench) count(kind string) (n int) {
	for _, id := range b.serving(kind) {
		n += goods.Count(b.by.Backpack(), id)
	}
	return n
}

// batch returns what one try takes and makes.
func (b *bench) batch(r Recipe, material *world.ItemKind) (takes []goods.Lot, makes goods.Lot) {
	takes, times := needs(r, material), 1
	if r.All {
		times = world.MaxAmount / r.Amount
		for _, lot := range takes {
			times = max(min(times, b.count(lot.Kind)/lot.Amount), 1)
		}
	}
	for i := range takes {
		takes[i].Amount *= times
	}
	return takes, goods.Lot{Kind: r.Makes, Amount: r.Amount * times}
}

// checkStock checks that the backpack has the materials, and room for the product.
func (b *bench) checkStock(r Recipe, material *world.ItemKind) error {
	takes, makes := b.batch(r, material)
	freed := 0.0
	for _, lot := range takes {
		k := b.world.ItemKind(lot.Kind)
		if b.count(lot.Kind) < lot.Amount {
			return world.Denied(fmt.Sprintf("You lack the materials: %d %s.", lot.Amount, k.Name))
		}
		freed += k.Weight * float64(lot.Amount)
	}
	if r.Liquid != "" && goods.VesselOf(b.by.Backpack(), r.Liquid) == nil {
		return world.Denied("You need some " + r.Liquid + " in a pitcher or the like.")
	}
	if r.All && b.world.ItemKind(r.Makes).Weight*float64(makes.Amount) <= freed {
		return nil // so that a heavy load can be made lighter
	}
	return goods.CanCarry(b.by, makes)
}

// take removes all the lots from the backpack, or none.
func (b *bench) take(lots []goods.Lot) error {
	var exact []goods.Lot
	for _, lot := range lots {
		kinds := b.serving(lot.Kind)
		for i, id := range kinds {
			n := lot.Amount
			if i < len(kinds)-1 {
				n = min(n, goods.Count(b.by.Backpack(), id))
			}
			exact = append(exact, goods.Lot{Kind: id, Amount: n})
			lot.Amount -= n
		}
	}
	return goods.Take(b.by.Backpack(), exact...)
}

// dyeOf returns the hue of the piles that a lot will be taken from, if they are all dyed alike.
func (b *bench) dyeOf(lot goods.Lot) (dye uo.Hue) {
	k := b.world.ItemKind(lot.Kind)
	for it := range b.by.Backpack().AllContents() {
		if it.Kind() != k {
			continue
		}
		if it.Hue() == k.Hue || dye != 0 && it.Hue() != dye {
			return 0
		}
		dye = it.Hue()
		if lot.Amount -= it.Amount(); lot.Amount <= 0 {
			return dye
		}
	}
	return 0
}
