package magic

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

const gateKind = "magic.gate"

// A gate is one end of a Gate Travel. It is a field too, and so has an end and can be dispelled.
//
//uokit:saved magic.gate v1
type gate struct {
	world.ItemPart
	twin world.Ref[world.Item] `save:"noclone"`
}

func gateOf(it *world.Item) *gate { return world.PartOf[*gate](it) }

// farEnd returns where a gate would lead, if the caster may travel both ways.
func farEnd(c *Casting) (travel.Spot, error) {
	here := travel.Here(c.By)
	there, err := landing(c)
	switch {
	case err != nil:
		return there, err
	case c.state.gated(here) || c.state.gated(there):
		return there, world.Denied("There is already a gate there.")
	}
	return there, travel.CanOpen(c.By, there)
}

func (st *state) gated(s travel.Spot) bool {
	return slices.ContainsFunc(st.fields[tile{s.Map, s.At.X, s.At.Y}], func(f *field) bool {
		return gateOf(f.Item()) != nil && s.At.SameFloor(f.Item().Position())
	})
}

// openGate makes both ends in one pass of the loop, so that a save has both or neither.
func openGate(c *Casting) error {
	there, err := farEnd(c)
	if err != nil {
		return err
	}
	near, err := c.state.world.NewItem(gateKind, 1, c.By.Feet())
	if err != nil {
		return err
	}
	far, err := c.state.world.NewItem(gateKind, 1, world.Ground(there.Map, there.At))
	if err == nil {
		err = link(near, far, c)
	}
	if err == nil {
		err = link(far, near, c)
	}
	if err != nil {
		near.Delete()
		return err
	}
	there.Map.PlaySound(there.At, c.Spell.Sound)
	c.By.Tell("You open a magical gate to another location.")
	return nil
}

func link(it, twin *world.Item, c *Casting) error {
	if f := world.PartOf[*field](it); f != nil {
		f.startExpiry(c.Duration())
	}
	return world.Attach(it, &gate{twin: world.RefTo(twin)})
}

func (g *gate) OnDeleted(*world.Deleted) {
	if twin := g.twin.Get(); twin != nil {
		twin.Delete()
	}
}

func (g *gate) OnUse(e *world.Use) { g.enter(e.By) }

// enter takes a player to the other end. One who would leave the guards, or come where players can fight, is asked first.
// The gate is nil for one that staff have placed.
func (g *gate) enter(m *world.Mobile) {
	if g == nil || m.Account() == nil || g.twin.Get() == nil {
		return
	}
	here, there := law.Of(g.Item()), law.Of(g.twin.Get())
	entering := act.Action{Name: "magic.enter", Target: g.Item(), Range: 1, WhileDead: true, Stealthy: true}
	pass := func(yes bool) {
		if yes {
			act.Do(m, entering, func() error { return g.send(m) })
		}
	}
	if (here.Guards == law.Off || there.Guards == law.On) && there.Fights >= here.Fights {
		pass(true)
	} else if act.Allow(m, entering) {
		m.Client().ShowGump(gump.Confirm("Moongate", "This gate leads to a more dangerous place. Will you step in?", pass))
	}
}

func (g *gate) send(m *world.Mobile) error {
	twin := g.twin.Get()
	if twin == nil {
		return world.ErrLapsed
	}
	err := travel.Send(m, travel.Journey{To: travel.Here(twin), Through: g.Item()})
	if err == nil {
		m.PlaySound(0x1FE)
	}
	return err
}
