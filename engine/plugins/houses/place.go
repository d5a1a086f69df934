package houses

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// PlaceHouse comes before a player, staff too, places a house. It goes to each region
// that the house would reach into: see [world.EmitAt].
type PlaceHouse struct {
	world.Veto
	By        *world.Mobile
	Deed      *world.Item
	Map       *world.Map
	At        uo.Point
	Footprint []image.Rectangle // on the map; it must not be changed
}

// Built follows the building of a house, by a player or by [Build].
type Built struct {
	House *world.Item
	Deed  *world.ItemKind
}

//uokit:saved houses.deed v1
type deed struct{ world.ItemPart }

func (d *deed) OnUse(e *world.Use) {
	m, it := e.By, d.Item()
	plan := planOf(m.World(), it.Kind().ID)
	act.Aim(m, act.Action{Name: "houses.place", Target: it, Packed: true}, world.Aim{
		Prompt: "Where do you want to place the " + plan.Name + "?", ThroughWalls: true,
		Multi: plan.Multi, Offset: uo.Point{X: -plan.Cursor.X, Y: -plan.Cursor.Y},
	}, func(t world.Target) error { return d.place(m, plan, world.Ground(t.Map, t.At)) })
}

func (d *deed) place(m *world.Mobile, plan House, at world.Place) error {
	it, st, s := d.Item(), stateOf(m.World()), plan.siteAt(at)
	asked := PlaceHouse{By: m, Deed: it, Map: s.on, At: s.at, Footprint: slices.Clone(s.areas)}
	if err := world.EmitAt(s.on, asked, slices.Collect(s.tiles())...).Err(); err != nil {
		return err
	}
	switch {
	case it.Deleted(): // by a hook
		return world.ErrLapsed
	case !st.mayOwnMore(m, nil):
		return world.Denied("Your account cannot own any more houses.")
	case !isStaff(m):
		if err := st.inspect(s, m); err != nil {
			return err
		}
	}
	if _, err := Build(m, it.Kind().ID, at); err != nil {
		if !errors.Is(err, world.ErrBadPlace) && !errors.Is(err, world.ErrBlocked) {
			m.World().Logger().Error("a house could not be built", "deed", it, "error", err)
		}
		return world.Denied("The house cannot be placed there.")
	}
	m.Tell("The house is yours.")
	return it.SetAmount(it.Amount() - 1)
}

// ErrNoDeed says that a kind lacks the trait [House].
var ErrNoDeed = errors.New("that is no deed to a house")

// Build gives an owner the house of a kind of deed, with its keys, at a place on the
// ground. It asks no one, heeds no rule and uses up no deed. Whoever and whatever is
// loose there is moved beneath the sign. It fails with [ErrNoDeed], with
// [world.ErrBlocked] on another house, or as [world.World.NewItem] does.
func Build(owner *world.Mobile, deed string, at world.Place) (*world.Item, error) {
	w := owner.World()
	plan := planOf(w, deed)
	s := plan.siteAt(at)
	switch {
	case plan.Multi == 0:
		return nil, fmt.Errorf("kind %q: %w", deed, ErrNoDeed)
	case s.on == nil || !s.onMap():
		return nil, world.ErrBadPlace
	case stateOf(w).touches(s.on, s.areas):
		return nil, world.ErrBlocked
	}
	it, err := w.NewItem(buildingKind, 1, at)
	if err != nil {
		return nil, err
	}
	it.SetGraphic(plan.Multi)
	it.SetName(plan.Name)
	h := world.PartOf[*house](it)
	if err := h.fit(plan, s); err != nil {
		it.Delete()
		return nil, err
	}
	h.setDeed(deed)
	h.setOwner(owner)
	h.setBuilt(w.WallTime())
	h.survey()
	h.addRegion()
	h.clearSite()
	h.changeLocks(owner)
	h.startDecay()
	world.Emit(w, Built{House: it, Deed: w.ItemKind(deed)})
	return it, nil
}

func (h *house) clearSite() {
	for _, it := range h.site.items() {
		if it.Movable() {
			_ = it.MoveTo(world.Ground(h.site.on, h.outside())) // fails only if a hook has deleted it
		}
	}
	for m := range h.site.on.Mobiles(h.site.at, h.site.radius()) {
		if h.site.holds(m) {
			h.putOut(m)
		}
	}
}
