package playervendors

import (
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A job is what a contract is for.
type job struct {
	kind  string
	least houses.Rank // that it takes to hire one
	most  int         // in a house
	hire  func(owner *world.Mobile, at world.Place) (*world.Mobile, error)
}

// sign uses up a contract, and hires someone to stand where its user does.
func sign(e *world.Use, j job) {
	by, contract := e.By, e.Target.(*world.Item)
	by.Explain(act.Begin(by, act.Action{
		Name: "playervendors.hire", Target: contract, Packed: true, Spends: contract,
		Check: func() error { return j.check(by) },
		Start: func() error {
			m, err := j.hire(by, by.Feet())
			if err == nil {
				m.Face(by.Direction())
				m.Say("Ah! it feels good to be working again.")
			}
			return err
		},
	}))
}

func (j job) check(by *world.Mobile) error {
	on, at := by.Map(), by.Position()
	house := houses.At(on, at)
	if house == nil {
		return world.Denied("You must stand in a house to do that.")
	}
	hired := hiredBy(house, house.Place())
	taken := slices.ContainsFunc(hired, func(h *hireling) bool { return beside(h.Mobile().Position(), at, 0) })
	alike := slices.DeleteFunc(hired, func(h *hireling) bool { return !h.Mobile().Is(j.kind) })
	switch bank := by.Worn(uo.LayerBank); {
	case houses.RankOf(house, by) < j.least:
		return world.Denied("You must be at least a " + j.least.String() + " of the house to do that.")
	case !houses.Public(house):
		return world.Denied("The house must be public first.")
	case len(alike) >= j.most:
		return world.Denied("This house has no room for another of those.")
	case taken || nearDoor(on, at):
		return world.Denied("That would block a door, or someone works there already.")
	case bank != nil && bank.Count() > bank.Kind().Container.MaxItems: // or hiring and dismissing would fill it without end
		return world.Denied("Your bank box is overfull. Empty its moving crates first.")
	}
	return nil
}

func beside(a, b uo.Point, tiles int) bool { return a.Distance(b) <= tiles && a.SameFloor(b) }

// nearDoor reports whether a point is in a doorway or next to one. An open door is a tile away from its own.
func nearDoor(on *world.Map, at uo.Point) bool {
	for it := range on.Items(at, 2) {
		if _, door := world.TraitOf[fixtures.Door](it); door && beside(it.Position(), at, 2) {
			if beside(it.Position(), at, 1) || fixtures.ClosedDoor(on, it.Position()) != it {
				return true
			}
		}
	}
	return false
}

// hire makes a hireling, with a part for its job and no backpack.
func hire(owner *world.Mobile, at world.Place, kind string, work world.Part) (*world.Mobile, error) {
	if at.Map() == nil || owner.Account() == nil || houses.At(at.Map(), at.Point()) == nil {
		return nil, fmt.Errorf("only a player's character hires, and only in a house: %w", world.ErrBadPlace)
	}
	m, err := owner.World().NewMobile(kind, at.Map(), at.Point())
	if err != nil {
		return nil, err
	}
	if pack := m.Backpack(); pack != nil {
		pack.Delete()
	}
	h := &hireling{hirer: world.RefTo(owner), account: world.RefTo(owner.Account()), house: world.RefTo(houses.At(at.Map(), at.Point()))}
	for _, part := range []world.Part{h, work} {
		if err := world.Attach(m, part); err != nil {
			m.Delete()
			return nil, err
		}
	}
	h.notePost()
	for it := range m.Equipment() {
		h.addToLivery(it)
	}
	return m, nil
}
