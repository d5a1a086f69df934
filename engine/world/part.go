package world

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/uokit/uokit/serial"
)

// A Part is saved state that a plugin attaches to an entity. It is a struct that
// embeds [ItemPart], [MobilePart], [AccountPart] or [WorldPart] and is marked for
// the generator, which writes its PartType method. An entity has at most one
// part of each type. A part answers an event about its entity by implementing
// that event's hook interface, such as [UseHook].
type Part interface {
	Owner
	PartType() *PartType
	// Touch must come before a change to a saved field. Generated setters call it.
	Touch()
	attachable
}

// part is what all parts have.
type part struct {
	record
	owner Entity // nil until it is attached
	owned *owned
}

// ItemPart is embedded in a part for items.
type ItemPart struct{ part }

// MobilePart is embedded in a part for mobiles.
type MobilePart struct{ part }

// AccountPart is embedded in a part for accounts.
type AccountPart struct{ part }

// WorldPart is embedded in a part for the world, and in the value of a [Table].
type WorldPart struct{ part } //nolint:revive // it is named as its three siblings are

// attachable is the share of Part that the four embedded types provide.
type attachable interface {
	base() *part
	suits(Entity) bool
}

var _ = [...]attachable{(*ItemPart)(nil), (*MobilePart)(nil), (*AccountPart)(nil), (*WorldPart)(nil)}

// Item returns the item that the part is attached to, or nil before that.
func (p *ItemPart) Item() *Item { it, _ := p.owner.(*Item); return it }

// Mobile returns the mobile that the part is attached to, or nil before that.
func (p *MobilePart) Mobile() *Mobile { m, _ := p.owner.(*Mobile); return m }

// Account returns the account that the part is attached to, or nil before that.
func (p *AccountPart) Account() *Account { a, _ := p.owner.(*Account); return a }

func (*ItemPart) suits(e Entity) bool    { _, ok := e.(*Item); return ok }
func (*MobilePart) suits(e Entity) bool  { _, ok := e.(*Mobile); return ok }
func (*AccountPart) suits(e Entity) bool { _, ok := e.(*Account); return ok }

func (*WorldPart) suits(e Entity) bool {
	switch e.(type) {
	case *World, *row:
		return true
	}
	return false
}

// World returns the world of the part's entity, or nil before it is attached.
func (p *part) World() *World {
	if p.owner == nil {
		return nil
	}
	return p.owner.home()
}

// Touch must come before a change to a saved field. Generated setters call it.
func (p *part) Touch() {
	if p.owner != nil {
		p.home().touch(p)
		countChange(p.owner)
	}
}

// InvalidateTooltip has players shown the tooltip of the part's item or mobile anew.
func (p *part) InvalidateTooltip() {
	if p.owner != nil {
		p.home().invalidateTooltip(p.owner)
	}
}

func (p *part) base() *part  { return p }
func (p *part) home() *World { return p.owner.home() }

func (p *part) timers() (*owned, bool) {
	if p.owner == nil || p.gone() {
		return nil, false
	}
	if p.owned == nil {
		p.owned = new(owned)
	}
	return p.owned, true
}

// whole returns the struct that embeds p.
func (p *part) whole() Part {
	parts := p.owner.header().parts()
	return parts[slices.IndexFunc(parts, func(q Part) bool { return q.base() == p })]
}

func (p *part) encode(w *serial.Writer) (ID, *serial.Schema) {
	whole := p.whole()
	t := whole.PartType()
	t.Encode(whole, w)
	return p.owner.header().id, t.Schema
}

// end stops a part whose record is being deleted.
func (p *part) end(w *World) {
	w.thaw(p)
	p.epoch = erased
	if p.owned != nil {
		p.owned.cancel()
	}
}

// PartOf returns the entity's part of type P, or nil if it has none:
//
//	if fuel := world.PartOf[*Fuel](item); fuel != nil {
func PartOf[P Part](e Entity) (found P) {
	for _, p := range e.header().parts() {
		if match, ok := p.(P); ok {
			return match
		}
	}
	return found
}

// EnsurePart returns the entity's part of type P. If there is none it attaches a
// new one, whose fields are zero. It fails as [Attach] does.
//
//	tally, err := world.EnsurePart[*Tally](killer)
func EnsurePart[P Part](e Entity) (none P, err error) {
	for _, p := range e.header().parts() {
		if match, ok := p.(P); ok {
			return match, nil
		}
	}
	p := none.PartType().New()
	if err := Attach(e, p); err != nil {
		return none, err
	}
	return p.(P), nil //nolint:forcetypeassert // a type's New makes that type
}

// Parts returns a new list of the entity's parts.
func Parts(e Entity) []Part { return slices.Clone(e.header().parts()) }

// Attach gives an entity a new part. It fails if no plugin lists the part's
// type, or if the entity has such a part already, also one that is kept in the
// save because it could not be loaded.
func Attach(e Entity, p Part) error {
	if e.header().gone() {
		return ErrGone
	}
	if err := e.home().admit(e, p, e.header().parts()); err != nil {
		return err
	}
	if t := p.PartType(); e.header().keeps(t) {
		return fmt.Errorf("part %s: the save holds one for %v that could not be loaded", t.Schema.Name, e.header().id)
	}
	attach(e, p)
	p.Touch()
	e.home().activate(p)
	p.base().InvalidateTooltip()
	return nil
}

// admit checks that p could join an entity's other parts.
func (w *World) admit(e Entity, p Part, others []Part) error {
	t := p.PartType()
	_, listed := w.catalog.parts[t]
	switch {
	case !listed:
		return fmt.Errorf("part %s: no plugin lists it in Parts, so it could not be loaded again", t.Schema.Name)
	case reflect.TypeOf(p) != w.catalog.goTypes[t]:
		return fmt.Errorf("part %s: a %T only embeds it; mark that type and run go generate", t.Schema.Name, p)
	case p.base().owner != nil:
		return fmt.Errorf("part %s: this one has been attached before; make a new one", t.Schema.Name)
	case !p.suits(e):
		return fmt.Errorf("part %s: it is not for a %T", t.Schema.Name, e)
	case slices.ContainsFunc(others, func(q Part) bool { return q.PartType() == t }):
		return fmt.Errorf("part %s: the entity has one already", t.Schema.Name)
	}
	return nil
}

// attach never writes over the list of parts, since an event may be going through it.
func attach(e Entity, p Part) {
	r := e.header().grow()
	r.parts = append(slices.Clip(r.parts), p)
	p.base().owner = e
}

// activate lets an attached part link its nested objects and resume its timers.
func (w *World) activate(p Part) {
	if t := p.PartType(); t.Attached != nil {
		w.contain(w.catalog.parts[t], t.Schema.Name, func() { t.Attached(p) })
	}
}

// furnish gives a new entity its admitted parts, and enters it in the journal.
func (w *World) furnish(e Entity, s saved, parts []Part) {
	w.touch(s)
	for _, p := range parts {
		attach(e, p)
		p.Touch()
		w.activate(p)
	}
}

// Detach takes a part off its entity for good, and stops its timers. A part that
// the entity's kind declares returns, as new, at the next load.
func Detach(p Part) {
	b := p.base()
	if b.owner == nil || b.gone() {
		return
	}
	w, h := b.home(), b.owner.header()
	b.end(w)
	countChange(b.owner)
	w.erase(b, h.id, p.PartType().Schema)
	h.rare.parts = slices.DeleteFunc(slices.Clone(h.rare.parts), func(q Part) bool { return q.base() == b })
	b.InvalidateTooltip()
}
