package clientfiles

import (
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// maxTextSize is the client's own limit on Prof.txt.
const maxTextSize = 1 << 20

// narrowText reads a string of a binary file, in UTF-8 or, failing that, Windows-1252.
func narrowText(data []byte) string {
	if !utf8.Valid(data) {
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data) // it replaces what is invalid
	}
	return string(data)
}
