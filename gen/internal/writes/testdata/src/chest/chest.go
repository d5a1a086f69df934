// Package chest is the corpus. Each line of unrecorded.go that wants a report is
// a write that a save would miss, and each function of harmless.go resembles one.
package chest

import (
	"iter"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/world"

	"tools"
)

type Chest struct {
	world.ItemPart
	gold   int
	visits int32
	list   []int
	rows   [][]int
	data   []byte
	key    [8]byte
	prices map[string]int
	groups map[string][]int
	byName map[string]*gem
	best   gem
	spare  *gem
	gems   []gem
	loose  []*gem
	counts tools.Counts
	queue  queue
	lock   Lock
	trays  []tray
	opened time.Time
	owner  world.Ref[world.Item]
	cache  []int `save:"-"`
}

type gem struct {
	worth int
	cuts  []int
	memo  int `save:"-"`
}

func (g *gem) polish()       { g.worth++ }
func (g *gem) polishTwice()  { g.polish(); g.polish() }
func (g *gem) price() int    { return g.worth * len(g.cuts) }
func (g *gem) remember()     { g.memo = g.worth }
func (g *gem) worthAt() *int { return &g.worth }
func (g gem) recut()         { g.cuts[0]++ }
func (g gem) doubled() gem   { g.worth *= 2; return g }
func (g gem) deepCopy() gem  { g.cuts = slices.Clone(g.cuts); return g }

// A Lock is a plain struct with generated methods.
type Lock struct{ level int }

type tray struct {
	world.Nested
	coins []int
}

type queue []int

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i] < q[j] }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x any)        { *q = append(*q, x.(int)) }
func (q *queue) Pop() any          { x := (*q)[len(*q)-1]; *q = (*q)[:len(*q)-1]; return x }

// A ranking sorts order, and only reads scores.
type ranking struct{ order, scores []int }

func (r ranking) Len() int           { return len(r.order) }
func (r ranking) Less(i, j int) bool { return r.scores[r.order[i]] < r.scores[r.order[j]] }
func (r ranking) Swap(i, j int)      { r.order[i], r.order[j] = r.order[j], r.order[i] }

type cursor struct {
	over []int
	done func()
}

func newCursor(s []int) *cursor { return &cursor{over: s} }
func (c *cursor) aim(s []int)   { c.over = s }
func (c *cursor) put(x int)     { c.over[0] = x }
func (c *cursor) next()         { c.over = c.over[1:] }

func (c *Chest) Stored() []int          { return c.list }
func (c *Chest) Finest() *gem           { return &c.best }
func (c *Chest) Purse() *int            { return &c.gold }
func (c *Chest) table() map[string]int  { return c.prices }
func (c *Chest) rest() []int            { return c.Stored()[1:] }
func (c *Chest) snapshot() []int        { return slices.Clone(c.list) }
func (c *Chest) edit() []int            { c.Touch(); return c.list }
func (c *Chest) values() iter.Seq[*gem] { return slices.Values(c.loose) }
func listOf(it *world.Item) []int       { return world.PartOf[Chest](it).list }

func (c *Chest) find(name string) (*gem, bool) {
	g, ok := c.byName[name]
	return g, ok
}

func (c *Chest) each() iter.Seq[*gem] {
	return func(yield func(*gem) bool) {
		for i := range c.gems {
			if !yield(&c.gems[i]) {
				return
			}
		}
	}
}

func zero(s []int)              { s[0] = 0 }
func zeroSecond(_, s []int)     { zero(s) }
func zeroAll(lists ...[]int)    { zero(lists[0]) }
func bump(n *int)               { *n++ }
func peek(n *int) int           { return *n }
func push(s []int, x int) []int { return append(s, x) }

func sorted(s []int) []int {
	s = slices.Clone(s)
	slices.Sort(s)
	return s
}

func Even(s []int) {
	if len(s) > 0 {
		s[0] = 0
		odd(s[1:])
	}
}

func odd(s []int) { Even(s[1:]) }
