package chests

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/world"
)

// A filling is a record of what a chest is given each time.
type filling struct {
	MinRefill, MaxRefill time.Duration `help:"How long after it is opened it is due again."`

	Loot               creatures.Loot `help:"Drops, which take the place of all that was left in it."`
	Kinds              []string       `refers:"item,group" help:"What it is topped up with. The default is its shop's wares."`
	MinItems, MaxItems int            `min:"0" max:"100" help:"How many items it is topped up to."`
	Dearest            int            `min:"0" help:"The highest price of a shop's ware that it holds."`

	Lock       fixtures.Lock
	Traps      []string `refers:"trap" help:"The traps of which it gets one."`
	TrapLevel  int      `min:"1" max:"5"`
	TrapChance float64  `min:"0.000001" max:"1"`

	shop vendors.Shop
}

func (f filling) Check() error {
	if f.MinRefill < time.Second {
		return errors.New("it needs a refill of at least a second")
	}
	return cmp.Or(f.Loot.Check(), f.Lock.Check())
}

// usual is the filling of a shop whose trade has none of its own.
const usual = "shop"

// fillingFor returns the filling that a name stands for: its own, a kind of shopkeeper's or a shop's.
// A shopkeeper's trade is the last word of the ID of its kind.
func fillingFor(w *world.World, name string) (f filling, known bool) {
	if name == "" {
		return f, false
	}
	shop, hasShop := catalog.Get[vendors.Shop](w, name)
	if f, known = catalog.Get[filling](w, name); known {
		f.shop = shop
		return f, true
	}
	if k := w.MobileKind(name); k != nil && !hasShop {
		shop, hasShop = world.TraitIn[vendors.Shop](k.Traits)
		f, known = catalog.Get[filling](w, k.ID[strings.LastIndex(k.ID, ".")+1:])
	}
	if !known && hasShop {
		f, known = catalog.Get[filling](w, usual)
	}
	f.shop = shop
	return f, known
}

func (f filling) wait(w *world.World) time.Duration {
	return f.MinRefill + time.Duration(w.Rand().Int64N(int64(f.MaxRefill-f.MinRefill)+1))
}

// reset locks and traps a chest, and empties one that is to have new loot.
func (f filling) reset(it *world.Item) {
	if len(f.Loot) > 0 {
		for left := range it.Contents() {
			left.Delete()
		}
	}
	if c, _ := world.TraitOf[chest](it); c.Unguarded {
		return
	}
	// The catalogue has checked the lock, the trap and the container, so these fail only for what a hook has deleted.
	r := it.World().Rand()
	_ = fixtures.FitLock(it, f.Lock)
	traps.Disarm(it)
	if len(f.Traps) > 0 && r.Float64() < cmp.Or(f.TrapChance, 1) {
		_ = traps.Arm(it, traps.Setting{Trap: f.Traps[r.IntN(len(f.Traps))], Level: max(f.TrapLevel, 1)})
	}
}

func (f filling) fill(it *world.Item) {
	w := it.World()
	lacks := random.Between(w, f.MinItems, f.MaxItems)
	for held := range it.Contents() {
		lacks -= held.Amount()
	}
	f.Loot.Fill(it)
	if kinds := f.goods(w); len(kinds) > 0 {
		for range lacks {
			creatures.Loot{{Kinds: kinds}}.Fill(it)
		}
	}
}

func (f filling) goods(w *world.World) (kinds []string) {
	if len(f.Kinds) > 0 {
		return f.Kinds
	}
	for _, ware := range f.shop.Offers(w) {
		if ware.Price > 0 && ware.Price <= f.Dearest && w.ItemKind(ware.Kind) != nil {
			kinds = append(kinds, ware.Kind)
		}
	}
	return kinds
}
