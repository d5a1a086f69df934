package goods

import (
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// variety is the trait of a kind of mobile whose members differ. Each new one picks from each list.
type variety struct {
	Bodies []uo.Body
	Hues   []uo.Hue
	Names  string `refers:"names"`
}

func (variety) Check() error { return nil }

func vary(e *world.Created) {
	m, _ := e.Entity.(*world.Mobile)
	v, ok := world.TraitOf[variety](m)
	if !ok {
		return
	}
	r := m.World().Rand()
	if len(v.Bodies) > 0 {
		m.SetBody(v.Bodies[r.IntN(len(v.Bodies))])
	}
	if len(v.Hues) > 0 {
		m.SetHue(v.Hues[r.IntN(len(v.Hues))])
	}
	if all, ok := catalog.Get[names](m.World(), v.Names); ok {
		m.SetName(all.pick(m))
	}
}
