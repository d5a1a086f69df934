package world

import (
	"hash/crc32"
	"time"

	"github.com/uokit/uokit/serial"
)

// A record is the state of one saved thing with regard to commits.
type record struct {
	epoch uint32 // of the commit that must write it, or clean, or erased
	sum   uint32 // of the bytes last written, for the audit
}

const (
	clean  = 0
	erased = 1<<32 - 1
)

func (r *record) state() *record { return r }
func (r *record) gone() bool     { return r.epoch == erased }

// castagnoli is the polynomial that processors have an instruction for.
var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func checksum(data []byte) uint32 { return crc32.Checksum(data, castagnoli) }

// saved is anything that has a record of its own.
type saved interface {
	state() *record
	encode(w *serial.Writer) (ID, *serial.Schema)
}

// The journal lists what has changed since the last commit was frozen. Freezing
// only advances the epoch, so it costs the same however much has changed.
type journal struct {
	epoch   uint32
	changed queue[saved]
	erased  queue[erasure]
	strayed queue[straying]
	frozen  commit

	counters worldRecord // as last written
	writer   serial.Writer
	audited  int // the slot that the audit has reached
	touched  int // the same, for touchSome
}

// An erasure is a deleted part or, with no schema, an entity and all its parts.
type erasure struct {
	id     ID
	schema *serial.Schema
}

// A straying is a mobile that has walked off the tile in its record.
type straying struct {
	mobile *Mobile
	since  Time
}

// strayLimit is how old the saved position of a walking mobile may grow.
const strayLimit = 30 * time.Second

// touch comes before each change to a saved thing.
func (w *World) touch(s saved) {
	w.activity++
	if r := s.state(); r.epoch != w.journal.epoch && !r.gone() {
		w.thaw(s)
		r.epoch = w.journal.epoch
		w.journal.changed.push(s)
	}
}

// thaw writes a record that the commit in progress has yet to reach, so that
// the commit holds it as it was when frozen.
func (w *World) thaw(s saved) {
	if j := &w.journal; j.frozen.open() && s.state().epoch == j.frozen.epoch {
		w.write(s)
	}
}

// erase comes before a saved thing is deleted.
func (w *World) erase(s saved, id ID, schema *serial.Schema) {
	w.thaw(s)
	s.state().epoch = erased
	w.journal.erased.push(erasure{id, schema})
}

// stray comes before a step, which alone is not worth a record in every commit.
func (w *World) stray(m *Mobile) {
	w.thaw(m)
	if !m.strayed && m.epoch != w.journal.epoch {
		m.strayed = true
		w.journal.strayed.push(straying{m, w.Now()})
	}
}
