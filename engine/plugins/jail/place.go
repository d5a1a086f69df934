package jail

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// priority puts the jail over any region that an import or an owner has laid there.
const priority = 1 << 20

const notInJail = "You cannot do that in jail."

// An area is a rectangle as a setting.
type area image.Rectangle

func (a area) MarshalText() ([]byte, error) {
	return fmt.Append(nil, a.Min.X, a.Min.Y, a.Max.X, a.Max.Y), nil
}

func (a *area) UnmarshalText(text []byte) error {
	if _, err := fmt.Sscanln(string(text), &a.Min.X, &a.Min.Y, &a.Max.X, &a.Max.Y); err != nil || image.Rectangle(*a).Empty() {
		return errors.New(`write its west, north, east and south edges, as in "5271 1159 5312 1192"`)
	}
	return nil
}

// A cell is a point as a setting.
type cell uo.Point

func (c cell) MarshalText() ([]byte, error) { return fmt.Append(nil, c.X, c.Y, c.Z), nil }

func (c *cell) UnmarshalText(text []byte) error {
	if _, err := fmt.Sscanln(string(text), &c.X, &c.Y, &c.Z); err != nil {
		return errors.New(`write a cell's x, y and z, as in "5276 1164 0"`)
	}
	return nil
}

func classicArea() area { return area(image.Rect(5271, 1159, 5312, 1192)) }

func classicCells() []cell {
	return []cell{
		{X: 5276, Y: 1164}, {X: 5286, Y: 1164}, {X: 5296, Y: 1164}, {X: 5306, Y: 1164},
		{X: 5276, Y: 1174}, {X: 5286, Y: 1174}, {X: 5296, Y: 1174}, {X: 5306, Y: 1174},
		{X: 5283, Y: 1184}, {X: 5304, Y: 1184},
	}
}

// build adds the region. A shard whose maps have no room for the classic jail boots without one.
func (st *state) build() (err error) {
	on, bounds := st.world.Map(st.Map), image.Rectangle(st.Area)
	if st.Map == "" {
		on = cmp.Or(st.world.Map(uo.Felucca.String()), st.world.Map(uo.Trammel.String()))
	}
	fits := on != nil && bounds.In(image.Rect(0, 0, on.Spec().Width, on.Spec().Height))
	outside := func(c cell) bool { return !image.Pt(c.X, c.Y).In(bounds) || !on.Contains(uo.Point(c)) }
	switch {
	case !fits && st.Map == "" && st.Area == classicArea():
		return nil
	case on == nil:
		return st.setup.BadSetting("map", fmt.Errorf("the shard has no map %q", cmp.Or(st.Map, uo.Felucca.String())))
	case !fits:
		return st.setup.BadSetting("area", fmt.Errorf("it is not all on %v", on))
	case len(st.Cells) == 0 || slices.ContainsFunc(st.Cells, outside):
		return st.setup.BadSetting("cells", errors.New("give one or more, all inside jail.area"))
	}
	first := uo.Point(st.Cells[0])
	st.region, err = on.AddRegion(world.RegionSpec{
		Name: "Jail", Areas: []world.Area{{Rectangle: bounds}}, Go: &first, Priority: priority, Parent: on.RegionAt(first),
		Hooks: []world.Hook{
			law.Local{Housing: law.Off}.Hook(),
			world.Handle(func(e *act.Attempt) { forbid(&e.Veto, e.By, notInJail) }),
			world.Handle(func(e *travel.Attempt) { forbid(&e.Veto, e.By, notInJail) }),
			world.Handle(func(e *combat.Harm) { forbid(&e.Veto, e.Victim, "") }), // the dead could not get their things back
		},
	})
	return err
}

// forbid binds prisoners alone, since a shard's own map may have a town where the classic jail is.
func forbid(v *world.Veto, by *world.Mobile, reason string) {
	if world.PartOf[*inmate](by) != nil && by.Access() == world.AccessPlayer {
		v.Deny(reason)
	}
}

// inside reports whether a point is in the jail.
func (st *state) inside(on *world.Map, at uo.Point) bool {
	return st.region != nil && on == st.region.Map() && image.Pt(at.X, at.Y).In(image.Rectangle(st.Area))
}

// putInCell moves a character to that of its account, which is always the same one.
func (st *state) putInCell(m *world.Mobile) {
	on, at := st.region.Map(), uo.Point(st.Cells[uint64(m.Account().ID())%uint64(len(st.Cells))])
	if floor, ok := on.StandingPoint(at); ok {
		at = floor
	}
	_ = m.Teleport(on, at) // fails only if a hook has deleted it
}
