package goods

import (
	"strings"

	"github.com/uokit/uokit/engine/plugins/internal/missing"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Person is the trait of a kind of human. Each new one gets a sex, skin, hair, a
// backpack and clothes at random and, if the kind has no Name, a name.
type Person struct {
	Title string // such as "the banker"
	Still bool   // it stays where it is put, and does not stroll about
	// Wears lists kinds of item, which go on before the everyday clothes. One that
	// no plugin registers is left out, and one that cannot be worn is packed.
	Wears []string
}

// Check implements [world.Trait].
func (Person) Check() error { return nil }

func checkWears(w *world.World) error {
	var named []string
	for k := range w.MobileKinds() {
		p, _ := world.TraitIn[Person](k.Traits)
		named = append(named, p.Wears...)
	}
	missing.Warn(w, "outfits", named)
	return nil
}

func dress(e *world.Created) {
	m, _ := e.Entity.(*world.Mobile)
	p, ok := world.TraitOf[Person](m)
	if !ok {
		return
	}
	r := m.World().Rand()
	m.SetFemale(r.IntN(2) == 0)
	m.SetBody(uo.Human.Body(m.Female()))
	m.SetHue(uo.Hue(1002+r.IntN(57)) | 0x8000)
	m.SetHair(world.Hair{Graphic: 0x203B + uo.Graphic(r.IntN(3)), Hue: uo.Hue(1102 + r.IntN(48))})
	m.SetTitle(p.Title)
	names, legs := "Aldous Bram Cedric Doran Edmund Fenn Garrick Hale Ivor Joss Kellan Lucan Merrick Osric Piers Rowan", "clothing.long_pants"
	if m.Female() {
		names, legs = "Ada Briar Cora Della Elspeth Fay Greta Hazel Isolde June Lark Maud Nell Odile Rosamund Tess", "clothing.skirt"
	}
	if all := strings.Fields(names); m.Name() == "" {
		m.SetName(all[r.IntN(len(all))])
	}
	Wear(m, BackpackKind)
	for _, kind := range p.Wears {
		Wear(m, kind)
	}
	for _, kind := range []string{"clothing.shirt", legs, "clothing.shoes"} {
		if it, err := m.World().NewItem(kind, 1, world.WornBy(m)); err == nil {
			it.SetHue(uo.Hue(2 + r.IntN(1000)))
		}
	}
}

// Wear makes an item on a mobile or, if it cannot be worn, in its backpack. It
// returns nil for a kind that no plugin registers.
func Wear(m *world.Mobile, kind string) *world.Item {
	it, err := m.World().NewItem(kind, 1, world.WornBy(m))
	if err != nil {
		it, _ = m.World().NewItem(kind, 1, world.CarriedBy(m).Overfill())
	}
	return it
}
