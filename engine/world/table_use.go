package world

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// A tableUse is the types with which a table is opened.
type tableUse struct{ key, value reflect.Type }

// useTable checks a use, the first time that it is made.
func (w *World) useTable(t *rows, use tableUse) error {
	if slices.Contains(t.uses, use) {
		return nil
	}
	if w.catalog.retired.table(t.name) != nil {
		return fmt.Errorf("table %s: a plugin renames or discards it at each load, so it cannot be opened; use another name", t.name)
	}
	if err := t.check(use); err != nil {
		return err
	}
	t.uses = append(t.uses, use)
	return nil
}

// checkTables checks the uses that were made before the rows were there.
func (l *loader) checkTables() (err error) {
	for _, name := range slices.Sorted(maps.Keys(l.world.tables)) {
		t := l.world.tables[name]
		for _, use := range t.uses {
			err = errors.Join(err, t.check(use))
		}
	}
	return err
}

func (t *rows) check(use tableUse) error {
	const cure = "open it with the types that it has, and move its rows to a table of another name"
	sort := func(key reflect.Type) [2]bool {
		return [2]bool{key.Kind() == reflect.String, key == reflect.TypeFor[ID]()}
	}
	for _, other := range t.uses {
		if sort(other.key) != sort(use.key) {
			return fmt.Errorf("table %s: it is opened with keys of both %v and %v; give each table a name of its own", t.name, other.key, use.key)
		}
	}
	// Numbers come in order, and texts follow the number 0.
	first, _ := t.byKey.Min()
	last, _ := t.byKey.Max()
	for _, r := range []*row{first, last, t.after(&row{})} {
		if r != nil && !r.key.fits(use.key) {
			return fmt.Errorf("table %s: it has the key %v, which is no %v; %s", t.name, r.key, use.key, cure)
		}
	}
	var other *row
	t.byKey.Scan(func(r *row) bool {
		if r.holdsOther(use.value) {
			other = r
		} else if len(r.parts()) > 0 {
			other = nil
			return false
		}
		return true
	})
	if other != nil {
		return fmt.Errorf("table %s: it holds values of type %T, and is opened for %v; %s", t.name, other.parts()[0], use.value, cure)
	}
	return nil
}

func (k rowKey) String() string {
	if k.text != "" {
		return fmt.Sprintf("%q", k.text)
	}
	return fmt.Sprint(k.number)
}

func (k rowKey) fits(key reflect.Type) bool {
	switch zero := reflect.Zero(key); {
	case zero.CanInt():
		return k.text == "" && !key.OverflowInt(k.number)
	case zero.CanUint():
		return k.text == "" && !key.OverflowUint(uint64(k.number))
	}
	return k.number == 0
}

func (r *row) holdsOther(value reflect.Type) bool {
	return len(r.parts()) > 0 && !reflect.TypeOf(r.parts()[0]).AssignableTo(value)
}

// warnOfUnopened comes before a table's first value. Its name may have been changed,
// which only the generator can know for sure, and only of a constant.
func (w *World) warnOfUnopened(t *rows, value Part) {
	for _, other := range w.tables {
		if r, _ := other.byKey.Min(); r != nil && len(other.uses) == 0 && len(r.parts()) > 0 && r.parts()[0].PartType() == value.PartType() {
			w.Logger().Warn("a new table is begun, and a saved one with such values has not been opened; if it was renamed, call Setup.RenameTable",
				"new", t.name, "saved", other.name, "rows", other.byKey.Len())
			return
		}
	}
}
