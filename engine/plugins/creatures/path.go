package creatures

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	// mostTiles is how many tiles one search tries before it settles for the nearest.
	mostTiles = 600
	// The costs of a step.
	straightCost, diagonalCost, doorCost = 10, 12, 30
)

// A pathfinder is an A* search, with its space kept from one use to the next.
type pathfinder struct {
	nodes    []node
	index    map[uo.Point]int32 // into nodes
	frontier []lead             // a heap, with the least estimate first

	spent  int // tiles tried in the second that ends at refill
	refill world.Time
}

type node struct {
	at           uo.Point
	parent, cost int32
	by           uo.Direction // the step from its parent
	tried        bool
}

type lead struct{ estimate, node int32 }

// findPath appends the steps, from the last to the first, that bring a creature within some
// tiles of a goal or else as near as it found. It finds none once this second's budget is spent.
func (st *state) findPath(steps []uo.Direction, mind *Mind, goal uo.Point, tiles int) []uo.Direction {
	p, m := &st.paths, mind.mobile
	if now := st.world.Now(); now >= p.refill {
		p.spent, p.refill = 0, now.Add(time.Second)
	}
	if p.spent >= st.PathTiles {
		return steps
	}
	p.reset()
	p.offer(node{at: m.Position()}, goal)
	var best int32
	for limit := p.spent + mostTiles; len(p.frontier) > 0 && p.spent < limit; {
		i := p.pop()
		n := p.nodes[i]
		if n.tried {
			continue
		}
		p.nodes[i].tried = true
		p.spent++
		if arrived(m, n.at, goal, tiles) {
			best = i
			break
		}
		if gap(n.at, goal) < gap(p.nodes[best].at, goal) {
			best = i
		}
		for d := range uo.Direction(8) {
			if to, cost, ok := stride(m, n.at, d); ok && !mind.route.avoids(to) {
				p.offer(node{at: to, parent: i, cost: n.cost + cost, by: d}, goal)
			}
		}
	}
	for i := best; i != 0; i = p.nodes[i].parent {
		steps = append(steps, p.nodes[i].by)
	}
	return steps
}

// stride returns where a step leads if doors are opened on the way, and what it costs.
func stride(m *world.Mobile, from uo.Point, d uo.Direction) (to uo.Point, cost int32, ok bool) {
	diagonal := d%2 == 1
	if door := fixtures.ClosedDoor(m.Map(), from.Step(d)); door != nil {
		return door.Position(), doorCost, !diagonal && opensDoors(m)
	}
	if to, ok = m.StepFrom(from, d); diagonal {
		return to, diagonalCost, ok
	}
	return to, straightCost, ok
}

// opensDoors is false for a wild creature with one of the bodies that clients number as animals.
func opensDoors(m *world.Mobile) bool {
	return m.Body() < 200 || m.Body() >= 400 || followers.Master(m) != nil
}

func (p *pathfinder) reset() {
	if p.index == nil {
		p.index = map[uo.Point]int32{}
	}
	clear(p.index)
	p.nodes, p.frontier = p.nodes[:0], p.frontier[:0]
}

// offer notes a way to a point, unless one as cheap is known.
func (p *pathfinder) offer(n node, goal uo.Point) {
	i, known := p.index[n.at]
	switch {
	case !known:
		i = int32(len(p.nodes))
		p.index[n.at], p.nodes = i, append(p.nodes, n)
	case p.nodes[i].tried || p.nodes[i].cost <= n.cost:
		return
	default:
		p.nodes[i] = n
	}
	// The guess errs on the high side, which tries far fewer tiles for a slightly longer path.
	p.push(lead{n.cost + int32(n.at.Distance(goal))*diagonalCost, i})
}

// push and pop stand in for container/heap, which would allocate for each lead.
func (p *pathfinder) push(l lead) {
	p.frontier = append(p.frontier, l)
	h := p.frontier
	for i := len(h) - 1; i > 0 && h[i].estimate < h[(i-1)/2].estimate; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
}

func (p *pathfinder) pop() int32 {
	first, last := p.frontier[0], len(p.frontier)-1
	p.frontier[0] = p.frontier[last]
	h := p.frontier[:last]
	for i, child := 0, 1; child < len(h); i, child = child, 2*child+1 {
		if child+1 < len(h) && h[child+1].estimate < h[child].estimate {
			child++
		}
		if h[i].estimate <= h[child].estimate {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	p.frontier = h
	return first.node
}
