package vendors

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

// A quote is the best that any shop does for one of a kind.
type quote struct {
	gold float64
	how  string
}

// review warns of the wares that give gold for nothing, and of those that lack a price.
func review(w *world.World, e *catalog.Review) {
	costs, sales := map[string]quote{}, map[string]quote{}
	for k := range w.MobileKinds() {
		shop, _ := world.TraitIn[Shop](k.Traits)
		offers := shop.Offers(w)
		for _, ware := range shop.Wares {
			if offer, exists := ware.of(w, ware.Kind); exists && ware.Price == Usual && offer.Price == 0 {
				e.Warn(ware.Kind, k.ID+" cannot sell it, since it has no price")
			}
		}
		for _, o := range offers {
			item := w.ItemKind(o.Kind)
			if item == nil || shop.Currency != nil {
				continue
			}
			if best, ok := costs[item.ID]; o.Price > 0 && (!ok || float64(o.Price) < best.gold) {
				costs[item.ID] = quote{float64(o.Price), "bought from " + k.ID}
			}
			if float64(o.Pays) > sales[item.ID].gold {
				sales[item.ID] = quote{float64(o.Pays), k.ID}
			}
		}
	}
	addMaking(w, costs, world.Emit(w, goods.Ways{}).All)
	for _, id := range slices.Sorted(maps.Keys(sales)) {
		if cost, ok := costs[id]; ok && cost.gold < sales[id].gold {
			e.Warn(id, fmt.Sprintf("it can be %s for %.4g gold, and %s pays %.0f", cost.how, cost.gold, sales[id].how, sales[id].gold))
		}
	}
}

// addMaking lowers the costs to those of making things from what can be bought, in any number of steps.
func addMaking(w *world.World, costs map[string]quote, ways []goods.Way) {
	const mostSteps = 32 // a circle of recipes that multiplies its materials gets cheaper for ever
	for step, cheaper := 0, true; cheaper && step < mostSteps; step++ {
		cheaper = false
		for _, way := range ways {
			gold := 0.0
			for _, lot := range way.Takes {
				cost, ok := costs[idOf(w, lot.Kind)]
				if !ok {
					cost.gold = math.Inf(1)
				}
				gold += cost.gold * float64(lot.Amount) / float64(way.Makes.Amount)
			}
			makes := idOf(w, way.Makes.Kind)
			if best, ok := costs[makes]; !math.IsInf(gold, 1) && (!ok || gold < best.gold) {
				costs[makes], cheaper = quote{gold, "made from bought materials"}, true
			}
		}
	}
}

// idOf returns the ID that a name of a kind stands for, which may be an alias.
func idOf(w *world.World, kind string) string {
	if k := w.ItemKind(kind); k != nil {
		return k.ID
	}
	return kind
}
