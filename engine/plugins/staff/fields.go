package staff

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func move(o world.Object, on *world.Map, to uo.Point) error {
	if m, ok := o.(*world.Mobile); ok {
		return m.Teleport(on, to)
	}
	it := o.(*world.Item)
	if err := mayLeave(it); err != nil {
		return err
	}
	return it.MoveTo(world.Ground(on, to))
}

func mayLeave(it *world.Item) error {
	if wornByCharacter(it, uo.LayerBackpack) || wornByCharacter(it, uo.LayerBank) {
		return errors.New("a character keeps its backpack and its bank box")
	}
	return nil
}

// shift is move for a change of a property, which never takes an item out of where it is kept.
func shift(o world.Object, on *world.Map, to uo.Point) error {
	if on == o.Map() && to == o.Position() {
		return nil
	}
	if it, ok := o.(*world.Item); ok && it.Place().Map() == nil {
		return cmp.Or(mayLeave(it), fmt.Errorf("it is %v, and only the command bring puts it on the ground", it.Place()))
	}
	return move(o, on, to)
}

func placeFields[O world.Object]() []field[O] {
	axis := func(name string, least, most int, of func(*uo.Point) *int) field[O] {
		return number(name, least, most, func(o O) int { return *of(new(o.Position())) }, func(o O, n int) error {
			to := o.Position()
			*of(&to) = n
			return shift(o, o.Map(), to)
		})
	}
	const edge = 1<<14 - 1 // of the largest map
	return []field[O]{
		checked("Position", O.Position, func(o O, to uo.Point) error { return shift(o, o.Map(), to) }),
		axis("X", 0, edge, func(p *uo.Point) *int { return &p.X }),
		axis("Y", 0, edge, func(p *uo.Point) *int { return &p.Y }),
		axis("Z", -128, 127, func(p *uo.Point) *int { return &p.Z }),
		checked("Map", func(o O) string { return o.Map().String() }, func(o O, name string) error {
			on := o.Map().World().Map(name)
			if on == nil {
				return errors.New("there is no such map")
			}
			return shift(o, on, o.Position())
		}),
	}
}

type (
	item   = world.Item
	mobile = world.Mobile
)

var itemFields = fieldsOf([]field[*item]{
	fixed("Kind", func(it *item) string { return it.Kind().ID }),
	nameField((*item).SetName),
	art("Graphic", (*item).Graphic, (*item).SetGraphic),
	art("Hue", (*item).Hue, (*item).SetHue),
	number("Amount", 1, world.MaxAmount, (*item).Amount, (*item).SetAmount),
	simple("Movable", (*item).Movable, (*item).SetMovable),
	simple("Hidden", (*item).Hidden, (*item).SetHidden),
	fixed("Weight", (*item).Weight),
	fixed("Place", (*item).Place),
}, placeFields[*item]())

var mobileFields = fieldsOf([]field[*mobile]{
	fixed("Kind", func(m *mobile) string { return m.Kind().ID }),
	nameField((*mobile).SetName),
	simple("Title", (*mobile).Title, (*mobile).SetTitle),
	art("Body", (*mobile).Body, (*mobile).SetBody),
	art("Hue", (*mobile).Hue, (*mobile).SetHue),
	simple("Female", (*mobile).Female, (*mobile).SetFemale),
	choice("Race", uo.Human, uo.Gargoyle, (*mobile).Race, (*mobile).SetRace),
	choice("Notoriety", 0, uo.Invulnerable, (*mobile).Notoriety, setNotoriety),
	simple("Hidden", (*mobile).Hidden, (*mobile).SetHidden),
	simple("Frozen", (*mobile).Frozen, (*mobile).SetFrozen),
}, statFields(), placeFields[*mobile](), []field[*mobile]{
	simple("Direction", func(m *mobile) uo.Direction { return m.Direction().Facing() }, (*mobile).Face),
	fixed("Weight", (*mobile).Weight),
}, hairFields("Hair", (*mobile).Hair, (*mobile).SetHair), hairFields("Beard", (*mobile).Beard, (*mobile).SetBeard))

var characterFields = fieldsOf([]field[*mobile]{
	{name: "Account", read: admin, get: func(m *mobile) string { return m.Account().Name() }},
	fixed("Access", (*mobile).Access),
})

var skillFields = fieldsOf(func() (all []field[*mobile]) {
	for s := range uo.Skill(uo.SkillCount) {
		all = append(all, checked(s.String(), func(m *mobile) float64 { return float64(skills.Base(m, s)) / 10 }, func(m *mobile, value float64) error {
			if value < 0 || value > 6000 {
				return errors.New("write a number from 0 to 6000, such as 72.5")
			}
			m.SetSkill(s, int(value*10+0.5))
			return nil
		}))
	}
	return all
}())

func statFields() (all []field[*mobile]) {
	const most = 1<<16 - 1
	for i, name := range [...]string{uo.Str: "Str", uo.Dex: "Dex", uo.Int: "Int"} {
		s := uo.Stat(i)
		all = append(all, number(name, 1, most, func(m *mobile) int { return m.BaseStat(s) }, always(func(m *mobile, n int) { m.SetStat(s, n) })))
	}
	for i, name := range [...]string{uo.Hits: "Hits", uo.Mana: "Mana", uo.Stamina: "Stamina"} {
		v := uo.Vital(i)
		all = append(all,
			number(name, 0, most, func(m *mobile) int { return m.Vital(v) }, always(func(m *mobile, n int) { m.SetVital(v, n) })),
			number("Max"+name, 0, most, func(m *mobile) int { return m.MaxVital(v) }, always(func(m *mobile, n int) { m.SetMaxVital(v, n) })))
	}
	return all
}

func hairFields(name string, get func(*mobile) world.Hair, set func(*mobile, world.Hair)) []field[*mobile] {
	return []field[*mobile]{
		art(name, func(m *mobile) uo.Graphic { return get(m).Graphic }, func(m *mobile, g uo.Graphic) { set(m, world.Hair{Graphic: g, Hue: get(m).Hue}) }),
		art(name+"Hue", func(m *mobile) uo.Hue { return get(m).Hue }, func(m *mobile, h uo.Hue) { set(m, world.Hair{Graphic: get(m).Graphic, Hue: h}) }),
	}
}
