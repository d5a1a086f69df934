package world

import (
	"math"
	"slices"
)

// A strewing holds the ground items of one map while they load. They come in no
// order of place, so entering each in its sector at once would miss the cache
// several times for each, and grow each list and move each timer again and again.
type strewing struct {
	counts  []int32 // by sector
	waiting queue[strewn]
}

type strewn struct {
	entry[*Item]
	sector int32
	stamp  uint32
}

// strew is [Item.link] for a loaded item on the ground, once [loader.settleGround] has followed.
func (l *loader) strew(it *Item, on *Map) {
	s := l.ground[on]
	if s == nil {
		s = &strewing{counts: make([]int32, len(on.sectors))}
		l.ground[on] = s
	}
	index := on.indexAt(it.at)
	it.slot = s.counts[index]
	s.counts[index]++
	s.waiting.push(strewn{entry[*Item]{it, cellOf(it.at)}, int32(index), it.stamp})
	it.setListed(true)
}

func (l *loader) settleGround() {
	for _, on := range l.world.maps {
		if s := l.ground[on]; s != nil {
			s.settle(on)
		}
	}
	l.ground = nil
}

// settle sorts the items by sector, and then fills one sector after another.
func (s *strewing) settle(on *Map) {
	ends, total := s.counts, int32(0)
	for i, n := range s.counts {
		ends[i], total = total, total+n
	}
	sorted := make([]strewn, total)
	for !s.waiting.empty() {
		e := s.waiting.pop()
		sorted[ends[e.sector]] = e
		ends[e.sector]++
	}
	for start := int32(0); start < total; start = ends[sorted[start].sector] {
		here := sorted[start:ends[sorted[start].sector]]
		sector, first := on.sectorAt(here[0].at.spot()), uint32(math.MaxUint32)
		sector.items = slices.Grow(sector.items, len(here))
		for _, e := range here {
			if sector.items = append(sector.items, e.entry); e.stamp != 0 {
				sector.decay.waiting++
				first = min(first, e.stamp)
			}
		}
		if sector.sortOut(); sector.decay.waiting > 0 {
			sector.sweepBy(on.world, first)
		}
	}
}
