package lamp

import (
	"maps"
	"slices"
	"sort"

	"github.com/uokit/uokit/engine/world"
)

type Lamp struct {
	world.ItemPart
	Lit     bool
	charges int
	names   []string
	scores  map[string]int
	grid    [3][3]int
	stats   stats
	spare   *stats
	history []*stats
	slots   []slot
	cache   []int `save:"-"`
	extra
}

type stats struct {
	str   int
	notes []string
	memo  int `save:"-"`
}

func (s *stats) train()    { s.str++ }
func (s stats) total() int { return s.str }

type extra struct{ age int }

func (e *extra) grow() { e.age++ }

type slot struct {
	world.Nested
	count int
}

func (l *Lamp) assignments() {
	l.charges = 1                  // want `^l.charges is saved, and is written with no record of the change; use a generated setter, or call l.Touch\(\) first$`
	l.charges++                    // want `l.charges`
	l.charges -= 2                 // want `l.charges`
	_, (l.charges) = 1, 2          // want `l.charges`
	(*l).charges = 1               // want `^l.charges`
	l.names[0] = "a"               // want `l.names`
	l.scores["a"]++                // want `l.scores`
	l.grid[1][2] = 3               // want `l.grid`
	l.stats.str = 1                // want `l.stats`
	l.spare.str = 1                // want `l.spare`
	*l.spare = stats{}             // want `l.spare`
	l.age = 1                      // want `l.extra`
	l.slots[0].count = 1           // want `l.slots\[0\].count`
	*l = Lamp{}                    // want `\*l is saved`
	for l.charges = range l.grid { // want `l.charges`
	}
}

var (
	scan func(*int)
	kept *string
)

func (l *Lamp) calls() {
	l.names = append(l.names, "a")       // want `l.names`
	_ = append(l.names[:0], "a")         // want `changed by append`
	delete(l.scores, "a")                // want `changed by delete`
	clear(l.names)                       // want `changed by clear`
	copy(l.grid[0][:], l.cache)          // want `changed by copy`
	slices.Sort(l.names)                 // want `changed by slices.Sort`
	sort.Sort(sort.StringSlice(l.names)) // want `changed by sort.Sort`
	maps.Copy(l.scores, l.scores)        // want `changed by maps.Copy`
	scan(&l.charges)                     // want `address taken`
	kept = &l.names[0]                   // want `address taken`
	l.stats.train()                      // want `changed by train`
	l.spare.train()                      // want `changed by train`
	l.grow()                             // want `l.extra`
}

func (l *Lamp) aliases() {
	names := l.names
	names[0] = "a" // want `l.names`
	var scores = l.scores
	delete(scores, "a") // want `l.scores`
	for _, s := range l.history {
		s.str++   // want `l.history`
		s.train() // want `l.history`
	}
	copied := l.stats
	copied.str = 1
	copied.train()
	copied.notes[0] = "a" // want `l.stats`
	own := l.names
	own = slices.Clone(own)
	own[0] = "a"
}

func (l *Lamp) harmless() *Lamp {
	l.setCharges(l.charges + l.stats.total())
	l.cache = append(l.cache, 1)
	l.stats.memo = 1
	l.slots[0].setCount(1)
	first := &l.slots[0]
	first.setCount(2)
	copy(l.cache, l.grid[0][:])
	_ = append(l.names[:1:1], "a")
	_ = append(slices.Clone(l.names), "a")
	grid := l.grid
	grid[0][0] = 1
	clear(grid[0][:])
	return &Lamp{charges: 3, names: []string{"a"}}
}

func (l *Lamp) touching(other *Lamp, n int) {
	if n > 0 {
		l.Touch()
		l.charges = 1
	}
	l.charges = 2 // want `l.charges`
	switch n {
	case 1:
		l.Touch()
		l.charges = 3
	case 2:
		l.charges = 4 // want `l.charges`
	}
	defer l.Touch()
	l.charges = 5 // want `l.charges`
	l.Touch()
	for range n {
		l.charges++
		l.slots[0].count++
	}
	other.charges = 6 // want `call other.Touch\(\) first`
	func() { l.charges = 7 }()
	go func() { l.charges = 8 }()         // want `l.charges`
	world.After(func() { l.charges = 9 }) // want `l.charges`
}

func (s *slot) add() {
	s.count++ // want `s.count`
	s.Touch()
	s.count++
}

func migrateLampV1(old *stats, next *Lamp) { next.charges = old.str }
