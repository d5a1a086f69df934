package world

import (
	"fmt"

	"github.com/uokit/uokit/net/uo"
)

// A Place is where an item is or should go: on the ground, in a container, worn, held
// on a mobile's cursor, or in the vault. The zero Place is nowhere. Places compare with ==.
type Place struct {
	parent parent
	at     spot
	layer  uo.Layer // zero on a mobile means held
	how    placing
}

// A parent is a *Map, an *Item or a *Mobile.
type parent interface{ home() *World }

func (m *Map) home() *World { return m.world }

// placing says how a place that is asked for becomes a real one.
type placing uint8

const (
	anySpot   placing = 1 << iota // in the container
	kindLayer                     // worn where its kind says
	carried                       // see CarriedBy
	overfill
	banked // for want of room in the backpack, which its player is told
)

// Ground is a point on a map.
func Ground(m *Map, at uo.Point) Place {
	if m == nil || !m.Contains(at) {
		return Place{}
	}
	return Place{parent: m, at: spotOf(at)}
}

// Inside is any spot in a container.
func Inside(container *Item) Place {
	if container == nil {
		return Place{}
	}
	return Place{parent: container, how: anySpot}
}

// InsideAt is a spot in a container's window, or the nearest within its bounds.
func InsideAt(container *Item, x, y int) Place {
	if container == nil || container.kind.Container == nil {
		return Inside(container)
	}
	b := container.kind.Container.Bounds
	return Place{parent: container, at: spotOf(uo.Point{X: clamp(x, b.Min.X, b.Max.X), Y: clamp(y, b.Min.Y, b.Max.Y)})}
}

// WornBy is the layer of a mobile that the item's kind names.
func WornBy(m *Mobile) Place {
	if m == nil {
		return Place{}
	}
	return Place{parent: m, how: kindLayer}
}

// CarriedBy is a mobile's backpack. What does not fit in a character's goes to its bank
// box, and the player is told; if that is full too, the error is [ErrNoRoom]. What does
// not fit in a creature's lands at its feet, as it does for any mobile without a backpack.
func CarriedBy(m *Mobile) Place {
	if m == nil {
		return Place{}
	}
	return Place{parent: m, how: carried}
}

// Overfill returns the same place for an item that must go there, whatever the
// containers' limits of items and weight. It may also lie twice as deep as [MaxNesting].
func (p Place) Overfill() Place {
	p.how |= overfill
	return p
}

// Map returns the map of a place on the ground, or nil.
func (p Place) Map() *Map {
	if m, ok := p.parent.(*Map); ok && !m.isVault() {
		return m
	}
	return nil
}

// Container returns the container of a place inside one, or nil.
func (p Place) Container() *Item { it, _ := p.parent.(*Item); return it }

// Wearer returns the mobile of a place on a layer, or nil.
func (p Place) Wearer() *Mobile {
	if m, ok := p.parent.(*Mobile); ok && (p.layer != 0 || p.how&kindLayer != 0) {
		return m
	}
	return nil
}

// Holder returns the mobile of a place on a cursor, or nil.
func (p Place) Holder() *Mobile {
	if m, ok := p.parent.(*Mobile); ok && p.layer == 0 && p.how&(kindLayer|carried) == 0 {
		return m
	}
	return nil
}

// Point returns the point on the ground, or the spot in the container's window.
func (p Place) Point() uo.Point { return p.at.point() }

// Layer returns the layer of an item that is worn, or zero.
func (p Place) Layer() uo.Layer { return p.layer }

// String describes the place for a log.
func (p Place) String() string {
	switch {
	case p.parent == nil:
		return "nowhere"
	case p.Map() != nil:
		return fmt.Sprintf("%v on %v", p.Point(), p.parent)
	case p == InVault(p.parent.home()):
		return "in the vault"
	case p.Container() != nil:
		return fmt.Sprintf("inside %v", p.parent)
	case p.Wearer() != nil:
		return fmt.Sprintf("worn by %v", p.parent)
	case p.Holder() != nil:
		return fmt.Sprintf("held by %v", p.parent)
	}
	return fmt.Sprintf("carried by %v", p.parent)
}

func clamp(n, low, high int) int { return min(max(n, low), high) }
