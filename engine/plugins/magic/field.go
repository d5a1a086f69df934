package magic

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A tile is the key by which a step finds a field.
type tile struct {
	on   *world.Map
	x, y int
}

// A hazard is the trait of a kind of field. One with no touch is a wall.
type hazard struct {
	touch  func(combat.Wound)
	turned uo.Graphic // when it runs from north to south
}

func (hazard) Check() error { return nil }

// A field is one tile of a field or a wall.
//
//uokit:saved magic.field v2 worldloaded=settle
type field struct {
	world.ItemPart
	blame  law.Blame
	expiry world.Timer `save:"fire=vanish"`
	pulse  world.Timer `save:"fire=touchAll"`
	filed  tile        `save:"-"`
}

func migrateFieldV1(old *fieldV1, next *fieldV2) { next.blame.Agent = old.by }

func addHazards(s *engine.Setup) {
	add := func(kind string, h hazard) {
		stock.Part[*field](s, kind)
		s.EditItem(kind, func(k *world.ItemKind) { k.Traits = append(k.Traits, h) })
	}
	// A touch that a hook denies does nothing.
	add("magic.wall_of_stone", hazard{})
	add("magic.energy_field", hazard{turned: 0x3956})
	add("magic.fire_field", hazard{turned: 0x3996, touch: func(w combat.Wound) {
		w.Spell, w.Element, w.Amount = "fire_field", uo.Fire, 2
		w.Victim.PlaySound(0x208)
		_ = combat.Hurt(w)
	}})
	add("magic.poison_field", hazard{turned: 0x3922, touch: func(w combat.Wound) {
		w.Spell, w.Element, w.Poison = "poison_field", uo.Poison, combat.PoisonRegular
		_ = combat.Hurt(w)
	}})
}

func fieldSpells() []Spell {
	lay := func(kind string, arm int, base, perPoint float64) func(*Casting) {
		return func(c *Casting) { layField(c, kind, arm, seconds(base+perPoint*c.Skill())) }
	}
	return []Spell{
		{ID: "wall_of_stone", Circle: 3, Mantra: "In Sanct Ylem", Reagents: []string{moss, garlic}, Aim: Ground, Sound: 0x1F6, Effect: lay("magic.wall_of_stone", 1, 10, 0)},
		{ID: "fire_field", Circle: 4, Mantra: "In Flam Grav", Reagents: []string{pearl, silk, ash}, Aim: Ground, Sound: 0x20C, Effect: lay("magic.fire_field", 2, 4, 0.5)},
		{ID: "poison_field", Circle: 5, Mantra: "In Nox Grav", Reagents: []string{pearl, nightshade, silk}, Aim: Ground, Sound: 0x20B, Effect: lay("magic.poison_field", 2, 3, 0.4)},
		{ID: "energy_field", Circle: 7, Mantra: "In Sanct Grav", Reagents: []string{pearl, mandrake, silk, ash}, Aim: Ground, Sound: 0x20B, Effect: lay("magic.energy_field", 2, 2, 0.28)},
		{
			ID: "dispel_field", Circle: 5, Mantra: "An Grav", Reagents: []string{pearl, silk, ash, garlic}, Aim: Item, Sound: 0x201, Graphic: 0x376A,
			Check: func(c *Casting) error {
				if f := world.PartOf[*field](c.Target.Item()); f == nil || !f.expiry.Running() { // as one that staff have placed
					return world.Denied("That cannot be dispelled.")
				}
				return nil
			},
			Effect: func(c *Casting) { c.Target.Object.Delete() },
		},
	}
}

// footing returns where one could stand at a point. Without the client's files a
// target's height is only what a client says, so the caster's own counts.
func (c *Casting) footing(near uo.Point) (at uo.Point, ok bool) {
	on := c.By.Map()
	if _, known := on.Land(near.X, near.Y); !known {
		near.Z = c.By.Position().Z
	}
	at, ok = on.StandingPoint(near)
	return at, ok && at.SameFloor(near) && !c.state.walled(on, at)
}

// layField lays a line across the caster's line of sight, of arm tiles on each side of the target.
func layField(c *Casting, kind string, arm int, d time.Duration) {
	w, on, centre, from := c.state.world, c.Target.Map, c.Target.At, c.By.Position()
	h, _ := world.TraitIn[hazard](w.ItemKind(kind).Traits)
	dx, dy := centre.X-from.X, centre.Y-from.Y
	turned := dx*dx > dy*dy
	for i := -arm; i <= arm; i++ {
		near := uo.Point{X: centre.X + i, Y: centre.Y, Z: centre.Z}
		if turned {
			near.X, near.Y = centre.X, centre.Y+i
		}
		at, ok := c.footing(near)
		if !ok || h.touch == nil && occupied(on, at) {
			continue
		}
		it, err := w.NewItem(kind, 1, world.Ground(on, at))
		if err != nil {
			continue
		}
		if !c.By.InSight(it) {
			it.Delete()
			continue
		}
		if turned {
			it.SetGraphic(h.turned)
		}
		if f := world.PartOf[*field](it); f != nil {
			f.setBlame(law.BlameOf(c.By))
			f.startExpiry(d)
		}
	}
}

func occupied(on *world.Map, at uo.Point) bool {
	for m := range on.Mobiles(at, 0) {
		if !m.Dead() && m.Position().SameFloor(at) {
			return true
		}
	}
	return false
}

func (f *field) hazard() hazard {
	h, _ := world.TraitOf[hazard](f.Item())
	return h
}

func (f *field) vanish()                  { f.Item().Delete() }
func (f *field) OnDeleted(*world.Deleted) { f.unfile() }

func (f *field) OnPlaced(*world.Placed) {
	f.settle()
	if f.hazard().touch != nil {
		f.repeatPulse(time.Second, time.Second)
	}
}

// settle files the field under its tile. The lists are never changed in place, so a hook may delete a field while one is read.
func (f *field) settle() {
	f.unfile()
	if at := f.Item().Place(); at.Map() != nil {
		fields := stateOf(f.World()).fields
		f.filed = tile{at.Map(), at.Point().X, at.Point().Y}
		fields[f.filed] = append(slices.Clip(fields[f.filed]), f)
	}
}

func (f *field) unfile() {
	fields := stateOf(f.World()).fields
	if rest := slices.DeleteFunc(slices.Clone(fields[f.filed]), func(other *field) bool { return other == f }); len(rest) > 0 {
		fields[f.filed] = rest
	} else {
		delete(fields, f.filed)
	}
	f.filed = tile{}
}

func (f *field) touchAll() {
	if f.filed.on != nil {
		for m := range f.filed.on.Mobiles(f.Item().Position(), 0) {
			f.touch(m)
		}
	}
}

func (f *field) touch(m *world.Mobile) {
	touch, it := f.hazard().touch, f.Item()
	if touch != nil && !it.Deleted() && m.Position().SameFloor(it.Position()) && combat.CanHarm(nil, m) == nil && !f.blame.Spares(m) {
		touch(combat.Wound{Victim: m, Blame: f.blame, Cause: combat.BySpell})
	}
}

func (st *state) tread(m *world.Mobile) {
	for _, f := range st.fields[tile{m.Map(), m.Position().X, m.Position().Y}] {
		f.touch(m)
	}
}

// walled reports whether a wall stands at a point. The terrain knows that only by the client's files.
func (st *state) walled(on *world.Map, at uo.Point) bool {
	for _, f := range st.fields[tile{on, at.X, at.Y}] {
		if f.hazard().touch == nil && at.SameFloor(f.Item().Position()) {
			return true
		}
	}
	return false
}
