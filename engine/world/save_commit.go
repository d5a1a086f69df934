package world

import (
	"slices"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/serial"
)

// A commit is one instant of the world on its way to a sink.
type commit struct {
	sink    link.Sink // nil once it is complete
	epoch   uint32
	changed queue[saved]
	erased  queue[erasure]
}

func (c *commit) open() bool { return c.sink != nil }

// unsaved reports whether a commit frozen now would hold anything. With all set
// it counts the latest steps too.
func (w *World) unsaved(all bool) bool {
	j := &w.journal
	return !j.changed.empty() || !j.erased.empty() || w.strayDue(all)
}

func (w *World) strayDue(all bool) bool {
	q := &w.journal.strayed
	return !q.empty() && (all || w.Now().Sub(q.peek().since) >= strayLimit)
}

// freeze begins a commit of all changes so far. The one before must be complete.
func (w *World) freeze(sink link.Sink, all bool) {
	j := &w.journal
	for w.strayDue(all) {
		if m := j.strayed.pop().mobile; m.strayed {
			w.touch(m)
			m.strayed = false
		}
	}
	if !j.changed.empty() {
		w.saveClock()
	}
	// The queues trade places, so that each keeps a chunk.
	j.frozen, j.changed, j.erased = commit{sink, j.epoch, j.changed, j.erased}, j.frozen.changed, j.frozen.erased
	if now := w.counters(); now != j.counters {
		j.counters = now
		j.writer.Reset()
		now.Encode(&j.writer)
		sink.Put(worldID, now.Schema(), j.writer.Bytes())
	}
	if j.epoch++; j.epoch == erased {
		j.epoch = 1
	}
}

// writeSome passes up to n more records to the sink, and reports whether the commit is complete.
func (w *World) writeSome(n int) bool {
	c := &w.journal.frozen
	for ; n > 0 && !c.erased.empty(); n-- {
		if e := c.erased.pop(); e.schema == nil {
			c.sink.DeleteAll(uint64(e.id))
		} else {
			c.sink.Delete(uint64(e.id), e.schema)
		}
	}
	for ; n > 0 && !c.changed.empty(); n-- {
		w.thaw(c.changed.pop())
	}
	if c.changed.empty() && c.erased.empty() {
		c.sink = nil
	}
	return !c.open()
}

// write passes one record to the sink. One whose encoder panics keeps its last saved form.
func (w *World) write(s saved) {
	s.state().epoch = clean
	id, schema, data, ok := w.encode(s)
	if !ok {
		w.journal.frozen.sink.Failed(uint64(id), schema)
		return
	}
	s.state().sum = checksum(data)
	w.journal.frozen.sink.Put(uint64(id), schema, data)
}

// encode returns a record's bytes, which the next call overwrites.
func (w *World) encode(s saved) (id ID, schema *serial.Schema, data []byte, ok bool) {
	out := &w.journal.writer
	out.Reset()
	if p, isPart := s.(*part); isPart {
		t := p.whole().PartType()
		id, schema = p.owner.header().id, t.Schema
		ok = w.contain(w.catalog.parts[t], t.Schema.Name, func() { s.encode(out) })
	} else {
		id, schema = s.encode(out)
		ok = true
	}
	return id, schema, out.Bytes(), ok
}

// audit encodes the unchanged records of up to n more slots, and enters in the
// journal any that are not as they were saved. It reports whether it has been round the world.
func (w *World) audit(n int, found func(link.Drift)) (round bool) {
	for cursor := &w.journal.audited; n > 0; n-- {
		e, end := w.entityAt(*cursor)
		*cursor++
		if e != nil {
			if m, ok := e.(*Mobile); !ok || !m.strayed {
				if s, ok := e.(saved); ok {
					w.auditRecord(s, found)
				}
			}
			for _, p := range e.header().parts() {
				w.auditRecord(p.base(), found)
			}
		}
		if end {
			*cursor = 0
			return true
		}
	}
	return false
}

func (w *World) auditRecord(s saved, found func(link.Drift)) {
	if s.state().epoch != clean {
		return
	}
	if id, schema, data, ok := w.encode(s); ok && checksum(data) != s.state().sum {
		found(link.Drift{ID: uint64(id), Schema: schema, Data: slices.Clone(data)})
		w.touch(s)
	}
}

// touchSome enters the records of up to n more slots in the journal, and reports whether
// it has been round the world. A registry that grows meanwhile only moves entities ahead.
func (w *World) touchSome(n int) (round bool) {
	for cursor := &w.journal.touched; n > 0 && !round; n-- {
		var e Entity
		e, round = w.entityAt(*cursor)
		if *cursor++; e == nil {
			continue
		}
		if s, ok := e.(saved); ok {
			w.touch(s)
		}
		for _, p := range e.header().parts() {
			w.touch(p.base())
		}
		for _, k := range e.header().kept() {
			w.touch(k)
		}
	}
	return round
}

// entityAt numbers the slots of all registries in turn. After the last comes the world.
func (w *World) entityAt(i int) (e Entity, end bool) {
	if i < len(w.items.slots) {
		return entityInSlot(&w.items, i), false
	}
	if i -= len(w.items.slots); i < len(w.mobiles.slots) {
		return entityInSlot(&w.mobiles, i), false
	}
	if i -= len(w.mobiles.slots); i < len(w.accounts.slots) {
		return entityInSlot(&w.accounts, i), false
	}
	if i -= len(w.accounts.slots); i < len(w.rows.slots) {
		return entityInSlot(&w.rows, i), false
	}
	return w, true
}

// entity returns the holder of an ID, or nil.
func (w *World) entity(id ID) Entity {
	switch {
	case id == worldID:
		return w
	case w.items.covers(id):
		return entityWithID(&w.items, id)
	case w.mobiles.covers(id):
		return entityWithID(&w.mobiles, id)
	case w.accounts.covers(id):
		return entityWithID(&w.accounts, id)
	}
	return entityWithID(&w.rows, id)
}
