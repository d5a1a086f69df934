package world

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/serial"
)

// A loader builds a world from its records, which may come in any order. It
// makes entities at once, and ties them together and reads their parts at the end.
type loader struct {
	world    *World
	reader   serial.Reader
	readings map[*serial.Schema]*reading

	itemKinds   map[string]*itemKind // by the saved name, with stand-ins
	mobileKinds map[string]*mobileKind
	ground      map[*Map]*groundLoader
	children    queue[child]
	characters  []character
	putAway     []child // were on a cursor
	parts       queue[savedPart]
	renamed     queue[savedPart] // saved under a former name; they yield to a part of the present one
	kept        map[[2]string]*link.Kept
	discarded   map[ID]bool // rows, whose values go with them
	mender      *mender     // nil unless the save is being salvaged
}

// A reading is how the records of one stored schema are loaded.
type reading struct {
	stored  *serial.Schema
	core    func(ID, *serial.Reader) (saved, error) // or else
	part    *PartType                               // or else
	why     string                                  // they are kept
	convert serial.Converter                        // nil if the code reads them as they are
	current bool                                    // the code writes this very schema
}

type child struct {
	item   *Item
	parent ID
}

type character struct {
	mobile  *Mobile
	account ID
	slot    int
}

// newLoader is no method, which keeps the loader's queues out of reach: see the note in [World].
func newLoader(w *World, now Time) *loader {
	w.started, w.loading = now, true
	l := &loader{
		world: w, readings: map[*serial.Schema]*reading{}, kept: map[[2]string]*link.Kept{}, discarded: map[ID]bool{},
		itemKinds: map[string]*itemKind{}, mobileKinds: map[string]*mobileKind{}, ground: map[*Map]*groundLoader{},
	}
	l.reader.SetResolver(func(id uint64) any {
		if e := w.entity(ID(id)); e != nil {
			return e
		}
		return nil
	})
	return l
}

// Record loads one record. It does not keep data.
func (l *loader) Record(id uint64, stored *serial.Schema, data []byte) error {
	how, err := l.reading(stored)
	if err != nil {
		return err
	}
	if how.core == nil {
		waiting := &l.parts
		if how.part != nil && how.part.Schema.Name != stored.Name {
			waiting = &l.renamed
		}
		waiting.push(savedPart{ID(id), how, bytes.Clone(data)})
		return nil
	}
	var s saved
	if err = l.open(how, data); err == nil {
		s, err = how.core(ID(id), &l.reader)
	}
	if err != nil {
		return l.drop(fmt.Errorf("%s %v: %w", stored.Name, ID(id), err))
	}
	l.settle(s, ID(id), how, data)
	return nil
}

// open sets the reader to a record, in the form in which the code reads it.
func (l *loader) open(how *reading, data []byte) (err error) {
	if how.convert != nil {
		data, err = how.convert(data)
	}
	l.reader.Reset(data)
	return err
}

// settle has a loaded record saved again unless the code would write it just so.
func (l *loader) settle(s saved, id ID, how *reading, data []byte) {
	if !how.current {
		l.world.journal.erased.push(erasure{id, how.stored})
	}
	if s == nil { // the world's own record
		if !how.current {
			l.world.journal.counters = worldRecord{}
		}
		return
	}
	s.state().sum = checksum(data)
	if !how.current || l.reader.Altered() {
		l.world.touch(s)
	}
}

func (l *loader) reading(stored *serial.Schema) (*reading, error) {
	if how := l.readings[stored]; how != nil {
		return how, nil
	}
	how := &reading{stored: stored, why: absent}
	var code *serial.Schema
	for schema, read := range map[*serial.Schema]func(ID, *serial.Reader) (saved, error){
		new(worldRecord).Schema(): l.counters, new(itemRecord).Schema(): l.item, new(mobileRecord).Schema(): l.mobile,
		new(accountRecord).Schema(): l.account, new(rowRecord).Schema(): l.row,
	} {
		if schema.Name == stored.Name {
			code, how.core = schema, read
		}
	}
	if t := l.world.catalog.partNames[stored.Name]; t != nil {
		code, how.part = t.Schema, t
	}
	if code != nil {
		// The save's own schema decides, so a schema file that has been lost or merged misleads nothing.
		err := code.CanRead(stored)
		if err != nil {
			how.convert, err = code.Converter(stored)
		}
		if err != nil {
			how.core, how.why = nil, err.Error()
		} else {
			how.why, how.current = "", sameSchema(code, stored)
		}
	}
	if how.core == nil && strings.HasPrefix(stored.Name, corePrefix) {
		return nil, fmt.Errorf("a newer uokit wrote the records %s (%s): upgrade it, or restore an older backup", stored.Name, how.why)
	}
	l.readings[stored] = how
	return how, nil
}

func sameSchema(a, b *serial.Schema) bool {
	x, errA := a.MarshalBinary()
	y, errB := b.MarshalBinary()
	return errA == nil && errB == nil && bytes.Equal(x, y)
}

// absent is why data is kept when no code claims it.
const absent = "no plugin registers it"

// discarded is given for data that is not kept, as a plugin has asked.
const discarded = "a plugin discards it"

func (l *loader) keep(what, name, why string, id ID) {
	key := [2]string{what, name}
	if l.kept[key] == nil {
		l.kept[key] = &link.Kept{What: fmt.Sprintf("%s %q", what, name), Why: why, Broken: why != absent && why != discarded, Discarded: why == discarded, First: uint64(id)}
	}
	l.kept[key].Count++
}

// Finish completes the world, and returns what it could not load and has kept.
func (l *loader) Finish() ([]link.Kept, error) {
	l.settleGround()
	if err := l.tie(); err != nil {
		return nil, err
	}
	l.retireTables()
	hooked, err := l.loadParts()
	if err != nil {
		return nil, err
	}
	if err := l.checkTables(); err != nil {
		return nil, err
	}
	l.world.restoreCopies()
	for _, c := range l.putAway {
		findByID(&l.world.mobiles, c.parent).tellPlace(c.item, Place{})
	}
	l.world.runHooks(hooked, func(t *PartType) func(Part) { return t.Loaded })
	if err := l.complete(); err != nil {
		return nil, err
	}
	l.world.runHooks(hooked, func(t *PartType) func(Part) { return t.WorldLoaded })
	l.world.overlayAll()
	for m := range l.world.Mobiles() {
		if m.takeInborn(m.savedInborn); m.asInborn() != m.savedInborn {
			l.world.touch(m)
		}
	}
	l.world.loading = false
	kept := make([]link.Kept, 0, len(l.kept))
	for _, k := range l.kept {
		kept = append(kept, *k)
	}
	slices.SortFunc(kept, func(a, b link.Kept) int { return cmp.Compare(a.What, b.What) })
	return kept, nil
}
