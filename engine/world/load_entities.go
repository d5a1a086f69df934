package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial"
)

// What staff see of things whose kind no plugin registers.
const (
	unknownGraphic uo.Graphic = 0x1F14 // a rune
	unknownBody    uo.Body    = 0x3A   // a wisp
)

func (l *loader) counters(_ ID, r *serial.Reader) (saved, error) {
	w := l.world
	c := &w.journal.counters
	if err := c.Decode(r); err != nil {
		return nil, err
	}
	if !w.items.covers(c.nextItem) || !w.mobiles.covers(c.nextMobile) || !w.accounts.covers(c.nextAccount) || !w.rows.covers(c.nextRow) {
		return nil, errors.New("a next ID is out of range")
	}
	w.items.next, w.mobiles.next = max(w.items.next, c.nextItem), max(w.mobiles.next, c.nextMobile)
	w.accounts.next, w.rows.next = max(w.accounts.next, c.nextAccount), max(w.rows.next, c.nextRow)
	return nil, nil
}

func (l *loader) item(id ID, r *serial.Reader) (saved, error) {
	var record itemRecord
	if err := record.Decode(r); err != nil {
		return nil, err
	}
	w, kind := l.world, l.itemKinds[record.kind]
	if kind == nil {
		kind = loadKind(&w.catalog.items, record.kind, ItemKind{ID: record.kind, Name: record.kind, Graphic: unknownGraphic})
		l.itemKinds[record.kind] = kind
	}
	if kind.unknown {
		l.keep("item kind", kind.ID, absent, id)
	}
	it := record.item(id, kind)
	if err := reregister(&w.items, it); err != nil {
		return nil, err
	}
	if kind.ID != record.kind {
		w.touch(it)
	}
	if record.parent != 0 {
		l.children.push(child{it, record.parent})
		return it, nil
	}
	if record.on == vaultName {
		it.parent, it.at, it.stamp = w.vault, spot{}, 0
		l.putOnGround(it, w.vault)
		return it, nil
	}
	on, err := l.mapOf(it, id, record.on, record.at)
	if err != nil {
		return nil, err
	}
	if it.parent = on; it.stamp == 0 && it.deadline() != 0 {
		w.touch(it)
		it.stamp = it.deadline()
	}
	l.putOnGround(it, on)
	return it, nil
}

func (l *loader) mobile(id ID, r *serial.Reader) (saved, error) {
	var record mobileRecord
	if err := record.Decode(r); err != nil {
		return nil, err
	}
	if len(record.skills) > uo.SkillCount {
		return nil, errors.New("it has more skills than there are")
	}
	w, kind := l.world, l.mobileKinds[record.kind]
	if kind == nil {
		kind = loadKind(&w.catalog.mobiles, record.kind, MobileKind{ID: record.kind, Name: record.kind, Body: unknownBody})
		l.mobileKinds[record.kind] = kind
	}
	if kind.unknown {
		l.keep("mobile kind", kind.ID, absent, id)
	}
	m := record.mobile(id, kind, nil)
	err := reregister(&w.mobiles, m)
	if err == nil {
		m.on, err = l.mapOf(m, id, record.on, record.at)
	}
	if err != nil {
		return nil, err
	}
	m.list()
	if kind.ID != record.kind {
		w.touch(m)
	}
	if record.account != 0 {
		l.characters = append(l.characters, character{m, record.account, record.slot})
	} else {
		if m.setPresent(m.belongs()); m.present {
			m.region = m.on.RegionAt(m.Position())
		}
	}
	return m, nil
}

func (l *loader) mapOf(s saved, id ID, name string, at uo.Point) (*Map, error) {
	on := l.world.anyMap(name)
	if on == nil {
		on = l.world.restoreCopy(name)
	}
	if on == nil {
		on = l.world.addMap(MapSpec{Name: name, Width: longestSide, Height: longestSide})
		on.unknown = true
	}
	if on.unknown {
		l.keep("things on the map", name, absent, id)
	}
	if on.spec.Name != name {
		l.world.touch(s)
	}
	if !on.Contains(at) {
		return nil, fmt.Errorf("it is at %v, beyond the edge of %s: register that map with its former size", at, name)
	}
	return on, nil
}

func (l *loader) account(id ID, r *serial.Reader) (saved, error) {
	var record accountRecord
	if err := record.Decode(r); err != nil {
		return nil, err
	}
	w, a := l.world, record.account(id, l.world)
	if earlier := w.byName[strings.ToLower(a.name)]; earlier != nil {
		if l.mender == nil {
			return nil, fmt.Errorf("%q: %w", a.name, ErrAccountExists)
		}
		earlier.name = standInName(earlier.id)
		w.byName[earlier.name] = earlier
		l.notef("Two accounts are named %q. The earlier one is now %q.", a.name, earlier.name)
	}
	w.byName[strings.ToLower(a.name)] = a
	return a, reregister(&w.accounts, a)
}

func (l *loader) row(id ID, r *serial.Reader) (saved, error) {
	var record rowRecord
	if err := record.Decode(r); err != nil {
		return nil, err
	}
	loaded := &row{world: l.world, table: l.world.table(record.table), key: rowKey{record.number, record.text}}
	loaded.id = id
	if earlier, twice := loaded.table.byKey.Set(loaded); twice {
		if err := l.drop(fmt.Errorf("table %s has the key of its row %v twice", record.table, earlier.id)); err != nil {
			return nil, err
		}
		unregister(&l.world.rows, earlier)
	}
	return loaded, reregister(&l.world.rows, loaded)
}

// tie gives characters their accounts, and items their containers and wearers.
func (l *loader) tie() error {
	w := l.world
	for _, c := range l.characters {
		a := findByID(&w.accounts, c.account)
		if a == nil || c.slot < 0 || c.slot >= MaxCharacters || a.characters[c.slot] != nil {
			err := fmt.Errorf("%v has slot %d of account %v, which is missing or taken", c.mobile, c.slot, c.account)
			if l.mender != nil {
				a, c.slot, err = l.rehome(c)
			}
			if err != nil {
				return err
			}
		}
		c.mobile.account, a.characters[c.slot] = a, c.mobile
		w.named.add(c.mobile)
	}
	var unsorted []*box
	for !l.children.empty() {
		c := l.children.pop()
		it, fits := c.item, false
		switch p := w.entity(c.parent).(type) {
		case *Item:
			if fits = p != it && !p.Within(it); fits {
				it.parent = p
			}
			if siblings := p.contents(); len(siblings) > 0 && siblings[len(siblings)-1].stamp > it.stamp {
				unsorted = append(unsorted, p.box)
			}
		case *Mobile:
			it.parent, fits = p, it.layer == 0 && p.held == nil || it.layer != 0 && p.Worn(it.layer) == nil
		}
		switch {
		case fits:
			it.link()
		case l.mender == nil:
			return fmt.Errorf("%v is in or on %v, which is missing or cannot have it", it, c.parent)
		default:
			it.parent = nil
			l.mender.orphans = append(l.mender.orphans, c)
		}
	}
	if l.mender != nil {
		if err := l.shelter(); err != nil {
			return err
		}
	}
	for _, b := range slices.Compact(unsorted) {
		slices.SortStableFunc(b.items, func(x, y *Item) int { return cmp.Compare(x.stamp, y.stamp) })
	}
	for m := range w.Mobiles() {
		if it := m.Held(); it != nil {
			to, err := it.resolve(CarriedBy(m).Overfill())
			if err != nil { // no plugin registers its backpack's kind
				to = m.Feet()
			}
			it.relocate(to)
			l.putAway = append(l.putAway, child{it, m.id})
		}
	}
	return nil
}
