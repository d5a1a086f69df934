package chest

import (
	"bytes"
	"container/heap"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"sort"
	"sync/atomic"

	"github.com/uokit/uokit/engine/world"

	"tools"
)

var (
	kept    *int
	other   *Chest
	unknown func(*int)
)

var copies = []func(*Chest){
	func(c *Chest) {
		s := c.list
		s[0] = 1 // want `c.list is saved`
	},
	func(c *Chest) {
		s := c.list
		t := s
		u := t[1:]
		u[0]++ // want `c.list is saved`
	},
	func(c *Chest) {
		var s []int
		s = c.list
		s[0] = 1 // want `c.list is saved`
	},
	func(c *Chest) {
		s := make([]int, 1)
		if c.gold > 0 {
			s = c.list
		}
		s[0] = 1 // want `c.list is saved`
	},
	func(c *Chest) {
		s := c.list
		s = s[1:]
		s[0] = 1 // want `c.list is saved`
	},
	func(c *Chest) {
		_, m := 1, c.prices
		m["a"] = 1 // want `c.prices is saved`
	},
	func(c *Chest) {
		p := c.spare
		q := p
		*q = gem{} // want `c.spare is saved`
	},
	func(c *Chest) {
		p := &c.gems[0]
		p.worth = 1 // want `c.gems is saved`
	},
	func(c *Chest) {
		s := c.key[:]
		s[0] = 1 // want `c.key is saved`
	},
	func(c *Chest) {
		g := c.best
		h := g
		h.cuts[0] = 1 // want `c.best is saved`
	},
	func(c *Chest) {
		g, ok := c.byName["a"]
		if ok {
			g.worth++ // want `c.byName is saved`
		}
	},
	func(c *Chest) {
		var s, _ = c.groups["a"]
		s[0] = 1 // want `c.groups is saved`
	},
	func(c *Chest) {
		var x any = c.list
		if s, ok := x.([]int); ok {
			s[0] = 1 // want `c.list is saved`
		}
	},
	func(c *Chest) {
		p := (*[2]int)(c.list)
		p[0] = 1 // want `c.list is saved`
	},
}

var containers = []func(*Chest){
	func(c *Chest) {
		for g := range map[*gem]bool{c.spare: true} {
			g.worth = 1 // want `c.spare is saved`
		}
	},
	func(c *Chest) {
		queue := make(chan []int, 1)
		queue <- c.list
		(<-queue)[0] = 1 // want `c.list is saved`
	},
	func(c *Chest) {
		outer := struct{ *Chest }{c}
		outer.gold = 1 // want `outer.gold is saved`
	},
	func(c *Chest) {
		box := struct{ s []int }{c.list}
		box.s[0] = 1 // want `c.list is saved`
	},
	func(c *Chest) {
		for _, s := range [][]int{c.cache, c.list} {
			s[0] = 1 // want `c.list is saved`
		}
	},
	func(c *Chest) {
		m := map[string]*gem{"a": c.spare}
		m["a"].worth = 1 // want `c.spare is saved`
	},
	func(c *Chest) {
		var all []*gem
		all = append(all, c.loose...)
		all[0].worth = 1 // want `c.loose is saved`
	},
	func(c *Chest) {
		all := make([]*gem, 1)
		copy(all, c.loose)
		all[0].worth = 1 // want `c.loose is saved`
	},
	func(c *Chest) {
		s := c.list
		p := &s
		(*p)[0] = 1 // want `c.list is saved`
	},
	func(c *Chest) {
		c.cache = c.list
		c.cache[0] = 1 // want `c.list is saved`
	},
}

var ranges = []func(*Chest){
	func(c *Chest) {
		for _, row := range c.rows {
			row[0] = 1 // want `c.rows is saved`
		}
	},
	func(c *Chest) {
		for _, g := range c.byName {
			g.worth = 1 // want `c.byName is saved`
		}
	},
	func(c *Chest) {
		for _, g := range c.gems {
			g.cuts[0] = 1 // want `c.gems is saved`
		}
	},
	func(c *Chest) {
		var g *gem
		for _, g = range c.loose {
		}
		g.worth = 1 // want `c.loose is saved`
	},
	func(c *Chest) {
		for _, g := range slices.All(c.loose) {
			g.worth = 1 // want `c.loose is saved`
		}
	},
	func(c *Chest) {
		for row := range slices.Values(c.rows) {
			row[0] = 1 // want `c.rows is saved`
		}
	},
	func(c *Chest) {
		for _, g := range slices.Backward(c.loose) {
			g.polish() // want `c.loose is saved`
		}
	},
	func(c *Chest) {
		for pair := range slices.Chunk(c.list, 2) {
			pair[0] = 1 // want `c.list is saved`
		}
	},
	func(c *Chest) {
		for g := range maps.Values(c.byName) {
			g.worth = 1 // want `c.byName is saved`
		}
	},
	func(c *Chest) {
		for _, s := range maps.All(c.groups) {
			s[0] = 1 // want `c.groups is saved`
		}
	},
	func(c *Chest) { slices.Collect(maps.Values(c.byName))[0].worth = 1 }, // want `c.byName is saved`
	func(c *Chest) {
		all := slices.SortedFunc(maps.Values(c.byName), func(a, b *gem) int { return a.worth - b.worth })
		all[0].worth = 1 // want `c.byName is saved`
	},
	func(c *Chest) { maps.Collect(maps.All(c.groups))["a"][0] = 1 },                                        // want `c.groups is saved`
	func(c *Chest) { slices.Clone(c.loose)[0].worth = 1 },                                                  // want `c.loose is saved`
	func(c *Chest) { maps.Clone(c.byName)["a"].worth = 1 },                                                 // want `c.byName is saved`
	func(c *Chest) { slices.MaxFunc(c.loose, func(a, b *gem) int { return a.worth - b.worth }).worth = 1 }, // want `c.loose is saved`
	func(c *Chest) {
		var last *gem
		for g := range slices.Values(c.loose) {
			if last != nil {
				last.worth = 1 // want `c.loose is saved`
			}
			last = g
		}
	},
}

var closures = []func(*Chest){
	func(c *Chest) {
		var s []int
		defer func() { s[0] = 1 }() // want `c.list is saved`
		s = c.list
	},
	func(c *Chest) {
		s := c.list
		world.After(func() { s[0] = 1 }) // want `c.list is saved`
	},
	func(c *Chest) {
		var s []int
		set := func() { s[0] = 1 } // want `c.list is saved`
		s = c.list
		set()
	},
	func(c *Chest) {
		var s []int
		func() { s = c.list }()
		s[0] = 1 // want `c.list is saved`
	},
	func(c *Chest) {
		set := func(s []int) { s[0] = 1 } // want `c.list is saved`
		set(c.list)
	},
	func(c *Chest) {
		get := func() []int { return c.list }
		get()[0] = 1 // want `c.list is saved`
	},
	func(c *Chest) {
		s := c.list
		rand.Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] }) // want `c.list is saved`
	},
	func(c *Chest) { tools.Each(c.loose, func(g *gem) { g.worth = 1 }) }, // want `c.loose is saved`
	func(c *Chest) { tools.Each(c.loose, (*gem).polish) },                // want `c.loose is saved`
	func(c *Chest) { world.After(c.best.polish) },                        // want `c.best is saved`
	func(c *Chest) { defer zero(c.list) },                                // want `c.list is saved`
}

var library = []func(*Chest){
	func(c *Chest) { atomic.StoreInt32(&c.visits, 1) },                          // want `c.visits is saved`
	func(c *Chest) { sort.IntSlice(c.list).Sort() },                             // want `c.list is saved`
	func(c *Chest) { sort.Sort(queue(c.list)) },                                 // want `c.list is saved`
	func(c *Chest) { sort.Sort(sort.Reverse(sort.IntSlice(c.list))) },           // want `c.list is saved`
	func(c *Chest) { sort.Stable(ranking{order: c.list, scores: c.cache}) },     // want `c.list is saved`
	func(c *Chest) { sort.Slice(c.gems, func(i, j int) bool { return i > j }) }, // want `c.gems is saved`
	func(c *Chest) {
		slices.Sort(c.list) // want `c.list is saved`
		c.setList(c.list)
	},
	func(c *Chest) { c.setList(slices.Delete(c.list, 0, 1)) },                             // want `c.list is saved`
	func(c *Chest) { c.setList(slices.Insert(c.list, 0, 1)) },                             // want `c.list is saved`
	func(c *Chest) { slices.Reverse(c.rest()) },                                           // want `c.list is saved`
	func(c *Chest) { maps.DeleteFunc(c.table(), func(string, int) bool { return true }) }, // want `c.prices is saved`
	func(c *Chest) { heap.Push(&c.queue, 1) },                                             // want `c.queue is saved`
	func(c *Chest) {
		q := queue(c.list)
		heap.Init(&q) // want `c.list is saved`
	},
	func(c *Chest) { io.ReadFull(os.Stdin, c.data) },         // want `c.data is saved`
	func(c *Chest) { io.Reader(os.Stdin).Read(c.key[:]) },    // want `c.key is saved`
	func(c *Chest) { binary.BigEndian.PutUint16(c.data, 1) }, // want `c.data is saved`
	func(c *Chest) { binary.PutUvarint(c.data[2:], 1) },      // want `c.data is saved`
	func(c *Chest) { json.Unmarshal(nil, c.spare) },          // want `c.spare is saved`
	func(c *Chest) {
		m := c.prices
		json.Unmarshal(nil, &m) // want `c.prices is saved`
	},
	func(c *Chest) { fmt.Sscan("1", &c.gold) },        // want `c.gold is saved`
	func(c *Chest) { c.opened.UnmarshalText(nil) },    // want `c.opened is saved`
	func(c *Chest) { bytes.TrimSpace(c.data)[0] = 1 }, // want `c.data is saved`
}

var appends = []func(*Chest){
	func(c *Chest) {
		kept := c.list[:0]
		for _, x := range c.list {
			kept = append(kept, x+1) // want `c.list is saved`
		}
	},
	func(c *Chest) { c.setList(append(c.list[:1], 9)) }, // want `c.list is saved`
	func(c *Chest) {
		s := append(c.list, 1)
		s[0] = 1 // want `c.list is saved`
	},
	func(c *Chest) { push(c.list[:1], 1) }, // want `c.list is saved`
}

var getters = []func(*Chest){
	func(c *Chest) { c.Stored()[0] = 1 },      // want `c.list is saved`
	func(c *Chest) { c.rest()[0] = 1 },        // want `c.list is saved`
	func(c *Chest) { delete(c.table(), "a") }, // want `c.prices is saved`
	func(c *Chest) { c.Finest().worth = 1 },   // want `c.best is saved`
	func(c *Chest) { *c.Purse() = 1 },         // want `c.gold is saved`
	func(c *Chest) { *c.best.worthAt() = 1 },  // want `c.best is saved`
	func(c *Chest) {
		if g, ok := c.find("a"); ok {
			g.worth = 1 // want `c.byName is saved`
		}
	},
	func(c *Chest) {
		for g := range c.values() {
			g.worth = 1 // want `c.loose is saved`
		}
	},
	func(c *Chest) {
		for g := range c.each() {
			g.worth = 1 // want `c.gems is saved`
		}
	},
	func(c *Chest) { listOf(c.owner.Get())[0] = 1 }, // want `Chest.list is saved`
}

var methods = []func(*Chest){
	func(c *Chest) { c.queue.Swap(0, 1) },      // want `c.queue is saved`
	func(c *Chest) { c.counts.Reset() },        // want `c.counts is saved`
	func(c *Chest) { c.best.recut() },          // want `c.best is saved`
	func(c *Chest) { c.gems[0].polishTwice() }, // want `c.gems is saved`
	func(c *Chest) {
		var s sort.Interface = queue(c.list)
		s.Swap(0, 1) // want `c.list is saved`
	},
	func(c *Chest) { c.lock.SetLevel(1) }, // want `c.lock is saved`
	func(c *Chest) { c.lock.Decode(nil) }, // want `c.lock is saved`
	func(c *Chest) { c.Decode(nil) },      // want `\*c is saved`
}

var helpers = []func(*Chest){
	func(c *Chest) { zero(c.list) },                                                        // want `c.list is saved`
	func(c *Chest) { zeroSecond(c.cache, c.list) },                                         // want `c.list is saved`
	func(c *Chest) { zeroAll(c.list) },                                                     // want `c.list is saved`
	func(c *Chest) { odd(c.list) },                                                         // want `c.list is saved`
	func(c *Chest) { bump(&c.gold) },                                                       // want `c.gold is saved`
	func(c *Chest) { tools.Fill(c.list, 1) },                                               // want `c.list is saved`
	func(c *Chest) { tools.Tail(c.list)[0] = 1 },                                           // want `c.list is saved`
	func(c *Chest) { tools.Filter(c.loose, func(*gem) bool { return true })[0].worth = 1 }, // want `c.loose is saved`
	func(c *Chest) { newCursor(c.list).put(1) },                                            // want `c.list is saved`
	func(c *Chest) {
		var at cursor
		at.aim(c.list)
		at.put(1) // want `c.list is saved`
	},
	func(c *Chest) { zero(c.trays[0].coins) }, // want `c.trays\[0\].coins is saved`
}

var addresses = []func(*Chest){
	func(c *Chest) { kept = &c.gold },   // want `c.gold is saved`
	func(c *Chest) { unknown(&c.gold) }, // want `c.gold is saved`
}

var touches = []func(*Chest){
	func(c *Chest) {
		c.Touch()
		c = other
		c.gold = 1 // want `c.gold is saved`
	},
	func(c *Chest) {
		other.Touch()
		zero(c.list) // want `c.list is saved`
	},
	func(c *Chest) {
		c.Touch()
		world.After(func() { zero(c.list) }) // want `c.list is saved`
	},
	func(c *Chest) {
		c.Stored()[0] = 1 // want `c.list is saved`
		c.Touch()
	},
}

var lostInCopies = []func(*Chest){
	func(c *Chest) { c.List()[0] = 1 },         // want `^c.List\(\) returns a copy, so this change is lost; use a generated setter$`
	func(c *Chest) { c.Prices()["a"]++ },       // want `c.Prices\(\) returns a copy`
	func(c *Chest) { c.Gems()[0].worth = 1 },   // want `c.Gems\(\) returns a copy`
	func(c *Chest) { delete(c.Prices(), "a") }, // want `c.Prices\(\) returns a copy`
}
