package houses

import (
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/world"
)

// architect sells the stock deeds, where the plugin vendors is listed.
func architect() world.MobileKind {
	var shop vendors.Shop
	for _, deed := range deeds() {
		h, _ := world.TraitIn[House](deed.Traits)
		shop.Wares = append(shop.Wares, vendors.Ware{Kind: deed.ID, Price: int(h.Price)})
	}
	return vendors.Vendor{ID: "townsfolk.architect", Title: "the architect", Shop: shop, Wears: []string{"clothing.fancy_shirt"}}.Kind()
}
