// Package format reads the data files of RunUO, ServUO and ModernUO into plain
// records. It knows nothing of a world: names of maps and types stay as they are written.
package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/uokit/uokit/textfile"
)

// The limits of one file.
const (
	MaxSize   = 64 << 20
	MaxValues = 2_000_000 // lines, elements and attributes, or JSON values
	MaxDepth  = 32
)

// ErrUnknown is returned for a file of none of the formats.
var ErrUnknown = errors.New("it is not a file of spawns, regions, teleporters, decorations, signs or accounts")

// An Error is a fault at a line of a file.
type Error struct {
	Line  int
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

func faultAt(line int, format string, args ...any) *Error {
	return &Error{line, fmt.Sprintf(format, args...)}
}

// A reader fills a File. It keeps the first fault of a record, and its methods give zero values for what they cannot read.
type reader struct {
	File
	fault     *Error
	firstWins bool // of a key that is given twice, as in XML; otherwise the last does
}

func (r *reader) fail(line int, format string, args ...any) {
	if r.fault == nil {
		r.fault = faultAt(line, format, args...)
	}
}

// try returns the first fault in what a function reads, which then goes no further.
func (r *reader) try(read func()) *Error {
	outer := r.fault
	r.fault = nil
	read()
	fault := r.fault
	r.fault = outer
	return fault
}

// record reads one record. If that has a fault, it takes back what was added, and lists the record as bad.
func (r *reader) record(sort string, read func()) {
	before := r.File
	if fault := r.try(read); fault != nil {
		r.File = before
		r.reject(sort, fault)
	}
}

func (r *reader) reject(sort string, fault *Error) {
	r.Bad = append(r.Bad, Record{Line: fault.Line, Sort: sort, Skip: fault.Cause})
}

// part reads a record that others need to be there, such as a region. A fault makes it one to skip.
func (r *reader) part(rec *Record, read func()) {
	if fault := r.try(read); fault != nil {
		rec.Line, rec.Skip = fault.Line, fault.Cause
	}
}

// A parser reads the text of a whole file.
type parser func(*reader, []byte)

// Read reads a file of any of the formats, in UTF-8 or, with a byte order mark, UTF-16.
// A fault costs only its record: see [File.Bad]. Read fails with [ErrUnknown], with
// an [*Error] for a file of which nothing can be used, or with the source's error.
func Read(source io.Reader) (*File, error) {
	const longestHead = 1 << 18
	raw, err := io.ReadAll(io.LimitReader(source, longestHead))
	if err != nil {
		return nil, err
	}
	// Without its zeros, UTF-16 that has no mark is known too, and is told what is wrong with it.
	parse := recognise(bytes.ReplaceAll(decode(raw), []byte{0}, nil))
	if parse == nil {
		return nil, ErrUnknown
	}
	if raw, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(raw), source), MaxSize+1)); err != nil {
		return nil, err
	}
	if len(raw) > MaxSize {
		return nil, faultAt(1, "the file is larger than %d MiB", MaxSize>>20)
	}
	text := decode(raw)
	if bytes.IndexByte(text[:min(len(text), 2)], 0) >= 0 {
		return nil, faultAt(1, "the file is %s", notUTF8)
	}
	if bytes.Count(text, []byte("\n")) > MaxValues {
		return nil, faultAt(MaxValues+1, "the file has over %d lines", MaxValues)
	}
	r := new(reader)
	if parse(r, text); r.fault != nil {
		return nil, r.fault
	}
	return &r.File, nil
}

// garbled stands for bytes that are not UTF-8. They do no harm in a comment.
const garbled = "\uFFFD"

const notUTF8 = "not UTF-8: save the file as UTF-8"

func decode(raw []byte) []byte { return bytes.ToValidUTF8(textfile.Decode(raw), []byte(garbled)) }
