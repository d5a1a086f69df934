package staff

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// checked makes a property of a field of the world's own. The engine's properties read and
// write every type as text, but belong to a part, so one that is never attached stands in.
func checked[T any](name string, get func() T, set func(T) error) property {
	var refusal error
	p := world.NewProperty(name, counselor, gameMaster, func(*orders) T { return get() }, func(_ *orders, value T) bool {
		refusal = set(value)
		return true
	})
	return property{
		name: name, read: p.Read, write: p.Write,
		get: func() string { return p.Get(new(orders)) },
		set: func(text string) error {
			if err := p.Set(new(orders), text); err != nil {
				return err
			}
			if refusal != nil {
				return fmt.Errorf("%s cannot be %.40q: %w", name, text, refusal)
			}
			return nil
		},
	}
}

func field[T any](name string, get func() T, set func(T)) property {
	return checked(name, get, func(value T) error { set(value); return nil })
}

// ranged is a number within bounds.
func ranged[T ~int | ~uint8](name string, least, most T, get func() T, set func(T)) property {
	return checked(name, get, func(n T) error {
		if n < least || n > most {
			return fmt.Errorf("write a number from %d to %d", least, most)
		}
		set(n)
		return nil
	})
}

// art is a number that is known in hexadecimal.
func art[T ~uint16](name string, get func() T, set func(T)) property {
	p := field(name, get, set)
	p.get = func() string { return fmt.Sprintf("0x%X", uint16(get())) }
	return p
}

func fixed[T any](name string, value T) property {
	return property{name: name, read: counselor, get: func() string { return fmt.Sprint(value) }}
}

func move(o world.Object, on *world.Map, to uo.Point) error {
	if m, ok := o.(*world.Mobile); ok {
		return m.Teleport(on, to)
	}
	if wornByCharacter(o, uo.LayerBackpack) || wornByCharacter(o, uo.LayerBank) {
		return errors.New("a character keeps its backpack and its bank box")
	}
	return o.(*world.Item).MoveTo(world.Ground(on, to))
}

func placeFields(w *world.World, o world.Object) []property {
	axis := func(name string, of func(*uo.Point) *int) property {
		return checked(name, func() int { return *of(new(o.Position())) }, func(n int) error {
			to := o.Position()
			*of(&to) = n
			return move(o, o.Map(), to)
		})
	}
	return []property{
		checked("Position", o.Position, func(to uo.Point) error { return move(o, o.Map(), to) }),
		axis("X", func(p *uo.Point) *int { return &p.X }),
		axis("Y", func(p *uo.Point) *int { return &p.Y }),
		axis("Z", func(p *uo.Point) *int { return &p.Z }),
		checked("Map", func() string { return o.Map().String() }, func(name string) error {
			if w.Map(name) == nil {
				return errors.New("there is no such map")
			}
			return move(o, w.Map(name), o.Position())
		}),
	}
}

func itemFields(it *world.Item) []property {
	return append([]property{
		fixed("Kind", it.Kind().ID),
		field("Name", it.Name, it.SetName),
		art("Graphic", it.Graphic, it.SetGraphic),
		art("Hue", it.Hue, it.SetHue),
		checked("Amount", it.Amount, func(n int) error {
			if n < 1 {
				return world.ErrBadAmount
			}
			return it.SetAmount(n)
		}),
		field("Movable", it.Movable, it.SetMovable),
		field("Hidden", it.Hidden, it.SetHidden),
		fixed("Weight", it.Weight()),
		fixed("Place", it.Place()),
	}, placeFields(it.World(), it)...)
}

func hairFields(name string, get func() world.Hair, set func(world.Hair)) []property {
	return []property{
		art(name, func() uo.Graphic { return get().Graphic }, func(g uo.Graphic) { set(world.Hair{Graphic: g, Hue: get().Hue}) }),
		art(name+"Hue", func() uo.Hue { return get().Hue }, func(h uo.Hue) { set(world.Hair{Graphic: get().Graphic, Hue: h}) }),
	}
}

func mobileFields(m *world.Mobile) []property {
	const most = 1<<16 - 1
	all := []property{
		fixed("Kind", m.Kind().ID),
		field("Name", m.Name, m.SetName),
		field("Title", m.Title, m.SetTitle),
		art("Body", m.Body, m.SetBody),
		art("Hue", m.Hue, m.SetHue),
		field("Female", m.Female, m.SetFemale),
		ranged("Race", uo.Human, uo.Gargoyle, m.Race, m.SetRace),
		ranged("Notoriety", 0, uo.Invulnerable, m.Notoriety, m.SetNotoriety),
		field("Hidden", m.Hidden, m.SetHidden),
		field("Frozen", m.Frozen, m.SetFrozen),
	}
	for i, name := range [...]string{uo.Str: "Str", uo.Dex: "Dex", uo.Int: "Int"} {
		s := uo.Stat(i)
		all = append(all, ranged(name, 1, most, func() int { return m.Stat(s) }, func(n int) { m.SetStat(s, n) }))
	}
	for i, name := range [...]string{uo.Hits: "Hits", uo.Mana: "Mana", uo.Stamina: "Stamina"} {
		v := uo.Vital(i)
		all = append(all,
			ranged(name, 0, most, func() int { return m.Vital(v) }, func(n int) { m.SetVital(v, n) }),
			ranged("Max"+name, 0, most, func() int { return m.MaxVital(v) }, func(n int) { m.SetMaxVital(v, n) }))
	}
	all = append(all, placeFields(m.World(), m)...)
	all = append(all, field("Direction", func() uo.Direction { return m.Direction().Facing() }, m.Face), fixed("Weight", m.Weight()))
	all = append(all, hairFields("Hair", m.Hair, m.SetHair)...)
	all = append(all, hairFields("Beard", m.Beard, m.SetBeard)...)
	if a := m.Account(); a != nil {
		account := fixed("Account", a.Name())
		account.read = admin
		all = append(all, account, fixed("Access", a.Access()))
	}
	return all
}

func skillFields(m *world.Mobile) (all []property) {
	for s := range uo.Skill(uo.SkillCount) {
		all = append(all, checked(s.String(), func() float64 { return float64(m.Skill(s).Value) / 10 }, func(value float64) error {
			if value < 0 || value > 6000 {
				return errors.New("write a number from 0 to 6000, such as 72.5")
			}
			m.SetSkill(s, int(value*10+0.5))
			return nil
		}))
	}
	return all
}
