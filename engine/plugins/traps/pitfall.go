package traps

import (
	"iter"
	"slices"

	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A cell is a square of a map, by which a step finds the traps near it.
type cell struct {
	on   *world.Map
	x, y int
}

const cellSize = 16

// cellsAround yields the cells in which a trap at a place can be set off.
func cellsAround(at world.Place) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		p := at.Point()
		for x := (p.X - farthest) / cellSize; x <= (p.X+farthest)/cellSize; x++ {
			for y := (p.Y - farthest) / cellSize; y <= (p.Y+farthest)/cellSize; y++ {
				if at.Map() == nil || !yield(cell{at.Map(), x, y}) {
					return
				}
			}
		}
	}
}

// A pitfall is an item with the trait [Trap].
//
//uokit:saved traps.pitfall v1 worldloaded=file
type pitfall struct {
	world.ItemPart
	off   bool        `save:"access=gm"`
	filed world.Place `save:"-"`
	ready world.Time  `save:"-"`
}

func (p *pitfall) OnPlaced(*world.Placed)           { p.file() }
func (p *pitfall) OnKindChanged(*world.KindChanged) { p.file() }
func (p *pitfall) OnDeleted(*world.Deleted)         { p.unfile() }

// file lists the trap in its cells. The lists are never changed in place, so a hook may delete a trap while one is read.
func (p *pitfall) file() {
	p.unfile()
	near := stateOf(p.World()).near
	p.filed = p.Item().Place()
	for c := range cellsAround(p.filed) {
		near[c] = append(slices.Clip(near[c]), p)
	}
}

func (p *pitfall) unfile() {
	near := stateOf(p.World()).near
	for c := range cellsAround(p.filed) {
		if near[c] = slices.DeleteFunc(slices.Clone(near[c]), func(other *pitfall) bool { return other == p }); len(near[c]) == 0 {
			delete(near, c)
		}
	}
	p.filed = world.Place{}
}

// prey reports whether a dungeon's traps touch a mobile. Its own monsters know their way around them.
func prey(m *world.Mobile) bool { return !spares(m) && law.Responsible(m).Account() != nil }

func (st *state) tread(e *world.Moved) {
	m, at := e.Mobile, e.Mobile.Position()
	for _, p := range st.near[cell{m.Map(), at.X / cellSize, at.Y / cellSize}] {
		if !p.within(at, farthest) || p.off || p.World().Now() < p.ready || !prey(m) {
			continue
		}
		t, isTrap := world.TraitOf[Trap](p.Item())
		arrives := p.within(at, t.Senses) && (e.FromMap != m.Map() || !p.within(e.From, t.Senses))
		if isTrap && (arrives || p.within(at, t.Reach)) {
			p.spring(t)
		}
	}
}

func (p *pitfall) within(at uo.Point, tiles int) bool {
	return p.filed.Map() != nil && p.filed.Point().Distance(at) <= tiles && p.filed.Point().SameFloor(at)
}

func (p *pitfall) spring(t Trap) {
	p.ready = p.World().Now().Add(t.Rest)
	t.show(p.Item())
	if t.Delay == 0 {
		p.strike(t)
		return
	}
	world.After(p.Item(), t.Delay, func() { p.strike(t) })
}

func (p *pitfall) strike(t Trap) {
	if p.filed.Map() == nil {
		return
	}
	for _, m := range slices.Collect(p.filed.Map().Mobiles(p.filed.Point(), t.Reach)) {
		if !m.Deleted() && p.within(m.Position(), t.Reach) && prey(m) {
			t.wound(m, 1, law.Blame{})
		}
	}
}
