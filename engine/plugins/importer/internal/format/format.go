// Package format reads the data files of RunUO, ServUO and ModernUO into plain
// records. It knows nothing of a world: names of maps and types stay as they are written.
package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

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

// A reader fills a File. It keeps the first fault, and its methods give zero values after one.
type reader struct {
	File
	fault *Error
}

func (r *reader) fail(line int, format string, args ...any) {
	if r.fault == nil {
		r.fault = &Error{line, fmt.Sprintf(format, args...)}
	}
}

// Read reads a file of any of the formats, in UTF-8 or, with a byte order mark, UTF-16.
// It fails with [ErrUnknown], an [*Error], or the source's error.
func Read(source io.Reader) (*File, error) {
	raw, err := io.ReadAll(io.LimitReader(source, MaxSize+1))
	if err != nil {
		return nil, err
	}
	text := textfile.Decode(raw)
	parse := recognise(text)
	if parse == nil {
		return nil, ErrUnknown
	}
	if len(raw) > MaxSize {
		return nil, &Error{1, fmt.Sprintf("the file is larger than %d MiB", MaxSize>>20)}
	}
	r := new(reader)
	r.checkLines(text)
	if r.fault == nil {
		parse(r, text)
	}
	if r.fault != nil {
		return nil, r.fault
	}
	return &r.File, nil
}

func (r *reader) checkLines(text []byte) {
	n := 0
	for line := range bytes.Lines(text) {
		switch n++; {
		case n > MaxValues:
			r.fail(n, "the file has over %d lines", MaxValues)
		case !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0:
			r.fail(n, "this line is not UTF-8: save the file as UTF-8")
		default:
			continue
		}
		return
	}
}
