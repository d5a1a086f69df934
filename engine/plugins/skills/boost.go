package skills

import (
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// boosts are what earlier saves have in place of effects. Their amounts are in the mobile's
// saved stats. When a save is loaded they are taken out again, and laid as effects.
//
//uokit:saved skills.boosts v1 worldloaded=convert
type boosts struct {
	world.MobilePart
	list   []boost
	expiry world.Timer `save:"fire=convert"`
}

type boost struct {
	source string `save:"intern"`
	stat   uo.Stat
	amount int
	until  world.Time
}

func (b *boosts) convert() {
	m := b.Mobile()
	vitals := [...]int{uo.Hits: m.Vital(uo.Hits), uo.Mana: m.Vital(uo.Mana), uo.Stamina: m.Vital(uo.Stamina)}
	var amounts [3]int
	for _, one := range b.list {
		var added [3]int
		added[one.stat] = one.amount
		amounts[one.stat] += one.amount
		effects.Lay(m, effects.Effect{
			Source: one.source + "." + [...]string{uo.Str: "str", uo.Dex: "dex", uo.Int: "int"}[one.stat], Group: one.source,
			Duration: max(one.until.Sub(b.World().Now()), 1),
			Bonus:    effects.Bonus{Str: added[uo.Str], Dex: added[uo.Dex], Int: added[uo.Int]},
		})
	}
	for stat, amount := range amounts {
		m.SetStat(uo.Stat(stat), m.BaseStat(uo.Stat(stat))-amount)
	}
	for v, value := range vitals {
		m.SetVital(uo.Vital(v), value)
	}
	world.Detach(b)
}
