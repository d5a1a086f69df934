package console

import (
	"time"

	"github.com/tidwall/btree"

	"github.com/uokit/uokit/engine"
)

// entriesATurn is how many a search looks at before it gives the loop back.
const entriesATurn = 1000

// A directory is a list that is too long to go through in one pass of the loop.
type directory[E, R any] struct {
	entries btree.Map[string, E]            // only for the loop
	rowOf   func(*engine.Call, E) (R, bool) // reports false for what the caller may not know of
}

type keyed[R any] struct {
	key string
	row R
}

// slice copies some entries from a key on, and returns the key of the next if there is one.
func (d *directory[E, R]) slice(call *engine.Call, from string, most int) page[keyed[R]] {
	p := page[keyed[R]]{Total: d.entries.Len(), Rows: make([]keyed[R], 0, most)}
	d.entries.Ascend(from, func(key string, e E) bool {
		if most--; most < 0 {
			p.Next = key
			return false
		}
		if row, ok := d.rowOf(call, e); ok {
			p.Rows = append(p.Rows, keyed[R]{key, row})
		}
		return true
	})
	return p
}

// search returns a page of the rows that match. Its total is of all entries. A search
// that has taken a third of its time returns what it has found, and where to go on.
func (d *directory[E, R]) search(q *request, matches func(R) bool) (page[R], error) {
	found := page[R]{Rows: []R{}, Next: q.FormValue("from")}
	for began, most := time.Now(), pageSize+1; ; most = entriesATurn {
		from := found.Next
		some, err := onLoop(q, func(call *engine.Call) (page[keyed[R]], error) { return d.slice(call, from, most), nil })
		found.Total, found.Next = some.Total, some.Next
		for _, k := range some.Rows {
			if !matches(k.row) {
				continue
			}
			if len(found.Rows) == pageSize {
				found.Next = k.key
				return found, nil
			}
			found.Rows = append(found.Rows, k.row)
		}
		if err != nil || found.Next == "" || time.Since(began) > patience/3 {
			return found, err
		}
	}
}
