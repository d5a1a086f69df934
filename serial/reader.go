package serial

import (
	"fmt"
	"math/bits"
)

const (
	maxDepth = 64

	maxInterned    = 1 << 14
	maxInternedLen = 256
)

// A Reader takes values from a record. The zero value reads an empty one.
//
// No input makes it panic, and nothing that it returns points into the record,
// which may therefore be memory-mapped.
type Reader struct {
	buf     []byte
	pos     int
	depth   int
	err     error
	altered bool

	interned *interned
	resolve  func(id uint64) any
}

// Reset starts on another record. The resolver and the interned strings stay.
func (r *Reader) Reset(record []byte) {
	r.buf, r.pos, r.depth, r.err, r.altered = record, 0, 0, nil, false
}

// Err returns the first error since Reset.
func (r *Reader) Err() error { return r.err }

// Fail makes err the Reader's error, with the offset reached, unless it already
// has one or err is nil.
func (r *Reader) Fail(err error) {
	if r.err == nil && err != nil {
		r.err = fmt.Errorf("at byte %d of %d: %w", r.pos, len(r.buf), err)
		r.pos = len(r.buf)
	}
}

func (r *Reader) failf(format string, args ...any) {
	if r.err == nil {
		r.Fail(fmt.Errorf(format, args...))
	}
}

// Finish returns the first error since Reset. Bytes left unread are an error.
func (r *Reader) Finish() error {
	if left := len(r.buf) - r.pos; left > 0 {
		r.failf("%d bytes are left over", left)
	}
	return r.err
}

// Altered reports whether what was read since Reset will encode to other bytes,
// so that it should be saved again: the record was of an older version, held a
// dropped field, or referred to an entity that is gone.
func (r *Reader) Altered() bool { return r.altered }

// Alter makes [Reader.Altered] true. A decoder calls it when it leaves out
// something that it has read.
func (r *Reader) Alter() { r.altered = true }

// SetResolver sets how [Reader.Resolve] finds an entity. The function returns
// an untyped nil for an ID that it does not know.
func (r *Reader) SetResolver(resolve func(id uint64) any) { r.resolve = resolve }

// Resolve returns the entity that has an ID, or nil for the ID 0. If there is
// no such entity, or no resolver, it returns nil and the record is altered.
func (r *Reader) Resolve(id uint64) any {
	if id == 0 {
		return nil
	}
	if r.resolve != nil {
		if entity := r.resolve(id); entity != nil {
			return entity
		}
	}
	r.altered = true
	return nil
}

// Version reads the version that begins a record. One above newest is an error,
// for which it returns 0. One below it makes the record altered.
func (r *Reader) Version(newest int) int {
	version := r.Uint()
	if version < 1 || version > uint64(newest) {
		r.failf("the record is of version %d, and this code reads up to version %d", version, newest)
		return 0
	}
	r.altered = r.altered || int(version) < newest
	return int(version)
}

// Convert goes on reading, after its version, the record that convert makes of
// this one. Call it just after [Reader.Version].
func (r *Reader) Convert(convert Converter) {
	record, err := convert(r.buf)
	if err != nil {
		r.Fail(err)
		return
	}
	r.buf, r.pos, r.altered = record, 0, true
	r.Uint()
}

// Fields reads a struct. Range over it for the number of each field that is
// present; the loop's body reads the value, or calls [Reader.Unknown]. The loop
// ends at the first error. Structs and collections nest at most 64 deep.
func (r *Reader) Fields(yield func(number int) bool) {
	r.enter()
groups:
	for before := 0; ; before += groupSize {
		mask := r.Uint8()
		for left := mask &^ moreGroups; left != 0; left &= left - 1 {
			if r.err != nil || !yield(before+1+bits.TrailingZeros8(left)) {
				break groups
			}
		}
		if mask&moreGroups == 0 {
			break
		}
	}
	r.depth--
}

// Elements reads a collection that began with [Writer.Len]. Range over it and
// read one element each time. The loop ends at the first error, so a collection
// grown by append is never longer than the record.
func (r *Reader) Elements(yield func() bool) {
	r.enter()
	for range r.Len() {
		if r.err != nil || !yield() {
			break
		}
	}
	r.depth--
}

func (r *Reader) enter() {
	if r.depth++; r.depth > maxDepth {
		r.failf("values nest more than %d deep", maxDepth)
	}
}

// Unknown fails because the record has a field that the caller does not know.
func (r *Reader) Unknown(number int) { r.failf("field %d is unknown", number) }

// Skip discards the value of a field that is no longer wanted, and makes the
// record altered. It uses the field's Type and Fields.
func (r *Reader) Skip(field Field) {
	if _, err := checkType(field.Type, field.Fields, 0); err != nil {
		r.Fail(err)
		return
	}
	(&walker{r: r}).field(&field, true)
	r.altered = true
}

// Len reads what [Writer.Len] wrote. A count above the bytes left is an error.
func (r *Reader) Len() int { return r.fit(r.Uint()) }

func (r *Reader) fit(n uint64) int {
	if left := len(r.buf) - r.pos; n > uint64(left) {
		r.failf("a length of %d exceeds the %d bytes left", n, left)
		return 0
	}
	return int(n)
}

// span reads a length and returns that many of the record's own bytes.
func (r *Reader) span() []byte { return r.take(r.Uint()) }

func (r *Reader) take(n uint64) []byte {
	size := r.fit(n)
	r.pos += size
	return r.buf[r.pos-size : r.pos]
}
