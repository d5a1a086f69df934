package goods

import (
	"cmp"
	"errors"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Person is the trait of a kind of human. Each new one gets a sex, skin, hair, a
// backpack and clothes at random and, if the kind has no Name, a name.
type Person struct {
	Title string // such as "the banker"
	Names string `refers:"names"` // the record that its name is picked from; default "human"
	Still bool   // it stays where it is put, and does not stroll about
	// Wears lists kinds of item, which go on before the everyday clothes. One that
	// no plugin registers is left out, and one that cannot be worn is packed.
	Wears []string `refers:"item"`
}

// Check implements [world.Trait].
func (Person) Check() error { return nil }

// An outfit is the trait of a kind of mobile that is made with some items on, and is no [Person].
type outfit []string

func (outfit) Check() error   { return nil }
func (outfit) Refers() string { return "item" }

// names are a record of the section "names".
type names struct{ Male, Female []string }

func (n names) Check() error {
	if len(n.Male)+len(n.Female) == 0 {
		return errors.New("it needs male or female names")
	}
	return nil
}

// pick takes from the other list if the sex has none.
func (n names) pick(m *world.Mobile) string {
	list := n.Male
	if m.Female() && len(n.Female) > 0 || len(list) == 0 {
		list = n.Female
	}
	return list[m.World().Rand().IntN(len(list))]
}

func dress(e *world.Created) {
	m, _ := e.Entity.(*world.Mobile)
	worn, _ := world.TraitOf[outfit](m)
	for _, kind := range worn {
		Wear(m, kind)
	}
	p, ok := world.TraitOf[Person](m)
	if !ok {
		return
	}
	r := m.World().Rand()
	m.SetFemale(r.IntN(2) == 0)
	m.SetBody(uo.Human.Body(m.Female()))
	skin, hair := humanLooks(m.World())
	m.SetHue(skin)
	m.SetHair(hair)
	m.SetTitle(p.Title)
	legs := "clothing.long_pants"
	if m.Female() {
		legs = "clothing.skirt"
	}
	if all, ok := catalog.Get[names](m.World(), cmp.Or(p.Names, "human")); ok && m.Name() == "" {
		m.SetName(all.pick(m))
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

func humanLooks(w *world.World) (skin uo.Hue, hair world.Hair) {
	r := w.Rand()
	return uo.Hue(1002+r.IntN(57)) | 0x8000, world.Hair{Graphic: 0x203B + uo.Graphic(r.IntN(3)), Hue: uo.Hue(1102 + r.IntN(48))}
}

// Stranger returns the name, skin and hair of a random human of a mobile's sex, for a disguise.
func Stranger(m *world.Mobile) world.Guise {
	skin, hair := humanLooks(m.World())
	g := world.Guise{Hue: &skin, Hair: &hair, Beard: &world.Hair{}}
	if all, ok := catalog.Get[names](m.World(), "human"); ok {
		g.Name = all.pick(m)
	}
	return g
}
