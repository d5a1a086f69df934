package world

import (
	"math"
	"slices"
)

// A groundLoader holds the ground items of one map while they load. They come in no order of
// place, so it sorts them first. To add each to its sector at once would miss the cache,
// and would grow each sector's list and move its timer many times.
type groundLoader struct {
	counts  []int32 // by sector
	waiting queue[groundItem]
}

type groundItem struct {
	entry[*Item]
	sector int32
	stamp  uint32
}

// putOnGround does for a loaded item what [Item.link] does for others. [loader.settleGround] completes it.
func (l *loader) putOnGround(it *Item, on *Map) {
	if on.copied != nil || on.isVault() { // which hold too little to be worth a count for each sector
		it.link()
		return
	}
	g := l.ground[on]
	if g == nil {
		g = &groundLoader{counts: make([]int32, len(on.columns)*on.rows)}
		l.ground[on] = g
	}
	index := on.indexAt(it.at)
	it.slot = g.counts[index]
	g.counts[index]++
	g.waiting.push(groundItem{entry[*Item]{it, cellOf(it.at)}, int32(index), it.stamp})
	it.setListed(true)
}

func (l *loader) settleGround() {
	for _, on := range l.world.maps {
		if g := l.ground[on]; g != nil {
			g.settle(on)
		}
	}
	l.ground = nil
}

// settle sorts the items by sector, and then fills one sector after another.
func (g *groundLoader) settle(on *Map) {
	ends, total := g.counts, int32(0)
	for i, n := range g.counts {
		ends[i], total = total, total+n
	}
	sorted := make([]groundItem, total)
	for !g.waiting.empty() {
		e := g.waiting.pop()
		sorted[ends[e.sector]] = e
		ends[e.sector]++
	}
	for start := int32(0); start < total; start = ends[sorted[start].sector] {
		here := sorted[start:ends[sorted[start].sector]]
		sector, first := on.sectorAt(here[0].at.spot()), uint32(math.MaxUint32)
		sector.items = slices.Grow(sector.items, len(here))
		for _, e := range here {
			sector.items = append(sector.items, e.entry)
			if e.stamp != 0 {
				sector.decay.waiting++
				first = min(first, e.stamp)
			}
		}
		sector.sortOut()
		if sector.decay.waiting > 0 {
			sector.sweepBy(on.world, first)
		}
	}
}
