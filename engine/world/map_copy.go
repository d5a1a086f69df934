package world

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/uokit/uokit/net/uo"
)

// A CopySpec describes a copy of a map.
type CopySpec struct {
	// Purpose is how a plugin knows its copies after a restart, such as "dungeon.crypt".
	Purpose string
	// Exit is where players and their things go when the copy is deleted. It is on the ground
	// of a registered map. The default is the same point of the map that was copied.
	Exit Place
}

// copied is what only a copy has.
type copied struct {
	source  *Map
	number  int
	deleted bool // Delete has begun
}

// copies are all those of a world that are not yet empty and deleted.
type copies struct {
	byNumber map[int]*Map
	last     int
}

// copiesRecord is the saved form of all that the copies' names do not say.
//
//uokit:saved engine.map_copies v1
type copiesRecord struct {
	WorldPart
	last   int // no number is used twice, so that a rune never leads to a later copy
	byName map[string]copyRecord
}

type copyRecord struct {
	purpose, exitMap string
	exit             uo.Point
	deleted          bool
}

// Copy makes a new map with the land and the statics of this one, and nothing on it. It has
// no regions, and begins with this one's light. Its name is this one's and a number that is
// never used again, such as "Felucca#7". It is saved with all that is on it, and lasts until [Map.Delete].
//
// It fails with [ErrBadPlace] if the exit is not on a registered map, or this one is not.
func (m *Map) Copy(spec CopySpec) (*Map, error) {
	w, source, record := m.world, cmp.Or(m.Source(), m), copyRecord{purpose: spec.Purpose}
	if !w.registers(source) {
		return nil, fmt.Errorf("%v cannot be copied: %w", m, ErrBadPlace)
	}
	if spec.Exit != (Place{}) {
		if !w.registers(spec.Exit.Map()) {
			return nil, fmt.Errorf("the exit of a copy must be on a registered map: %w", ErrBadPlace)
		}
		record.exitMap, record.exit = spec.Exit.Map().spec.Name, spec.Exit.Point()
	}
	saved, err := EnsurePart[*copiesRecord](w)
	if err != nil {
		return nil, err
	}
	number := w.copies.last + 1
	for w.anyMap(source.copyName(number)) != nil { // a plugin may have registered that name
		number++
	}
	made := source.addCopy(number)
	made.climate.light, made.climate.lit = m.climate.light, m.climate.lit
	saved.setLast(w.copies.last)
	saved.putInByName(made.spec.Name, record)
	return made, nil
}

func (w *World) registers(m *Map) bool { return slices.Contains(w.maps, m) && !m.unknown }

func (m *Map) copyName(number int) string { return m.spec.Name + "#" + strconv.Itoa(number) }

func (m *Map) addCopy(number int) *Map {
	w, spec := m.world, m.spec
	spec.Name = m.copyName(number)
	made := w.newMap(spec)
	made.land, made.copied = m.land, &copied{source: m, number: number}
	w.copies.byNumber[number], w.copies.last = made, max(w.copies.last, number)
	return made
}

// Source returns the registered map of which this one is a copy, or nil if it is no copy.
func (m *Map) Source() *Map {
	if m.copied == nil {
		return nil
	}
	return m.copied.source
}

// MapCopies returns a new list of the copies that have a purpose, or with "" of all, oldest first.
func (w *World) MapCopies(purpose string) (found []*Map) {
	for _, number := range slices.Sorted(maps.Keys(w.copies.byNumber)) {
		if m := w.copies.byNumber[number]; !m.Deleted() && (purpose == "" || m.Purpose() == purpose) {
			found = append(found, m)
		}
	}
	return found
}

// Purpose returns that of a copy's [CopySpec].
func (m *Map) Purpose() string { return m.record().purpose }

// record is zero for a map that is no copy, and for one whose record a salvaged save lacks.
func (m *Map) record() copyRecord {
	if saved := PartOf[*copiesRecord](m.world); saved != nil {
		return saved.byName[m.spec.Name]
	}
	return copyRecord{}
}

// splitCopyName returns a number of zero if the name is none of a copy.
func splitCopyName(name string) (source string, number int) {
	i := strings.LastIndexByte(name, '#')
	if i < 1 {
		return "", 0
	}
	number, err := strconv.Atoi(name[i+1:])
	if err != nil {
		return "", 0
	}
	return name[:i], max(number, 0)
}

func (w *World) copyNamed(name string) *Map {
	_, number := splitCopyName(name)
	if m := w.copies.byNumber[number]; m != nil && !m.Deleted() && strings.EqualFold(m.spec.Name, name) {
		return m
	}
	return nil
}

// restoreCopy makes a copy that the save names. It returns nil if that is none, or if no plugin registers its source.
func (w *World) restoreCopy(name string) *Map {
	sourceName, number := splitCopyName(name)
	if source := w.Map(sourceName); w.registers(source) && w.copies.byNumber[number] == nil {
		return source.addCopy(number)
	}
	return nil
}

// restoreCopies adds those that had nothing on them, and goes on with those that were being deleted.
func (w *World) restoreCopies() {
	saved := PartOf[*copiesRecord](w)
	if saved == nil {
		return
	}
	w.copies.last = max(w.copies.last, saved.last)
	for _, name := range slices.Sorted(maps.Keys(saved.byName)) {
		m := cmp.Or(w.copyNamed(name), w.restoreCopy(name))
		if m == nil {
			continue
		}
		record := saved.byName[name]
		if m.spec.Name != name { // its source's is now in another letter case
			saved.removeFromByName(name)
			saved.putInByName(m.spec.Name, record)
		}
		if record.deleted {
			m.copied.deleted = true
			After(w, 0, m.empty)
		}
	}
}
