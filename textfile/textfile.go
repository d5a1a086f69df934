// Package textfile turns a file that a person saved into UTF-8.
//
// A byte order mark says that the file is UTF-16 or UTF-8, and is dropped. Nothing
// is guessed: a file with no mark passes as it is, so it may not be valid UTF-8.
package textfile

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader returns the text of r, with its line ends as they are.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Decode returns the text of a whole file, in a new slice. Its line ends are
// "\n", and the Ctrl-Z with which an old editor ends a file is dropped.
func Decode(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // bad UTF-16 becomes U+FFFD, and no error
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return bytes.TrimRight(text, "\x1a")
}
