package creatures

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	cellTiles = 16 // to a side
	// watchCells is how many cells around a post are watched.
	watchCells = 2
	// postTiles is how far a player goes before their post is moved up. What is
	// watched therefore reaches at least 25 tiles from them, well beyond their view.
	postTiles = 8
)

// A vigil knows which cells of the maps have a player near. A step costs one look-up,
// and a cell is searched only when it gains its first watcher.
type vigil struct {
	grids map[*world.Map]*grid
	dawn  func(on *world.Map, middle uo.Point) // is called for a cell that gains its first watcher
}

// A post is the memo of a player: the point from which they watch.
type post struct {
	on *world.Map
	at uo.Point
}

// A grid counts the watchers of each cell of a map. A column is nil until it has had one.
type grid struct {
	rows    int
	columns [][]int32
}

func newVigil(dawn func(*world.Map, uo.Point)) vigil {
	return vigil{grids: map[*world.Map]*grid{}, dawn: dawn}
}

// watches reports whether a player is near a mobile.
func (v *vigil) watches(m *world.Mobile) bool {
	g, at := v.grids[m.Map()], m.Position()
	return g != nil && g.columns[at.X/cellTiles] != nil && g.columns[at.X/cellTiles][at.Y/cellTiles] > 0
}

// post has a player watch from where they are.
func (v *vigil) post(m *world.Mobile) {
	p := world.EnsureMemo[post](m)
	old := *p
	*p = post{m.Map(), m.Position()}
	v.count(*p, +1)
	if old.on != nil {
		v.count(old, -1)
	}
}

// follow moves up the post of a player who has left it behind.
func (v *vigil) follow(m *world.Mobile) {
	if p := world.MemoOf[post](m); p != nil && (p.on != m.Map() || p.at.Distance(m.Position()) >= postTiles) {
		v.post(m)
	}
}

func (v *vigil) relieve(m *world.Mobile) {
	if p := world.MemoOf[post](m); p != nil {
		world.DropMemo[post](m)
		v.count(*p, -1)
	}
}

func (v *vigil) count(p post, by int32) {
	g := v.grids[p.on]
	if g == nil {
		if p.on.Deleted() {
			return
		}
		spec := p.on.Spec()
		g = &grid{rows: (spec.Height-1)/cellTiles + 1, columns: make([][]int32, (spec.Width-1)/cellTiles+1)}
		v.grids[p.on] = g
	}
	column, row := p.at.X/cellTiles, p.at.Y/cellTiles
	for x := max(column-watchCells, 0); x <= min(column+watchCells, len(g.columns)-1); x++ {
		if g.columns[x] == nil {
			g.columns[x] = make([]int32, g.rows)
		}
		for y := max(row-watchCells, 0); y <= min(row+watchCells, g.rows-1); y++ {
			n := &g.columns[x][y]
			*n += by
			if *n == 1 && by > 0 {
				v.dawn(p.on, uo.Point{X: x*cellTiles + cellTiles/2, Y: y*cellTiles + cellTiles/2})
			}
		}
	}
}
