package world

import (
	"fmt"
	"slices"
	"strings"
)

// retired holds what plugins have said of saved data that they no longer use as it is.
type retired struct {
	parts  map[string]bool
	tables []retiredTable // in the order in which they were given
}

type retiredTable struct {
	name      string
	successor string // empty if the rows are discarded
}

func (r *retired) table(name string) *retiredTable {
	if i := slices.IndexFunc(r.tables, func(t retiredTable) bool { return t.name == name }); i >= 0 {
		return &r.tables[i]
	}
	return nil
}

func (w *World) discardPart(name string) error {
	if w.catalog.partNames[name] != nil || strings.HasPrefix(name, corePrefix) {
		return fmt.Errorf("part %s: it is in use, and so cannot be discarded", name)
	}
	w.catalog.retired.parts[name] = true
	return nil
}

func (w *World) retireTable(name, successor string) error {
	r := &w.catalog.retired
	switch t := w.tables[name]; {
	case name == successor || t != nil && len(t.uses) > 0:
		return fmt.Errorf("table %s: it is in use, and so cannot be renamed or discarded", name)
	case r.table(name) != nil:
		return fmt.Errorf("table %s: it is renamed or discarded already", name)
	case r.table(successor) != nil:
		return fmt.Errorf("table %s: its new name %s is given up already; list renamings from the oldest on", name, successor)
	}
	r.tables = append(r.tables, retiredTable{name, successor})
	return nil
}

// discardPart deletes a part's record, and the row if it was the value of one.
func (l *loader) discardPart(owner Entity, s savedPart) {
	l.keep("part", s.how.stored.Name, discarded, s.owner)
	if r, ok := owner.(*row); ok {
		l.discarded[r.id] = true
		r.delete()
	} else {
		l.world.journal.erased.push(erasure{s.owner, s.how.stored})
	}
}

// retireTables moves or deletes rows. One whose key its new table has too stays where it is.
func (l *loader) retireTables() {
	w := l.world
	for _, t := range w.catalog.retired.tables {
		from := w.table(t.name)
		for _, r := range from.byKey.Items() {
			if t.successor == "" {
				l.keep("table", t.name, discarded, r.id)
				l.discarded[r.id] = true
				r.delete()
				continue
			}
			to := w.table(t.successor)
			if _, taken := to.byKey.Get(r); taken {
				l.keep("table", t.name, fmt.Sprintf("its new name is %s, which has the same keys; delete them there, or discard this table", t.successor), r.id)
				continue
			}
			w.touch(r)
			from.byKey.Delete(r)
			r.table = to
			to.byKey.Set(r)
		}
	}
}
