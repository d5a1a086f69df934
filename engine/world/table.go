package world

import (
	"fmt"
	"iter"
	"reflect"

	"github.com/tidwall/btree"
)

// A Table is large keyed state, such as the scores of every player who ever
// fought. Each value is a part that embeds [WorldPart] and is saved as a record
// of its own, so a change costs the same however large the table grows.
type Table[K TableKey, V Part] struct {
	world *World
	rows  *rows
}

// TableKey is what a [Table] can be keyed by. For an entity, use its [ID].
type TableKey interface {
	~string | ~int | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ID
}

type rows struct {
	name  string
	byKey rowTree
	uses  []tableUse
}

// A rowTree is a btree.BTreeG[*row], behind an interface: see the note in [World].
type rowTree interface {
	Len() int
	Get(*row) (*row, bool)
	Set(*row) (*row, bool)
	Delete(*row) (*row, bool)
	Min() (*row, bool)
	Max() (*row, bool)
	Items() []*row
	Scan(func(*row) bool)
	Ascend(from *row, yield func(*row) bool)
}

// A row is an entity that holds one value of a table as its part.
type row struct {
	entity
	world *World
	table *rows
	key   rowKey
}

type rowKey struct {
	number int64
	text   string
}

func (r *row) home() *World { return r.world }

func (r *row) delete() {
	r.world.retire(r, r)
	unregister(&r.world.rows, r)
	r.table.byKey.Delete(r)
}

func (w *World) table(name string) *rows {
	if w.tables[name] == nil {
		before := func(a, b *row) bool {
			return a.key.number < b.key.number || a.key.number == b.key.number && a.key.text < b.key.text
		}
		w.tables[name] = &rows{name: name, byKey: btree.NewBTreeGOptions(before, btree.Options{NoLocks: true})}
	}
	return w.tables[name]
}

// TableOf returns the table with a name, such as "arena.scores". A table that
// has never had a value is empty. Saved values are there from a plugin's Start on.
//
// It panics if the table has keys or values of other types, or has been renamed
// or discarded. For a table that is opened before the load, the load fails instead.
func TableOf[K TableKey, V Part](w *World, name string) Table[K, V] {
	t := w.table(name)
	if err := w.useTable(t, tableUse{reflect.TypeFor[K](), reflect.TypeFor[V]()}); err != nil {
		panic(err)
	}
	return Table[K, V]{w, t}
}

func rowKeyOf[K TableKey](key K) rowKey {
	switch v := reflect.ValueOf(key); {
	case v.CanInt():
		return rowKey{number: v.Int()}
	case v.CanUint():
		return rowKey{number: int64(v.Uint())}
	default:
		return rowKey{text: v.String()}
	}
}

func tableKeyOf[K TableKey](r rowKey) (key K) {
	switch v := reflect.ValueOf(&key).Elem(); {
	case v.CanInt():
		v.SetInt(r.number)
	case v.CanUint():
		v.SetUint(uint64(r.number))
	default:
		v.SetString(r.text)
	}
	return key
}

func (t Table[K, V]) find(key K) *row {
	r, _ := t.rows.byKey.Get(&row{key: rowKeyOf(key)})
	return r
}

// Len returns the number of keys.
func (t Table[K, V]) Len() int { return t.rows.byKey.Len() }

// Get returns the value of a key, or nil.
func (t Table[K, V]) Get(key K) (value V) {
	if r := t.find(key); r != nil {
		return PartOf[V](r)
	}
	return value
}

// Put gives a key a new value, in place of any that it had. It fails as [Attach]
// does, and never replaces a value of another type, or one that could not be loaded.
func (t Table[K, V]) Put(key K, value V) error {
	w, r := t.world, &row{world: t.world, table: t.rows, key: rowKeyOf(key)}
	if err := w.admit(r, value, nil); err != nil {
		return err
	}
	switch old := t.find(key); {
	case t.Len() == 0:
		w.warnOfUnopened(t.rows, value)
	case old == nil:
	case len(old.kept()) > 0:
		return fmt.Errorf("table %s: the save holds a value for %v that could not be loaded", t.rows.name, key)
	case old.holdsOther(reflect.TypeFor[V]()):
		return fmt.Errorf("table %s: %v has a value of another type, %T; delete it first", t.rows.name, key, old.parts()[0])
	}
	t.Delete(key)
	register(&w.rows, r)
	t.rows.byKey.Set(r)
	w.furnish(r, r, []Part{value})
	return nil
}

// Delete removes a key, and stops the timers of its value.
func (t Table[K, V]) Delete(key K) {
	if r := t.find(key); r != nil {
		r.delete()
	}
}

// All yields the keys in rising order, with their values. The loop's body may change the table.
func (t Table[K, V]) All() iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for r, _ := t.rows.byKey.Min(); r != nil; r = t.rows.after(r) {
			for _, p := range r.parts() {
				if value, ok := p.(V); ok && !yield(tableKeyOf[K](r.key), value) {
					return
				}
			}
		}
	}
}

func (t *rows) after(r *row) (next *row) {
	t.byKey.Ascend(r, func(other *row) bool {
		if other.key != r.key {
			next = other
		}
		return next == nil
	})
	return next
}
