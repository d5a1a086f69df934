package spawners

import (
	"container/heap"
	"image"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	// mostExplored is how many tiles are left behind in the search for one spawn's place.
	mostExplored = 3000
	// detour is how far outside its ground a spawn may have to go, as round the end of a wall.
	detour = 8
	// level is how far above or below a spawner the floor may be that it counts as standing on.
	level = 10
)

// A walk finds where a creature could go from a spawner. It heads for one tile after
// another, and keeps what it has found for the next.
type walk struct {
	on      *world.Map
	kind    *world.MobileKind
	within  image.Rectangle
	heights map[image.Point]int // of the tiles that it has reached
	reached []uo.Point
	edge    edge
}

// newWalk returns nil if there is nowhere to stand at the spawner, or within three tiles.
func newWalk(source *world.Item, kind *world.MobileKind, within image.Rectangle) *walk {
	k := &walk{on: source.Map(), kind: kind, within: within.Inset(-detour), heights: map[image.Point]int{}}
	at := source.Position()
	// A spawner may be in a wall or on a counter, where the nearest floor of its own tile is upstairs.
	for ring := 0; ring <= 3 && len(k.reached) == 0; ring++ {
		for i := range (2*ring + 1) * (2*ring + 1) {
			near := uo.Point{X: at.X - ring + i%(2*ring+1), Y: at.Y - ring + i/(2*ring+1), Z: at.Z}
			if p, ok := k.on.StandingPointFor(kind, near); ok && near.Distance(at) == ring && max(p.Z-at.Z, at.Z-p.Z) <= level {
				k.note(p)
			}
		}
	}
	if p, ok := k.on.StandingPointFor(kind, at); ok && len(k.reached) == 0 { // its height is merely wrong
		k.note(p)
	}
	if len(k.reached) == 0 {
		return nil
	}
	return k
}

func (k *walk) note(p uo.Point) {
	k.heights[image.Pt(p.X, p.Y)], k.reached = p.Z, append(k.reached, p)
	heap.Push(&k.edge, p)
}

// reach returns where on a tile the walk arrives. Each tile that it leaves behind is taken from a budget.
func (k *walk) reach(goal uo.Point, budget *int) (uo.Point, bool) {
	tile := image.Pt(goal.X, goal.Y)
	z, ok := k.heights[tile]
	if !ok {
		k.edge.goal = tile
		heap.Init(&k.edge)
	}
	for ; !ok && *budget > 0 && k.edge.Len() > 0; z, ok = k.heights[tile] {
		*budget--
		from := heap.Pop(&k.edge).(uo.Point)
		for d := range uo.Direction(8) {
			next := from.Step(d)
			if _, seen := k.heights[image.Pt(next.X, next.Y)]; !seen && image.Pt(next.X, next.Y).In(k.within) {
				if to, free := k.on.StepFor(k.kind, from, d); free {
					k.note(to)
				}
			}
		}
	}
	goal.Z = z
	return goal, ok
}

// An edge is the tiles that a walk has yet to go on from, with the nearest to its goal first.
type edge struct {
	tiles []uo.Point
	goal  image.Point
}

func (e *edge) far(i int) int {
	dx, dy := e.tiles[i].X-e.goal.X, e.tiles[i].Y-e.goal.Y
	return dx*dx + dy*dy
}

func (e *edge) Len() int           { return len(e.tiles) }
func (e *edge) Less(i, j int) bool { return e.far(i) < e.far(j) }
func (e *edge) Swap(i, j int)      { e.tiles[i], e.tiles[j] = e.tiles[j], e.tiles[i] }
func (e *edge) Push(p any)         { e.tiles = append(e.tiles, p.(uo.Point)) }

func (e *edge) Pop() any {
	last := e.tiles[len(e.tiles)-1]
	e.tiles = e.tiles[:len(e.tiles)-1]
	return last
}
