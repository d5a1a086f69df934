package store

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
)

// Key names a record. Records are ordered by ID, then by Type.
type Key struct {
	ID   uint64
	Type uint32
}

// entry is a record or a deletion.
type entry struct {
	id    uint64
	slot  uint64 // the record's type plus one, or slotAll
	put   bool
	value []byte
	age   int // of its run, in a merge: a later run has a higher one
}

// slotAll marks the deletion of a whole ID. It sorts before the ID's records.
const slotAll = 0

func (k Key) slot() uint64 { return uint64(k.Type) + 1 }

func (e *entry) key() Key { return Key{ID: e.id, Type: uint32(e.slot - 1)} }

// Batch collects the changes of one commit. Its deletions count before its
// puts, and of two puts of one key the later wins. The zero value is an empty
// batch. A Batch is not safe for concurrent use, and must not be copied once it
// has been used.
type Batch struct {
	// Clock is stored with the commit and returned by [Store.Clock]. The store
	// gives it no meaning.
	Clock int64

	chunks [][]byte // changes in the order of the calls; a chunk never grows
	count  int
	err    error
}

const (
	// A change in a chunk is its ID, its rank and its value's length, then the value.
	changeHeader = 8 + 8 + 4
	minChunk     = 4 << 10
	maxChunk     = 128 << 10
)

// Put sets a record to a copy of value, which may be empty. Commit refuses a
// batch with a value of more than 1 GiB.
func (b *Batch) Put(k Key, value []byte) {
	if len(value) > maxValue {
		b.err = fmt.Errorf("record %d of type %d has %d bytes, and the limit is %d", k.ID, k.Type, len(value), maxValue)
		return
	}
	b.add(k.ID, k.slot()<<1|1, value)
}

// Delete removes a record, if it exists.
func (b *Batch) Delete(k Key) { b.add(k.ID, k.slot()<<1, nil) }

// DeleteAll removes every record that has the given ID.
func (b *Batch) DeleteAll(id uint64) { b.add(id, slotAll, nil) }

// Len returns the number of puts and deletions in the batch.
func (b *Batch) Len() int { return b.count }

// Reset empties the batch and zeroes its Clock. It keeps a little memory for
// the next use.
func (b *Batch) Reset() {
	chunks := b.chunks
	*b = Batch{}
	if n := len(chunks); n > 0 && cap(chunks[n-1]) <= maxChunk {
		chunks[0] = chunks[n-1][:0]
		clear(chunks[1:])
		b.chunks = chunks[:1]
	}
}

// add records a change. Its rank is its slot and then one bit, set for a put.
func (b *Batch) add(id, rank uint64, value []byte) {
	need := changeHeader + len(value)
	last := len(b.chunks) - 1
	if last < 0 || cap(b.chunks[last])-len(b.chunks[last]) < need {
		size := minChunk
		if last >= 0 {
			size = 2 * min(cap(b.chunks[last]), maxChunk/2)
		}
		b.chunks = append(b.chunks, make([]byte, 0, max(size, need)))
		last++
	}
	c := binary.LittleEndian.AppendUint64(b.chunks[last], id)
	c = binary.LittleEndian.AppendUint64(c, rank)
	c = binary.LittleEndian.AppendUint32(c, uint32(len(value)))
	b.chunks[last] = append(c, value...)
	b.count++
}

// each calls fn in key order with the change that wins for each key.
func (b *Batch) each(fn func(*entry) error) error {
	type ref struct{ id, rank, place uint64 } // place is the chunk, then 32 bits of offset
	refs := make([]ref, 0, b.count)
	for i, c := range b.chunks {
		for at := 0; at < len(c); at += changeHeader + int(binary.LittleEndian.Uint32(c[at+16:])) {
			refs = append(refs, ref{
				id:    binary.LittleEndian.Uint64(c[at:]),
				rank:  binary.LittleEndian.Uint64(c[at+8:]),
				place: uint64(i)<<32 | uint64(at),
			})
		}
	}
	slices.SortFunc(refs, func(a, b ref) int {
		if a.id != b.id {
			return cmp.Compare(a.id, b.id)
		}
		return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.place, b.place))
	})
	var e entry
	for i, r := range refs {
		if i+1 < len(refs) && refs[i+1].id == r.id && refs[i+1].rank>>1 == r.rank>>1 {
			continue
		}
		c := b.chunks[r.place>>32][uint32(r.place):]
		e = entry{id: r.id, slot: r.rank >> 1, put: r.rank&1 == 1, value: c[changeHeader:][:binary.LittleEndian.Uint32(c[16:])]}
		if err := fn(&e); err != nil {
			return err
		}
	}
	return nil
}
