package world

import (
	"errors"
	"fmt"
	"slices"
)

// A savedPart is a part's record, waiting until its references can be resolved.
type savedPart struct {
	owner ID
	how   *reading
	data  []byte
}

// loadParts attaches the parts that can be read, and returns those that have an after-load hook.
func (l *loader) loadParts() (hooked []Part, err error) {
	w := l.world
	for !l.parts.empty() || !l.renamed.empty() {
		if l.parts.empty() {
			l.parts, l.renamed = l.renamed, l.parts
		}
		s := l.parts.pop()
		name, owner := s.how.stored.Name, w.entity(s.owner)
		if l.discarded[s.owner] {
			continue
		}
		if w.catalog.retired.parts[name] {
			l.discardPart(owner, s)
			continue
		}
		if owner == nil {
			if err := l.drop(fmt.Errorf("a part %s belongs to %v, which is missing", name, s.owner)); err != nil {
				return nil, err
			}
			continue
		}
		p, err := l.decodePart(owner, s)
		if err != nil {
			l.keep("part", name, err.Error(), s.owner)
			if s.how.part != nil {
				name = s.how.part.Schema.Name
			}
			r := owner.header().extra()
			r.kept = append(r.kept, &keptPart{name: name, owner: s.owner, stored: s.how.stored, data: s.data})
			continue
		}
		attach(owner, p)
		l.settle(p.base(), s.owner, s.how, s.data)
		w.activate(p)
		if t := s.how.part; t.Loaded != nil || t.WorldLoaded != nil {
			hooked = append(hooked, p)
		}
	}
	return hooked, nil
}

// runHooks calls one after-load hook of each part that an earlier call has not deleted.
func (w *World) runHooks(parts []Part, hookOf func(*PartType) func(Part)) {
	for _, p := range parts {
		t := p.PartType()
		if hook := hookOf(t); hook != nil && !p.base().gone() {
			w.contain(w.catalog.parts[t], t.Schema.Name, func() { hook(p) })
		}
	}
}

func (l *loader) decodePart(owner Entity, s savedPart) (p Part, err error) {
	if s.how.why != "" {
		return nil, errors.New(s.how.why)
	}
	w, t := l.world, s.how.part
	if owner.header().keeps(t) {
		return nil, errors.New("the entity has one already, which could not be loaded")
	}
	if err := l.open(s.how, s.data); err != nil {
		return nil, err
	}
	if !w.contain(w.catalog.parts[t], t.Schema.Name, func() { p = t.New(); err = t.Decode(p, &l.reader) }) {
		return nil, errors.New("its decoder panicked")
	}
	if err != nil {
		return nil, err
	}
	return p, w.admit(owner, p, owner.header().parts())
}

// complete gives items and mobiles the parts that their kinds declare and they lack.
func (l *loader) complete() error {
	w := l.world
	declared := map[*origin][]*PartType{} // so that a kind makes parts only for those that lack one
	supply := func(e Entity, o *origin, kind string, declare func() []Part) (err error) {
		if types, known := declared[o]; !known || slices.ContainsFunc(types, e.header().lacks) {
			declared[o], err = o.supplyParts(e, kind, declare)
		}
		return err
	}
	for it := range w.Items() {
		if k := it.kind; k.declare != nil {
			if err := supply(it, &k.origin, k.ID, k.declare); err != nil {
				return err
			}
		}
	}
	for m := range w.Mobiles() {
		if k := m.kind; k.declare != nil {
			if err := supply(m, &k.origin, k.ID, k.declare); err != nil {
				return err
			}
		}
	}
	return nil
}
