package store

import (
	"math"
	"runtime"
	"sort"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// merger reads runs side by side, a block of each at a time, and yields the
// records that are live after the last of them.
type merger struct {
	from, to uint64 // blocks outside this range of IDs are passed over
	parallel bool   // decompress long runs ahead, on other cores
	progress func(done, total int64)

	dec         *zstd.Decoder
	readers     sync.WaitGroup
	heap        []*cursor
	done, total int64
}

// mergeAll returns a merger for every ID.
func mergeAll() *merger { return &merger{to: math.MaxUint64} }

// run calls fn with each live record in key order.
func (m *merger) run(files []segment, fn func(*entry) error) error {
	workers := 1
	if m.parallel {
		workers = min(runtime.GOMAXPROCS(0), 4)
	}
	cursors := m.cursors(files, workers)
	if len(cursors) == 0 {
		return nil
	}
	var err error
	m.dec, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(workers), zstd.WithDecodeAllCapLimit(true))
	if err != nil {
		return err
	}
	defer m.dec.Close()
	defer m.readers.Wait()

	for _, c := range cursors {
		if _, err := c.advance(m); err != nil { // a run is never empty
			return err
		}
	}
	m.heap = cursors
	for i := len(m.heap)/2 - 1; i >= 0; i-- {
		m.sink(i)
	}
	return m.drain(fn)
}

// cursors returns a cursor for each run that has blocks in range.
func (m *merger) cursors(files []segment, workers int) []*cursor {
	const longRun = 8
	var cursors []*cursor
	for _, seg := range files {
		start := 0
		for end, b := range seg.blocks {
			if b.flags&flagEnd == 0 {
				continue
			}
			run := seg.blocks[start : end+1]
			start = end + 1
			run = run[sort.Search(len(run), func(i int) bool { return run[i].last >= m.from }):]
			run = run[:sort.Search(len(run), func(i int) bool { return run[i].first > m.to })]
			if len(run) == 0 {
				continue
			}
			c := &cursor{entry: entry{age: len(cursors)}, file: seg.file, blocks: run}
			if workers > 1 && len(run) >= longRun {
				c.depth = 4 * workers
			}
			cursors = append(cursors, c)
			for i := range run {
				m.total += run[i].span()
			}
		}
	}
	return cursors
}

func (m *merger) drain(fn func(*entry) error) error {
	var (
		id    uint64
		slot  uint64 = math.MaxUint64 // no entry has this one
		floor int                     // runs older than this have lost id to a DeleteAll
	)
	for len(m.heap) > 0 {
		c := m.heap[0]
		if c.id != id || c.slot != slot { // else a newer run has decided this key
			if c.id != id {
				floor = 0
			}
			id, slot = c.id, c.slot
			if slot == slotAll {
				floor = c.age
			} else if c.put && c.age >= floor {
				if err := fn(&c.entry); err != nil {
					return err
				}
			}
		}
		more, err := c.advance(m)
		if err != nil {
			return err
		}
		if !more {
			last := len(m.heap) - 1
			m.heap[0], m.heap = m.heap[last], m.heap[:last]
		}
		m.sink(0)
	}
	return nil
}

// sink restores the heap's order below i.
func (m *merger) sink(i int) {
	h := m.heap
	for {
		child := 2*i + 1
		if child >= len(h) {
			return
		}
		if child+1 < len(h) && h[child+1].before(h[child]) {
			child++
		}
		if h[i].before(h[child]) {
			return
		}
		h[i], h[child] = h[child], h[i]
		i = child
	}
}

func (m *merger) report(bytes int64) {
	m.done += bytes
	if m.progress != nil {
		m.progress(m.done, m.total)
	}
}
