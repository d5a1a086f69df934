package world

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Check verifies the world's invariants: every item is in exactly one place,
// every list and total agrees with what is in it, and no layer holds two items.
// It returns the first faults that it finds. It reads the whole world, so it is
// for tests and tools.
func (w *World) Check() error {
	c := checker{}
	for _, m := range slices.Concat(w.maps, slices.Collect(maps.Values(w.copies.byNumber)), []*Map{w.vault}) {
		for s := range m.sectors {
			c.sector(m, s)
		}
	}
	for m := range w.Mobiles() {
		c.mobile(m)
	}
	for a := range w.Accounts() {
		c.require(w.Account(a.name) == a, a, "is not found by its name")
		for m := range a.Characters() {
			c.require(m.account == a && !m.gone(), a, "lists a character that is not its own")
		}
		c.parts(a)
	}
	c.parts(w)
	for r := range registered(&w.rows) {
		c.parts(r)
	}
	for _, client := range w.clients {
		c.require(client.mobile.client == client && client.mobile.present, client.mobile, "is out of step with its client")
	}
	c.count("items", c.items, w.items.len)
	c.count("mobiles", c.mobiles, w.mobiles.len)
	c.count("clients", c.clients, len(w.clients))
	return errors.Join(c.faults...)
}

type checker struct {
	faults                  []error
	items, mobiles, clients int // found in some list
}

func (c *checker) require(ok bool, about Entity, fault string) bool {
	const enough = 20
	if !ok && len(c.faults) < enough {
		name := "the world"
		if s, ok := about.(fmt.Stringer); ok {
			name = s.String()
		}
		c.faults = append(c.faults, fmt.Errorf("%s %s", name, fault))
	}
	return ok
}

func (c *checker) count(what string, found, want int) {
	if found != want {
		c.faults = append(c.faults, fmt.Errorf("there are %d %s, but %d are in some place", want, what, found))
	}
}

func (c *checker) sector(m *Map, s *sector) {
	var waiting int32
	var items []*Item
	for r := range s.rosters {
		items = r.appendTo(items)
		for i, e := range r {
			c.require(r.lists(i, e.of.at) && m.sectorAt(e.of.at) == s, e.of, "is listed in the wrong place")
		}
	}
	if s.crowd != nil {
		c.crowd(s.crowd, len(items))
	}
	for _, it := range items {
		c.require(!it.kind.Multi || slices.Contains(s.multis, it), it, "is not listed as a multi")
		if it.stamp != 0 {
			waiting++
			c.require(s.decay.timer.Running() && s.decay.due <= it.stamp, it, "would miss its decay")
		}
	}
	for _, it := range s.multis {
		c.require(it.parent == m && it.kind.Multi, it, "is listed as a multi where it is not")
	}
	c.count("items awaiting decay", int(waiting), int(s.decay.waiting))
	c.children(m, items, 0)
	for _, r := range []*roster[*Mobile]{&s.mobiles, &s.absent} {
		for i, mob := range r.appendTo(nil) {
			c.require(r.lists(i, mob.at) && mob.rosterIn(s) == r && !mob.gone() && mob.on == m && m.sectorAt(mob.at) == s, mob, "is listed in the wrong place")
		}
	}
	for i, client := range s.clients.appendTo(nil) {
		mob := client.mobile
		c.require(s.clients.lists(i, mob.at) && mob.on.sectorAt(mob.at) == s, mob, "has its client listed in the wrong place")
	}
	c.mobiles += len(s.mobiles) + len(s.absent)
	c.clients += len(s.clients)
}

func (c *checker) crowd(cr *crowd, items int) {
	c.count("items in a crowd", items, cr.count)
	for _, h := range &cr.tiles {
		if h != nil {
			rest := heap{obstacles: slices.Clone(h.obstacles)}
			for _, e := range h.items {
				c.require(*cr.tile(e.of.at) == h, e.of, "is listed on the wrong tile")
				rest.tally(e.of, -1)
			}
			c.require(len(rest.obstacles) == 0, h.items[0].of, "lies where the obstacles are miscounted")
		}
	}
}

func (c *checker) mobile(m *Mobile) {
	c.children(m, m.worn, 0)
	for _, it := range m.worn {
		c.require(it.layer != 0 && m.Worn(it.layer) == it, it, "shares its layer")
	}
	if it := m.Held(); it != nil {
		c.children(m, []*Item{it}, 0)
		c.require(it.layer == 0, it, "is both held and worn")
	}
	c.require(m.account == nil || !m.account.gone() && m.account.slotOf(m) >= 0, m, "is not among its account's characters")
	c.require(m.present && m.region == m.on.RegionAt(m.Position()) || !m.present && m.region == nil, m, "is in the wrong region")
	c.parts(m)
}

// children checks a parent's list of items, and returns their load.
func (c *checker) children(p parent, items []*Item, depth int) (sum load) {
	for _, it := range items {
		c.items++
		c.require(!it.dying && findByID(&p.home().items, it.id) == it, it, "is listed though it is deleted")
		c.require(it.amount >= 1 && it.amount <= MaxAmount, it, "has an impossible amount")
		if c.require(it.parent == p && depth <= deepestOverfill, it, "is listed where it is not, or too deep") {
			c.require(c.children(it, it.contents(), depth+1) == it.inner(), it, "has wrong totals")
		}
		c.parts(it)
		sum = sum.plus(it.total())
	}
	return sum
}

func (c *checker) parts(e Entity) {
	parts := e.header().parts()
	for i, p := range parts {
		twin := slices.ContainsFunc(parts[:i], func(q Part) bool { return q.PartType() == p.PartType() })
		c.require(p.base().owner == e && !p.base().gone() && !twin, e, "has a part that is another's, detached or doubled")
	}
}
