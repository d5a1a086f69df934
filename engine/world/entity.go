package world

import (
	"fmt"

	"github.com/uokit/uokit/net/uo"
)

// An ID names an item, a mobile or an account for good: it is never issued twice.
type ID uint64

// An ID's low half is the holder's serial, or a number beyond all serials. Its
// high half counts how often the serials had run out when it was issued.
const (
	lastMobileSerial   = 0x03FFFFFF // leaves each mobile two serials for its hair
	lastItemSerial     = 0x6FFFFFFF // the rest are for things that only clients know
	worldID            = 0x80000000
	firstAccountNumber = 0x80000001
	lastAccountNumber  = 0xBFFFFFFF
	firstRowNumber     = 0xC0000000
	lastRowNumber      = 0xFFFFFFFE
)

// FirstVirtualSerial begins the serials, up to 0x7FFFFFFF, that no item ever has. A
// plugin may give them to things that only clients know, such as the wares in a shop's window.
// Those from 0x7A000000 to 0x7AFFFFFF are taken for the posts of bulletin boards, and those
// from 0x7C000000 to 0x7DFFFFFF for the hair of corpses.
const FirstVirtualSerial uo.Serial = 0x78000000

// String returns the ID in hexadecimal. For years it equals the serial.
func (id ID) String() string { return fmt.Sprintf("0x%08X", uint64(id)) }

// An Entity can hold parts: an [*Item], a [*Mobile], an [*Account] or the [*World].
type Entity interface {
	Owner
	header() *entity
}

// An Object is something that a player can see and point at: an [*Item] or a [*Mobile].
type Object interface {
	Entity
	ID() ID
	Serial() uo.Serial
	Name() string
	Map() *Map
	Position() uo.Point
	Deleted() bool
	Delete()
}

// entity is what all entities have.
type entity struct {
	record
	id   ID
	rare *rare
}

// rare holds what most entities lack, so that they do not pay for it.
type rare struct {
	name   string
	parts  []Part
	timers owned
	extra  *extra
}

// extra holds what even fewer entities have.
type extra struct {
	kept  []*keptPart
	memos []any  // each is a pointer to a plugin's struct
	glow  *uint8 // of an item, unless it is its kind's; what it points to never changes
}

func (e *entity) header() *entity { return e }

func (e *entity) grow() *rare {
	if e.rare == nil {
		e.rare = new(rare)
	}
	return e.rare
}

func (e *entity) extra() *extra {
	r := e.grow()
	if r.extra == nil {
		r.extra = new(extra)
	}
	return r.extra
}

func (e *entity) parts() []Part {
	if e.rare == nil {
		return nil
	}
	return e.rare.parts
}

func (e *entity) ownName() string {
	if e.rare == nil {
		return ""
	}
	return e.rare.name
}

// retire ends what belongs to an entity that is being deleted, and takes it out
// of the save. Its parts can still be read.
func (w *World) retire(e Entity, r saved) {
	h := e.header()
	for _, p := range h.parts() {
		p.base().end(w)
	}
	for _, k := range h.kept() {
		w.thaw(k)
		k.epoch = erased
	}
	if h.rare != nil {
		h.rare.timers.cancel()
	}
	w.erase(r, h.id, nil)
}

// Created follows the making of an item, a mobile or an account, by any means
// but loading. It goes to that entity.
type Created struct{ Entity Entity }

// CreatedHook is a part that answers [Created].
type CreatedHook interface{ OnCreated(*Created) }

// Deleted is the last that is heard of an item, a mobile or an account. It goes
// to that entity while it is still in place, so its contents can be moved out and
// a [Ref] still finds it. Its method Deleted reports true already.
type Deleted struct {
	Entity Entity
	Cause
	// Into is the pile that an item has joined, if Why is [Merged]. Nothing is destroyed then.
	Into *Item
}

// DeletedHook is a part that answers [Deleted].
type DeletedHook interface{ OnDeleted(*Deleted) }
