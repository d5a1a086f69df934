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

// A hazard is the trait of a kind of field. One with neither a touch nor a step is a wall.
type hazard struct {
	touch  func(combat.Wound)          // comes on arriving, and each second
	step   func(*field, *world.Mobile) // comes on walking in
	turned uo.Graphic                  // when it runs from north to south
}

func (hazard) Check() error { return nil }

func (h hazard) isWall() bool { return h.touch == nil && h.step == nil }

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
		c := lingering("fire_field", w)
		w.Spell, w.Element, w.Amount = c.Spell.ID, c.Spell.Element, c.Amount()
		w.Victim.PlaySound(0x208)
		_ = combat.Hurt(w)
	}})
	add("magic.poison_field", hazard{turned: 0x3922, touch: func(w combat.Wound) {
		w.Spell, w.Element, w.Poison = "poison_field", uo.Poison, combat.PoisonRegular
		_ = combat.Hurt(w)
	}})
	add("magic.paralyze_field", hazard{turned: 0x3979, step: (*field).paralyze})
	add(gateKind, hazard{step: func(f *field, m *world.Mobile) { gateOf(f.Item()).enter(m) }})
}

// lingering returns a casting that gives a spell's numbers for a field's wound. The skills are those of its maker, if that still exists.
func lingering(spell string, w combat.Wound) *Casting {
	st := stateOf(w.Victim.World())
	c := &Casting{By: w.Blame.Agent.Get(), Spell: st.spell(spell), state: st}
	if c.By == nil {
		c.By, c.Spell.AmountBySkill, c.Spell.LastsBySkill = w.Victim, 0, 0
	}
	return c
}

func (f *field) paralyze(m *world.Mobile) {
	w := combat.Wound{Victim: m, Blame: f.blame, Cause: combat.BySpell, Spell: "paralyze_field"}
	if f.threatens(m) && combat.Hurt(w) == nil {
		c := lingering("paralyze", w)
		m.PlaySound(c.Spell.Sound)
		c.state.paralyze(m, c.Duration())
	}
}

func fieldSpells() []Spell {
	line := func(id string) Spell {
		return Spell{ID: id, Aim: Ground, Effect: func(c *Casting) { layField(c, "magic."+id) }}
	}
	return []Spell{
		line("wall_of_stone"), line("fire_field"), line("poison_field"), line("paralyze_field"), line("energy_field"),
		{
			ID: "dispel_field", Aim: Item,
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

// layField lays a line across the caster's line of sight that reaches the spell's radius on each side of the target.
func layField(c *Casting, kind string) {
	w, on, centre, from := c.state.world, c.Target.Map, c.Target.At, c.By.Position()
	h, _ := world.TraitIn[hazard](w.ItemKind(kind).Traits)
	dx, dy := centre.X-from.X, centre.Y-from.Y
	turned, arm := dx*dx > dy*dy, c.Radius()
	for i := -arm; i <= arm; i++ {
		near := uo.Point{X: centre.X + i, Y: centre.Y, Z: centre.Z}
		if turned {
			near.X, near.Y = centre.X, centre.Y+i
		}
		at, ok := c.footing(near)
		if !ok || h.isWall() && occupied(on, at) {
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
			f.startExpiry(c.Duration())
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

func (f *field) OnPlaced(e *world.Placed) {
	f.settle()
	if e.From.Map() == nil && f.hazard().touch != nil { // on a ship it is placed again and again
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

func (f *field) holds(m *world.Mobile) bool {
	at := m.Position()
	return f.filed == tile{m.Map(), at.X, at.Y} && at.SameFloor(f.Item().Position())
}

func (f *field) threatens(m *world.Mobile) bool {
	return combat.CanHarm(nil, m) == nil && !f.blame.Spares(m)
}

func (f *field) touch(m *world.Mobile) {
	if touch := f.hazard().touch; touch != nil && f.holds(m) && f.threatens(m) {
		touch(combat.Wound{Victim: m, Blame: f.blame, Cause: combat.BySpell})
	}
}

func (st *state) tread(e *world.Moved) {
	m := e.Mobile
	// An earlier hook may have moved it on.
	walked := !e.Teleported && m.Map() == e.FromMap && m.Position().Distance(e.From) == 1
	for _, f := range st.fields[tile{m.Map(), m.Position().X, m.Position().Y}] {
		f.touch(m)
		if step := f.hazard().step; step != nil && walked && f.holds(m) {
			step(f, m)
		}
	}
}

// walled reports whether a wall stands at a point. The terrain knows that only by the client's files.
func (st *state) walled(on *world.Map, at uo.Point) bool {
	for _, f := range st.fields[tile{on, at.X, at.Y}] {
		if f.hazard().isWall() && at.SameFloor(f.Item().Position()) {
			return true
		}
	}
	return false
}
