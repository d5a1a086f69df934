package magic

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// enchantments are what earlier saves have in place of effects. When a save is loaded they are laid as such.
//
//uokit:saved magic.enchantments v1 worldloaded=convert
type enchantments struct {
	world.MobilePart
	active map[uint16]term // by icon
	expiry world.Timer     `save:"fire=convert"`
}

type term struct {
	title uo.Cliloc
	until world.Time
}

func (all *enchantments) convert() {
	for icon, t := range all.allActive() {
		left := max(t.until.Sub(all.World().Now()), 1)
		e := effects.Effect{Source: fmt.Sprint("magic.enchantment.", icon), Duration: left, Icon: icon, Title: t.title}
		for _, stock := range [...]effects.Effect{nightSight(left), paralysis(left)} {
			if stock.Icon == icon {
				e = stock
			}
		}
		effects.Lay(all.Mobile(), e)
	}
	world.Detach(all)
}
