package goods

import (
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Stranger returns the name, skin and hair of a random human of a mobile's sex, for a disguise.
func Stranger(m *world.Mobile) world.Guise {
	r := m.World().Rand()
	g := world.Guise{
		Hue:   new(uo.Hue(1002+r.IntN(57)) | 0x8000),
		Hair:  &world.Hair{Graphic: 0x203B + uo.Graphic(r.IntN(3)), Hue: uo.Hue(1102 + r.IntN(48))},
		Beard: &world.Hair{},
	}
	if all, ok := catalog.Get[names](m.World(), "human"); ok {
		g.Name = all.pick(m)
	}
	return g
}
