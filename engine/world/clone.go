package world

import (
	"fmt"
)

// Clone makes a copy of the item and its contents in a place. The copy shares no
// state with the original. It fails as [Item.MoveTo] does, and for an item that
// holds data which no plugin can read.
func (it *Item) Clone(at Place) (*Item, error) {
	d, err := it.draft()
	if err != nil {
		return nil, err
	}
	if at, err = d.item.resolve(at); err != nil {
		return nil, err
	}
	d.enter(at)
	d.announce()
	return d.item, nil
}

// A draft is a copy that is not in the world yet.
type draft struct {
	item     *Item
	parts    []Part
	at       spot
	contents []*draft
}

func (it *Item) draft() (*draft, error) {
	w := it.kind.world
	if it.dying {
		return nil, ErrGone
	}
	if it.opaque() {
		return nil, fmt.Errorf("%v holds data that no plugin can read, and cannot be copied", it)
	}
	d := &draft{item: &Item{kind: it.kind, look: it.look, amount: it.amount}, at: it.at}
	if name := it.ownName(); name != "" {
		d.item.grow().name = name
	}
	if glow := it.ownGlow(); glow != nil {
		d.item.extra().glow = glow
	}
	for _, p := range it.parts() {
		t := p.PartType()
		if !w.contain(w.catalog.parts[t], t.Schema.Name, func() { d.parts = append(d.parts, t.Clone(p)) }) {
			return nil, fmt.Errorf("part %s panicked while it was copied", t.Schema.Name)
		}
	}
	// Until it enters, the copy has a box only so that its place can be checked.
	for child := range it.Contents() {
		c, err := child.draft()
		if err != nil {
			return nil, err
		}
		if d.item.box == nil {
			d.item.box = new(box)
		}
		d.contents = append(d.contents, c)
		d.item.box.items, d.item.box.load = append(d.item.box.items, c.item), d.item.box.plus(c.item.total())
	}
	return d, nil
}

func (d *draft) enter(at Place) {
	d.item.box = nil
	d.item.enter(at, d.parts)
	for _, c := range d.contents {
		c.enter(Place{parent: d.item, at: c.at})
	}
}

func (d *draft) announce() {
	d.item.announce()
	for _, c := range d.contents {
		c.announce()
	}
}

// opaque reports whether the save holds more about the item than could be loaded.
func (it *Item) opaque() bool { return it.kind.unknown || len(it.kept()) > 0 }
